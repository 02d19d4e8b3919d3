/* What the judge prints. */
#pragma once

#include "judge/test_case.h"

typedef struct Tally {
    size_t runs, marks[MARK_COUNT];
    size_t slowest_case, largest_case; /* from 1 */
    Nanoseconds slowest;
    uint64_t largest;
} Tally;

void tally_add(Tally *tally, const TestCase *test, Mark mark);

void report_failure(const TestCase *test, Mark mark);
void report_as_json(const TestCase *test, Mark mark);
void report_summary(const Tally *tally);
