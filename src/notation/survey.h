/* A first pass over the answer, for what a line cannot tell by itself, and with it the judgement of
 * lines that were not read. */
#pragma once

#include "notation/line.h"

/* Lines are known by where they start. A step is a move, or in a path a position. */
typedef struct Survey {
    bool is_path;
    size_t steps;
    const char *first_step, *last_step; /* NULL if there is none */
    const char *opening;  /* where the list begins, if that is not at a step numbered 1 or 0 */
    const char *closing;  /* the first line after the last step that is not set under it */
    const char *plan_end; /* numbered lines before this are a plan; NULL if none is */
    Span second_list;     /* the line on which the numbering starts again, if any */
    Span warning;         /* a line that casts doubt on every verdict but "solved", if any */
    Doubt warning_cause;
    bool plan_has_move;
    bool is_numeric; /* its steps are numbers alone */
    bool labels_name_disks, has_labels, has_bullets;
    bool has_list; /* numbered or terse moves, beside which "First, move..." is only narration */
} Survey;

void survey_take(Survey *survey, Transcript *transcript, Line *line, Span answer);

/* Whether a line of kind LINE_OTHER may be a step, given where it stands. */
bool survey_may_be_step(const Survey *survey, const Line *line);

/* The same, for a line that has no steps around it. */
bool survey_is_step_alone(const Line *line);
