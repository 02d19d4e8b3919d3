/* Which of the lines that were not read may be steps, judging by where they stand. Lines are given
 * in order, and a doubt waits until what follows it settles whether it counts. */
#pragma once

#include "notation/lenient/lines.h"

typedef struct Unread {
    /* These count if a step follows, if the next numbered step does, if a step of the same shape
     * comes first, if no step follows, and unless the puzzle is solved. */
    Suspect if_more, if_numbered, if_alike, if_last, warning;
    Suspect parting;            /* becomes the warning at the next step, unless numbers follow on */
    const char *first_step;     /* NULL until there is one */
    uint64_t label, step_label; /* the last of any line, and of a step */
    char bracket;               /* of the line before the first step, and then of that step */
    size_t plurals;             /* numbered lines that move several pieces at once */
    size_t positions;           /* lines before the first step that tell one */
    bool after_blank;           /* a blank line follows the last step, or the lead-in */
    bool expects_step;          /* even so: after a new number, or where each step is a paragraph */
    bool has_labels, has_bullets, is_introduced, is_numeric, in_plan;
} Unread;

/* Keeps the first. */
static inline void suspect_note(Suspect *suspect, Suspect found) {
    *suspect = suspect->cause ? *suspect : found;
}

/* Returns the doubt that the step makes count, if any. */
Suspect unread_note_step(Unread *unread, const Line *line);

/* `heads_move` says that the line is a title with a move under it. */
void unread_note_other(Unread *unread, const Line *line, bool heads_move);
