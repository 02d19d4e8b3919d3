/* Plays an answer line by line. A step is a move, or in a path a position. */
#pragma once

#include "notation/lenient/unread.h"

typedef struct List {
    Unread unread;
    size_t steps;
    Span count; /* a number alone that seems to count the steps */
    bool ends_in_move;
} List;

/* `answer` is part of `text`, whose lines are numbered. */
List list_play(PlaceReader *reader, Span text, Span answer);
