/* One move. However it is written, its parts are gathered by role, and one rule makes them a move.
 */
#pragma once

#include "notation/parts.h"

/* Leaves the lexer after the move, or anywhere if there is a doubt. `previous` is the move before
 * it on its line, or NULL. */
void phrase_read(Phrase *phrase, Lexer *lexer, const Move *previous, bool after_bracket);

/* Makes the move of the verb and the names. Returns whether they had the form of one. */
bool phrase_conclude(Phrase *phrase, Transcript *transcript);

/* Whether both are the same move, though one may leave out the disk or its source. */
static inline bool phrase_moves_agree(Move a, Move b) {
    bool open_source = a.from == ANY_PLACE || b.from == ANY_PLACE;
    return a.to == b.to && (a.from == b.from || open_source) &&
           (a.piece == b.piece || a.piece == 0 || b.piece == 0);
}
