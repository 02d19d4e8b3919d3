/* Standard error, written by a thread of its own. If the log's reader stalls, lines are dropped and
 * the server goes on. */
#pragma once

#include "base/text.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Log {
    int pipe[2];
    pthread_t thread;
    atomic_size_t dropped;
} Log;

bool log_start(Log *log);

/* Writes a line of at most PIPE_BUF bytes whole, or drops it. */
void log_write(Log *log, Span line);

/* Gives the reader a second to take what is left. */
void log_stop(Log *log);
