#include "judge/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_BYTES_MAX = 32 << 20, ERROR_BYTES_KEPT = 4096 };

static void collect(struct pollfd *pipe, Buffer *kept) {
    char block[64 << 10];
    ssize_t size = pipe->revents ? read(pipe->fd, block, sizeof block) : -1;
    if (size == 0)
        pipe->fd = -1;
    if (size > 0)
        buffer_append(kept, block, (size_t)size);
}

static void drop_middle(Buffer *text) {
    size_t half = ERROR_BYTES_KEPT / 2;
    if (text->length <= ERROR_BYTES_KEPT)
        return;
    memmove(text->data + half, text->data + text->length - half, half);
    text->length = ERROR_BYTES_KEPT;
}

/* Reads until the supervisor has gone, or returns false at the output's limit. */
static bool listen_to(int output, int errors, Run *run) {
    struct pollfd pipes[] = {{output, POLLIN, 0}, {errors, POLLIN, 0}};
    while (run->output.length < OUTPUT_BYTES_MAX && (pipes[0].fd >= 0 || pipes[1].fd >= 0)) {
        if (poll(pipes, COUNT_OF(pipes), -1) <= 0)
            continue;
        collect(&pipes[0], &run->output);
        collect(&pipes[1], &run->errors);
        drop_middle(&run->errors);
    }
    return run->output.length < OUTPUT_BYTES_MAX;
}

static void follow(pid_t supervisor, int output, int errors, const Usage *shared, Run *run) {
    bool fits = listen_to(output, errors, run);
    if (!fits)
        kill(supervisor, SIGTERM);
    waitpid(supervisor, NULL, 0);
    run->usage = *shared;
    if (!fits)
        run->usage.ending = ENDING_OUTPUT_LIMIT;
}

int process_run(char **command, Span input, Limits limits, Run *run) {
    run->output.length = run->errors.length = 0;
    signal(SIGCHLD, SIG_DFL);
    Usage *shared =
        mmap(NULL, sizeof(Usage), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return errno;
    *shared = (Usage){.cause = ECANCELED}; /* stands if the supervisor is killed */
    int file = memfd_create("input", MFD_CLOEXEC), output[2] = {-1, -1}, errors[2] = {-1, -1};
    bool ready = pwrite(file, input.at, span_length(input), 0) >= 0 &&
                 pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0;
    pid_t judge = getpid(), supervisor = ready ? fork() : -1;
    if (supervisor == 0) {
        *shared = supervisor_run(judge, command, (int[]){file, output[1], errors[1]}, limits);
        _exit(0);
    }
    run->usage = (Usage){.cause = errno};
    close(file);
    close(output[1]);
    close(errors[1]);
    if (supervisor > 0)
        follow(supervisor, output[0], errors[0], shared, run);
    close(output[0]);
    close(errors[0]);
    munmap(shared, sizeof(Usage));
    return run->usage.cause;
}
