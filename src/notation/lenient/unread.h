/* Decides whether a line that was not read may have been a step, from where it stands in the text.
 * Lines arrive in order, so a doubt is kept until a later line shows whether it counts. */
#pragma once

#include "notation/lenient/lines.h"

typedef struct Unread {
    Suspect if_more;            /* counts if another step follows */
    Suspect if_numbered;        /* counts if the next step is numbered */
    Suspect if_alike;           /* counts if the first step has the same brackets */
    Suspect if_last;            /* counts if no step follows */
    Suspect warning;            /* counts unless the puzzle is solved */
    Suspect parting;            /* becomes the warning at the next step, unless numbers follow on */
    const char *first_step;     /* NULL until there is one */
    uint64_t label, step_label; /* the last of any line, and of a step */
    char bracket;               /* of the line before the first step, and then of that step */
    size_t plurals;             /* numbered lines that move several pieces at once */
    size_t positions;           /* lines before the first step that describe a position */
    bool after_blank;           /* a blank line follows the last step, or the lead-in */
    bool expects_step;          /* a step may follow despite a blank line */
    bool has_labels, has_bullets, is_introduced, is_numeric, in_plan;
} Unread;

/* Stores `found`, unless a suspect is stored already. */
static inline void suspect_note(Suspect *suspect, Suspect found) {
    *suspect = suspect->cause ? *suspect : found;
}

/* Returns the doubt that the step makes count, if any. */
Suspect unread_note_step(Unread *unread, const Line *line);

/* `heads_move` says that the line is a title with a move under it. */
void unread_note_other(Unread *unread, const Line *line, bool heads_move);
