#include "judge/test_case.h"

#include "api/call.h"
#include "engine/solve.h"
#include "judge/tokens.h"

static bool write_text_reply(TestCase *test, const Case *one) {
    char block[16 << 10];
    Buffer line = FIXED_BUFFER(block);
    case_write(&line, test->problem, one, ' ');
    Reply reply;
    bool solved = api_call(&(Call){.api = test->api,
                                   .operation = &solve_operation,
                                   .body = buffer_span(&line),
                                   .max_reply_moves = U128_MAX},
                           test->expected.work, &reply);
    for (size_t size; solved && (size = reply_read(&reply, block, sizeof block)) > 0;)
        buffer_append(&test->expected, block, size);
    reply_free(&reply);
    return solved;
}

static bool solve(const TestCase *test, const Case *one, Puzzle *puzzle, Solution *solution) {
    *puzzle = (Puzzle){.rules = test->api->rules};
    test->problem->set_up(one->numbers, puzzle);
    return solution_find(puzzle, test->expected.work, solution);
}

static bool write_expected(TestCase *test, const Case *one) {
    Puzzle puzzle;
    Solution solution;
    if (!test->problem->set_up)
        return write_text_reply(test, one);
    if (!solve(test, one, &puzzle, &solution))
        return false;
    test->problem->write_output(&test->expected, one->numbers, &solution);
    solution_free(&solution, test->expected.work);
    return true;
}

bool test_case_prepare(TestCase *test, Input input) {
    test->input.length = test->expected.length = 0;
    input_write(&test->input, test->problem, input);
    for (size_t i = 0; i < input.count; i++)
        if (!write_expected(test, &input.cases[i]))
            return false;
    return !test->input.failed && !test->expected.failed;
}

static uint64_t take_number(Span *text) {
    Integer integer = parse_integer(token_take(text));
    bool fits = integer.form == INTEGER_EXACT && !integer.negative;
    return fits ? (uint64_t)MIN(integer.magnitude, (u128)UINT64_MAX) : UINT64_MAX;
}

/* Where an input has several cases, each has one token of output. */
static void compare(TestCase *test, Input input) {
    Span actual = buffer_span(&test->run.output), expected = buffer_span(&test->expected);
    test->agreeing = tokens_take_common(&actual, &expected);
    if (actual.at < actual.end || expected.at < expected.end)
        test->failed = &input.cases[MIN(test->agreeing, input.count - 1)];
    test->disputed = MIN(take_number(&actual), take_number(&expected));
}

static bool replay(TestCase *test, Input input) {
    Span output = buffer_span(&test->run.output);
    for (size_t i = 0; i < input.count && !test->failed; i++) {
        Puzzle puzzle;
        Solution shortest;
        if (!solve(test, &input.cases[i], &puzzle, &shortest))
            return false;
        if (test->problem->check(&shortest, &output, &test->fault) && i + 1 == input.count &&
            span_length(span_trim(output)) > 0)
            fault_set(&test->fault, "extra", "\"%s\" follows the end of the answer.",
                      excerpt(span_trim(output)).text);
        if (test->fault.code)
            test->failed = &input.cases[i];
        solution_free(&shortest, test->expected.work);
    }
    return true;
}

bool test_case_mark(TestCase *test, Input input, Mark *mark) {
    static const Mark of_ending[] = {[ENDING_BY_ITSELF] = MARK_CRASH,
                                     [ENDING_TIME_LIMIT] = MARK_TIME_LIMIT,
                                     [ENDING_IDLE_LIMIT] = MARK_TIME_LIMIT,
                                     [ENDING_MEMORY_LIMIT] = MARK_MEMORY_LIMIT,
                                     [ENDING_OUTPUT_LIMIT] = MARK_OUTPUT_LIMIT};
    test->failed = NULL;
    test->agreeing = 0;
    test->fault.code = NULL;
    *mark = of_ending[test->run.usage.ending];
    if (test->run.usage.ending != ENDING_BY_ITSELF || test->run.usage.status != 0)
        return true;
    if (!test->problem->check)
        compare(test, input);
    else if (!replay(test, input))
        return false;
    *mark = test->failed ? MARK_WRONG_ANSWER : MARK_ACCEPTED;
    return !test->run.output.failed;
}
