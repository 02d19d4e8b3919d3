/* Why a request was refused: one table from cause to public code and HTTP status. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

typedef enum ErrorCode {
    ERROR_NONE,
    ERROR_MALFORMED_BODY,
    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_BODY_TOO_LARGE,
    ERROR_MISSING_FIELD,
    ERROR_UNKNOWN_FIELD,
    ERROR_DUPLICATE_FIELD,
    ERROR_CONFLICTING_FIELDS,
    ERROR_WRONG_TYPE,
    ERROR_OUT_OF_RANGE,
    ERROR_INVALID_POSITION,
    ERROR_TOO_EXPENSIVE,
    ERROR_REPLY_TOO_LONG,
    ERROR_NO_SUCH_PUZZLE,
    ERROR_INTERNAL,
    ERROR_BUSY,
    ERROR_TIMED_OUT,
    ERROR_CODE_COUNT,
} ErrorCode;

typedef struct Error {
    ErrorCode code;
    char detail[512];
    char pointer[160]; /* empty unless one field is at fault */
} Error;

/* Always returns false, so that `return fail(...)` ends a function that reports success. */
PRINTF_LIKE(3) bool fail(Error *error, ErrorCode code, const char *format, ...);

const char *error_name(ErrorCode code);
unsigned error_status(ErrorCode code);
const char *error_title(ErrorCode code);
