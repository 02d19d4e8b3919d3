#include "http/envelopes.h"

#include <stdlib.h>

/* They are outside the memory budget, and this many take 200 KiB at most. */
enum { IDLE_MAX = 128 };

static void destroy(Envelope *envelope) {
    if (envelope->response)
        MHD_destroy_response(envelope->response);
    free(envelope);
}

static Envelope *make(size_t length) {
    Envelope *envelope = malloc(sizeof *envelope + length);
    if (!envelope)
        return NULL;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(length, envelope->bytes, MHD_RESPMEM_PERSISTENT);
    envelope->response = response;
    envelope->length = length;
    if (response &&
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json") ==
            MHD_YES &&
        MHD_add_response_header(response, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, "*") ==
            MHD_YES)
        return envelope;
    destroy(envelope);
    return NULL;
}

static Envelope *pop(Envelopes *envelopes, size_t length) {
    Envelope *envelope = envelopes->idle[length];
    envelopes->idle[length] = envelope->next;
    envelopes->count--;
    return envelope;
}

Envelope *envelopes_take(Envelopes *envelopes, Span body) {
    size_t length = span_length(body);
    Envelope *envelope = envelopes->idle[length] ? pop(envelopes, length) : make(length);
    if (envelope)
        memcpy(envelope->bytes, body.at, length);
    return envelope;
}

/* The lengths take turns to give one up, so those no longer in use die out. */
static void drop_one(Envelopes *envelopes) {
    do
        envelopes->hand = (envelopes->hand + 1) % COUNT_OF(envelopes->idle);
    while (!envelopes->idle[envelopes->hand]);
    destroy(pop(envelopes, envelopes->hand));
}

void envelopes_return(Envelopes *envelopes, Envelope *envelope) {
    if (envelopes->count == IDLE_MAX)
        drop_one(envelopes);
    envelope->next = envelopes->idle[envelope->length];
    envelopes->idle[envelope->length] = envelope;
    envelopes->count++;
}

void envelopes_free(Envelopes *envelopes) {
    while (envelopes->count > 0)
        drop_one(envelopes);
}
