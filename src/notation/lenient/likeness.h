/* Rates how much a line that was not read looks like a step. The closer the line stands to the
 * steps, the lower the rating at which unread.c doubts the answer. */
#pragma once

#include "notation/places/signs.h"

typedef enum Likeness {
    LIKE_POSITION,
    LIKE_STATEMENT,
    LIKE_ITEM,    /* any other words: enough if it is numbered or bulleted as the steps are */
    LIKE_ATTEMPT, /* speaks of moves or places: enough in a text without steps */
    LIKE_MENTION, /* has a move somewhere in it: enough between steps */
    LIKE_DEED,    /* enough right after the last step */
    LIKE_STEP,    /* a mention in a short line: enough right before the first */
    LIKE_COMMAND, /* starts with a move, or orders one: enough anywhere */
} Likeness;

/* `is_numeric` says that the steps are numbers, so that a few numbers may be one. */
Likeness likeness_of(Signs signs, bool is_numeric);
