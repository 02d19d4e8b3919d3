/* The one way in: the server and the command line both turn bytes into a reply through api_call. */
#pragma once

#include "api/reply.h"

typedef enum Format { FORMAT_AS_REQUEST, FORMAT_JSON, FORMAT_TEXT } Format;

/* A field from the query or a flag. */
typedef struct Parameter {
    Span name;
    JsonValue value;
} Parameter;

typedef struct Call {
    const PuzzleApi *api;
    const struct Operation *operation;
    Span body;
    const Parameter *parameters; /* "format", or fields of the operation */
    size_t parameter_count;
    Format format; /* unless a parameter says otherwise */
    u128 max_reply_moves;
    bool entry_per_line; /* generate gives JSON Lines */
} Call;

typedef struct Operation {
    const char *name;
    const char *const *fields; /* besides the puzzle's */
    bool takes_size;           /* in place of a puzzle */
    bool takes_long_body;
    bool speaks_text;
    bool (*run)(const Call *call, Fields *fields, Reply *reply);
} Operation;

extern const Operation solve_operation, verify_operation, generate_operation;

enum { OPERATION_COUNT = 3 };
extern const Operation *const operations[OPERATION_COUNT];

bool call_accepts_field(const Call *call, Span name);

/* False if the call lacks a field that the puzzle needs. It may be wrong in other ways. */
bool call_has_puzzle(const Call *call, Work *work);

/* On failure the cause is in work->error. Either way the caller frees the reply, which does not
 * borrow from the call. */
bool api_call(const Call *call, Work *work, Reply *reply);
