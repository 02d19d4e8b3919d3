/* Checks the words that follow a move, as in "fill A, leaving (3, 0)". Words directly after the
 * move must be known to be harmless. After a comma or a stop anything may follow, unless it looks
 * like another move, a repetition ("twice") or a retraction ("oops"). */
#pragma once

#include "notation/places/phrase.h"

/* Skips the words after `phrase`, and sets its doubt if they are not harmless. Returns whether
 * another move or "..." follows on the line; that is then in `next`. */
bool remark_skip(Lexer *lexer, Phrase *phrase, Phrase *next);
