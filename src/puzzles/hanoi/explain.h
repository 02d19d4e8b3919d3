/* Says what is wrong with a judged program's moves for the classic tower. */
#pragma once

#include "engine/puzzle.h"

/* For more disks than this, the output is only the count. */
enum { LISTED_DISKS_MAX = 20 };

/* A Problem's `explain`. */
void hanoi_explain_moves(const uint64_t *numbers, Span output, Fault *why);
