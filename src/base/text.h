/* Borrowed runs of bytes, UTF-8, and callers' text made safe to quote in a message. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* For functions that become much simpler where an argument is a constant. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Copies a string literal to `out` and gives the end. */
#define PUT(out, literal) ((char *)memcpy(out, literal, sizeof(literal) - 1) + sizeof(literal) - 1)

/* Bytes owned by someone else, not terminated. */
typedef struct Span {
    const char *at, *end;
} Span;

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}
static inline size_t span_length(Span span) {
    return (size_t)(span.end - span.at);
}
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
static inline bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline bool is_opening(char c) {
    return c == '[' || c == '(' || c == '{';
}

static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c | 0x20 : c);
}

/* Where `prefix` ends in `span`, or NULL. These four ignore ASCII letter case. */
static inline const char *span_after(Span span, const char *prefix) {
    for (; *prefix != '\0'; prefix++, span.at++)
        if (span.at == span.end || (*span.at != *prefix && to_lower(*span.at) != to_lower(*prefix)))
            return NULL;
    return span.at;
}

static inline bool span_starts_with(Span span, const char *prefix) {
    return span_after(span, prefix) != NULL;
}
ALWAYS_INLINE bool span_equals(Span span, const char *text) {
    if (__builtin_constant_p(strlen(text)) && span_length(span) != strlen(text))
        return false;
    return span.at && span_after(span, text) == span.end;
}

static inline bool spans_equal(Span a, Span b) {
    if (span_length(a) != span_length(b))
        return false;
    while (a.at < a.end && (*a.at == *b.at || to_lower(*a.at) == to_lower(*b.at)))
        a.at++, b.at++;
    return a.at == a.end;
}

size_t span_wide_space(Span span);

/* Bytes in the space at the start of `span` (line ends, no-break spaces and byte-order marks
 * count), or 0. */
static inline size_t span_space(Span span) {
    if (span.at == span.end || (uint8_t)*span.at >= 0x80)
        return span.at == span.end ? 0 : span_wide_space(span);
    return *span.at <= ' ' && (*span.at == ' ' || (*span.at >= '\t' && *span.at <= '\r'));
}

static inline Span span_skip_space(Span span) {
    for (size_t length; (length = span_space(span)) > 0;)
        span.at += length;
    return span;
}

Span span_trim(Span span);

/* Takes one line off the front of `text`. It may end in LF, CRLF or CR. */
Span span_take_line(Span *text);

/* Takes one item of a list, and its separator, off the front of `text`. The item is trimmed. */
Span span_take_until(Span *text, char separator);

/* Bytes in the well-formed UTF-8 character at the start of `span`, or 0. */
size_t utf8_decode(Span span, uint32_t *character);

typedef struct Excerpt {
    char text[72];
} Excerpt;

/* The start of `span` as valid UTF-8 without control characters. */
Excerpt excerpt(Span span);
