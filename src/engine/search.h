/* Breadth-first search over packed positions, within the request's budget. */
#pragma once

#include "engine/keyset.h"
#include "engine/solution.h"

enum { KEY_WORDS_MAX = 68, SUCCESSORS_MAX = 128, SUCCESSOR_WORDS_MAX = 46 * KEY_WORDS_MAX };

typedef struct Successors {
    size_t count;
    uint8_t labels[SUCCESSORS_MAX]; /* how each was reached: usually a packed move */
    uint64_t keys[SUCCESSOR_WORDS_MAX];
} Successors;

/* Adds a copy of `key` under `label` and returns it, for the caller to change. */
static inline uint64_t *successors_add(Successors *next, const uint64_t *key, size_t words,
                                       uint8_t label) {
    uint64_t *copy = next->keys + next->count * words;
    next->labels[next->count++] = label;
    copy[0] = key[0];
    for (size_t i = 1; i < words; i++)
        copy[i] = key[i];
    return copy;
}

/* A puzzle puts this first in a struct of its own, and its functions cast back to that. */
typedef struct Space {
    size_t words;
    uint64_t start[KEY_WORDS_MAX];
    void (*expand)(const struct Space *space, const uint64_t *key, Successors *next);
    bool (*is_goal)(const struct Space *space, const uint64_t *key); /* NULL: visit everything */
} Space;

typedef struct Search {
    const Space *space;
    /* Optional early end: after depth `max_depth`, or once `enough` positions are stored and depth
     * `min_depth` is complete. Ignored while `enough` is 0. */
    size_t min_depth, max_depth, enough;
    KeySet seen; /* nearest first */
    uint32_t *parents;
    size_t parents_capacity;
    bool found;
    size_t goal_index;
} Search;

/* Ends at the first goal or when nothing is left. Passing work->position_limit is `too_expensive`.
 * Whatever the result, the positions seen stay readable until search_free. */
bool search_run(Search *search, Work *work);
void search_free(Search *search);

size_t search_depth(const Search *search, size_t index);

/* The index of the first position at least `depth` moves from the start, or the count. */
size_t search_first_at_depth(const Search *search, size_t depth);

/* Writes the labels along the way to the goal, search_depth(goal_index) of them. */
void search_trace(const Search *search, uint8_t *labels);

/* The whole of solving, for a space whose labels are packed moves. */
bool search_solve(const Space *space, Work *work, Solution *solution);
