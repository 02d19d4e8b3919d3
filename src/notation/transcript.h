/* Someone's answer as it is read: the moves played so far, and the first that was bad. */
#pragma once

#include "engine/replay.h"
#include "notation/dialect.h"

#define FAULT_UNREADABLE "unreadable_move"
#define FAULT_UNKNOWN_PLACE "unknown_place"
#define FAULT_WRONG_STATE "wrong_state"
#define FAULT_WRONG_COUNT "wrong_count"

enum { IGNORED_LINES_MAX = 100, NO_SUCH_PIECE = UINT16_MAX, POSITION_BYTES = 4096 };

/* Writes at most POSITION_BYTES of JSON, and returns the end. */
typedef char *PositionWriter(char *out, const Puzzle *puzzle, const Position *position);

/* Why text is not a move. */
typedef enum Doubt {
    DOUBT_NONE,
    DOUBT_NO_MOVE,
    DOUBT_UNKNOWN_PLACE,
    DOUBT_PLACE_ZERO,
    DOUBT_TWO_JUGS,
    DOUBT_DISK_OR_PEG,
    DOUBT_REMARK,
    DOUBT_UNREAD,
    DOUBT_GAP,
    DOUBT_TWO_LISTS,
    DOUBT_SUBSTEP,
    DOUBT_ECHO,
} Doubt;

/* A move as it was written. */
typedef struct Step {
    Move move;
    bool states_amount, is_aside; /* an amount in an aside may be something other than the flow */
    uint64_t amount;
} Step;

typedef struct Transcript {
    Replay replay;
    Work *work;
    const Dialect *dialect;
    PositionWriter *put_position;
    Span names[PLACES_MAX]; /* all or none */
    bool is_strict;
    /* How the writer numbers jugs, judging by the numbers that can only mean one thing. */
    bool needs_survey, surveyed, numbers_places, numbers_capacities;

    size_t line;  /* the one being played; 0 unless the moves are one text */
    Buffer lines; /* of uint32_t: each played move's */
    bool is_on_path;
    Fault fault;
    size_t fault_line;
    bool is_unsure; /* the fault may be the reader's, and not the writer's */
    bool is_absent, is_claim, is_cut;
    size_t ignored_count, ignored_lines[IGNORED_LINES_MAX];
} Transcript;

void transcript_begin(Transcript *transcript, const Puzzle *puzzle, Work *work);
void transcript_restart(Transcript *transcript);
void transcript_free(Transcript *transcript);

/* Both return false if the step is bad, and then record why. */
bool transcript_play(Transcript *transcript, Step step);

/* The next position of a path, which begins at the start. It is spelled as in replies. */
bool transcript_go_to(Transcript *transcript, Span position);

bool transcript_is_solved(const Transcript *transcript);

/* 0 if there is none. */
size_t transcript_line_of(const Transcript *transcript, size_t index);

/* Records the doubt as a fault that may be the reader's, quoting `text`. Returns false. */
bool transcript_doubt(Transcript *transcript, Doubt doubt, Span text);
