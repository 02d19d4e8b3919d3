/* One line of move text: its bullet and label, and then its moves, one at a time.
 * A line is a value: copy it to look ahead. */
#pragma once

#include "notation/places/table.h"

typedef enum LineKind {
    LINE_BLANK,
    LINE_HEADER,
    LINE_GAP,
    LINE_POSITIONS,
    LINE_OTHER,
    LINE_ATTEMPT, /* starts as only a move does, but is none */
    LINE_MOVES,   /* though they may name places that do not exist */
} LineKind;

typedef struct Look {
    bool is_bullet, is_indented, has_label, has_verb;
    bool is_heading;    /* ends in a colon */
    bool is_introduced; /* by "Answer:" or the like */
    bool may_name_disk; /* "2:" may be a step or a disk */
    Kinds opener;       /* a word such as "then" or "now" that it starts with, or 0 */
} Look;

typedef struct Line {
    PlaceReader *reader;
    Span rest; /* of the text. This and the next two carry over from line to line */
    Table table;
    bool in_fence;
    Span text;
    LineKind kind;
    Look look;
    uint64_t label, positions;
    Lexer content, unread; /* after the label, and after `next` */
    Phrase phrase, next;
    bool has_next;
} Line;

/* Takes a line off `text`, or several if they are one move printed with an item on each line, as
 * pretty JSON is. */
Span line_take(Span *text, PlaceReader *reader);

/* Reads the line's label and its first move. Only the work's error makes this return false. */
bool line_read(Line *line, Span text);

/* Goes on to the line's next move, if it has one. */
bool line_next_move(Line *line);
