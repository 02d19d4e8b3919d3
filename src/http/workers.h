/* Threads for the requests that are too slow for an event thread. They exist only while there is
 * work. http/policy.h decides what runs; this file has the threads, the lock and the queue. */
#pragma once

#include "http/policy.h"

#include <pthread.h>

typedef enum JobResult { JOB_DONE, JOB_NEEDS_TIME, JOB_NEEDS_MEMORY } JobResult;

typedef struct Job {
    /* Called again, to start from the beginning, until the job is done or refused. */
    JobResult (*run)(struct Job *job);
    /* The last call. Any result but JOB_DONE means that the job was refused. */
    void (*finish)(struct Job *job, JobResult result);
    void *context;
    Nanoseconds deadline;
    Demand demand; /* the owner sets only `is_batch` */
    /* The rest belongs to the workers. */
    struct Job *next;
    int checkpoints_left; /* of its short run */
    int retries;          /* of an exclusive run that lacked memory */
    Nanoseconds started;
} Job;

typedef struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t change;
    Load load;
    Nanoseconds latest_start; /* of a long job */
    Job *queue;               /* both lanes, oldest first */
    size_t threads;
    size_t finishing; /* threads that are inside a job's `finish` */
    bool has_idle_thread;
    int niceness;
} Workers;

void workers_init(Workers *workers, size_t slots, size_t most_jobs);

/* Waits for the threads to end, once nothing more can be submitted. */
void workers_join(Workers *workers);

/* Returns false if the job is refused. */
bool workers_submit(Workers *workers, Job *job);

/* For a job's checkpoints. After false, the job must free its memory and return JOB_NEEDS_TIME. */
bool workers_let_run(Workers *workers, Job *job);

Load workers_load(Workers *workers);
