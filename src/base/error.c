#include "base/error.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ERROR_ROW(constant, name, status) [ERROR_##constant] = {name, status},

static const struct {
    const char *name;
    unsigned status;
} codes[ERROR_CODE_COUNT] = {ERRORS(ERROR_ROW)};

bool fail(Error *error, ErrorCode code, const char *format, ...) {
    if (error_is_stop(error->code) || (error_is_final(error) && !error_is_stop(code)))
        return false;
    va_list arguments;
    va_start(arguments, format);
    message_format(error->detail, sizeof error->detail, &error->values, format, arguments);
    va_end(arguments);
    error->code = code;
    error->line = error->column = 0;
    error->pointer[0] = '\0';
    return false;
}

void error_append(Error *error, const char *sentence) {
    if (error_is_final(error))
        return;
    size_t length = strlen(error->detail);
    snprintf(error->detail + length, sizeof error->detail - length, "%s", sentence);
}

const char *error_name(ErrorCode code) {
    assert(code > ERROR_NONE && code < ERROR_CODE_COUNT);
    return codes[code].name;
}
unsigned error_status(ErrorCode code) {
    return codes[code].status;
}
const char *error_title(ErrorCode code) {
    switch (error_status(code)) {
    case 400:
        return "Bad Request";
    case 404:
        return "Not Found";
    case 405:
        return "Method Not Allowed";
    case 413:
        return "Content Too Large";
    case 415:
        return "Unsupported Media Type";
    case 422:
        return "Unprocessable Content";
    case 501:
        return "Not Implemented";
    case 503:
        return "Service Unavailable";
    default:
        return "Internal Server Error";
    }
}
