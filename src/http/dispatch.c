/* Decides where a puzzle request runs. It starts on the event loop, and at its first checkpoint,
 * about a millisecond in, starts again on a worker. */
#include "http/connection.h"

enum { LOOP_BODY_BYTES = 64 << 10 };

#define MEMORY_WAIT (100 * MILLISECOND)

static bool leave_loop(Work *work) {
    return fail(&work->error, ERROR_BUSY, "This request needs a worker.");
}

static bool may_go_on(Work *work) {
    const Exchange *exchange = (Exchange *)work;
    const Service *service = exchange->connection->service;
    if (exchange->connection->peer_closed)
        return fail(&work->error, ERROR_TIMED_OUT,
                    "The client closed its connection, so the work was stopped.");
    if (service->phase == PHASE_ABORTING)
        return fail(&work->error, ERROR_TIMED_OUT, "The server is shutting down. Try again.");
    return clock_now() < exchange->deadline ||
           fail(&work->error, ERROR_TIMED_OUT,
                "There was no answer within %g seconds (--solve-timeout). Try again when the "
                "server is less busy.",
                (double)service->settings->solve_timeout / SECOND);
}

/* The reply is empty: a request gives back its memory before it waits for another attempt. */
static void attempt(Exchange *exchange, bool (*checkpoint)(Work *work)) {
    Work *work = &exchange->work;
    work->error.code = ERROR_NONE;
    work->steps = work->positions = 0;
    work->checkpoint = checkpoint;
    if (checkpoint == leave_loop || checkpoint(work))
        api_call(&exchange->call, work, &exchange->reply);
}

/* Searches that fit the pool only one at a time would starve each other, so the loser waits a
 * moment and then runs alone. */
static void run_on_worker(Job *job) {
    Exchange *exchange = (Exchange *)(void *)((char *)job - offsetof(Exchange, job));
    Service *service = exchange->connection->service;
    pthread_rwlock_rdlock(&service->workers.turn);
    attempt(exchange, may_go_on);
    pthread_rwlock_unlock(&service->workers.turn);
    if (exchange->work.error.code == ERROR_BUSY) {
        reply_free(&exchange->reply);
        clock_sleep(MEMORY_WAIT);
        pthread_rwlock_wrlock(&service->workers.turn);
        attempt(exchange, may_go_on);
        pthread_rwlock_unlock(&service->workers.turn);
    }
    service->has_freed = true;
    connection_hand_back(exchange->connection);
}

bool exchange_dispatch(Exchange *exchange) {
    Service *service = exchange->connection->service;
    if (exchange->body.length <= LOOP_BODY_BYTES) {
        attempt(exchange, leave_loop);
        if (exchange->work.error.code != ERROR_BUSY)
            return true;
    }
    reply_free(&exchange->reply);
    exchange->stage = STAGE_DEFERRED;
    exchange->deadline = clock_now() + service->settings->solve_timeout;
    exchange->job.run = run_on_worker;
    if (!workers_submit(&service->workers, &exchange->job)) {
        fail(&exchange->work.error, ERROR_BUSY,
             "Every worker is busy and the queue is full. Try again shortly.");
        return true;
    }
    connection_suspend(exchange->connection);
    return false;
}
