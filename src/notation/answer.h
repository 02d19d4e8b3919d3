/* Finds the part of a text that is its answer, leaving out drafts. */
#pragma once

#include "notation/line.h"

typedef struct Answer {
    Span text;     /* NULL if strict reading finds no block */
    bool is_open;  /* the text ends before the block does, or inside its thinking */
    Suspect rival; /* unless it is tagged: a block that may hold only a part of the moves */
} Answer;

Answer answer_find(Transcript *transcript, Span text);

/* The code right after a list that changes it, or nothing. */
Suspect answer_sequel(Transcript *transcript, Span list, Span text);

/* Whether the text only says that there is no solution. Comment lines may follow. */
bool answer_is_claim(Transcript *transcript, Span text);
