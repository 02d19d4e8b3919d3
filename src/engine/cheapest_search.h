/* Dijkstra's search, for a puzzle whose moves have prices. It finds the cheapest solution, and
 * among those one with the fewest moves. Further ties go to the position that was seen first. */
#pragma once

#include "engine/solution.h"
#include "engine/space.h"

bool cheapest_solve(const Space *space, Work *work, Solution *solution);
