/* A first pass over the answer, for what a line cannot tell by itself. */
#pragma once

#include "notation/line.h"

/* Lines are known by where they start. */
typedef struct Survey {
    const char *first_move, *last_move; /* NULL if no line has a move */
    const char *plan_end;               /* numbered lines before this are a plan; NULL if none is */
    Span second_list;                   /* the line on which the numbering starts again, if any */
    bool labels_name_disks;
    bool has_list; /* numbered or terse moves, beside which "First, move..." is only narration */
} Survey;

/* Only the work's error makes this return false. */
bool survey_take(Survey *survey, Transcript *transcript, Line *line, Span answer);
