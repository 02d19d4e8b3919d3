/* Three jugs without a tap, at any size. frozen/chains.h gives the first five pours, and ring.h
 * follows the forced pours after them. */
#pragma once

#include "engine/solution.h"
#include "puzzles/jugs/frozen/chains.h"

bool three_jugs_solve(const Puzzle *puzzle, Work *work, Solution *solution);

/* The amounts that the last jug can hold while the first is empty. */
bool three_jugs_list_amounts(const Puzzle *puzzle, Work *work, AmountList *list);
