#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#define UNPROCESSABLE 422, "Unprocessable Content"

static const struct {
    const char *name;
    unsigned status;
    const char *title;
} codes[ERROR_CODE_COUNT] = {
    [ERROR_NONE] = {"none", 200, "OK"},
    [ERROR_MALFORMED_BODY] = {"malformed_body", 400, "Bad Request"},
    [ERROR_NOT_FOUND] = {"not_found", 404, "Not Found"},
    [ERROR_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [ERROR_BODY_TOO_LARGE] = {"body_too_large", 413, "Content Too Large"},
    [ERROR_MISSING_FIELD] = {"missing_field", UNPROCESSABLE},
    [ERROR_UNKNOWN_FIELD] = {"unknown_field", UNPROCESSABLE},
    [ERROR_DUPLICATE_FIELD] = {"duplicate_field", UNPROCESSABLE},
    [ERROR_CONFLICTING_FIELDS] = {"conflicting_fields", UNPROCESSABLE},
    [ERROR_WRONG_TYPE] = {"wrong_type", UNPROCESSABLE},
    [ERROR_OUT_OF_RANGE] = {"out_of_range", UNPROCESSABLE},
    [ERROR_INVALID_POSITION] = {"invalid_position", UNPROCESSABLE},
    [ERROR_TOO_EXPENSIVE] = {"too_expensive", UNPROCESSABLE},
    [ERROR_REPLY_TOO_LONG] = {"reply_too_long", UNPROCESSABLE},
    [ERROR_NO_SUCH_PUZZLE] = {"no_such_puzzle", UNPROCESSABLE},
    [ERROR_INTERNAL] = {"internal_error", 500, "Internal Server Error"},
    [ERROR_BUSY] = {"busy", 503, "Service Unavailable"},
    [ERROR_TIMED_OUT] = {"timed_out", 503, "Service Unavailable"},
};

bool fail(Error *error, ErrorCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
    error->code = code;
    error->pointer[0] = '\0';
    return false;
}

const char *error_name(ErrorCode code) {
    return codes[code].name;
}
unsigned error_status(ErrorCode code) {
    return codes[code].status;
}
const char *error_title(ErrorCode code) {
    return codes[code].title;
}
