/* Reads a body's fields. A body is a JSON object, or a line of numbers as in a judge's problem. */
#pragma once

#include "api/puzzle_api.h"

bool body_is_json(Span body);
bool body_read(Span body, const PuzzleApi *api, Fields *fields);
