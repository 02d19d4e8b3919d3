#include "http/workers.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { QUEUE_PER_WORKER = 32, NICENESS = 10 };

static Job *take_job(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    while (!workers->first && !workers->stopping)
        pthread_cond_wait(&workers->wake, &workers->lock);
    Job *job = workers->first;
    if (job) {
        workers->first = job->next;
        workers->queued--;
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *run_jobs(void *argument) {
    Workers *workers = argument;
    /* On Linux this lowers one thread, so event loops go first when the CPUs are full. */
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + NICENESS);
    for (Job *job; (job = take_job(workers)) != NULL; workers->busy--) {
        workers->busy++;
        job->run(job);
    }
    return NULL;
}

bool workers_start(Workers *workers, size_t count) {
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .wake = PTHREAD_COND_INITIALIZER,
                         .turn = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP,
                         .threads = calloc(count, sizeof(pthread_t))};
    while (workers->threads && workers->count < count &&
           pthread_create(&workers->threads[workers->count], NULL, run_jobs, workers) == 0)
        workers->count++;
    return workers->count == count;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->wake);
    pthread_mutex_unlock(&workers->lock);
    for (size_t i = 0; i < workers->count; i++)
        pthread_join(workers->threads[i], NULL);
    free(workers->threads);
}

bool workers_submit(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    bool fits = workers->queued < QUEUE_PER_WORKER * workers->count;
    if (fits) {
        job->next = NULL;
        *(workers->first ? &workers->last->next : &workers->first) = job;
        workers->last = job;
        workers->queued++;
        pthread_cond_signal(&workers->wake);
    }
    pthread_mutex_unlock(&workers->lock);
    return fits;
}
