/* `puzzled judge`: runs someone's program on a problem's inputs, or writes them out. */
#include "cli/commands.h"
#include "cli/options.h"
#include "judge/report.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Judging {
    char **command;
    const char *folder, *format;
    uint64_t most_cases, seed;
    bool keeps_going;
    Work work;
    Buffer cases;
    TestCase test;
} Judging;

static const Option options[] = {
    {"cases", OPTION_COUNT, offsetof(Judging, most_cases), 1, 100000, "500", NULL},
    {"time-limit", OPTION_SECONDS, offsetof(Judging, test.limits.time), MILLISECOND, 3600 * SECOND,
     NULL, NULL},
    {"memory-limit", OPTION_BYTES, offsetof(Judging, test.limits.memory), 1 << 20,
     UINT64_C(1) << 40, NULL, NULL},
    {"seed", OPTION_COUNT, offsetof(Judging, seed), 0, UINT64_MAX, "1", NULL},
    {"keep-going", OPTION_SWITCH, offsetof(Judging, keeps_going), 0, 0, NULL, NULL},
    {"format", OPTION_TEXT, offsetof(Judging, format), 0, 0, "text", NULL},
    {"export", OPTION_TEXT, offsetof(Judging, folder), 0, 0, NULL, NULL},
    {0},
};

static void list_problems(void) {
    for (size_t i = 0; i < puzzle_count; i++) {
        const Problem *first = puzzle_apis[i]->problems;
        for (const Problem *problem = first; problem && problem->name; problem++)
            printf("%-11s %-7s %g s %4d MiB  %s\n", problem->name,
                   problem == first ? puzzle_apis[i]->name : "",
                   (double)problem->limits.time / SECOND, (int)(problem->limits.memory >> 20),
                   problem->title);
    }
}

/* A puzzle's name stands for its first problem. */
static bool find_problem(TestCase *test, const char *name) {
    for (size_t i = 0; name && i < puzzle_count; i++) {
        test->api = puzzle_apis[i];
        for (test->problem = test->api->problems; test->problem && test->problem->name;
             test->problem++)
            if (span_equals(span_of(name), test->problem->name) ||
                span_equals(span_of(name + (*name == '/')), test->api->name))
                return true;
    }
    return complain("name a problem first, such as 2251 (see puzzled judge --list)");
}

/* Judges give these languages more, or right programs in them would fail. */
static bool is_interpreter(const char *path) {
    static const char *const names[] = {"python", "pypy", "java", "kotlin", "node", "ruby"};
    for (size_t i = 0; path && i < COUNT_OF(names); i++)
        if (span_starts_with(span_of(basename(path)), names[i]))
            return true;
    return false;
}

/* A puzzle's name has the usual limits, whatever its problem and the language. */
static void complete_limits(TestCase *test, const char *name, const char *program) {
    Limits limits = USUAL_LIMITS;
    if (span_equals(span_of(name), test->problem->name)) {
        limits = test->problem->limits;
        if (is_interpreter(program))
            limits = (Limits){3 * limits.time + 2 * SECOND, 2 * limits.memory + (32 << 20)};
    }
    test->limits.time = test->limits.time ? test->limits.time : limits.time;
    test->limits.memory = test->limits.memory ? test->limits.memory : limits.memory;
}

static bool read_arguments(Judging *judging, char **arguments) {
    const char *name = *arguments++;
    options_set_defaults(options, judging);
    if (!find_problem(&judging->test, name) || !options_read_flags(options, judging, &arguments))
        return false;
    if (strcmp(judging->format, "text") != 0 && strcmp(judging->format, "json") != 0)
        return complain("--format must be text or json, but is \"%s\"",
                        excerpt(span_of(judging->format)).text);
    judging->command = arguments + (*arguments && strcmp(*arguments, "--") == 0);
    complete_limits(&judging->test, name, *judging->command);
    if (judging->folder)
        return !*judging->command || complain("--export runs no program: give one or the other");
    return *judging->command ||
           complain("name the program to judge: puzzled judge %s -- ./a.out", name);
}

