#include "http/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#define FIRST_REQUEST_WAIT (250 * MILLISECOND)
#define ACTIVE_PAUSE SECOND

static void unlist(Connection *connection) {
    if (!connection->is_listed)
        return;
    ConnectionList *list = connection->list;
    *(connection->older ? &connection->older->newer : &list->oldest) = connection->newer;
    *(connection->newer ? &connection->newer->older : &list->newest) = connection->older;
    connection->is_listed = false;
}

void connection_touch(Connection *connection) {
    ConnectionList *list = connection->list;
    connection->progress = list->now;
    if (connection == list->newest || connection->is_closing)
        return;
    unlist(connection);
    connection->older = list->newest;
    connection->newer = NULL;
    *(list->newest ? &list->newest->newer : &list->oldest) = connection;
    list->newest = connection;
    connection->is_listed = true;
}

void connection_keep_active(Connection *connection) {
    connection->active_until = connection->list->now + ACTIVE_PAUSE;
}

static bool watch(Connection *connection, int operation, uint32_t events) {
    return epoll_ctl(connection->list->epoll, operation, connection->socket,
                     &(struct epoll_event){events, {.ptr = connection}}) == 0;
}

static Connection *open_connection(ConnectionList *list, struct MHD_Connection *handle) {
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Connection *connection = malloc(sizeof *connection);
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *connection = (Connection){.service = list->service,
                               .list = list,
                               .handle = handle,
                               .socket = socket,
                               .active_until = list->now + FIRST_REQUEST_WAIT};
    watch(connection, EPOLL_CTL_ADD, EPOLLRDHUP);
    connection_touch(connection);
    list->load++;
    list->service->connections++;
    return connection;
}

static void free_connection(Connection *connection) {
    if (!connection->handle)
        close(connection->socket);
    unlist(connection);
    if (!connection->is_closing)
        connection->service->connections--;
    connection->service->has_freed = true;
    connection->list->load--;
    free(connection);
}

/* Closing on unread bytes resets the connection, and a client that is still sending would lose its
 * 413. So a copy of the socket stays open, and drops what arrives until the client closes. */
static bool linger(Connection *connection) {
    int copy = connection->has_unread_body && !connection->is_closing
                   ? fcntl(connection->socket, F_DUPFD_CLOEXEC, 0)
                   : -1;
    if (copy < 0)
        return false;
    connection->handle = NULL;
    connection->socket = copy;
    return watch(connection, EPOLL_CTL_ADD, EPOLLIN);
}

void connection_notify(void *list, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode code) {
    Connection *connection = *context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = open_connection(list, handle);
    } else if (connection) {
        watch(connection, EPOLL_CTL_DEL, 0);
        if (!linger(connection))
            free_connection(connection);
    }
}

/* The time that a kept-alive connection stood idle does not count against its next request. */
void *connection_begin_request(void *unused, const char *uri, struct MHD_Connection *handle) {
    (void)unused, (void)uri;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection)
        return NULL;
    connection->in_request = true;
    if (connection->has_served)
        connection_touch(connection);
    return connection;
}

void connection_end_request(Connection *connection) {
    connection->in_request = false;
    connection->has_served = true;
    connection->active_until = 0;
    connection_touch(connection);
    connection_notice_close(connection);
}

void connection_suspend(Connection *connection) {
    unlist(connection);
    MHD_suspend_connection(connection->handle);
}

void connection_resume(Connection *connection) {
    connection_touch(connection);
    MHD_resume_connection(connection->handle);
}

void connection_hand_back(Connection *connection) {
    mailbox_post(&connection->list->mailbox, &(Message){.socket = -1, .finished = connection});
}

/* libmicrohttpd waits for edges, and misses a close that arrives together with the last bytes.
 * Shutting our side for reading makes a new edge, and loses nothing. */
void connection_notice_close(const Connection *connection) {
    if (connection->peer_closed)
        shutdown(connection->socket, SHUT_RD);
}

void connection_handle_event(Connection *connection) {
    if (!connection->handle) {
        static _Thread_local char dropped[16 << 10];
        ssize_t size = recv(connection->socket, dropped, sizeof dropped, MSG_DONTWAIT);
        if (size == 0 || (size < 0 && errno != EAGAIN))
            free_connection(connection);
    } else if (connection->peer_closed) {
        /* The event came again, so libmicrohttpd has had a chance to read. */
        connection_notice_close(connection);
        watch(connection, EPOLL_CTL_DEL, 0);
    } else {
        connection->peer_closed = true;
    }
}

void connection_close(Connection *connection, Closure cause) {
    connection->service->metrics.closures[cause]++;
    connection->service->connections--;
    connection->is_closing = true;
    unlist(connection);
    /* Otherwise the kernel would keep an unread reply, and go on offering it. */
    if (connection->in_request)
        setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
                   sizeof(struct linger));
    if (connection->handle)
        shutdown(connection->socket, SHUT_RDWR);
    else
        free_connection(connection);
}
