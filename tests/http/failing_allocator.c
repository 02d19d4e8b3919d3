/* Preloaded into the server. The file named by FAIL_COUNTDOWN holds a counter that every allocation
 * lowers, and the one that takes it to zero fails. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *failing_malloc(size_t size) __asm__("malloc");
void *failing_calloc(size_t count, size_t size) __asm__("calloc");
void *failing_realloc(void *block, size_t size) __asm__("realloc");

static _Atomic long long *countdown;

__attribute__((constructor)) static void map_countdown(void) {
    const char *path = getenv("FAIL_COUNTDOWN");
    countdown = path ? mmap(NULL, sizeof *countdown, PROT_READ | PROT_WRITE, MAP_SHARED,
                            open(path, O_RDWR), 0)
                     : NULL;
}

static bool should_fail(void) {
    if (!countdown || --*countdown != 0)
        return false;
    errno = ENOMEM;
    return true;
}

void *failing_malloc(size_t size) {
    return should_fail() ? NULL : real_malloc(size);
}
void *failing_calloc(size_t count, size_t size) {
    return should_fail() ? NULL : real_calloc(count, size);
}
void *failing_realloc(void *block, size_t size) {
    return should_fail() ? NULL : real_realloc(block, size);
}
