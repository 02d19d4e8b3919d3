/* Decides where a puzzle request runs. It starts on the event loop, and at its first checkpoint,
 * about a millisecond in, starts again on a worker. */
#include "http/connection.h"

enum { LOOP_BODY_BYTES = 64 << 10 };

#define TOO_BUSY "The server has more searches than it can finish in time. Try again shortly."

static bool defer(Work *work) {
    return fail(&work->error, ERROR_DEFERRED, "This request needs more time than it has here.");
}

static bool may_go_on(Work *work) {
    Exchange *exchange = (Exchange *)work;
    Service *service = exchange->connection->service;
    if (exchange->connection->peer_closed)
        return fail(&work->error, ERROR_TIMED_OUT,
                    "The client closed its connection, so the work was stopped.");
    if (service->phase == PHASE_ABORTING)
        return fail(&work->error, ERROR_TIMED_OUT, "The server is shutting down. Try again.");
    if (clock_now() >= exchange->job.deadline)
        return fail(&work->error, ERROR_TIMED_OUT,
                    "There was no answer within %g seconds (--solve-timeout). Try again when the "
                    "server is less busy.",
                    (double)service->settings->solve_timeout / SECOND);
    return workers_let_run(&service->workers, &exchange->job) || defer(work);
}

/* A body that may be a batch is only found to be one. */
static void call(Exchange *exchange) {
    Work *work = &exchange->work;
    Span body = exchange->call.body;
    Lines *lines = &exchange->lines;
    bool is_undecided = lines->may_be && !lines->are && span_length(span_skip_space(body)) > 0;
    if (is_undecided && !json_is_one_value(body, work))
        *lines = (Lines){.may_be = true, .are = !work->is_stopped, .rest = body};
    else if (is_undecided && !exchange->call.operation->takes_long_body &&
             span_length(body) > SHORT_BODY_BYTES)
        fail(&work->error, ERROR_BODY_TOO_LARGE,
             "The body is one request, and larger than the %d bytes that it may have.",
             SHORT_BODY_BYTES);
    else
        api_call(&exchange->call, work, &exchange->reply);
}

/* A request gives back its memory before it waits for another attempt. */
static JobResult attempt(Exchange *exchange, bool (*checkpoint)(Work *work)) {
    Work *work = &exchange->work;
    work_restart(work, checkpoint);
    if (checkpoint == defer || work_pass_checkpoint(work))
        call(exchange);
    if (work->error.code != ERROR_DEFERRED && work->error.code != ERROR_BUSY)
        return JOB_DONE;
    reply_free(&exchange->reply);
    return work->error.code == ERROR_BUSY ? JOB_NEEDS_MEMORY : JOB_NEEDS_TIME;
}

static Exchange *exchange_of(Job *job) {
    return (Exchange *)(void *)((char *)job - offsetof(Exchange, job));
}

static JobResult run_on_worker(Job *job) {
    return attempt(exchange_of(job), may_go_on);
}

static void finish_on_worker(Job *job, JobResult result) {
    Exchange *exchange = exchange_of(job);
    if (result == JOB_NEEDS_TIME)
        fail(&exchange->work.error, ERROR_BUSY, TOO_BUSY);
    exchange->connection->service->has_freed = true;
    connection_hand_back(exchange->connection);
}

bool exchange_try(Exchange *exchange) {
    return span_length(exchange->call.body) <= LOOP_BODY_BYTES &&
           attempt(exchange, defer) == JOB_DONE;
}

bool exchange_hand_over(Exchange *exchange) {
    Service *service = exchange->connection->service;
    exchange->job = (Job){.run = run_on_worker,
                          .finish = finish_on_worker,
                          .deadline = clock_now() + service->settings->solve_timeout};
    if (!workers_submit(&service->workers, &exchange->job))
        return fail(&exchange->work.error, ERROR_BUSY, TOO_BUSY);
    connection_suspend(exchange->connection);
    return true;
}
