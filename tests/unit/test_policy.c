/* The scheduler's decisions, as a table. Every load has two slots in each lane. */
#include "check.h"
#include "http/policy.h"

#define LOAD(...)                                                                                  \
    { .slots = 2, .most_jobs = 100, __VA_ARGS__ }
#define FULL_LONG_LANE .running[LANE_LONG] = 2
#define SHORT_JOB .lane = LANE_SHORT, .time_left = 10 * SECOND
#define LONG_JOB .lane = LANE_LONG, .time_left = 10 * SECOND

enum { FULL_QUEUE = 2 * QUEUE_PER_SLOT };

typedef struct Row {
    const char *name;
    Load load;
    Demand demand;
    Decision decision;
} Row;

// clang-format off
static const Row arrivals[] = {
    {"an idle server", LOAD(.average = 0), {SHORT_JOB}, DECISION_RUN},
    {"long jobs hold up no short run", LOAD(FULL_LONG_LANE, .waiting[LANE_LONG] = FULL_QUEUE), {SHORT_JOB}, DECISION_RUN},
    {"the short slots are taken", LOAD(.running[LANE_SHORT] = 2), {SHORT_JOB}, DECISION_WAIT},
    {"the short queue is full", LOAD(.waiting[LANE_SHORT] = FULL_QUEUE), {SHORT_JOB}, DECISION_REFUSE},
    {"every connection has a job", LOAD(.waiting = {50, 50}), {SHORT_JOB}, DECISION_REFUSE},
    {"a batch with no room anywhere", LOAD(.waiting = {FULL_QUEUE, FULL_QUEUE}), {SHORT_JOB, .is_batch = true}, DECISION_WAIT},
    {"a long slot is free", LOAD(.running[LANE_LONG] = 1), {LONG_JOB}, DECISION_RUN},
    {"a free slot, however slow jobs were", LOAD(.average = 20 * SECOND), {LONG_JOB}, DECISION_RUN},
    {"an older job goes first", LOAD(.waiting[LANE_LONG] = 1), {LONG_JOB}, DECISION_WAIT},
    {"the long queue is full", LOAD(FULL_LONG_LANE, .waiting[LANE_LONG] = FULL_QUEUE), {LONG_JOB}, DECISION_REFUSE},
    {"a wait of 4 s with 8 s to spare", LOAD(FULL_LONG_LANE, .waiting[LANE_LONG] = 3, .average = 2 * SECOND), {LONG_JOB}, DECISION_WAIT},
    {"a wait of 5 s with 8 s to spare", LOAD(FULL_LONG_LANE, .waiting[LANE_LONG] = 4, .average = 2 * SECOND), {LONG_JOB}, DECISION_REFUSE},
    {"the same, when a slot is due", LOAD(FULL_LONG_LANE, .waiting[LANE_LONG] = 4, .average = 2 * SECOND, .latest_ran_for = 2 * SECOND), {LONG_JOB}, DECISION_WAIT},
    {"a batch behind slow jobs", LOAD(FULL_LONG_LANE, .average = 20 * SECOND), {LONG_JOB, .is_batch = true}, DECISION_WAIT},
    {"an exclusive job beside another", LOAD(.running[LANE_LONG] = 1), {LONG_JOB, .is_exclusive = true}, DECISION_WAIT},
    {"a job beside an exclusive one", LOAD(.running[LANE_LONG] = 1, .is_exclusive = true), {LONG_JOB}, DECISION_WAIT},
    {"after the exclusive one", LOAD(.is_exclusive = true), {LONG_JOB}, DECISION_RUN},
};

static const Row oldest_waiting[] = {
    {"a slot has come free", LOAD(.running[LANE_LONG] = 1), {LONG_JOB}, DECISION_RUN},
    {"no slot is free", LOAD(FULL_LONG_LANE), {LONG_JOB}, DECISION_WAIT},
    {"too little time is left", LOAD(.average = 11 * SECOND), {LONG_JOB}, DECISION_REFUSE},
    {"a short run needs no average", LOAD(.average = 11 * SECOND), {SHORT_JOB}, DECISION_RUN},
    {"the time is over", LOAD(.average = 0), {.time_left = -1}, DECISION_REFUSE},
    {"a batch has no deadline here", LOAD(FULL_LONG_LANE), {LANE_LONG, .is_batch = true, .time_left = -1}, DECISION_WAIT},
};
// clang-format on

TEST(arriving_jobs) {
    for (const Row *row = arrivals; row < arrivals + COUNT_OF(arrivals); row++)
        if (policy_admit(&row->load, &row->demand) != row->decision)
            fail_msg("%s", row->name);
}

TEST(waiting_jobs) {
    for (const Row *row = oldest_waiting; row < oldest_waiting + COUNT_OF(oldest_waiting); row++) {
        if (policy_review(&row->load, &row->demand, true) != row->decision)
            fail_msg("%s", row->name);
        assert_int_not_equal(policy_review(&row->load, &row->demand, false), DECISION_RUN);
    }
}

TEST(a_lack_of_memory_is_retried_while_that_may_help) {
    const Load alone = LOAD(.running[LANE_LONG] = 1), with_short_run = LOAD(.running = {1, 1});
    assert_true(policy_retries(&alone, &(Demand){LONG_JOB}, 0));
    assert_false(policy_retries(&alone, &(Demand){LONG_JOB}, 1));
    assert_true(policy_retries(&with_short_run, &(Demand){LONG_JOB}, 9));
    assert_true(policy_retries(&alone, &(Demand){LONG_JOB, .is_batch = true}, 9));
}

TEST(short_runs_are_cut_only_while_the_long_queue_is_long) {
    assert_int_equal(policy_short_run(&(Load)LOAD(.waiting[LANE_LONG] = 2)), SHORT_RUN_CHECKPOINTS);
    assert_int_equal(policy_short_run(&(Load)LOAD(.waiting[LANE_LONG] = 3)), BRIEF_RUN_CHECKPOINTS);
}

TEST(the_average_follows_recent_jobs) {
    assert_int_equal(policy_average(0, 800), 800);
    assert_int_equal(policy_average(800, 400), 700);
}

RUN_TESTS(ONE(arriving_jobs), ONE(waiting_jobs),
          ONE(a_lack_of_memory_is_retried_while_that_may_help),
          ONE(short_runs_are_cut_only_while_the_long_queue_is_long),
          ONE(the_average_follows_recent_jobs))
