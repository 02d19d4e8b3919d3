/* One line of move text: its bullet and label, and the moves on it. */
#pragma once

#include "notation/table.h"

typedef enum LineKind {
    LINE_BLANK,
    LINE_OTHER,
    LINE_GAP,
    LINE_POSITIONS,
    LINE_HEADER,
    LINE_MOVES
} LineKind;

typedef struct Line {
    Table table;               /* carries over from line to line */
    bool in_fence, in_program; /* and so do these */
    Buffer moves;              /* of Step: those before the doubt */
    Span text;
    Lexer content; /* after the bullet and the label */
    size_t positions;
    LineKind kind;
    Doubt doubt; /* why it could not be read to its end */
    bool is_cut; /* it ends inside a move */
    bool is_bullet, is_indented, is_heading, has_verb, trails_off;
    bool is_introduced;            /* by "Answer:" or the like */
    bool is_narrated;              /* starts with a word such as "then" */
    bool has_label, may_name_disk; /* "2:" may be a step or a disk */
    uint64_t label;
} Line;

static inline Line line_new(Work *work) {
    return (Line){.moves.work = work};
}
/* For reading another text from its beginning. */
static inline void line_restart(Line *line) {
    *line = (Line){.moves = line->moves};
}
static inline void line_free(Line *line) {
    buffer_free(&line->moves);
}

static inline size_t line_move_count(const Line *line) {
    return line->moves.length / sizeof(Step);
}
static inline Step *line_moves(const Line *line) {
    return (Step *)(void *)line->moves.data;
}

/* Whether a move was read, even if it names a place that the puzzle lacks. */
bool line_has_move(const Line *line);

/* Of a line that is not blank: it ends in a colon, or is a heading or bold in Markdown. */
bool line_is_title(const Line *line);

/* Whether a code fence, from its first line on, holds a program. */
bool line_starts_program(Span rest, Work *work);

/* Only the work's error makes this return false. */
bool line_read(Line *line, Transcript *transcript, Span text);

/* Takes and reads the next line of a text. Code fences and the programs in them count as blank.
 * Returns false at the end too. */
bool line_next(Line *line, Transcript *transcript, Span *text);

/* Plays the moves and reports the doubt. Returns false if the transcript now has a fault. */
bool line_play(const Line *line, Transcript *transcript);
