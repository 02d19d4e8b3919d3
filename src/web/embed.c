/* A build step: writes the C source of `assets` for the files named on the command line. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".json", "application/json"},
        {".yaml", "application/yaml"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < sizeof types / sizeof *types; i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static int write_bytes(int number, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return 1;
    }
    printf("static const unsigned char file%d[] = {\n", number);
    for (int byte; (byte = getc(file)) != EOF;)
        printf(byte == '\n' ? "%d,\n" : "%d,", byte);
    puts("};");
    return fclose(file) != 0;
}

static void write_entry(int number, const char *folder, const char *name, const char *type,
                        const char *kind) {
    printf("{\"%s/%s\", \"%s\", file%d, sizeof file%d, %s},\n", folder, name, type, number, number,
           kind);
}

/* The last part of a path, with its folder if that is `puzzles`. */
static const char *name_of(const char *path) {
    const char *name = strrchr(path, '/'), *folder = "/puzzles";
    if (!name)
        return path;
    size_t length = strlen(folder);
    if ((size_t)(name - path) >= length && strncmp(name - length, folder, length) == 0)
        name -= length;
    return name + 1;
}

/* The page shows its board alone when it finds itself at /embed. */
static void write_entries(int number, const char *path) {
    const char *name = name_of(path), *type = type_of(name);
    if (strcmp(name, "index.html") == 0) {
        write_entry(number, "", "", type, "ASSET_PLAIN");
        write_entry(number, "", "embed", type, "ASSET_EMBEDDED");
    } else if (strcmp(name, "docs.html") == 0) {
        write_entry(number, "", "docs", type, "ASSET_REFERENCE");
    } else {
        bool is_at_top = strncmp(name, "openapi.", strlen("openapi.")) == 0;
        write_entry(number, is_at_top ? "" : "/assets", name, type, "ASSET_PLAIN");
    }
}

int main(int count, char **paths) {
    puts("#include \"web/assets.h\"");
    for (int i = 1; i < count; i++)
        if (write_bytes(i, paths[i]) != 0)
            return 1;
    puts("const Asset assets[] = {");
    for (int i = 1; i < count; i++)
        write_entries(i, paths[i]);
    puts("{0}};");
    return fflush(stdout) != 0;
}
