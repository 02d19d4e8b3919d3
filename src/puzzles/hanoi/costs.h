/* The field `costs`, read and put into words. */
#pragma once

#include "api/fields.h"
#include "engine/puzzle.h"

/* The puzzle's number of pegs must be set. */
bool costs_read(Fields *fields, Puzzle *puzzle);

void costs_write_prompt(Buffer *out, const Puzzle *puzzle);
