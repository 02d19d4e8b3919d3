/* What may follow a move without changing it.
 *
 * Text that runs on from the move must be made of words known to be harmless. An aside (in
 * brackets, or after a dash, colon, bar or arrow) may use other words, but none that could be a
 * move, repeat one or take one back. A comment may also name places freely. */
#pragma once

#include "notation/phrase.h"

typedef enum RemarkEnd {
    REMARK_LINE_ENDS,
    REMARK_TRAILS_OFF, /* at an ellipsis */
    REMARK_MOVE_FOLLOWS,
    REMARK_UNSAFE,
} RemarkEnd;

/* Skips what follows `phrase`. If another move follows, that is read into `next`. */
RemarkEnd remark_skip(Transcript *transcript, Lexer *lexer, const Phrase *phrase, Phrase *next);
