/* download PORT PATH EXPECTED [BODY] fetches a long reply from loopback, compares every byte with
 * the file EXPECTED, and prints the seconds that it took. */
#include "base/clock.h"
#include "base/number.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static int server;
static char received[256 << 10];
static Span unread;

static void require(bool condition, const char *problem) {
    if (condition)
        return;
    fprintf(stderr, "download: %s\n", problem);
    exit(EXIT_FAILURE);
}

static Span take(size_t most) {
    if (unread.at == unread.end) {
        ssize_t size = read(server, received, sizeof received);
        require(size > 0, "the reply ends early");
        unread = (Span){received, received + size};
    }
    Span piece = {unread.at, unread.at + MIN(most, span_length(unread))};
    unread.at = piece.end;
    return piece;
}

static const char *take_line(void) {
    static char line[256];
    size_t length = 0;
    for (char byte; (byte = *take(1).at) != '\n';)
        if (byte != '\r' && length < sizeof line - 1)
            line[length++] = byte;
    line[length] = '\0';
    return line;
}

static void compare(Span *expected, size_t size) {
    require(size <= span_length(*expected), "the reply is too long");
    for (const char *end = expected->at + size; expected->at < end;) {
        Span piece = take((size_t)(end - expected->at));
        require(memcmp(piece.at, expected->at, span_length(piece)) == 0, "the reply is wrong");
        expected->at += span_length(piece);
    }
}

static Span map_file(const char *path) {
    int file = open(path, O_RDONLY);
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    const char *bytes = mmap(NULL, size, PROT_READ, MAP_SHARED | MAP_POPULATE, file, 0);
    require(bytes != MAP_FAILED, "cannot read the expected reply");
    return (Span){bytes, bytes + size};
}

int main(int count, char **arguments) {
    require(count >= 4, "too few arguments");
    Span expected = map_file(arguments[3]);
    const char *body = count > 4 ? arguments[4] : "";
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(arguments[1], NULL, 10)),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    server = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(server, (struct sockaddr *)&address, sizeof address) == 0, "cannot connect");
    Nanoseconds started = clock_now();
    dprintf(server, "%s %s HTTP/1.1\r\nHost: bench\r\nContent-Length: %zu\r\n\r\n%s",
            *body ? "POST" : "GET", arguments[2], strlen(body), body);
    bool chunked = false;
    for (const char *line; *(line = take_line()) != '\0';)
        chunked |= strstr(line, "chunked") != NULL;
    if (!chunked)
        compare(&expected, span_length(expected));
    for (size_t size; chunked && (size = strtoul(take_line(), NULL, 16)) > 0; take_line())
        compare(&expected, size);
    require(span_length(expected) == 0, "the reply is too short");
    printf("%.6f\n", (double)(clock_now() - started) / SECOND);
    return 0;
}
