/* Runs a fuzz target on each line of a corpus file, for builds without libFuzzer.
 * A line is one input, in which ~ stands for a line break. */
#include "fuzz.h"

int main(int count, char **arguments) {
    FILE *corpus = count == 2 ? fopen(arguments[1], "re") : NULL;
    REQUIRE(corpus);
    char *line = NULL;
    size_t capacity = 0, inputs = 0;
    for (ssize_t length; (length = getline(&line, &capacity, corpus)) > 1; inputs++) {
        for (char *mark = line; (mark = strchr(mark, '~')) != NULL;)
            *mark = '\n';
        /* Every prefix too, since text that stops short is where readers overrun. */
        for (size_t size = 1; size < (size_t)length; size++) {
            uint8_t *exact = malloc(size);
            REQUIRE(exact);
            LLVMFuzzerTestOneInput(memcpy(exact, line, size), size);
            free(exact);
        }
    }
    free(line);
    fclose(corpus);
    REQUIRE(inputs > 0);
    return 0;
}
