/* The ways to name a peg, jug or group, and which one a name means. */
#pragma once

#include "notation/places/lexer.h"

/* After a number: "litres", "-litre", or the L of 5L. */
#define UNIT MAYBE(TOKEN_DASH), WORD_UNIT

typedef enum NameForm {
    NAME_KNOWN = 1 << 0, /* the value is the place */
    NAME_LETTER = 1 << 1,
    NAME_SIDE = 1 << 2,
    NAME_SIZE = 1 << 3,     /* the small jug; the value is its capacity */
    NAME_NUMBER = 1 << 4,   /* 2 */
    NAME_NUMBERED = 1 << 5, /* jug 2 */
    NAME_ARGUMENT = 1 << 6, /* FILL(2) */
    NAME_CAPACITY = 1 << 7, /* the 2-litre jug */
    NUMERIC = NAME_NUMBER | NAME_NUMBERED | NAME_ARGUMENT | NAME_CAPACITY,
} NameForm;

typedef struct PlaceName {
    NameForm form;            /* 0 if there is no name */
    uint64_t value, capacity; /* the second is of "jug B (5L)", and otherwise 0 */
    bool may_be_amount;       /* "3" or "3 litres", without an article or a noun */
} PlaceName;

/* Takes a name, or leaves the lexer where it was. */
bool place_take(Lexer *lexer, PlaceName *name);

/* Text that is one place and nothing else, as under a key or in a column. */
PlaceName place_alone(Span text, PlaceReader *reader);

/* Also notes in the reader what the name shows about the writer's numbering. */
Doubt place_resolve(PlaceReader *reader, PlaceName name, uint8_t *place);
