/* The kinds of token, and the table that gives each known word or sign its kind. */
#pragma once

#include "base/text.h"

#include <stdatomic.h>

/* A set of kinds. A few words have more than one. */
typedef uint64_t Kinds;
#define KIND(bit) (UINT64_C(1) << (bit))

__extension__ enum {
    TOKEN_END = KIND(0),
    TOKEN_NONE = KIND(1), /* decoration, or an ending that says nothing */
    TOKEN_NUMBER = KIND(2),
    TOKEN_LETTER = KIND(3),
    TOKEN_ARROW = KIND(4),
    TOKEN_OPEN = KIND(5),
    TOKEN_CLOSE = KIND(6),
    TOKEN_COMMA = KIND(7),
    TOKEN_SEMICOLON = KIND(8),
    TOKEN_STOP = KIND(9),
    TOKEN_COLON = KIND(10),
    TOKEN_EQUALS = KIND(11),
    TOKEN_DASH = KIND(12),
    TOKEN_BAR = KIND(13),
    TOKEN_ELLIPSIS = KIND(14),
    TOKEN_COMMENT = KIND(15),
    TOKEN_BACK_ARROW = KIND(16),
    TOKEN_SYMBOL = KIND(17),
    TOKEN_FOREIGN = KIND(18), /* a letter of another script, whose words the table does not know */
    WORD_UNKNOWN = KIND(19),
    WORD_MOVE = KIND(20),
    WORD_POUR = KIND(21),
    WORD_FILL = KIND(22),
    WORD_EMPTY = KIND(23),
    WORD_DOUBLE = KIND(24),
    WORD_DOING = KIND(25), /* a verb that could be a move, but starts none */
    WORD_FROM = KIND(26),
    WORD_TO = KIND(27),
    WORD_AFTER_SOURCE = KIND(28), /* Korean marks the places after their names */
    WORD_AFTER_SINK = KIND(29),
    WORD_OUT = KIND(30),
    WORD_IN = KIND(31),
    WORD_PIECE = KIND(32),
    WORD_PIECES = KIND(33), /* a plural, which no one move has */
    WORD_PLACE = KIND(34),
    WORD_LEFT = KIND(35),
    WORD_MIDDLE = KIND(36),
    WORD_RIGHT = KIND(37),
    WORD_SMALL = KIND(38),
    WORD_LARGE = KIND(39),
    WORD_UNIT = KIND(40),
    WORD_OUTSIDE = KIND(41), /* the tap or the drain */
    WORD_FILLER = KIND(42),  /* says nothing about which move it is */
    WORD_LEVEL = KIND(43),   /* full or empty */
    WORD_IT = KIND(44),
    WORD_STEP = KIND(45),
    WORD_ANSWER = KIND(46),
    WORD_STATE = KIND(47),
    WORD_THEN = KIND(48),
    WORD_NOW = KIND(49),
    WORD_AND = KIND(50),
    WORD_OR = KIND(51),
    WORD_UNTIL = KIND(52),
    WORD_HAS = KIND(53),
    WORD_HARMLESS = KIND(54), /* describes a position, and cannot ask for anything */
    WORD_REPEAT = KIND(55),
    WORD_DOUBT = KIND(56),   /* makes a move uncertain or partial */
    WORD_RETRACT = KIND(57), /* takes a move back */

    ATOMS = TOKEN_NUMBER | TOKEN_LETTER,
    ASSIGNS = TOKEN_COLON | TOKEN_EQUALS,
    VERBS = WORD_MOVE | WORD_POUR | WORD_FILL | WORD_EMPTY | WORD_DOUBLE,
    SIZES = WORD_SMALL | WORD_MIDDLE | WORD_LARGE,
};

typedef struct Words {
    Kinds kind;
    const char *words; /* parted by spaces; NULL ends a list */
} Words;

enum { LEXICON_SLOTS = 1024 };

/* A puzzle's own words, and a table of those and the common ones that is filled on first use. */
typedef struct Lexicon {
    const Words *words;
    struct Slot *_Atomic slots;
    struct Slot {
        Span word;
        Kinds kind;
    } * storage;
} Lexicon;

#define LEXICON(...)                                                                               \
    (&(Lexicon){.words = (const Words[]){__VA_ARGS__, {0}},                                        \
                .storage = (struct Slot[LEXICON_SLOTS]){{.kind = 0}}})

Kinds word_kind(Lexicon *lexicon, Span word);
