/* Someone's moves as they are read: those played so far, and the first that was bad, explained in
 * the puzzle's words. */
#pragma once

#include "engine/replay.h"

typedef enum Dialect { DIALECT_DISKS, DIALECT_JUGS, DIALECT_STONES } Dialect;

enum {
    IGNORED_LINES_MAX = 100,
    NO_SUCH_DISK = DISKS_MAX + 1,
    WHERE_THE_DISK_IS = 14, /* the source of "move disk 1 to C" */
};

typedef struct Transcript {
    Replay replay;
    Dialect dialect;
    int index_base;
    /* How the writer numbers jugs, judging by the numbers that can only mean one thing. */
    bool surveyed, numbers_places, numbers_capacities;

    Fault fault;
    char detail[400];
    size_t fault_line; /* 0 unless the moves are one text */
    size_t ignored_count, ignored_lines[IGNORED_LINES_MAX];
} Transcript;

/* Returns false if the move is illegal, and then records why. */
bool transcript_play(Transcript *transcript, Move move);

/* Returns false. */
PRINTF_LIKE(3) bool transcript_fail(Transcript *transcript, Fault fault, const char *format, ...);

const char *fault_name(Fault fault);
const char *dialect_place_noun(Dialect dialect);
