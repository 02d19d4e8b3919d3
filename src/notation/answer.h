/* Finds the part of a text that is its answer, leaving out drafts. */
#pragma once

#include "notation/line.h"

typedef struct Answer {
    Span text;    /* NULL if strict reading finds no block */
    bool is_open; /* the text ends before the block does, or inside its thinking */
    Span rival;   /* if it is only a code fence: another that holds moves, or none */
} Answer;

Answer answer_find(Transcript *transcript, Span text);

/* Whether the text only says that there is no solution. Comment lines may follow. */
bool answer_is_claim(Transcript *transcript, Span text);
