/* What may follow a move without changing it. Words that run on from the move must be known to be
 * harmless. After a comma, a stop or the like, anything may come that shows no sign of being a
 * move, repeating one or taking one back. */
#pragma once

#include "notation/places/phrase.h"

/* Skips what follows `phrase`, or gives that a doubt. Returns whether there is a `next`, which is
 * a move or a gap. */
bool remark_skip(Lexer *lexer, Phrase *phrase, Phrase *next);
