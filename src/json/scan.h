/* The strict pass that comes before cJSON: RFC 8259 syntax, UTF-8 and depth, with errors that name
 * the usual causes.
 *
 * It can also write the copy that cJSON parses. There a number is a marked string, because cJSON
 * would round it, and an array is a marked string that says where it is, because cJSON's tree of a
 * long one is fifty times its size. The marks are bytes that UTF-8 never has. */
#pragma once

#include "base/buffer.h"

#define JSON_NUMBER_MARK "\xFF"
#define JSON_ARRAY_MARK "\xFE"    /* then the offset in the source, a space and the length */
#define JSON_VERBATIM_MARK "\xFD" /* the same, with the length in bytes */

/* The value of this member of the outermost object is kept as it was written. */
#define JSON_VERBATIM_KEY "\"meta\""

typedef struct Scan {
    Span source;
    const char *at;
    Work *work;
    Buffer *copy;       /* optional */
    const char *copied; /* how far the source has been copied */
    bool keeps_verbatim;
    size_t length; /* of the array that was scanned last */
} Scan;

bool scan_more_space(Scan *scan);

static inline bool scan_space(Scan *scan) {
    return (scan->at < scan->source.end && (signed char)*scan->at > ' ') || scan_more_space(scan);
}

/* Brings the copy up to where the scan stands. */
void scan_flush(Scan *scan);

/* Scans one value and the space before it. */
bool scan_value(Scan *scan, int depth);

/* Fails as `malformed_body`, with the line and column of `at` in `source`. */
REPORTS(4)
bool fail_malformed(Error *error, Span source, const char *at, const char *format, ...);
