/* `puzzled judge --export`: the inputs and their right outputs as files. */
#pragma once

#include "cli/judging.h"

/* Writes the test's input and expected output. Complains and returns false on failure. */
bool export_case(const Judging *judging, const TestCase *test);

/* Says what was written, and warns of files that an earlier export has left. */
void export_summarise(const Judging *judging, size_t written);
