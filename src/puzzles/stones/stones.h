/* Three groups of stones. A move doubles the smaller of two groups out of the larger. */
#pragma once

#include "engine/generate.h"

enum { STONE_GROUPS = 3 };

extern const Rules stones_rules;

static inline bool stones_double(uint64_t *groups, Move move) {
    if (groups[move.from] <= groups[move.to])
        return false;
    groups[move.from] -= groups[move.to];
    groups[move.to] *= 2;
    return true;
}

static inline bool stones_are_equal(const uint64_t *groups) {
    return groups[0] == groups[1] && groups[1] == groups[2];
}

static inline uint64_t stones_gcd(const uint64_t *groups) {
    return gcd(gcd(groups[0], groups[1]), groups[2]);
}

/* For a puzzle that has a solution. */
bool stones_find_moves(const Puzzle *puzzle, Work *work, Solution *solution);

bool stones_draw(Drawing *drawing, Work *work);
