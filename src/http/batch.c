/* Answers a batch line by line. Each line is dispatched like a request of its own, and a turn on
 * the event loop lasts about a millisecond, so other clients are served meanwhile. */
#include "http/connection.h"

enum { STEPS_PER_LINE = 200 };

/* Blank lines and comments get no reply. */
static bool take_line(Exchange *exchange, uint64_t *steps) {
    Lines *lines = &exchange->lines;
    Span line = span_take_line(&lines->rest), content = span_skip_space(line);
    lines->taken++;
    *steps += 1 + span_length(line);
    exchange->call.body = line;
    exchange->call.is_batched = true;
    return content.at < content.end && *content.at != '#';
}

/* A refusal becomes its line's reply. Returns false if there is no memory even for that. */
static bool settle(Exchange *exchange) {
    Work *work = &exchange->work;
    if (work->error.code == ERROR_NONE)
        return true;
    char storage[PROBLEM_BYTES];
    Buffer problem = FIXED_BUFFER(storage);
    work->error.line += work->error.line > 0 ? exchange->lines.taken - 1 : 0;
    reply_write_problem(&exchange->reply, &work->error, &problem);
    exchange->connection->service->metrics.refusals[work->error.code]++;
    reply_free(&exchange->reply);
    work_restart(work, NULL);
    buffer_append(&exchange->reply.ready, problem.data, problem.length);
    return !exchange->reply.ready.failed;
}

ssize_t exchange_read_batch(Exchange *exchange, char *out, size_t capacity) {
    Lines *lines = &exchange->lines;
    size_t size = 0;
    for (uint64_t steps = 0; size < capacity && steps < STEPS_PER_CHECKPOINT;) {
        if (lines->has_answer) {
            if (!settle(exchange))
                return MHD_CONTENT_READER_END_WITH_ERROR;
            size_t part = reply_read(&exchange->reply, out + size, capacity - size);
            size += part;
            lines->has_answer = part > 0;
            if (part == 0)
                reply_free(&exchange->reply);
        } else if (lines->rest.at == lines->rest.end && !lines->is_waiting) {
            return size > 0 ? (ssize_t)size : MHD_CONTENT_READER_END_OF_STREAM;
        } else if (lines->is_waiting || take_line(exchange, &steps)) {
            bool is_answered = exchange_try(exchange);
            /* What is written must go out before the connection is suspended. */
            lines->is_waiting = !is_answered && size > 0;
            lines->has_answer = !lines->is_waiting;
            if (lines->is_waiting || (!is_answered && exchange_hand_over(exchange)))
                break;
            steps += STEPS_PER_LINE + exchange->work.steps;
        }
    }
    return (ssize_t)size;
}
