#include "judge/process.h"

#include "base/number.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_BYTES_MAX = 32 << 20, ERROR_BYTES_KEPT = 2048, SAMPLE_MILLISECONDS = 10 };

/* The program has a process group of its own, so that its children can be ended with it. */
static volatile sig_atomic_t running_group;

static void end_with_program(int number) {
    if (running_group > 0)
        kill(-running_group, SIGKILL);
    signal(number, SIG_DFL);
    raise(number);
}

static uint64_t resident_in_group(const char *process, pid_t group) {
    enum { GROUP_FIELD = 5, RESIDENT_FIELD = 24 };
    char text[1024];
    snprintf(text, sizeof text, "/proc/%.20s/stat", process);
    FILE *file = fopen(text, "re");
    if (!file)
        return 0;
    const char *at = fgets(text, sizeof text, file) ? strrchr(text, ')') : NULL;
    fclose(file);
    for (int field = 3; at && (at = strchr(at + 1, ' ')) != NULL; field++) {
        if (field == GROUP_FIELD && strtol(at, NULL, 10) != group)
            break;
        if (field == RESIDENT_FIELD)
            return (uint64_t)(strtoll(at, NULL, 10) * getpagesize());
    }
    return 0;
}

/* Resident, not reserved: a Java program reserves gigabytes that it never touches. */
static uint64_t group_memory(pid_t group) {
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    uint64_t total = 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;)
        if (is_digit(entry->d_name[0]))
            total += resident_in_group(entry->d_name, group);
    closedir(processes);
    return total;
}

/* Returns whether it read anything. At the pipe's end it stops watching. */
static bool collect(struct pollfd *pipe, Buffer *kept, size_t most) {
    char block[64 << 10];
    ssize_t size = pipe->fd >= 0 ? read(pipe->fd, block, sizeof block) : -1;
    if (size == 0)
        pipe->fd = -1;
    if (size > 0 && kept->length < most)
        buffer_append(kept, block, MIN((size_t)size, most - kept->length));
    return size > 0;
}

static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static Outcome watch(pid_t child, struct pollfd *pipes, Limits limits, Run *run) {
    Nanoseconds started = clock_now(), sampled = 0;
    for (;;) {
        bool ended = has_ended(child);
        bool flowing = collect(&pipes[0], &run->output, OUTPUT_BYTES_MAX);
        collect(&pipes[1], &run->errors, ERROR_BYTES_KEPT);
        run->time = clock_now() - started;
        if (run->output.length >= OUTPUT_BYTES_MAX)
            return OUTCOME_OUTPUT_LIMIT;
        if (ended && !flowing)
            return OUTCOME_ENDED;
        if (run->time - sampled >= SAMPLE_MILLISECONDS * MILLISECOND) {
            uint64_t memory = group_memory(child);
            run->memory = MAX(run->memory, memory);
            sampled = run->time;
        }
        if (run->memory > limits.memory)
            return OUTCOME_MEMORY_LIMIT;
        if (run->time > limits.time)
            return OUTCOME_TIME_LIMIT;
        if (!ended)
            poll(pipes, 2, pipes[0].fd < 0 ? 1 : SAMPLE_MILLISECONDS);
    }
}

/* The kernel's peak catches what sampling misses, but it starts from the judge's own size. */
static void reap(pid_t child, Limits limits, Run *run) {
    struct rusage usage = {0}, own = {0};
    kill(-child, SIGKILL);
    running_group = 0;
    wait4(child, &run->status, 0, &usage);
    getrusage(RUSAGE_SELF, &own);
    if (usage.ru_maxrss > own.ru_maxrss)
        run->memory = MAX(run->memory, (uint64_t)usage.ru_maxrss << 10);
    if (run->outcome == OUTCOME_ENDED && run->memory > limits.memory)
        run->outcome = OUTCOME_MEMORY_LIMIT;
}

static int spawn(char **command, const int streams[3], pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    for (int stream = 0; stream < 3; stream++)
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int cause = posix_spawnp(child, command[0], &actions, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

static bool open_pipe(int ends[2]) {
    return pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

int process_run(char **command, Span input, Limits limits, Run *run) {
    *run = (Run){.output = run->output, .errors = run->errors};
    run->output.length = run->errors.length = 0;
    signal(SIGINT, end_with_program);
    signal(SIGTERM, end_with_program);
    signal(SIGCHLD, SIG_DFL);
    int file = memfd_create("input", MFD_CLOEXEC), output[2] = {-1, -1}, errors[2] = {-1, -1};
    bool ready = pwrite(file, input.at, span_length(input), 0) >= 0 && open_pipe(output) &&
                 open_pipe(errors);
    pid_t child = 0;
    int cause = ready ? spawn(command, (int[]){file, output[1], errors[1]}, &child) : errno;
    close(file);
    close(output[1]);
    close(errors[1]);
    if (ready && cause == 0) {
        running_group = child;
        run->outcome = watch(
            child, (struct pollfd[]){{output[0], POLLIN, 0}, {errors[0], POLLIN, 0}}, limits, run);
        reap(child, limits, run);
    }
    close(output[0]);
    close(errors[0]);
    return cause;
}
