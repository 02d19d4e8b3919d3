/* A client's connection and its timeout. We track both ourselves, because libmicrohttpd's timeout
 * counts only idle time, and it does not notice a client that leaves while a worker has the
 * request. */
#pragma once

#include "http/exchange.h"
#include "http/mailbox.h"

/* The connections of one event loop. */
typedef struct ConnectionList {
    Service *service;
    Mailbox mailbox;
    int epoll;
    Nanoseconds now;
    struct Connection *oldest, *newest;
    atomic_size_t load; /* connections, including those still being handed to this loop */
} ConnectionList;

typedef struct Connection {
    Service *service;
    ConnectionList *list;
    struct MHD_Connection *handle; /* NULL while it lingers after libmicrohttpd is done with it */
    int socket;
    /* Its place in the list, which is ordered by last progress. While a worker has its request, it
     * is not listed. */
    struct Connection *older, *newer;
    bool is_listed;
    Nanoseconds progress;
    Nanoseconds active_until; /* until then it is not closed to make room for another */
    bool in_request, has_served, has_unread_body, is_closing;
    atomic_bool peer_closed;
    Exchange exchange;
} Connection;

/* libmicrohttpd's callbacks. The second makes the connection each request's context. */
void connection_notify(void *list, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode code);
void *connection_begin_request(void *unused, const char *uri, struct MHD_Connection *handle);

void connection_end_request(Connection *connection);

/* Restarts its timeout. */
void connection_touch(Connection *connection);

/* Notes that bytes of a body went in or out. */
void connection_keep_active(Connection *connection);

void connection_suspend(Connection *connection);
void connection_resume(Connection *connection);

/* The one call for a worker's thread: has the loop resume the connection. */
void connection_hand_back(Connection *connection);

/* For an event on the loop's own watch of the socket. It may free the connection. */
void connection_handle_event(Connection *connection);

/* If the client has closed the connection, makes libmicrohttpd notice. */
void connection_notice_close(const Connection *connection);

/* May free the connection. */
void connection_close(Connection *connection, Closure cause);
