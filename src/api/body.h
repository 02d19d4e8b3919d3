/* Turns a body into fields. The content decides whether it is JSON or a statement's input line. */
#pragma once

#include "api/puzzle_api.h"

bool body_is_json(Span body);
bool body_read(Span body, const PuzzleApi *api, Fields *fields);
