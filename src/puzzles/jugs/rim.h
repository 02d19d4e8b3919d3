/* Three jugs without a tap, solved by following their chains. */
#pragma once

#include "engine/solution.h"
#include "puzzles/jugs/frozen/chains.h"

bool rim_solve(const Puzzle *puzzle, Work *work, Solution *solution);
bool rim_list_amounts(const Puzzle *puzzle, Work *work, AmountList *list);
