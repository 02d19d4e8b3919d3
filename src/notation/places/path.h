/* Positions as text: "(0, 5) -> (3, 2)", "Start: A: [2] B: [1] C: []". */
#pragma once

#include "notation/places/lexer.h"

/* Numbers in brackets, where a bracket holds one or none, are stacks of disks and not moves. */
bool path_has_stacks(Lexer lexer);

/* How many positions the rest of the line is, or 0 if it has anything else. */
size_t path_count(Lexer lexer, bool plays);
