/* A call's parameters as fields. HTTP clients write a list in a query in several ways: start=0,5 or
 * start=0&start=5 or start[]=0&start[]=5 or start[0]=0&start[1]=5. All of these are read. */
#pragma once

#include "api/call.h"

/* Whether this key of a query is to be passed on as a parameter. A key that looks like a mistake
 * is, so that the call refuses it. Others, such as utm_source, are ignored. */
bool query_keeps(const Call *call, Span key, Span value);

/* Adds every parameter except `format` to the fields. */
bool query_read(const Call *call, Fields *fields);
