/* The ways to name a peg, jug or group, and which one a name means. */
#pragma once

#include "notation/lexer.h"
#include "notation/transcript.h"

/* Why text is not a move. */
typedef enum Problem {
    PROBLEM_NONE,
    PROBLEM_NO_MOVE,
    PROBLEM_UNKNOWN_PLACE,
    PROBLEM_PLACE_ZERO,
    PROBLEM_TWO_JUGS,
    PROBLEM_DISK_OR_PEG,
    PROBLEM_REMARK,
    PROBLEM_GAP,
    PROBLEM_TWO_LISTS,
    PROBLEM_SUBSTEP,
    PROBLEM_ECHO,
} Problem;

typedef enum NameForm {
    NAME_LETTER,
    NAME_SIDE,
    NAME_NUMBER,   /* 2 */
    NAME_NUMBERED, /* jug 2 */
    NAME_ARGUMENT, /* FILL(2) */
    NAME_CAPACITY, /* the 2-litre jug */
} NameForm;

typedef struct PlaceName {
    NameForm form;
    uint64_t value;
    uint64_t capacity; /* of "jug B (5L)"; otherwise 0 */
} PlaceName;

/* Takes a name, or leaves the lexer where it was. */
bool place_take(Lexer *lexer, Dialect dialect, PlaceName *name);

/* Also notes in the transcript what the name shows about the writer's numbering. */
Problem place_resolve(Transcript *transcript, PlaceName name, uint8_t *place);

static inline bool place_is_number(PlaceName name) {
    return name.form >= NAME_NUMBER;
}
