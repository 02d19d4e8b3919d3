/* Reads a body's fields. A body is a JSON object, or a row of numbers as in a judge's problem. */
#pragma once

#include "api/call.h"

bool body_is_json(Span body);
bool body_read(const Call *call, Fields *fields);
