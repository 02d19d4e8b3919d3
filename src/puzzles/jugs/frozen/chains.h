/* Three jugs without a tap.
 *
 * Every pour leaves a jug full or empty. A position with two such jugs is a corner, and all corners
 * are within four pours of any start. From any other position only one pour neither goes back nor
 * ends in a corner. So after a small search to depth five, the opening, only a few forced sequences
 * of pours remain. These are the chains. */
#pragma once

#include "puzzles/jugs/rules.h"

enum {
    OPENING_DEPTH = 5,
    /* Six corners, and at most twelve chains of five positions that leave them or the start. */
    OPENING_POSITIONS_MAX = 128,
};

static inline bool is_three_without_tap(const Puzzle *puzzle) {
    return puzzle->places == 3 && !jugs_of(puzzle)->tap;
}

typedef struct Poured {
    uint64_t amounts[3];
    Move last;
} Poured;

typedef struct Opening {
    struct {
        Poured poured;
        int parent, depth;
    } nodes[OPENING_POSITIONS_MAX];
    int count;
    int first_chain; /* nodes from here on are at the full depth */
} Opening;

static inline bool same_amounts(const Poured *a, const Poured *b) {
    return a->amounts[0] == b->amounts[0] && a->amounts[1] == b->amounts[1];
}

void search_opening(const Puzzle *puzzle, Opening *opening);

/* The last pour emptied its source, which the third jug now refills, or filled its destination,
 * which now pours into the third. */
static inline void pour_onwards(const uint64_t *capacities, Poured *poured) {
    int from = poured->last.from, to = poured->last.to, third = 3 - from - to;
    poured->last = poured->amounts[from] == 0 ? move_between(third, from) : move_between(to, third);
    jugs_pour(capacities, poured->amounts, poured->last);
}

typedef struct Chain {
    Poured poured;
    const Poured *origin;
    bool ended;
} Chain;

/* One pour further. The chain ends in a corner, or where it began. */
static inline bool chain_advance(const uint64_t *capacities, Chain *chain) {
    Poured *poured = &chain->poured;
    pour_onwards(capacities, poured);
    bool corner = poured->amounts[poured->last.from] == 0 &&
                  poured->amounts[poured->last.to] == capacities[poured->last.to];
    chain->ended = corner || same_amounts(poured, chain->origin);
    return !chain->ended;
}

static inline Chain chain_from(const Opening *opening, int node) {
    return (Chain){.poured = opening->nodes[node].poured, .origin = &opening->nodes[node].poured};
}

/* The pours that take the chain to the goal, or 0 if `stride` of them do not. */
static inline uint64_t chain_seek_goal(const Puzzle *puzzle, Chain *chain, uint64_t stride) {
    for (uint64_t pours = 1; pours <= stride && chain_advance(jugs_of(puzzle)->capacities, chain);
         pours++)
        if (jugs_meet_goal(puzzle, chain->poured.amounts))
            return pours;
    return 0;
}
