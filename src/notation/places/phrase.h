/* Reads one move in any form: "A -> C", "1,1,3", FILL(2), {"from":1,"to":3} or a sentence. Each
 * form fills in the same Phrase, from which phrase_conclude makes the move. */
#pragma once

#include "notation/places/sentence.h"

/* Leaves the lexer after the move, or anywhere if there is a doubt. */
void phrase_read(Phrase *phrase, Lexer *lexer, const Move *previous, bool after_bracket);

/* Takes a record's key and its colon, and gives the key's kind, or 0. */
Kinds phrase_take_key(Lexer *lexer);

/* Makes the move of the verb and the names. Returns whether they had the form of one. */
bool phrase_conclude(Phrase *phrase, PlaceReader *reader);

/* Whether both are the same move, though one may leave out the disk or its source. */
static inline bool phrase_moves_agree(Move a, Move b) {
    return a.to == b.to && (a.from == b.from || a.from == ANY_PLACE || b.from == ANY_PLACE) &&
           (a.piece == b.piece || a.piece == 0 || b.piece == 0);
}
