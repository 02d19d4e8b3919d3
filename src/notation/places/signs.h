/* Collects signs that words which were not read as a move may still contain one, such as a verb
 * followed by a place. remark.c uses them on what follows a move, and lenient reading on whole
 * lines. */
#pragma once

#include "notation/places/place.h"

typedef enum Sign {
    SIGN_VERB = 1 << 0,     /* of moving, in any form */
    SIGN_OWN_VERB = 1 << 1, /* one that starts a move */
    SIGN_COMMAND = 1 << 2,  /* a verb with a place or a piece for its object */
    SIGN_FROM_TO = 1 << 3,  /* "from A", "A -> B", "1 to 3" */
    SIGN_EARLY = 1 << 4,    /* one of those two, in the first few words and before any statement */
    SIGN_DEED = 1 << 5,  /* an early clause with a name and perhaps a verb, that states nothing */
    SIGN_PLACE = 1 << 6, /* a place of which nothing is stated */
    SIGN_HEDGE = 1 << 7, /* a word that repeats, limits or doubts */
    SIGN_RETRACT = 1 << 8,
    SIGN_FOREIGN = 1 << 9,
    SIGN_UNKNOWN = 1 << 10,
    SIGN_ODD_START = 1 << 11, /* the first word is unknown, and so may be a verb */
    SIGN_ATOM = 1 << 12,      /* a name, or a word that one has run into */
    SIGN_NUMBER = 1 << 13,
    SIGN_LIST = 1 << 14,      /* of brackets */
    SIGN_STATEMENT = 1 << 15, /* "is", "has", "A:". This and the next speak against a step */
    SIGN_PLURAL = 1 << 16,
    SIGN_ACTIVE = SIGN_VERB | SIGN_FROM_TO | SIGN_PLACE | SIGN_RETRACT | SIGN_FOREIGN,
} Sign;

/* The longest terse move with a slip in it, and the longest step in a plain sentence. */
enum { ITEM_WORDS_MAX = 4, SENTENCE_WORDS_MAX = 12 };

typedef struct Signs {
    unsigned found, clause;
    size_t words, since_verb; /* numbers count too */
    uint64_t listed;          /* while places come in their order: "A, B and C" is a legend */
    Kinds before;             /* the last token that said something */
} Signs;

/* Takes a token, or a place's whole name, and notes what it shows. */
void signs_take(Signs *signs, Lexer *lexer);
Signs signs_of(Lexer lexer);
