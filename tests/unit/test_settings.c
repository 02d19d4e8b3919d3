#include "check.h"
#include "cli/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define MEBIBYTE (UINT64_C(1) << 20)

/* `files` alternates paths and contents, and ends in NULL. They are removed again. */
static Container container_with(const char *const *files) {
    char root[] = "/tmp/puzzled-cgroup-XXXXXX", path[256];
    assert_non_null(mkdtemp(root));
    for (const char *const *file = files; *file; file += 2) {
        snprintf(path, sizeof path, "%s/%s", root, *file);
        for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')) != NULL;
             *slash = '/') {
            *slash = '\0';
            mkdir(path, S_IRWXU);
        }
        FILE *stream = fopen(path, "we");
        assert_non_null(stream);
        fputs(file[1], stream);
        fclose(stream);
    }
    Container container = machine_container(root);
    for (const char *const *file = files; *file; file += 2) {
        snprintf(path, sizeof path, "%s/%s", root, *file);
        while (strlen(path) >= strlen(root) && remove(path) == 0)
            *strrchr(path, '/') = '\0';
    }
    return container;
}

TEST(the_tightest_version_2_limit_above_the_process_holds) {
    Container container = container_with((const char *const[]){
        "proc/self/cgroup", "0::/pod/app\n", "sys/fs/cgroup/pod/memory.max", "134217728\n",
        "sys/fs/cgroup/pod/app/memory.max", "max\n", "sys/fs/cgroup/pod/cpu.max", "max 100000\n",
        "sys/fs/cgroup/pod/app/cpu.max", "150000 100000\n", NULL});
    assert_int_equal(container.memory, 128 * MEBIBYTE);
    assert_int_equal(container.cpus, 2);
}

TEST(a_version_1_container_sees_its_group_at_the_top) {
    Container container = container_with((const char *const[]){
        "proc/self/cgroup", "4:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc\n",
        "sys/fs/cgroup/memory/memory.limit_in_bytes", "67108864\n",
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n",
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n", NULL});
    assert_int_equal(container.memory, 64 * MEBIBYTE);
    assert_int_equal(container.cpus, 1);
}

TEST(no_limit_is_unlimited) {
    Container container = container_with((const char *const[]){
        "proc/self/cgroup", "4:memory:/\n3:cpu:/\n", "sys/fs/cgroup/memory/memory.limit_in_bytes",
        "9223372036854771712\n", "sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n",
        "sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n", NULL});
    assert_true(container.memory == UNLIMITED && container.cpus == UNLIMITED);
}

TEST(defaults_follow_the_machine) {
    Settings open = {0}, boxed = {0}, few_files = {0};
    settings_fit(&open, (Container){UNLIMITED, UNLIMITED}, 8, 1 << 20);
    assert_int_equal(open.threads, 8);
    assert_int_equal(open.total_memory, 512 * MEBIBYTE);
    assert_int_equal(open.max_connections, 10000);
    assert_false(open.small_socket_buffers);

    settings_fit(&boxed, (Container){128 * MEBIBYTE, 2}, 64, 1 << 20);
    assert_int_equal(boxed.threads, 2);
    assert_int_equal(boxed.total_memory, 64 * MEBIBYTE);
    assert_in_range(boxed.max_connections * CONNECTION_BYTES, 32 * MEBIBYTE, 48 * MEBIBYTE);
    assert_true(boxed.small_socket_buffers);

    settings_fit(&few_files, (Container){UNLIMITED, UNLIMITED}, 2, 1024);
    assert_in_range(few_files.max_connections, 900, 1000);
}

RUN_TESTS(ONE(the_tightest_version_2_limit_above_the_process_holds),
          ONE(a_version_1_container_sees_its_group_at_the_top), ONE(no_limit_is_unlimited),
          ONE(defaults_follow_the_machine))
