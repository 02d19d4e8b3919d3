/* Someone's answer as it is read: the moves played so far, and the first fault, which ends play. */
#pragma once

#include "engine/replay.h"
#include "notation/dialect.h"

#define FAULT_UNREADABLE "unreadable_move"
#define FAULT_WRONG_STATE "wrong_state"

enum { IGNORED_LINES_MAX = 100, NO_SUCH_PIECE = UINT16_MAX, POSITION_BYTES = 4096 };

/* Writes at most POSITION_BYTES of JSON, and returns the end. */
typedef char *PositionWriter(char *out, const Puzzle *puzzle, const Position *position);

/* Why text is not a move, and what the fault says of it. */
#define DOUBTS(X)                                                                                  \
    X(DOUBT_NONE, "")                                                                              \
    X(DOUBT_NO_MOVE, "cannot be read as a move")                                                   \
    X(DOUBT_UNKNOWN_PLACE, "")                                                                     \
    X(DOUBT_PLACE_ZERO, "")                                                                        \
    X(DOUBT_TWO_JUGS, "has a number that fits two jugs")                                           \
    X(DOUBT_DISK_OR_PEG, "has a number that may be a disk or a peg")                               \
    X(DOUBT_REMARK, "goes on in a way that may change the move or add another")                    \
    X(DOUBT_UNREAD, "may be a step, but cannot be read as one")                                    \
    X(DOUBT_PARTS, "may be a step, or stand between two lists of moves")                           \
    X(DOUBT_GAP, "leaves moves out")                                                               \
    X(DOUBT_TWO_LISTS, "belongs to a second list of moves; keep one, or put <answer> around it")   \
    X(DOUBT_SUBSTEP, "differs from the move that it stands under")                                 \
    X(DOUBT_ECHO, "may restate the numbered move before it, or make it again")
#define AS_DOUBT(doubt, words) doubt,
typedef enum Doubt { DOUBTS(AS_DOUBT) } Doubt;

typedef struct Suspect {
    Doubt cause;
    Span text;
} Suspect;

/* A move as it was written. */
typedef struct Step {
    Move move;
    bool states_amount, is_aside; /* an amount in an aside may be something other than the flow */
    bool may_count;               /* the piece is a bare number, which may be the step's own */
    uint64_t amount;
} Step;

typedef struct Transcript {
    Replay replay;
    Work *work;
    const Dialect *dialect;
    PositionWriter *put_position;
    const char *names[PLACES_MAX]; /* all or none */
    const uint64_t *capacities;    /* or NULL */
    int places, pieces;
    /* How the writer numbers jugs, judging by the numbers that can only mean one thing. */
    bool needs_survey, surveyed, numbers_places, numbers_capacities;
    size_t line;  /* the one being played; 0 unless the moves are one text */
    Buffer lines; /* of uint32_t: each played move's */
    Span text;    /* that is being played, or has the fault */
    Fault fault;
    bool is_unsure; /* the fault may be the reader's, and not the writer's */
    bool is_strict, is_on_path, is_absent, is_claim, is_cut;
    size_t fault_line, ignored_count, ignored_lines[IGNORED_LINES_MAX];
} Transcript;

void transcript_begin(Transcript *transcript, const Puzzle *puzzle, Work *work);
void transcript_restart(Transcript *transcript);
void transcript_free(Transcript *transcript);
bool transcript_is_solved(const Transcript *transcript);

/* These return false if there is now a fault. A path begins at the start, and its positions are
 * spelled as in replies. A suspect with a cause is a fault that may be the reader's. */
bool transcript_play(Transcript *transcript, Step step);
bool transcript_go_to(Transcript *transcript, Span position);
bool transcript_blame(Transcript *transcript, Suspect suspect);
