#include "judge/report.h"

#include "judge/tokens.h"
#include "json/write.h"

#include <stdio.h>
#include <sys/wait.h>

enum { TOKENS_OF_CONTEXT = 6, FIRST_ERROR_LINES = 2, LAST_ERROR_LINES = 8 };

static const struct {
    const char *code, *words;
} marks[MARK_COUNT] = {
    {"accepted", "accepted"},
    {"wrong_answer", "wrong answer"},
    {"time_limit", "time limit exceeded"},
    {"memory_limit", "memory limit exceeded"},
    {"output_limit", "output limit exceeded"},
    {"crash", "crash"},
};

static double in_seconds(Nanoseconds time) {
    return (double)time / SECOND;
}

static double in_mebibytes(uint64_t bytes) {
    return (double)bytes / (1 << 20);
}

void tally_add(Tally *tally, const TestCase *test, Mark mark) {
    tally->marks[mark]++;
    if (++tally->runs == 1 || test->run.usage.time > tally->slowest) {
        tally->slowest = test->run.usage.time;
        tally->slowest_case = tally->runs;
    }
    if (test->run.usage.memory > tally->largest) {
        tally->largest = test->run.usage.memory;
        tally->largest_case = tally->runs;
    }
}

static void print_headline(const TestCase *test, Mark mark) {
    const Usage *usage = &test->run.usage;
    printf("%s on case %zu of %zu", marks[mark].words, test->index + 1, test->count);
    if (usage->ending == ENDING_TIME_LIMIT)
        printf(": more than %g s of CPU time", in_seconds(test->limits.time));
    else if (usage->ending == ENDING_IDLE_LIMIT)
        printf(": asleep or waiting for %g s", in_seconds(idle_limit(test->limits)));
    else if (usage->ending == ENDING_MEMORY_LIMIT)
        printf(": more than %g MiB resident", in_mebibytes(test->limits.memory));
    else if (usage->ending == ENDING_OUTPUT_LIMIT)
        printf(": %zu MiB and no end", test->run.output.length >> 20);
    else if (WIFSIGNALED(usage->status))
        printf(": signal %d (%s)", WTERMSIG(usage->status), strsignal(WTERMSIG(usage->status)));
    else if (usage->status != 0)
        printf(": exit status %d", WEXITSTATUS(usage->status));
    putchar('\n');
}

static void print_from_token(const char *label, Span text, size_t skipped) {
    for (size_t i = 0; i < skipped; i++)
        token_take(&text);
    text = span_trim(text);
    printf("  %-9s %s%s\n", label, skipped > 0 ? "... " : "",
           text.at < text.end || skipped > 0 ? excerpt(text).text : "(nothing)");
}

/* Java names its exception first, and Python last. */
static void print_errors(Span errors) {
    size_t count = 0;
    for (Span rest = errors; rest.at < rest.end; count++)
        span_take_line(&rest);
    for (size_t i = 0; i < count; i++) {
        Excerpt line = excerpt(span_take_line(&errors));
        bool is_shown = i < FIRST_ERROR_LINES || i + LAST_ERROR_LINES >= count;
        if (is_shown || i == FIRST_ERROR_LINES)
            printf("  %-9s %s\n", i == 0 ? "stderr:" : "", is_shown ? line.text : "...");
    }
}

static void print_steps_command(const TestCase *test) {
    char storage[256];
    Buffer arguments = FIXED_BUFFER(storage);
    if (test->problem->write_arguments)
        test->problem->write_arguments(&arguments, test->failed->numbers, test->disputed);
    else
        case_write(&arguments, test->problem, test->failed, ' ');
    Span line = span_trim(buffer_span(&arguments));
    printf("  %-9s puzzled solve %s %.*s --format steps\n", "see why:", test->api->name,
           (int)span_length(line), line.at);
}

void report_failure(const TestCase *test, Mark mark) {
    size_t skipped = test->agreeing >= 2 * (size_t)TOKENS_OF_CONTEXT
                         ? test->agreeing + 1 - TOKENS_OF_CONTEXT
                         : 0;
    print_headline(test, mark);
    print_from_token("input:", buffer_span(&test->input), 0);
    print_from_token(test->problem->check ? "possible:" : "expected:", buffer_span(&test->expected),
                     skipped);
    print_from_token("actual:", buffer_span(&test->run.output), skipped);
    if (test->fault.code)
        printf("  %s\n", test->fault.detail);
    if (test->agreeing > 0)
        printf("  The first difference is at token %zu.\n", test->agreeing + 1);
    print_errors(span_trim(buffer_span(&test->run.errors)));
    if (test->failed)
        print_steps_command(test);
}

void report_as_json(const TestCase *test, Mark mark) {
    Buffer input = {.work = test->input.work};
    json_write_string(&input, buffer_span(&test->input));
    printf(
        "{\"case\":%zu,\"input\":%.*s,\"verdict\":\"%s\",\"seconds\":%.3f,\"memory_bytes\":%s}\n",
        test->index + 1, (int)input.length, buffer_span(&input).at, marks[mark].code,
        in_seconds(test->run.usage.time), digits(test->run.usage.memory).text);
    buffer_free(&input);
}

void report_summary(const Tally *tally) {
    size_t failures = tally->runs - tally->marks[MARK_ACCEPTED];
    if (failures == 0)
        printf("accepted: %zu cases passed;", tally->runs);
    else
        printf("failed: %zu of %zu cases;", failures, tally->runs);
    printf(" the slowest took %.2f s (case %zu), and the largest %.1f MiB (case %zu)\n",
           in_seconds(tally->slowest), tally->slowest_case, in_mebibytes(tally->largest),
           tally->largest_case);
    for (Mark mark = MARK_WRONG_ANSWER; mark < MARK_COUNT; mark++)
        if (tally->marks[mark] > 0)
            printf("  %s: %zu\n", marks[mark].words, tally->marks[mark]);
}
