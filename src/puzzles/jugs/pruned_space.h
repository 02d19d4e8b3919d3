/* The jugs' search space for the solvers. It leaves out successors that have certainly been seen.
 */
#pragma once

#include "engine/space.h"

/* The room begins with a JugSpace. */
void jugs_open_space(const Puzzle *puzzle, bool is_whole, AnySpace *room);
