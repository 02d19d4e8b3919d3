/* Prints the few lines of an input or output that matter, under a label. */
#pragma once

#include "base/text.h"

/* Shows the lines around `at`, and marks its own. If `at` is NULL, it shows the first lines. */
void context_print(const char *label, Span text, const char *at);

/* Shows the first and the last lines. Java names its exception first, and Python last. */
void context_print_ends(const char *label, Span text);
