#include "cli/commands.h"
#include "cli/settings.h"

#include <stdio.h>

#define FIELD_SHOWN(constant, shown) shown,

static void print_fields(const char *title, const char *suffix, const FieldSpec *specs) {
    static const char *const kinds[] = {FIELD_KINDS(FIELD_SHOWN)};
    enum { INDENT = 20, WIDTH = 72 };
    int column = printf("  %s%-*s", title, INDENT - 2 - (int)strlen(title), suffix);
    for (; specs->name; specs++) {
        if (specs->kind == FIELD_OBJECT)
            continue;
        if (column > WIDTH)
            column = printf("\n%*s", INDENT, "");
        column += printf(" --");
        for (const char *at = specs->name; *at; at++, column++)
            putchar(*at == '_' ? '-' : *at);
        column += printf(" %s", kinds[specs->kind]);
    }
    puts("");
}

void print_help(void) {
    puts(
        "Usage:\n"
        "  puzzled [serve] [FLAG...]             serve the API and the playground\n"
        "  puzzled solve PUZZLE [NUMBER...]      solve it, or each request on standard input\n"
        "  puzzled verify PUZZLE [NUMBER...]     check the moves, or requests, on standard input\n"
        "  puzzled explore PUZZLE [NUMBER...]    list the positions and the moves between them\n"
        "  puzzled generate PUZZLE               print new puzzles, one per line\n"
        "  puzzled judge PROBLEM FILE            test your solution: .c .cc .cpp .py .java or .js\n"
        "  puzzled judge PROBLEM -- PROGRAM [ARG...]\n"
        "                                        the same, for any command\n"
        "  puzzled healthcheck                   exit 0 if the local server is healthy\n"
        "  puzzled --help | --version\n"
        "\nPuzzles, each with a sample:");
    for (size_t i = 0; i < puzzle_count; i++)
        printf("  puzzled solve %s %s\n", puzzle_apis[i]->name, puzzle_apis[i]->sample);
    puts("\nAny field may be a flag. A LIST is written 3,5 or as JSON.");
    for (size_t i = 0; i < puzzle_count; i++) {
        print_fields(puzzle_apis[i]->name, "", puzzle_apis[i]->fields);
        print_fields(puzzle_apis[i]->name, " generate", puzzle_apis[i]->size_fields);
    }
    for (size_t i = 0; i < OPERATION_COUNT; i++)
        print_fields(operations[i]->name, "", operations[i]->fields);
    puts(
        "They all take --request-memory and --format: json or text; for solve also steps or csv;\n"
        "for explore json or dot.\n"
        "\n"
        "judge --list names the problems and their limits. judge takes --cases (500), --seed (1),\n"
        "--time-limit (CPU seconds), --memory-limit (resident), --keep-going and --format json.\n"
        "--case N or --input TEXT runs one case. --export FOLDER, in place of a program, writes "
        "the\n"
        "cases as files, with --layout flat (the default) or icpc.\n"
        "\n"
        "Flags of serve. Each has a variable too: --max-body is PUZZLED_MAX_BODY.");
    settings_print_help();
    puts("\nExit status: 0; 1 if a request was refused or the judged program failed; 2 for wrong "
         "usage.");
}

const PuzzleApi *take_puzzle(char ***arguments) {
    const char *name = **arguments;
    const PuzzleApi *api = name ? puzzle_api_find(span_of(name + (*name == '/'))) : NULL;
    if (api) {
        ++*arguments;
        return api;
    }
    char storage[200];
    Buffer names = FIXED_BUFFER(storage);
    for (size_t i = 0; i < puzzle_count; i++)
        buffer_printf(&names, "%s%s",
                      i == 0                 ? ""
                      : i + 1 < puzzle_count ? ", "
                                             : " or ",
                      puzzle_apis[i]->name);
    complain("name a puzzle first: %s (see puzzled --help)", storage);
    return NULL;
}
