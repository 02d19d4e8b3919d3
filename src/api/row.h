/* Reads a request that is a row of numbers, as a judge's problem gives it or a spreadsheet saves
 * it. */
#pragma once

#include "api/call.h"

static inline bool row_is_taken(const Call *call) {
    return call->api->letters && !call->operation->takes_size;
}

/* The body may start with a header of its own. */
bool row_read(const Call *call, Fields *fields);
