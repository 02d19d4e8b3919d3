/* A tower on three pegs with links or costs, where every peg leads to every other. The largest disk
 * moves once, or twice by way of the third peg, and the rest moves as a tower around it. Without
 * costs, once is best wherever that link exists (Sapir, 2004). */
#pragma once

#include "engine/solution.h"

bool linked_tower_solve(int disks, int from, int to, Work *work, Solution *solution);
