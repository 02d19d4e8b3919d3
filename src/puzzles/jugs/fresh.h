/* The jugs' space for the solvers, which skips successors that cannot be new. */
#pragma once

#include "engine/space.h"

/* The room begins with a JugSpace. */
void jugs_open_space(const Puzzle *puzzle, bool is_whole, AnySpace *room);
