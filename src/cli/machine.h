/* What this process may use of the machine. */
#pragma once

#include <stdint.h>

#define UNLIMITED UINT64_MAX

typedef struct Container {
    uint64_t memory, cpus; /* each may be UNLIMITED */
} Container;

/* The tightest limits of the process's control groups, version 1 or 2. `root` is "" outside
 * tests. */
Container machine_container(const char *root);

uint64_t machine_cpus(void);

/* Raises the soft limit on descriptors as far as allowed, and returns it. */
uint64_t machine_raise_descriptors(void);
