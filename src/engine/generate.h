/* Seeded, distinct puzzles within a range of difficulty.
 *
 * The same order gives the same puzzles in every release, so the sequence of random numbers that a
 * `draw` function takes, and every constant that steers it, is frozen. */
#pragma once

#include "base/random.h"
#include "engine/search.h"

typedef enum GoalStyle { STYLE_POSITION, STYLE_AMOUNT, STYLE_TOWER } GoalStyle;

typedef struct Order {
    uint64_t seed;
    size_t count;
    GoalStyle style;
    u128 min_moves, max_moves;
    bool solvable;
    int places, disks;
    uint64_t max_amount;
    bool tap;
} Order;

typedef struct Drawing {
    const Order *order;
    Random random;
    uint64_t misses; /* attempts since the last puzzle that was kept */
    /* For a draw that climbs towards a rare difficulty: its best numbers so far, and their
     * score. */
    uint64_t best[AMOUNTS_MAX], best_score;
    /* The attempt. `puzzle` arrives with the order's sizes and an empty start and target. */
    Puzzle puzzle;
    bool drawn, solvable;
    u128 moves; /* the proven optimum */
} Drawing;

typedef void PuzzleSink(void *context, const Drawing *drawing);

/* Hands `order->count` puzzles to the sink, or fails as `no_such_puzzle`. */
bool generate(const Rules *rules, const Order *order, Work *work, PuzzleSink *sink, void *context);

/* For draw functions: completes the attempt by solving its puzzle. */
bool drawing_solve(Drawing *drawing, Work *work);

/* For draw functions: searches outwards as far as the order needs. The caller frees the search. */
bool drawing_explore(Drawing *drawing, Search *search, Work *work);

/* For draw functions: completes the attempt with an explored position at a random ordered depth,
 * and returns its key, or NULL if there is none. */
const uint64_t *drawing_pick(Drawing *drawing, const Search *search);
