/* One input of a problem with its right output, and the verdict on a run. */
#pragma once

#include "api/puzzle_api.h"
#include "judge/cases.h"
#include "judge/process.h"

typedef enum Mark {
    MARK_ACCEPTED,
    MARK_WRONG_ANSWER,
    MARK_TIME_LIMIT,
    MARK_MEMORY_LIMIT,
    MARK_OUTPUT_LIMIT,
    MARK_CRASH,
    MARK_COUNT,
} Mark;

typedef struct TestCase {
    const PuzzleApi *api;
    const Problem *problem;
    Limits limits;
    bool is_from_source; /* the judge chose the command, with its stack and heap */
    size_t index, count; /* of the inputs */
    Buffer input, expected;
    Run run;

    /* What is wrong with the output, if anything: */
    const Case *failed;
    /* The first difference, in the output and in the expected one; NULL if it was replayed. */
    const char *actual_at, *expected_at;
    uint64_t disputed; /* the lesser of the two numbers there */
    Fault fault;       /* from a replay */
} TestCase;

/* The first writes `input` and `expected`, and the second judges `run`. Both return false when they
 * have set the buffers' error. */
bool test_case_prepare(TestCase *test, Input input);
bool test_case_mark(TestCase *test, Input input, Mark *mark);

/* Whether the program printed these words on standard error. */
bool test_case_complains(const TestCase *test, const char *words);
