#include "json/scan.h"

#include "base/number.h"

#include <stdarg.h>
#include <stdio.h>

enum { DEPTH_MAX = 16, STEPS_PER_VALUE = 8 };

bool fail_malformed(Error *error, Span source, const char *at, const char *format, ...) {
    if (error_is_final(error))
        return false;
    char cause[sizeof error->detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    size_t line = 1, column = 1;
    if (span_starts_with(source, "\xEF\xBB\xBF"))
        source.at += 3;
    for (const char *byte = source.at; byte < at; byte++) {
        line += *byte == '\n';
        column = *byte == '\n' ? 1 : column + ((*byte & 0xC0) != 0x80);
    }
    fail(error, ERROR_MALFORMED_BODY, "%s", cause);
    error->line = line;
    error->column = column;
    return false;
}

static Span rest(const Scan *scan) {
    return (Span){scan->at, scan->source.end};
}
static int peek(const Scan *scan) {
    return scan->at < scan->source.end ? (uint8_t)*scan->at : EOF;
}

static bool refuse(const Scan *scan, const char *cause) {
    return fail_malformed(&scan->work->error, scan->source, scan->at, "%s", cause);
}

static bool take(Scan *scan, int character) {
    bool found = peek(scan) == character;
    scan->at += found;
    return found;
}

/* The copy has `text` in place of the source from `start` to where the scan stands. */
static inline void replace(Scan *scan, const char *start, Span text) {
    if (!scan->copy)
        return;
    buffer_append(scan->copy, scan->copied, (size_t)(start - scan->copied));
    buffer_append(scan->copy, text.at, span_length(text));
    scan->copied = scan->at;
}

void scan_flush(Scan *scan) {
    replace(scan, scan->at, span_of(""));
}

/* Spaces that a word processor or a web page leaves are forgiven, but no control characters. */
bool scan_more_space(Scan *scan) {
    const char *start = scan->at;
    for (size_t length;
         peek(scan) != '\f' && peek(scan) != '\v' && (length = span_space(rest(scan))) > 0;
         scan->at += length)
        if (!work_spend(scan->work, 1))
            return false;
    replace(scan, start, span_of(""));
    return true;
}

static bool expected(const Scan *scan, const char *wanted) {
    uint32_t found = 0;
    if (peek(scan) == EOF)
        return fail_malformed(&scan->work->error, scan->source, scan->at,
                              "the JSON ends where %s should be.", wanted);
    if (!utf8_decode(rest(scan), &found))
        return refuse(scan, "this is not valid UTF-8.");
    if (found >= 0x2018 && found <= 0x201F)
        return refuse(scan, "curly quotes are not JSON. Use straight double quotes (\").");
    if (found == '\'')
        return refuse(scan, "single quotes are not JSON. Use double quotes (\").");
    if (found < ' ')
        return refuse(scan, "a control character is not white space in JSON.");
    if (found == '/' || found == '#')
        return refuse(scan, "JSON has no comments.");
    return fail_malformed(&scan->work->error, scan->source, scan->at, "expected %s, but found: %s",
                          wanted, excerpt(rest(scan)).text);
}

static bool take_hex_escape(Scan *scan, unsigned *unit) {
    static const char hex[] = "0123456789abcdef";
    if (!take(scan, '\\') || !take(scan, 'u'))
        return false;
    *unit = 0;
    for (int i = 0; i < 4; i++, scan->at++) {
        const char *digit = peek(scan) >= '0' ? strchr(hex, peek(scan) | 0x20) : NULL;
        if (!digit)
            return false;
        *unit = *unit * 16 + (unsigned)(digit - hex);
    }
    return true;
}

/* cJSON's strings cannot hold NUL or half a surrogate pair, so those become U+FFFD. */
static bool scan_escape(Scan *scan) {
    if (span_length(rest(scan)) >= 2 && scan->at[1] != '\0' && strchr("\"\\/bfnrt", scan->at[1])) {
        scan->at += 2;
        return true;
    }
    const char *start = scan->at;
    unsigned unit = 0, second = 0;
    if (!take_hex_escape(scan, &unit))
        return refuse(scan, "this is not a JSON escape. Write a backslash as \\\\.");
    const char *end = scan->at;
    if ((unit != 0 && (unit < 0xD800 || unit > 0xDFFF)) ||
        (unit != 0 && unit < 0xDC00 && take_hex_escape(scan, &second) && second >= 0xDC00 &&
         second <= 0xDFFF))
        return true;
    scan->at = end;
    replace(scan, start, span_of("\\ufffd"));
    return true;
}

/* Skips a few characters of a string that need no check, and returns how many. */
static size_t skip_plain(Scan *scan) {
    const char *at = scan->at, *start = at, *end = at + MIN(scan->source.end - at, 256);
    while (at < end && (signed char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    scan->at = at;
    return (size_t)(at - start);
}

static bool scan_string(Scan *scan) {
    scan->at++;
    while (work_spend(scan->work, 1 + skip_plain(scan))) {
        uint32_t character = 0;
        if (take(scan, '"'))
            return true;
        int byte = peek(scan);
        if (byte == EOF)
            return expected(scan, "a closing quote");
        if (byte < ' ')
            return refuse(
                scan,
                "a string holds a raw line break or control character. Write a line break as \\n.");
        if (byte == '\\') {
            if (!scan_escape(scan))
                return false;
            continue;
        }
        size_t length = byte < 0x80 ? 1 : utf8_decode(rest(scan), &character);
        if (length == 0)
            return refuse(scan, "this is not valid UTF-8.");
        scan->at += length;
    }
    return false;
}

static bool scan_digits(Scan *scan) {
    const char *start = scan->at;
    while (peek(scan) >= '0' && peek(scan) <= '9')
        scan->at++;
    return scan->at > start || expected(scan, "a digit");
}

static void copy_number(Scan *scan, const char *start) {
    char *out = buffer_reserve(scan->copy, (size_t)(scan->at - scan->copied) + 3);
    if (!out)
        return;
    out = PUT(mempcpy(out, scan->copied, (size_t)(start - scan->copied)), "\"" JSON_NUMBER_MARK);
    buffer_commit(scan->copy, PUT(mempcpy(out, start, (size_t)(scan->at - start)), "\""));
    scan->copied = scan->at;
}

static bool scan_number(Scan *scan) {
    const char *start = scan->at;
    take(scan, '-');
    const char *whole = scan->at;
    if (!scan_digits(scan))
        return false;
    if (*whole == '0' && scan->at > whole + 1)
        return fail_malformed(&scan->work->error, scan->source, whole,
                              "a JSON number cannot have a leading zero.");
    if (take(scan, '.') && !scan_digits(scan))
        return false;
    if (take(scan, 'e') || take(scan, 'E')) {
        if (!take(scan, '+'))
            take(scan, '-');
        if (!scan_digits(scan))
            return false;
    }
    if (scan->copy)
        copy_number(scan, start);
    return true;
}

static bool scan_literal(Scan *scan) {
    static const char *const literals[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(literals); i++) {
        Span literal = span_of(literals[i]);
        if (span_length(rest(scan)) >= span_length(literal) &&
            memcmp(scan->at, literal.at, span_length(literal)) == 0) {
            scan->at += span_length(literal);
            return true;
        }
    }
    return expected(scan, "a value (a number, \"text\", a list, true, false or null)");
}

static void copy_reference(Scan *scan, const char *mark, const char *at, size_t length) {
    char text[64];
    char *out = PUT(text, "\"");
    *out++ = *mark;
    out = put_u64(out, (size_t)(at - scan->source.at));
    out = put_u64(PUT(out, " "), length);
    replace(scan, at, (Span){text, PUT(out, "\"")});
}

static bool scan_verbatim(Scan *scan, int depth) {
    const char *start = scan->at;
    Buffer *paused = scan->copy;
    scan->copy = NULL;
    bool valid = scan_value(scan, depth);
    scan->copy = paused;
    copy_reference(scan, JSON_VERBATIM_MARK, start, (size_t)(scan->at - start));
    return valid;
}

static bool scan_member(Scan *scan, int depth) {
    if (peek(scan) != EOF && (is_letter(*scan->at) || *scan->at == '\\'))
        return refuse(scan, "a field name needs plain double quotes. A Windows shell eats quotes: "
                            "there, send a file with -d @FILE.");
    if (peek(scan) != '"')
        return expected(scan, "a field name in double quotes");
    bool is_verbatim =
        depth == 1 && scan->keeps_verbatim && span_starts_with(rest(scan), JSON_VERBATIM_KEY);
    if (!scan_string(scan))
        return false;
    if (!scan_space(scan))
        return false;
    if (!take(scan, ':'))
        return expected(scan, "a colon");
    return is_verbatim ? scan_verbatim(scan, depth) : scan_value(scan, depth);
}

static bool scan_items(Scan *scan, int depth, char closer, bool (*scan_item)(Scan *, int)) {
    if (depth > DEPTH_MAX)
        return refuse(scan, "the JSON is nested deeper than 16 levels.");
    size_t count = 0;
    scan->at++;
    for (; scan_space(scan) && !take(scan, closer); count++) {
        if (count > 0) {
            if (!take(scan, ','))
                return expected(scan, closer == '}' ? "a comma or }" : "a comma or ]");
            const char *comma = scan->at - 1;
            if (!scan_space(scan))
                return false;
            if (peek(scan) == closer)
                return fail_malformed(&scan->work->error, scan->source, comma,
                                      "JSON allows no trailing comma.");
        }
        if (!scan_item(scan, depth))
            return false;
    }
    scan->length = count;
    return !work_is_stopped(scan->work);
}

static bool scan_array(Scan *scan, int depth) {
    const char *start = scan->at;
    Buffer *paused = scan->copy;
    scan->copy = NULL;
    bool valid = scan_items(scan, depth, ']', scan_value);
    scan->copy = paused;
    copy_reference(scan, JSON_ARRAY_MARK, start, scan->length);
    return valid;
}

bool scan_value(Scan *scan, int depth) {
    if (!scan_space(scan) || !work_spend(scan->work, STEPS_PER_VALUE))
        return false;
    int first = peek(scan);
    if (first == '{')
        return scan_items(scan, depth + 1, '}', scan_member);
    if (first == '[')
        return scan_array(scan, depth + 1);
    if (first == '"')
        return scan_string(scan);
    return first == '-' || (first >= '0' && first <= '9') ? scan_number(scan) : scan_literal(scan);
}
