#include "http/policy.h"

#include "base/number.h"

static bool has_free_slot(const Load *load, const Demand *demand) {
    size_t running = load->running[demand->lane];
    if (demand->lane == LANE_LONG && (demand->is_exclusive || load->is_exclusive))
        return running == 0;
    return running < load->slots;
}

static bool is_queue_full(const Load *load, Lane lane) {
    return load->waiting[lane] >= QUEUE_PER_SLOT * load->slots;
}

static bool has_too_many_jobs(const Load *load) {
    size_t jobs = 0;
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        jobs += load->running[lane] + load->waiting[lane];
    return jobs >= load->most_jobs;
}

/* The wait may use only half of the time to spare, because the average is just an estimate. */
static bool would_finish_in_time(const Load *load, const Demand *demand) {
    Nanoseconds work_ahead = MAX(0, load->average - load->latest_ran_for) +
                             (Nanoseconds)load->waiting[LANE_LONG] * load->average;
    return work_ahead / (Nanoseconds)load->slots <= (demand->time_left - load->average) / 2;
}

Decision policy_admit(const Load *load, const Demand *demand) {
    if (!demand->is_batch && has_too_many_jobs(load))
        return DECISION_REFUSE;
    if (load->waiting[demand->lane] == 0 && has_free_slot(load, demand))
        return DECISION_RUN;
    bool may_wait = !is_queue_full(load, demand->lane) &&
                    (demand->lane == LANE_SHORT || would_finish_in_time(load, demand));
    return may_wait || demand->is_batch ? DECISION_WAIT : DECISION_REFUSE;
}

Decision policy_review(const Load *load, const Demand *demand, bool is_first) {
    Nanoseconds needed = demand->lane == LANE_LONG ? load->average : 0;
    if (!demand->is_batch && demand->time_left < needed)
        return DECISION_REFUSE;
    return is_first && has_free_slot(load, demand) ? DECISION_RUN : DECISION_WAIT;
}

/* Short runs free their memory soon, but an upload may hold its memory for long. The first retry is
 * free, because the short run that held the memory may have ended just now. */
bool policy_retries(const Load *load, const Demand *demand, int retries) {
    return demand->is_batch || retries == 0 || load->running[LANE_SHORT] > 0;
}

/* A short run that does not finish is wasted work, which an overloaded server cannot afford. */
int policy_short_run(const Load *load) {
    return load->waiting[LANE_LONG] > load->slots ? BRIEF_RUN_CHECKPOINTS : SHORT_RUN_CHECKPOINTS;
}

Nanoseconds policy_average(Nanoseconds average, Nanoseconds duration) {
    return average == 0 ? duration : average + (duration - average) / 4;
}
