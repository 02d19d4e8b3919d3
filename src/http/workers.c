#include "http/workers.h"

#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10 };

/* How often the idle thread looks for jobs that are too late, and the pause before a retry. */
#define PAUSE (20 * MILLISECOND)

/* The static functions are called with the lock held, except for the thread's own. */

static void update_times(Workers *workers, Job *job, Nanoseconds now) {
    workers->load.latest_ran_for = now - workers->latest_start;
    job->demand.time_left = job->deadline - now;
}

static Decision admit(Workers *workers, Job *job, Lane lane) {
    update_times(workers, job, clock_now());
    job->demand.lane = lane;
    return policy_admit(&workers->load, &job->demand);
}

static void enqueue(Workers *workers, Job *job) {
    Job **link = &workers->queue;
    while (*link && (*link)->deadline <= job->deadline)
        link = &(*link)->next;
    job->next = *link;
    *link = job;
    workers->load.waiting[job->demand.lane]++;
}

/* Takes the oldest job that is to run or to be refused, or returns NULL. */
static Job *dequeue(Workers *workers, Decision *decision) {
    Nanoseconds now = clock_now();
    bool has_older[LANE_COUNT] = {false};
    for (Job **link = &workers->queue, *job; (job = *link) != NULL; link = &job->next) {
        update_times(workers, job, now);
        *decision = policy_review(&workers->load, &job->demand, !has_older[job->demand.lane]);
        has_older[job->demand.lane] = true;
        if (*decision != DECISION_WAIT) {
            *link = job->next;
            workers->load.waiting[job->demand.lane]--;
            return job;
        }
    }
    return NULL;
}

static void take_slot(Workers *workers, Job *job) {
    workers->load.running[job->demand.lane]++;
    job->checkpoints_left = policy_short_run(&workers->load);
    if (job->demand.lane == LANE_LONG) {
        workers->latest_start = job->started = clock_now();
        workers->load.is_exclusive = job->demand.is_exclusive;
    }
}

static JobResult run_in_slot(Workers *workers, Job *job) {
    JobResult result;
    take_slot(workers, job);
    do {
        pthread_mutex_unlock(&workers->lock);
        if (job->retries > 0)
            clock_sleep(PAUSE);
        result = job->run(job);
        pthread_mutex_lock(&workers->lock);
    } while (result == JOB_NEEDS_MEMORY && job->demand.is_exclusive &&
             policy_retries(&workers->load, &job->demand, job->retries++));
    workers->load.running[job->demand.lane]--;
    if (result == JOB_DONE && job->demand.lane == LANE_LONG)
        workers->load.average = policy_average(workers->load.average, clock_now() - job->started);
    return result;
}

static void finish(Workers *workers, Job *job, JobResult result) {
    workers->finishing++;
    pthread_mutex_unlock(&workers->lock);
    job->finish(job, result);
    pthread_mutex_lock(&workers->lock);
    workers->finishing--;
}

static void run_job(Workers *workers, Job *job) {
    JobResult result;
    Decision decision;
    do {
        result = run_in_slot(workers, job);
        if (result == JOB_DONE || job->demand.is_exclusive) {
            finish(workers, job, result);
            return;
        }
        job->demand.is_exclusive = result == JOB_NEEDS_MEMORY;
        decision = admit(workers, job, LANE_LONG);
    } while (decision == DECISION_RUN);
    if (decision == DECISION_WAIT)
        enqueue(workers, job);
    else
        finish(workers, job, result);
}

static void *run_thread(void *argument);

/* Makes sure that a thread will look at the queue. One that is finishing a job is about to, and is
 * preferred: the kernel favours new and woken threads, so a batch that got one for each block would
 * take more than its share of a core. */
static bool wake_thread(Workers *workers) {
    pthread_t thread;
    if (workers->finishing > 0)
        return true;
    if (workers->has_idle_thread) {
        pthread_cond_signal(&workers->change);
    } else if (pthread_create(&thread, NULL, run_thread, workers) == 0) {
        pthread_detach(thread);
        workers->has_idle_thread = true;
        workers->threads++;
    }
    return workers->has_idle_thread;
}

/* Returns whether there is anything in the queue afterwards. */
static bool wait_idle(Workers *workers) {
    struct timespec until = clock_timespec(clock_now() + PAUSE);
    workers->has_idle_thread = true;
    pthread_cond_clockwait(&workers->change, &workers->lock, CLOCK_MONOTONIC, &until);
    workers->has_idle_thread = false;
    return workers->queue != NULL;
}

/* One idle thread is enough, so a thread with nothing to do ends if there is another. */
static void *run_thread(void *argument) {
    Workers *workers = argument;
    /* On Linux this lowers the priority of one thread, so event threads go first. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), workers->niceness);
    pthread_mutex_lock(&workers->lock);
    workers->has_idle_thread = false;
    do {
        Decision decision;
        for (Job *job; (job = dequeue(workers, &decision)) != NULL;) {
            if (workers->queue)
                wake_thread(workers);
            if (decision == DECISION_RUN)
                run_job(workers, job);
            else
                finish(workers, job, JOB_NEEDS_TIME);
        }
    } while (!workers->has_idle_thread && wait_idle(workers));
    workers->threads--;
    pthread_cond_broadcast(&workers->change);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

void workers_init(Workers *workers, size_t slots, size_t most_jobs) {
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .change = PTHREAD_COND_INITIALIZER,
                         .load = {.slots = slots, .most_jobs = most_jobs},
                         .niceness = getpriority(PRIO_PROCESS, 0) + NICENESS};
}

void workers_join(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    while (workers->threads > 0)
        pthread_cond_wait(&workers->change, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

bool workers_submit(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    bool is_admitted = admit(workers, job, LANE_SHORT) != DECISION_REFUSE && wake_thread(workers);
    if (is_admitted)
        enqueue(workers, job);
    pthread_mutex_unlock(&workers->lock);
    return is_admitted;
}

/* If a long slot is free when the short run ends, the job moves there and keeps its work. */
bool workers_let_run(Workers *workers, Job *job) {
    if (job->demand.lane == LANE_LONG || job->checkpoints_left-- > 0)
        return true;
    pthread_mutex_lock(&workers->lock);
    workers->load.running[LANE_SHORT]--;
    bool goes_on = admit(workers, job, LANE_LONG) == DECISION_RUN;
    job->demand.lane = goes_on ? LANE_LONG : LANE_SHORT;
    take_slot(workers, job);
    if (goes_on && workers->queue)
        wake_thread(workers);
    pthread_mutex_unlock(&workers->lock);
    return goes_on;
}

Load workers_load(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    Load load = workers->load;
    pthread_mutex_unlock(&workers->lock);
    return load;
}
