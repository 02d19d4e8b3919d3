/* The parts of a move as they are gathered, and what came of them. */
#pragma once

#include "notation/place.h"

/* An object is a place without a mark. The verb tells which end of the move it is. */
typedef enum Role { SOURCE, SINK, OBJECT, ROLES } Role;

typedef struct Phrase {
    Kinds verb;
    PlaceName names[ROLES];
    Step step;
    Doubt doubt;
    bool is_attempt; /* it starts as only a move does, so it is a move or unreadable */
    bool is_tuple;
    bool is_cut; /* the text ended inside it */
} Phrase;

static inline uint16_t phrase_piece_number(u128 number) {
    return number == 0 || number > NO_SUCH_PIECE ? NO_SUCH_PIECE : (uint16_t)number;
}
