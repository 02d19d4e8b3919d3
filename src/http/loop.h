/* An event thread with a libmicrohttpd daemon of its own, run from our loop so that we keep the
 * deadlines, the connection limit and the shutdown in hand. */
#pragma once

#include "http/connection.h"

/* How far the limit on connections gives way while none is idle, so that a probe is answered. */
enum { SURPLUS_CONNECTIONS = 8 };

typedef struct Loop {
    Roster roster;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    /* For the accepting thread: since when the connection that it would close has been idle. */
    _Atomic Nanoseconds idle_since;
} Loop;

bool loop_start(Loop *loop, Service *service);

/* A loop ends when the phase is stopping and its last connection has closed. */
void loop_join(Loop *loop);
