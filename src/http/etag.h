/* ETags. An answer depends only on the program, two settings and the request, so its tag is a hash
 * of those, and a 304 needs no solving. */
#pragma once

#include "api/call.h"
#include "http/settings.h"

typedef struct Etag {
    char text[24]; /* with its quotes; empty if the reply may not be kept */
} Etag;

/* A hash of the program's own file and the settings. Replicas of one image have the same. */
uint64_t etag_salt(const Settings *settings);

Etag etag_of(const Call *call, uint64_t salt);

/* `condition` is the value of If-None-Match, or NULL. The value * is not handled here. */
static inline bool etag_is_listed(const Etag *etag, const char *condition) {
    return condition && *etag->text && strstr(condition, etag->text);
}
