#include "cli/machine.h"

#include "base/number.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* Version 1 writes "no limit" as a number near 2^63. */
#define NO_REAL_LIMIT (UINT64_C(1) << 60)

/* Number `index` on the file's first line. "max", -1 and a missing file are all UNLIMITED. */
static uint64_t read_limit(const char *directory, const char *name, int index) {
    char path[PATH_MAX + 32], line[64] = "";
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return UNLIMITED;
    const char *word = fgets(line, sizeof line, file);
    fclose(file);
    if (word && index > 0)
        word = strchr(line, ' ');
    uint64_t limit = word ? strtoull(word, NULL, 10) : 0;
    return limit > 0 && limit < NO_REAL_LIMIT ? limit : UNLIMITED;
}

static void limit_cpus(Container *container, uint64_t quota, uint64_t period) {
    if (quota != UNLIMITED && period != UNLIMITED)
        container->cpus = MIN(container->cpus, (quota + period - 1) / period);
}

static void read_group(const char *directory, Container *container) {
    uint64_t memory_v2 = read_limit(directory, "memory.max", 0),
             memory_v1 = read_limit(directory, "memory.limit_in_bytes", 0);
    container->memory = MIN(container->memory, MIN(memory_v1, memory_v2));
    limit_cpus(container, read_limit(directory, "cpu.max", 0), read_limit(directory, "cpu.max", 1));
    limit_cpus(container, read_limit(directory, "cpu.cfs_quota_us", 0),
               read_limit(directory, "cpu.cfs_period_us", 0));
}

/* A line is "id:controllers:path". Every group above limits this one too, and a container may see
 * its own group as the top. */
static void read_hierarchy(const char *root, char *line, Container *container) {
    line[strcspn(line, "\n")] = '\0';
    strsep(&line, ":");
    const char *controllers = strsep(&line, ":");
    if (!line)
        return;
    for (char *slash = line + strlen(line); slash; slash = strrchr(line, '/')) {
        *slash = '\0';
        char directory[PATH_MAX];
        snprintf(directory, sizeof directory, "%s/sys/fs/cgroup/%s%s", root, controllers, line);
        read_group(directory, container);
    }
}

Container machine_container(const char *root) {
    Container container = {UNLIMITED, UNLIMITED};
    char line[PATH_MAX / 2];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "re");
    if (!groups)
        return container;
    while (fgets(line, sizeof line, groups))
        read_hierarchy(root, line, &container);
    fclose(groups);
    return container;
}

uint64_t machine_cpus(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint64_t)CPU_COUNT(&allowed) : 1;
}

uint64_t machine_raise_descriptors(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    return setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0
               ? limit.rlim_max
               : limit.rlim_cur;
}
