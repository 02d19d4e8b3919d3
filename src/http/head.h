/* What a request's header lines say, read in one pass and checked against RFC 9110 and 9112. */
#pragma once

#include "base/error.h"
#include "http/negotiate.h"

#include <microhttpd.h>

enum { REQUEST_ID_BYTES = 128 };

typedef struct Head {
    const char *origin;        /* libmicrohttpd's, or NULL */
    const char *if_none_match; /* likewise */
    Acceptance acceptance;
    u128 content_length;
    bool has_lines;                        /* the type is JSON Lines */
    bool must_close;                       /* a proxy might disagree about where the body ends */
    char request_id[REQUEST_ID_BYTES + 1]; /* printable ASCII; empty if there is none */
} Head;

/* `head` is zeroed. False means that the body must not be read. */
bool head_read(Head *head, struct MHD_Connection *handle, const char *version, Error *error);

/* The path of a target, which may be a whole URL. */
const char *head_target_path(const char *target);
