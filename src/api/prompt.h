/* A puzzle in words, with how to answer it for strict reading. */
#pragma once

#include "api/puzzle_api.h"

/* Writes a comma and the key "prompt". */
void prompt_write(Buffer *out, const PuzzleApi *api, const Puzzle *puzzle);
