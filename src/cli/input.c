#include "cli/input.h"

#include "cli/commands.h"
#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* Replies go out before any wait, so a program can send a request and read its reply in turn. */
static int peek(Input *input) {
    if (input->at == input->length && !input->ended) {
        output_flush();
        ssize_t size = read(STDIN_FILENO, input->bytes, sizeof input->bytes);
        input->failed = size < 0 && !complain("cannot read standard input: %s", strerror(errno));
        input->ended = size <= 0;
        input->at = 0;
        input->length = size > 0 ? (size_t)size : 0;
    }
    return input->ended ? EOF : (uint8_t)input->bytes[input->at];
}

bool input_is_utf16(Input *input) {
    return peek(input) >= 0xFE || (input->length >= 2 && memchr(input->bytes, 0, 2));
}

void input_take_all(Input *input, Buffer *text) {
    for (; !text->failed && peek(input) != EOF; input->at = input->length)
        buffer_append(text, input->bytes + input->at, input->length - input->at);
}

/* Where the JSON so far stands. */
typedef struct Nesting {
    int depth;
    uint64_t arrays; /* a bit per open bracket, the innermost lowest */
    bool in_string, escaped;
    char last;
} Nesting;

static void follow(Nesting *nesting, char byte) {
    if (nesting->in_string) {
        nesting->in_string = nesting->escaped || byte != '"';
        nesting->escaped = !nesting->escaped && byte == '\\';
    } else if (byte == '{' || (byte == '[' && nesting->depth > 0)) {
        nesting->depth += nesting->depth < 64;
        nesting->arrays = nesting->arrays << 1 | (byte == '[');
    } else if ((byte == '}' || byte == ']') && nesting->depth > 0) {
        nesting->depth--;
        nesting->arrays >>= 1;
    } else {
        nesting->in_string = byte == '"';
    }
    if ((uint8_t)byte > ' ')
        nesting->last = byte;
}

/* An unfinished line of JSON Lines must not swallow the requests after it. */
static bool goes_on(const Nesting *nesting, Input *input) {
    if (nesting->depth == 0 || nesting->in_string)
        return false;
    int next = peek(input);
    bool wants_value = nesting->last == ':' ||
                       (nesting->arrays & 1 && (nesting->last == '[' || nesting->last == ','));
    return wants_value ? next != '{' || nesting->last != ':' : next != '{' && !is_digit((char)next);
}

bool input_take_request(Input *input, Buffer *request) {
    Nesting nesting = {0};
    for (int next; (next = peek(input)) != EOF;) {
        char byte = input->bytes[input->at++];
        bool ends_line = next == '\n' || next == '\r';
        if (ends_line && !request->failed && span_length(span_trim(buffer_span(request))) == 0) {
            request->length = 0;
            continue;
        }
        if (ends_line && !goes_on(&nesting, input))
            return true;
        follow(&nesting, byte);
        buffer_append(request, &byte, 1);
    }
    return request->failed || span_length(span_trim(buffer_span(request))) > 0;
}
