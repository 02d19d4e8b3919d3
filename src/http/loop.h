/* An event thread with a libmicrohttpd daemon of its own, run from our loop so that we keep the
 * deadlines, the connection limit and the shutdown in hand. */
#pragma once

#include "http/connection.h"

#include <netinet/in.h>

/* A new connection, or one whose worker has finished, or only a call to look at the phase. */
typedef struct Message {
    int socket; /* -1 if there is no new connection */
    socklen_t address_size;
    struct sockaddr_in6 address; /* the largest kind */
    Connection *finished;
} Message;

typedef struct Loop {
    Service *service;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    int epoll, mailbox[2];
    Nanoseconds now;
    Connection *oldest, *newest;
    /* For the accepting thread: its connections, those on their way included, and since when the
     * longest idle one has been so. */
    atomic_size_t load;
    _Atomic Nanoseconds idle_since;
} Loop;

bool loop_start(Loop *loop, Service *service);

/* A loop ends when the phase is stopping and its last connection has closed. */
void loop_join(Loop *loop);

/* For any other thread. */
void loop_post(Loop *loop, const Message *message);
