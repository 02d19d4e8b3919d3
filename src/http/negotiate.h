/* What a request's Accept and Origin headers ask for. */
#pragma once

#include "api/call.h"

/* `accept` may be NULL. */
Format negotiate_format(const char *accept);

/* Whether `origin` is in the comma-separated list. */
bool negotiate_origin(const char *allowed, const char *origin);
