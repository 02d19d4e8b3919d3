/* Turns a source file into a command to run, compiling it first if its language needs that. */
#pragma once

#include "base/arena.h"
#include "judge/problem.h"

enum { ARGUMENTS_MAX = 16 };

typedef struct Language {
    const char *ending;
    const char *package; /* Debian's, for when the compiler or the runtime is missing */
    /* The source is copied to the temporary folder, so that its own name and folder do not matter.
     */
    bool is_copied;
    /* In these, {source}, {folder}, {class} and {mebibytes} or {kibibytes} are filled in. */
    const char *compile[ARGUMENTS_MAX], *run[ARGUMENTS_MAX];
} Language;

/* The language of a source file, or NULL. An executable that starts with #! is no source file. */
const Language *language_of(const char *path);

typedef enum Build { BUILD_DONE, BUILD_COMPILE_ERROR, BUILD_FAILED } Build;

/* The compiler's messages go to standard error. BUILD_FAILED leaves its cause in the work's error.
 * `command` points into `arena`. */
Build language_build(const Language *language, const char *source, const char *folder,
                     Limits limits, Work *work, Arena *arena, char *command[ARGUMENTS_MAX]);
