/* An event thread with a libmicrohttpd daemon of its own, run from our loop so that we keep the
 * deadlines, the connection limit and the shutdown in hand. */
#pragma once

#include "http/connection.h"

/* While no connection is idle, this many more than the limit are accepted, so that a health check
 * is still answered. */
enum { SURPLUS_CONNECTIONS = 8 };

typedef struct Loop {
    ConnectionList list;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    /* When this loop's longest idle connection became idle. The accepting thread reads it to choose
     * which loop must make room. */
    _Atomic Nanoseconds idle_since;
} Loop;

bool loop_start(Loop *loop, Service *service);

/* A loop ends when the phase is stopping and its last connection has closed. */
void loop_join(Loop *loop);
