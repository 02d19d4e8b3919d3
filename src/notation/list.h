/* Plays an answer line by line. A step is a move, or in a path a position. */
#pragma once

#include "notation/unread.h"

typedef struct List {
    const char *first_step; /* NULL if there is none */
    size_t steps;
    Span count;      /* a number alone before everything else */
    Span fault;      /* the line that the transcript's fault is in */
    Suspect warning; /* casts doubt on every verdict but "solved" */
    bool ends_in_move;
} List;

/* `answer` is part of `text`, whose lines are numbered. */
List list_play(Transcript *transcript, Span text, Span answer);
