/* When a request that is too slow for an event thread runs, waits or is refused.
 *
 * 1. Every job first gets a short run in one of the short slots, and waits only for other short
 *    runs.
 * 2. A job that needs more time goes on in one of the long slots, oldest first.
 * 3. A job is refused instead of waiting if its queue is full, or if a long job of the recent
 *    average length would not finish in time.
 * 4. A job that finds the memory taken runs again as the only long job, and is refused if it still
 *    finds the memory taken when no short run is under way.
 * 5. The lines of a batch are never refused.
 *
 * These functions read no clock and take no lock, so tests/unit/test_policy.c is a table. */
#pragma once

#include "base/clock.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum Lane { LANE_SHORT, LANE_LONG, LANE_COUNT } Lane;
typedef enum Decision { DECISION_RUN, DECISION_WAIT, DECISION_REFUSE } Decision;

enum {
    QUEUE_PER_SLOT = 32,
    /* The length of a short run. A checkpoint comes after about half a millisecond. */
    SHORT_RUN_CHECKPOINTS = 64,
    BRIEF_RUN_CHECKPOINTS = 8,
};

/* What the workers are doing. It does not count the job that is being decided on. */
typedef struct Load {
    size_t slots;     /* in each lane */
    size_t most_jobs; /* running and waiting, in both lanes together */
    size_t running[LANE_COUNT], waiting[LANE_COUNT];
    bool is_exclusive;          /* the running long job must stay the only one */
    Nanoseconds average;        /* how long recent long jobs took */
    Nanoseconds latest_ran_for; /* since the latest long job started */
} Load;

/* What one job asks for. */
typedef struct Demand {
    Lane lane;
    bool is_batch;
    bool is_exclusive; /* it lacked memory beside other long jobs */
    Nanoseconds time_left;
} Demand;

/* For a job that wants to enter a lane: a new one, or one that needs more time or memory. */
Decision policy_admit(const Load *load, const Demand *demand);

/* For a job in the queue. `is_first` says that no older job waits in its lane. */
Decision policy_review(const Load *load, const Demand *demand, bool is_first);

/* Whether an exclusive job that lacked memory again, after `retries` retries, should try once more.
 */
bool policy_retries(const Load *load, const Demand *demand, int retries);

/* How many checkpoints a short run that starts now may pass. */
int policy_short_run(const Load *load);

/* The new average, after a long job that took `duration`. */
Nanoseconds policy_average(Nanoseconds average, Nanoseconds duration);
