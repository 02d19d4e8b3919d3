/* Monotonic time. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Nanoseconds;

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

static inline Nanoseconds clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

static inline Nanoseconds clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}

static inline struct timespec clock_timespec(Nanoseconds time) {
    return (struct timespec){.tv_sec = time / SECOND, .tv_nsec = time % SECOND};
}

static inline void clock_sleep(Nanoseconds duration) {
    struct timespec pause = clock_timespec(duration);
    nanosleep(&pause, NULL);
}
