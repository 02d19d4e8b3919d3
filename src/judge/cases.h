/* The inputs that the judge tries, within each statement's own bounds. */
#pragma once

#include "api/puzzle_api.h"

enum { CASE_NUMBERS_MAX = 4 };

typedef struct Case {
    uint64_t numbers[CASE_NUMBERS_MAX]; /* one per letter of the statement */
} Case;

/* The sample, then up to `most` - 1 different inputs in growing order, as a Buffer of Case: the
 * edge cases, every tiny input and seeded larger ones. */
bool cases_make(const PuzzleApi *api, size_t most, uint64_t seed, Buffer *cases);
