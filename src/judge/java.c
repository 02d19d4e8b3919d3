#include "judge/java.h"

#include <regex.h>
#include <stdbool.h>
#include <stdio.h>

/* A declaration starts a line or follows another, which leaves out most that are in comments. */
#define DECLARATION "(^|^[^/*\"]*[;}])[ \t]*"
#define NAME "[ \t]+([^ \t\r{<;/]+)"

/* Copies the pattern's second group. */
static bool find(const char *source, const char *pattern, char *found) {
    regex_t regex;
    regmatch_t groups[3];
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) != 0)
        return false;
    bool matches = regexec(&regex, source, 3, groups, 0) == 0;
    if (matches)
        snprintf(found, JAVA_NAME_BYTES, "%.*s", groups[2].rm_eo - groups[2].rm_so,
                 source + groups[2].rm_so);
    regfree(&regex);
    return matches;
}

JavaClass java_find_class(const char *source) {
    JavaClass found = {.name = "Main"};
    char package[JAVA_NAME_BYTES] = "";
    if (!find(source, DECLARATION "public[final \t]+class" NAME, found.name) &&
        !find(source, DECLARATION "[final \t]*class[ \t]+(Main)\\b", found.name))
        find(source, DECLARATION "[final \t]*class" NAME, found.name);
    bool has_package = find(source, DECLARATION "package" NAME, package);
    snprintf(found.full_name, sizeof found.full_name, "%s%s%s", package, has_package ? "." : "",
             found.name);
    return found;
}
