/* Runs a program once and keeps what it prints. This is no sandbox. */
#pragma once

#include "judge/supervisor.h"

typedef struct Run {
    Usage usage;
    Buffer output;
    Buffer errors; /* of a long one, the start and the end */
} Run;

/* Reuses the run's buffers. Returns an errno value if the program could not be started, or 0. */
int process_run(char **command, Span input, Limits limits, Run *run);