static bool save(const Judging *judging, const char *ending, const Buffer *text) {
    char path[PATH_MAX];
    int width = MAX(3, (int)strlen(digits(judging->test.count).text));
    snprintf(path, sizeof path, "%s/%0*zu.%s", judging->folder, width, judging->test.index + 1,
             ending);
    FILE *file = fopen(path, "we");
    bool written = file && fwrite(text->data, 1, text->length, file) == text->length;
    return (file && fclose(file) == 0 && written) ||
           complain("cannot write %s: %s", excerpt(span_of(path)).text, strerror(errno));
}

static int export_cases(Judging *judging) {
    TestCase *test = &judging->test;
    mkdir(judging->folder, 0777); /* a failure shows at the first file */
    for (test->index = 0; test->index < test->count; test->index++)
        if (!test_case_prepare(test, cases_input(test->problem, &judging->cases, test->index)) ||
            !save(judging, "in", &test->input) || !save(judging, "out", &test->expected))
            return EXIT_FAILURE;
    printf("wrote %zu cases%s\n", test->count,
           test->problem->check ? "; each .out is one of several right outputs" : "");
    return EXIT_SUCCESS;
}

static int run_case(Judging *judging, Mark *mark) {
    TestCase *test = &judging->test;
    Input input = cases_input(test->problem, &judging->cases, test->index);
    if (!test_case_prepare(test, input))
        return EXIT_FAILURE;
    bool shows_progress = isatty(STDERR_FILENO);
    if (shows_progress)
        fprintf(stderr, "case %zu of %zu", test->index + 1, test->count);
    int cause = process_run(judging->command, buffer_span(&test->input), test->limits, &test->run);
    if (shows_progress)
        fputs("\r\033[K", stderr);
    if (cause != 0) {
        complain("cannot run %s: %s", excerpt(span_of(*judging->command)).text, strerror(cause));
        return EXIT_USAGE;
    }
    return test_case_mark(test, input, mark) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_cases(Judging *judging) {
    TestCase *test = &judging->test;
    Tally tally = {0};
    bool is_json = strcmp(judging->format, "json") == 0;
    for (test->index = 0; test->index < test->count; test->index++) {
        Mark mark = MARK_ACCEPTED;
        int status = run_case(judging, &mark);
        if (status != EXIT_SUCCESS)
            return status;
        tally_add(&tally, test, mark);
        if (is_json)
            report_as_json(test, mark);
        else if (mark != MARK_ACCEPTED && tally.marks[mark] == 1)
            report_failure(test, mark);
        fflush(stdout);
        if (mark != MARK_ACCEPTED && !judging->keeps_going)
            return EXIT_REFUSED;
    }
    if (!is_json)
        report_summary(&tally);
    return tally.marks[MARK_ACCEPTED] == tally.runs ? EXIT_SUCCESS : EXIT_REFUSED;
}

int command_judge(char **arguments) {
    if (*arguments && strcmp(*arguments, "--list") == 0) {
        list_problems();
        return EXIT_SUCCESS;
    }
    Judging judging = {.work.memory_limit = SIZE_MAX / 2};
    TestCase *test = &judging.test;
    Buffer *buffers[] = {&judging.cases, &test->input, &test->expected, &test->run.output,
                         &test->run.errors};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffers[i]->work = &judging.work;
    if (!read_arguments(&judging, arguments))
        return EXIT_USAGE;
    test->count = cases_make(test->problem, judging.most_cases, judging.seed, &judging.cases);
    int status = test->count == 0 ? EXIT_FAILURE
                 : judging.folder ? export_cases(&judging)
                                  : run_cases(&judging);
    if (judging.work.error.code != ERROR_NONE)
        complain("%s", judging.work.error.detail);
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    return status;
}
