/* Measures and ends all descendants of this process, as /proc lists them. The caller must be a
 * subreaper, so that a process whose parent dies is still its descendant. */
#pragma once

#include "base/clock.h"

#include <stdbool.h>

typedef struct TreeUsage {
    Nanoseconds time; /* CPU time, including that of children that have ended */
    uint64_t memory;  /* resident, and a page that they share counts once */
    bool is_runnable; /* one of them runs, or waits for a processor */
} TreeUsage;

TreeUsage process_tree_measure(void);
void process_tree_kill(void);

/* The write calls of this process, and of the descendants that have been waited for. */
uint64_t process_tree_writes(void);
