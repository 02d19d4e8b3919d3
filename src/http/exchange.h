/* One request and its reply, from the headers to the last byte. */
#pragma once

#include "http/envelopes.h"
#include "http/etag.h"
#include "http/head.h"
#include "http/service.h"

enum { QUERY_PARAMETERS_MAX = FIELDS_MAX + 2, LOGGED_PATH_BYTES = 200 };

typedef enum Stage {
    STAGE_NONE,
    STAGE_RECEIVING,
    STAGE_WAITING, /* for the end of the loop's turn */
    STAGE_NEEDS_WORKER,
    STAGE_ANSWERING,
} Stage;

enum { SHORT_BODY_BYTES = 64 << 10 };

/* A body that is one request per line. They are answered in turn, as the client reads. */
typedef struct Lines {
    bool may_be, are; /* by its type; and because it is not one JSON value */
    Span rest;
    size_t taken;
    bool is_waiting; /* the line taken last needs a worker */
    bool has_answer; /* to the line taken last: a reply to send, or an error */
} Lines;

typedef struct Exchange {
    Work work; /* first, so that a checkpoint can cast back */
    Job job;
    struct Connection *connection;
    Stage stage;
    Head head;
    Route route;
    Method method;
    Etag etag;
    Nanoseconds started;
    size_t received, body_limit;
    size_t uploaded; /* its part of the service's count */
    Buffer body;
    Lines lines;
    Call call;
    Envelope *envelope; /* optional */
    unsigned status;    /* 0 until there is a reply */
    uint64_t bytes_sent;
    size_t block_charge; /* for libmicrohttpd's buffer of a long reply */
    /* From here on it is written before it is read, and is not cleared. */
    Reply reply;
    char body_storage[128];
    Parameter parameters[QUERY_PARAMETERS_MAX];
    char logged_method[16], logged_path[LOGGED_PATH_BYTES];
} Exchange;

/* Under load an exchange leaves the cache between requests, as libmicrohttpd clears its buffers. */
static inline void exchange_prefetch(const Exchange *exchange) {
    for (const char *at = (const char *)&exchange->job; at < exchange->reply.storage; at += 64)
        __builtin_prefetch(at, 1);
}

/* libmicrohttpd's callbacks. */
enum MHD_Result exchange_handle(void *unused, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **context);
void exchange_complete(void *unused, struct MHD_Connection *handle, void **context,
                       enum MHD_RequestTerminationCode how);

/* Answers a puzzle request if that is quick. */
bool exchange_try(Exchange *exchange);

/* Gives the request to a worker and suspends the connection, or refuses it and returns false. */
bool exchange_hand_over(Exchange *exchange);

/* Tries a request that is waiting. libmicrohttpd asks for the reply in its next run. */
void exchange_take_turn(Exchange *exchange);

/* Writes the next replies of a batch, as libmicrohttpd's content reader. It may suspend the
 * connection. */
ssize_t exchange_read_batch(Exchange *exchange, char *out, size_t capacity);

/* Queues the reply, or the problem if the work has an error. */
enum MHD_Result exchange_respond(Exchange *exchange);

void exchange_log(const Exchange *exchange, bool completed);
