/* Breadth-first search from the start and from the goal at once. The space must have `retract`. */
#pragma once

#include "engine/solution.h"
#include "engine/space.h"

/* Storing more than `most_positions` is `too_expensive`. */
bool bidirectional_solve(const Space *space, size_t most_positions, Work *work, Solution *solution);
