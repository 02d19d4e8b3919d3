/* A fixed number of threads with a bounded queue, for what is too slow for an event loop. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Job {
    struct Job *next;
    void (*run)(struct Job *job);
} Job;

typedef struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    Job *first, *last;
    bool stopping;
    atomic_size_t queued, busy;
    /* Jobs hold this for reading while they compete for memory, or for writing to run alone. */
    pthread_rwlock_t turn;
    size_t count;
    pthread_t *threads;
} Workers;

/* Call workers_stop even if this fails. */
bool workers_start(Workers *workers, size_t count);
void workers_stop(Workers *workers);

/* Returns false if the queue is full. */
bool workers_submit(Workers *workers, Job *job);
