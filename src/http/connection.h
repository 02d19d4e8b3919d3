/* A client's connection, and the clock on it. libmicrohttpd's own timeout counts only idle time,
 * and it does not see a client leave while a worker has the request. */
#pragma once

#include "http/exchange.h"
#include "http/mailbox.h"

/* The connections of one event loop. */
typedef struct Roster {
    Service *service;
    Mailbox mailbox;
    int epoll;
    Nanoseconds now;
    struct Connection *oldest, *newest;
    atomic_size_t load; /* those on their way here included */
} Roster;

typedef struct Connection {
    Service *service;
    Roster *roster;
    struct MHD_Connection *handle; /* NULL while it lingers after libmicrohttpd is done with it */
    int socket;
    /* In the roster's list, which is in order of last progress. A worker's connection is not. */
    struct Connection *older, *newer;
    bool is_listed;
    Nanoseconds progress;
    Nanoseconds active_until; /* before this it is not idle, though its clock runs */
    bool in_request, has_served, has_unread_body, is_closing;
    atomic_bool peer_closed;
    Exchange exchange;
} Connection;

/* libmicrohttpd's callbacks. The second makes the connection each request's context. */
void connection_notify(void *roster, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode code);
void *connection_begin_request(void *unused, const char *uri, struct MHD_Connection *handle);

void connection_end_request(Connection *connection);

/* Restarts the clock. */
void connection_touch(Connection *connection);

/* Notes that bytes of a body went in or out. */
void connection_keep_active(Connection *connection);

void connection_suspend(Connection *connection);
void connection_resume(Connection *connection);

/* The one call for a worker's thread: has the loop resume the connection. */
void connection_hand_back(Connection *connection);

/* For an event on the loop's own watch of the socket. It may free the connection. */
void connection_handle_event(Connection *connection);

/* If the client has closed, makes sure that libmicrohttpd looks. */
void connection_notice_close(const Connection *connection);

/* May free the connection. */
void connection_close(Connection *connection, Closure cause);
