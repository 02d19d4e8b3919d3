#include "cli/export.h"

#include "cli/complain.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

typedef struct Path {
    char text[PATH_MAX];
} Path;

static bool is_icpc(const Judging *judging) {
    return judging->layout && strcmp(judging->layout, "icpc") == 0;
}

/* The first input is the sample. */
static const char *subfolder(const Judging *judging, size_t index) {
    return !is_icpc(judging) ? "" : index == 0 ? "/data/sample" : "/data/secret";
}

static Path path_of(const Judging *judging, const TestCase *test, const char *ending) {
    Path path;
    int width = MAX(3, (int)strlen(digits(test->count).text));
    snprintf(path.text, sizeof path.text, "%s%s/%0*zu.%s", judging->folder,
             subfolder(judging, test->index), width, test->index + 1, ending);
    return path;
}

/* A folder that cannot be made shows when the file is opened. */
static bool save(Path path, const Buffer *text) {
    for (char *slash = path.text; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path.text, 0777);
    }
    FILE *file = fopen(path.text, "we");
    bool written = file && fwrite(text->data, 1, text->length, file) == text->length;
    return (file && fclose(file) == 0 && written) ||
           complain("cannot write %s: %s", excerpt(span_of(path.text)).text, strerror(errno));
}

bool export_case(const Judging *judging, const TestCase *test) {
    return save(path_of(judging, test, "in"), &test->input) &&
           save(path_of(judging, test, is_icpc(judging) ? "ans" : "out"), &test->expected);
}

static size_t count_inputs(const Judging *judging, size_t index) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s", judging->folder, subfolder(judging, index));
    DIR *folder = opendir(path.text);
    if (!folder)
        return 0;
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        count += is_digit(entry->d_name[0]) &&
                 strcmp(entry->d_name + strspn(entry->d_name, "0123456789"), ".in") == 0;
    closedir(folder);
    return count;
}

void export_summarise(const Judging *judging, size_t written) {
    printf("wrote %zu cases\n", written);
    if (judging->problem->check)
        puts("Several outputs are right for this problem, and each file has only one of them. "
             "Comparing\n"
             "text will fail right programs, so use puzzled judge or write a checker.");
    size_t found = count_inputs(judging, 0) + (is_icpc(judging) ? count_inputs(judging, 1) : 0);
    if (found > written)
        complain("warning: the folder also holds %zu cases from an earlier export. They were not "
                 "deleted.",
                 found - written);
}
