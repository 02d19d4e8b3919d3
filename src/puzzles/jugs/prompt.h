/* A jug puzzle in words. */
#pragma once

#include "base/buffer.h"
#include "puzzles/jugs/rules.h"

void jugs_write_prompt(Buffer *out, const Puzzle *puzzle);
