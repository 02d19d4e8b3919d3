/* Three jugs without a tap, searched without a table of positions.
 *
 * The total is constant and every pour leaves a jug full or empty, so positions lie on the rim of a
 * polygon. At its corners two jugs are full or empty, and all of them are within four pours. Any
 * other rim position has one pour that neither goes back nor drops into a corner. So after a tiny
 * search to depth five, all that is left is to follow a few forced chains of pours. */
#pragma once

#include "engine/amounts.h"
#include "engine/solution.h"

static inline bool rim_applies(const Puzzle *puzzle) {
    return puzzle->places == 3 && !puzzle->tap;
}

bool rim_solve(const Puzzle *puzzle, Work *work, Solution *solution);
bool rim_list_amounts(const Puzzle *puzzle, Work *work, AmountList *list);
