/* Runs a program once, within a time and a resident-memory limit. This is no sandbox. */
#pragma once

#include "base/buffer.h"
#include "base/clock.h"

typedef enum Outcome {
    OUTCOME_ENDED,
    OUTCOME_TIME_LIMIT,
    OUTCOME_MEMORY_LIMIT,
    OUTCOME_OUTPUT_LIMIT
} Outcome;

typedef struct Limits {
    Nanoseconds time;
    uint64_t memory;
} Limits;

typedef struct Run {
    Outcome outcome;
    int status; /* as from wait() */
    Nanoseconds time;
    uint64_t memory; /* the peak */
    Buffer output, errors;
} Run;

/* Reuses the run's buffers. Returns an errno value if the program could not be started, or 0. */
int process_run(char **command, Span input, Limits limits, Run *run);
