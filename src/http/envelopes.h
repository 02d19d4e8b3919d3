/* Making a response with its headers takes seven allocations, so an event loop keeps the used ones
 * of short JSON replies and fills them anew. libmicrohttpd fixes a response's length, but only
 * points to its bytes, and reads them only while a connection sends it. */
#pragma once

#include "base/text.h"

#include <microhttpd.h>

enum { ENVELOPE_BYTES_MAX = 1000 };

typedef struct Envelope {
    struct Envelope *next;
    struct MHD_Response *response;
    size_t length;
    char bytes[];
} Envelope;

typedef struct Envelopes {
    Envelope *idle[ENVELOPE_BYTES_MAX + 1]; /* by length */
    size_t count, hand;
} Envelopes;

/* One that holds a copy of `body` and is open to any origin, or NULL if there is no memory. */
Envelope *envelopes_take(Envelopes *envelopes, Span body);

/* For when libmicrohttpd has done with its request. */
void envelopes_return(Envelopes *envelopes, Envelope *envelope);

void envelopes_free(Envelopes *envelopes);
