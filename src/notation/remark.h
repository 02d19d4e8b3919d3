/* What may follow a move without changing it.
 *
 * Words that run on from the move must be known to be harmless. After a comma, a stop or the like
 * anything may come that shows no sign of being a move, repeating one or taking one back. */
#pragma once

#include "notation/phrase.h"

typedef enum RemarkEnd {
    REMARK_LINE_ENDS,
    REMARK_TRAILS_OFF, /* at an ellipsis */
    REMARK_MOVE_FOLLOWS,
    REMARK_UNSAFE,
} RemarkEnd;

/* Skips what follows `phrase`. If another move follows, that is read into `next`. */
RemarkEnd remark_skip(Lexer *lexer, Phrase *phrase, Phrase *next);
