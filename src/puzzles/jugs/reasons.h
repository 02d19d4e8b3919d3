#pragma once

#include "engine/solution.h"
#include "puzzles/jugs/rules.h"

/* Whether arithmetic alone shows that there is no solution. If so, the reason is in `solution`. */
bool jugs_rule_out(const Puzzle *puzzle, Solution *solution);

/* The reason when no pouring of three jugs reaches the goal. Returns true. */
bool jugs_exhausted(const Puzzle *puzzle, Solution *solution);
