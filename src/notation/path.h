/* Positions as text: "(0, 5) -> (3, 2)", "A: [2] B: [1] C: []". */
#pragma once

#include "notation/lexer.h"

/* How many positions the rest of the line is, or 0 if it has anything else. */
size_t path_count(Lexer lexer);

/* Plays them. Returns false if the transcript now has a fault. */
bool path_play(Lexer lexer);
