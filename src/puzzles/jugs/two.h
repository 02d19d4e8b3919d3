/* Two jugs with a tap, at any size. */
#pragma once

#include "engine/solution.h"
#include "puzzles/jugs/rules.h"

/* The fills, the empties and the pours. Their order decides among shortest solutions. */
enum { TWO_JUG_MOVES = 6 };
extern const Move two_jug_moves[TWO_JUG_MOVES];

bool two_jugs_solve(const Puzzle *puzzle, Work *work, Solution *solution);
