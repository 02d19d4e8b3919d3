#include "judge/verdict.h"

#include <stdio.h>
#include <sys/wait.h>

enum { TOKENS_OF_CONTEXT = 6, ERROR_LINES_SHOWN = 8 };

static Span take_token(Span *text) {
    *text = span_skip_space(*text);
    Span token = {text->at, text->at};
    while (text->at < text->end && (is_digit(*text->at) || span_space(*text) == 0))
        token.end = ++text->at;
    return token;
}

/* The number of the first token that differs, from 1, or 0 if none does. */
static size_t first_difference(Span expected, Span actual) {
    for (size_t number = 1;; number++) {
        Span wanted = take_token(&expected), found = take_token(&actual);
        if (span_length(wanted) != span_length(found) ||
            memcmp(wanted.at, found.at, span_length(wanted)) != 0)
            return number;
        if (span_length(wanted) == 0)
            return 0;
    }
}

bool verdict_accepts(const Run *run, Span expected) {
    return run->outcome == OUTCOME_ENDED && run->status == 0 &&
           first_difference(expected, buffer_span(&run->output)) == 0;
}

static void print_headline(const Run *run, Limits limits, const char *place) {
    if (run->outcome == OUTCOME_TIME_LIMIT)
        printf("time limit exceeded on %s: more than %g s\n", place, (double)limits.time / SECOND);
    else if (run->outcome == OUTCOME_MEMORY_LIMIT)
        printf("memory limit exceeded on %s: more than %g MiB resident\n", place,
               (double)limits.memory / (1 << 20));
    else if (run->outcome == OUTCOME_OUTPUT_LIMIT)
        printf("output limit exceeded on %s: %zu MiB and no end\n", place,
               run->output.length >> 20);
    else if (WIFSIGNALED(run->status))
        printf("crash on %s: signal %d (%s)\n", place, WTERMSIG(run->status),
               strsignal(WTERMSIG(run->status)));
    else if (run->status != 0)
        printf("crash on %s: exit status %d\n", place, WEXITSTATUS(run->status));
    else
        printf("wrong answer on %s\n", place);
}

static void print_from_token(const char *label, Span text, size_t skipped) {
    for (size_t i = 0; i < skipped; i++)
        take_token(&text);
    text = span_trim(text);
    printf("  %-9s %s%s\n", label, skipped > 0 ? "... " : "",
           text.at < text.end || skipped > 0 ? excerpt(text).text : "(nothing)");
}

void verdict_print(const Run *run, Limits limits, const char *place, Span input, Span expected) {
    Span actual = buffer_span(&run->output), errors = span_trim(buffer_span(&run->errors));
    size_t difference = first_difference(expected, actual);
    size_t skipped =
        difference > 2 * (size_t)TOKENS_OF_CONTEXT ? difference - TOKENS_OF_CONTEXT : 0;
    print_headline(run, limits, place);
    print_from_token("input:", input, 0);
    print_from_token("expected:", expected, skipped);
    print_from_token("actual:", actual, skipped);
    if (difference > 1)
        printf("  The first difference is at token %zu.\n", difference);
    for (int i = 0; i < ERROR_LINES_SHOWN && errors.at < errors.end; i++)
        printf("  %-9s %s\n", i == 0 ? "stderr:" : "", excerpt(span_take_line(&errors)).text);
}
