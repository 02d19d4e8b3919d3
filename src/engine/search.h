/* Breadth-first search over packed positions, within the request's budget. */
#pragma once

#include "engine/solution.h"
#include "engine/space.h"

typedef struct Search {
    const Space *space;
    size_t most_positions; /* storing more is `too_expensive`; 0 leaves that to the budget */
    KeySet seen;           /* nearest first */
    /* For each position: the move that reached it, and how many positions were first reached from
     * it. A parent's children are stored together, so these counts are enough to find each parent.
     */
    uint8_t *labels, *children;
    size_t capacity, expanded;
    bool found;
    size_t goal_index;
} Search;

/* Ends at the first goal or when nothing is left.
 * Whatever the result, the positions seen stay readable until search_free. */
bool search_run(Search *search, Work *work);
void search_free(Search *search);

/* Fills an empty buffer with the labels along the way to the goal. */
bool search_trace(const Search *search, Buffer *labels);

/* Searches, and makes the solution. The labels of the space must be packed moves. */
bool search_solve(const Space *space, Work *work, Solution *solution);
