/* `puzzled solve`, `verify` and `generate`: the routes' own calls, without a server. */
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "json/write.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Prints the reply, or the error that the work already has or comes to have. */
static bool answer(const Call *call, Work *work, Offset offset) {
    Reply reply = {.ready.work = work};
    bool done = work->error.code == ERROR_NONE && api_call(call, work, &reply);
    if (!done && work->error.line > 0) {
        work->error.column += work->error.line == 1 ? offset.columns : 0;
        work->error.line += offset.lines;
    }
    if (done)
        output_reply(&reply);
    else
        output_problem(&reply, &work->error);
    reply_free(&reply);
    return done;
}

static bool answer_each(Invocation *invocation, Input *input) {
    bool all_done = true;
    for (size_t count = 0;; count++) {
        Work work = {.memory_limit = invocation->request_memory};
        Buffer request = {.work = &work};
        bool has_request = false;
        if (count == 0 && input_is_utf16(input))
            input_take_all(input, &request);
        else
            has_request = input_take_request(input, &request);
        invocation->call.body = buffer_span(&request);
        if ((has_request || count == 0) && !input->failed)
            all_done &= answer(&invocation->call, &work, input->request);
        buffer_free(&request);
        if (!has_request)
            return all_done && !input->failed;
    }
}

static bool answer_with_moves(Invocation *invocation, Input *input) {
    Work work = {.memory_limit = invocation->request_memory};
    Buffer moves = {.work = &work};
    if (input_is_utf16(input))
        fail(&work.error, ERROR_MALFORMED_BODY,
             "The moves look like UTF-16. Save or send them as UTF-8.");
    else
        input_take_all(input, &moves);
    invocation_add(invocation, (Parameter){span_of("moves"), buffer_span(&moves), true});
    bool done = !input->failed && answer(&invocation->call, &work, (Offset){0});
    buffer_free(&moves);
    return done;
}

/* Someone at a terminal should be able to get the same puzzles again. */
static void choose_seed(Invocation *invocation) {
    static Digits seed;
    seed = digits(random_fresh_seed() & JSON_SAFE_INTEGER);
    invocation_add(invocation, (Parameter){span_of("seed"), span_of(seed.text), false});
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "puzzled: using --seed %s\n", seed.text);
}

static bool run(Invocation *invocation) {
    static Input input;
    const Operation *operation = invocation->call.operation;
    if (invocation->numbers.length == 0) {
        invocation->call.body = span_of("{}");
        if (!operation->takes_size && !call_parameters_give_puzzle(&invocation->call))
            return answer_each(invocation, &input);
    }
    if (operation == &verify_operation && !call_find_parameter(&invocation->call, "moves"))
        return answer_with_moves(invocation, &input);
    if (operation == &generate_operation && !call_find_parameter(&invocation->call, "seed"))
        choose_seed(invocation);
    return answer(&invocation->call, &(Work){.memory_limit = invocation->request_memory},
                  (Offset){0});
}

int command_call(const Operation *operation, char **arguments) {
    signal(SIGPIPE, SIG_IGN);
    output_buffer();
    Invocation invocation;
    int status = !invocation_read(&invocation, operation, arguments) ? EXIT_USAGE
                 : run(&invocation)                                  ? EXIT_SUCCESS
                                                                     : EXIT_REFUSED;
    invocation_free(&invocation);
    return status;
}
