/* A reply: bytes that are ready, then perhaps a listing that is written as it is read. */
#pragma once

#include "api/listing.h"

typedef struct Reply {
    Format format;
    Buffer ready;
    size_t id_length; /* `ready` starts with its id and meta, of this length; or 0 */
    size_t taken;     /* of `ready` */
    Listing *listing; /* owned; NULL when `ready` is the whole reply */
    char storage[960];
} Reply;

static inline void reply_begin(Reply *reply, Work *work) {
    memset(reply, 0, offsetof(Reply, storage));
    reply->ready = BUFFER_BEGINNING_IN(reply->storage, work);
}

/* Starts the reply's JSON object, unless its id has. */
void reply_open_object(Reply *reply);

/* For a reply that is not one JSON object, and so has no room for an id. */
void reply_drop_id(Reply *reply);

/* Gives the reply a listing of its own, which takes over what `listing` owns. */
bool reply_keep(Reply *reply, Listing *listing);

/* Writes out a short listing at once. A long one is kept, unless it is already, and prepared so
 * that reading it cannot fail. */
bool reply_add_listing(Reply *reply, Listing *listing);

/* Returns how many bytes it wrote: 0 at the end. */
size_t reply_read(Reply *reply, char *out, size_t capacity);
void reply_free(Reply *reply);

enum { PROBLEM_BYTES = 12 << 10 };

/* The RFC 9457 object for `error`, which fits PROBLEM_BYTES. `reply` supplies the id. */
void reply_write_problem(const Reply *reply, const Error *error, Buffer *out);
