#include "judge/language.h"

#include "judge/java.h"

#include <errno.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define CXX                                                                                        \
    "g++", false,                                                                                  \
        {"g++", "-O2", "-std=gnu++20", "-DONLINE_JUDGE", "-o", "{folder}/program", "{source}"}, {  \
        "{folder}/program"                                                                         \
    }

static const Language languages[] = {
    {".c",
     "gcc",
     false,
     {"gcc", "-O2", "-DONLINE_JUDGE", "-o", "{folder}/program", "{source}", "-lm"},
     {"{folder}/program"}},
    {".cc", CXX},
    {".cpp", CXX},
    {".py",
     "python3",
     false,
     {"python3", "-X", "pycache_prefix={folder}", "-m", "py_compile", "{source}"},
     {"python3", "-B", "{source}"}},
    {".java",
     "default-jdk-headless",
     true,
     {"javac", "-encoding", "UTF-8", "-d", "{folder}", "{source}"},
     {"java", "-Xss{mebibytes}m", "-Xmx{mebibytes}m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
      "-DONLINE_JUDGE=true", "-cp", "{folder}", "{class}"}},
    {".js",
     "nodejs",
     true,
     {"node", "--check", "{source}"},
     {"node", "--stack-size={kibibytes}", "--max-old-space-size={mebibytes}", "{source}"}},
};

/* A runtime needs about this much for itself, and the JVM takes no larger stack than the second. */
enum { RUNTIME_MEBIBYTES = 32, SHARE_MEBIBYTES_MAX = 1024, SHARE_MEBIBYTES_MIN = 8 };

static bool is_script(const char *path) {
    char start[2] = "";
    FILE *file = access(path, X_OK) == 0 ? fopen(path, "re") : NULL;
    bool has_interpreter = file && fread(start, 1, sizeof start, file) == sizeof start &&
                           start[0] == '#' && start[1] == '!';
    if (file)
        fclose(file);
    return has_interpreter;
}

const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(languages); i++)
        if (strcmp(ending, languages[i].ending) == 0)
            return is_script(path) ? NULL : &languages[i];
    return NULL;
}

/* What fills the braces in a Language. */
typedef struct Blanks {
    char source[PATH_MAX];
    const char *folder;
    JavaClass main_class;
    Digits mebibytes, kibibytes;
} Blanks;

static char *fill_in(const char *pattern, const Blanks *blanks, Work *work, Arena *arena) {
    const char *const values[][2] = {{"{source}", blanks->source},
                                     {"{folder}", blanks->folder},
                                     {"{class}", blanks->main_class.full_name},
                                     {"{mebibytes}", blanks->mebibytes.text},
                                     {"{kibibytes}", blanks->kibibytes.text}};
    char *text = arena_take(arena, work, 2 * (size_t)PATH_MAX);
    if (text)
        snprintf(text, PATH_MAX, "%s", pattern);
    for (size_t i = 0; text && i < COUNT_OF(values); i++) {
        const char *blank = strstr(pattern, values[i][0]);
        if (blank)
            snprintf(text, 2 * (size_t)PATH_MAX, "%.*s%s%s", (int)(blank - pattern), pattern,
                     values[i][1], blank + strlen(values[i][0]));
    }
    return text;
}

static bool fill_command(const char *const *patterns, const Blanks *blanks, Work *work,
                         Arena *arena, char **command) {
    do {
        if (!(*command++ = fill_in(*patterns, blanks, work, arena)))
            return false;
    } while (*++patterns);
    *command = NULL;
    return true;
}

static bool fail_file(Work *work, const char *verb, const char *path) {
    return fail(&work->error, ERROR_INTERNAL, "cannot %s %s: %s", verb, excerpt(span_of(path)).text,
                strerror(errno));
}

static bool read_file(const char *path, Buffer *text) {
    FILE *file = fopen(path, "re");
    char block[4096];
    for (size_t size; file && (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_append(text, block, size);
    bool is_read = (file && !ferror(file)) || fail_file(text->work, "read", path);
    if (file)
        fclose(file);
    buffer_append(text, "", 1);
    return is_read && !text->failed;
}

/* Java wants the file named after its public class, and javac refuses a byte-order mark. */
static bool copy_source(const Language *language, Span text, Blanks *blanks, Work *work) {
    const char *after_mark = span_after(text, "\xEF\xBB\xBF");
    text.at = after_mark ? after_mark : text.at;
    bool is_java = strcmp(language->ending, ".java") == 0;
    if (is_java)
        blanks->main_class = java_find_class(text.at);
    snprintf(blanks->source, sizeof blanks->source, "%s/%s%s", blanks->folder,
             is_java ? blanks->main_class.name : "main", language->ending);
    FILE *file = fopen(blanks->source, "we");
    bool is_written = file && fwrite(text.at, 1, span_length(text), file) == span_length(text);
    return (file && fclose(file) == 0 && is_written) || fail_file(work, "write", blanks->source);
}

/* A name that starts with - or @ would be taken for an option. */
static bool prepare_source(const Language *language, const char *source, Blanks *blanks,
                           Work *work) {
    snprintf(blanks->source, sizeof blanks->source, "%s%s", strchr("-@", *source) ? "./" : "",
             source);
    Buffer text = {.work = work};
    bool done =
        read_file(source, &text) &&
        (!language->is_copied ||
         copy_source(language, (Span){text.data, text.data + text.length - 1}, blanks, work));
    buffer_free(&text);
    return done;
}

static Build compile(const Language *language, char **command, Work *work) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t compiler = 0;
    int status = 0, cause = posix_spawnp(&compiler, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0) {
        fail(&work->error, ERROR_INTERNAL, "cannot run %s: %s. On Debian, install the package %s.",
             command[0], strerror(cause), language->package);
        return BUILD_FAILED;
    }
    return waitpid(compiler, &status, 0) == compiler && status == 0 ? BUILD_DONE
                                                                    : BUILD_COMPILE_ERROR;
}

/* The stack and the heap may each have half of what the runtime leaves of the memory limit. With
 * the extra memory that managed languages get, that is the problem's own limit. */
Build language_build(const Language *language, const char *source, const char *folder,
                     Limits limits, Work *work, Arena *arena, char *command[ARGUMENTS_MAX]) {
    uint64_t limit = limits.memory >> 20, spare = limit - MIN(limit, RUNTIME_MEBIBYTES);
    uint64_t share = MAX(MIN(spare / 2, SHARE_MEBIBYTES_MAX), SHARE_MEBIBYTES_MIN);
    Blanks blanks = {
        .folder = folder, .mebibytes = digits(share), .kibibytes = digits(share << 10)};
    if (!prepare_source(language, source, &blanks, work) ||
        !fill_command(language->compile, &blanks, work, arena, command))
        return BUILD_FAILED;
    Build build = compile(language, command, work);
    return fill_command(language->run, &blanks, work, arena, command) ? build : BUILD_FAILED;
}
