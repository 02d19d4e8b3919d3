/* How other threads reach an event loop: through a pipe. */
#pragma once

#include <netinet/in.h>
#include <stdlib.h>
#include <unistd.h>

/* It hands over a new connection, or one whose worker has finished. With neither, it only wakes the
 * loop, so that it sees a shutdown. */
typedef struct Message {
    int socket; /* -1 if there is no new connection */
    socklen_t address_size;
    struct sockaddr_in6 address; /* the largest kind */
    struct Connection *finished;
} Message;

typedef struct Mailbox {
    int pipe[2];
} Mailbox;

static inline void mailbox_post(const Mailbox *mailbox, const Message *message) {
    /* A pipe takes a message this small whole, and signals are blocked. */
    if (write(mailbox->pipe[1], message, sizeof *message) != (ssize_t)sizeof *message)
        abort();
}
