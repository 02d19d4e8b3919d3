/* Compares a run with the right output, token by token, and reports a failure. */
#pragma once

#include "judge/process.h"

bool verdict_accepts(const Run *run, Span expected);

/* For a run that was not accepted. `place` says which case it was. */
void verdict_print(const Run *run, Limits limits, const char *place, Span input, Span expected);
