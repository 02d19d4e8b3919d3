/* The Tower of Hanoi on three to ten pegs. */
#pragma once

#include "engine/generate.h"

/* The longest solution on three pegs, 2^127 - 1 moves, must fit 128 bits with room to compare. */
enum { THREE_PEG_DISKS_MAX = 127 };

extern const Rules hanoi_rules;

/* `top` is 0 for an empty peg. */
static inline bool hanoi_may_stack(int disk, int top) {
    return top == 0 || disk < top;
}

/* Puts disks first to first + count - 1 on one peg. Call hanoi_find_tops when all are placed. */
static inline void hanoi_place(Position *position, int first, int count, int peg) {
    memset(position->place_of + first, peg, (size_t)count);
}

void hanoi_find_tops(const Puzzle *puzzle, Position *position);
void hanoi_set_tower(const Puzzle *puzzle, Position *position, int peg);

/* Positions of the smallest `disks` disks, packed for search. */
typedef struct PegSpace {
    Space space;
    int pegs, disks, bits;
    uint64_t target[KEY_WORDS_MAX];
} PegSpace;

void peg_space_init(PegSpace *pegs, const Puzzle *puzzle, int disks, bool seek_goal);
void peg_space_unpack(const PegSpace *pegs, const uint64_t *key, Position *position);

bool hanoi_draw(Drawing *drawing, Work *work);
