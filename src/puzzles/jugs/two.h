#pragma once

#include "engine/solution.h"

/* The fills, the empties and the pours. Their order decides among shortest solutions. */
enum { TWO_JUG_MOVES = 6 };
extern const Move two_jug_moves[TWO_JUG_MOVES];
#include "puzzles/jugs/rules.h"

bool two_jugs_solve(const Puzzle *puzzle, Work *work, Solution *solution);

/* Of three jugs without a tap: the last can hold all the water, and that can fill the other two. It
 * is then their tap and their drain. */
bool reservoir_applies(const Puzzle *puzzle);
bool reservoir_solve(const Puzzle *puzzle, Work *work, Solution *solution);
