/* Shortens a solution and tries to prove it shortest, where breadth-first search has given up.
 * docs/solvers.md has the proof of the bound. */
#pragma once

#include "puzzles/stones/frozen/reduced.h"

/* A solution has at most two moves for each level, and there are at most 50 levels. */
enum { STONE_MOVES_MAX = 128 };

typedef struct StoneMoves {
    size_t count;
    MoveCode moves[STONE_MOVES_MAX];
    bool is_proven;
} StoneMoves;

/* No solution has fewer detours than this. */
int stones_detour_bound(const Reduced *stones);

/* `best` arrives as any solution. Returns false only if the work was stopped. */
bool stones_deepen(Reduced start, Work *work, StoneMoves *best);
