/* An online judge's problem, as a table that its puzzle fills in. */
#pragma once

#include "base/clock.h"
#include "engine/frozen/random.h"
#include "engine/solution.h"

enum { CASE_NUMBERS_MAX = 4 };

/* One puzzle, as the statement gives it. */
typedef struct Case {
    uint64_t numbers[CASE_NUMBERS_MAX];
} Case;

typedef struct Limits {
    Nanoseconds time; /* on a processor */
    uint64_t memory;
} Limits;

#define LIMITS(seconds, mebibytes)                                                                 \
    { (seconds) * SECOND, UINT64_C(mebibytes) << 20 }

/* Where the statement's own are not known. */
#define USUAL_LIMITS LIMITS(2, 256)

typedef struct Problem {
    const char *name, *title; /* a NULL name ends a list */
    Limits limits;

    size_t width; /* numbers in a case */
    uint64_t largest;
    const Case *edges; /* the sample first; ends in zeros */
    /* Of numbers up to `largest`. NULL allows those that are all positive. */
    bool (*allows)(const uint64_t *numbers);
    /* Optional: makes a random case less likely to be trivial. */
    void (*sharpen)(Random *random, uint64_t size, uint64_t *numbers);

    /* Where an input holds several cases: at most how many, and how many the sample has after its
     * first. */
    size_t most_together, more_in_sample;
    bool is_counted; /* the input is the number of cases, and then one number per line */

    /* Both or neither. Without them, the output is solve's text reply to the case. */
    void (*set_up)(const uint64_t *numbers, Puzzle *puzzle);
    void (*write_output)(Buffer *out, const uint64_t *numbers, Solution *solution);
    /* Optional, where several outputs are right: takes one case's output off the front. */
    bool (*check)(const Solution *shortest, Span *output, Fault *why);
    /* Optional: what to give solve, in place of the numbers, to see the steps. `disputed` is the
     * lesser of the first two numbers that differ. */
    void (*write_arguments)(Buffer *out, const uint64_t *numbers, uint64_t disputed);
} Problem;
