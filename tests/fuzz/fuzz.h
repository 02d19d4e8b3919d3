/* What the fuzz targets share. An input's first byte picks the puzzle, and the rest is the text. */
#pragma once

#include "api/call.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

static inline bool give_up(Work *work) {
    return fail(&work->error, ERROR_TIMED_OUT, "Too slow to fuzz.");
}

static inline Work fuzz_work(void) {
    return (Work){.memory_limit = 1 << 20, .checkpoint = give_up};
}

static inline Span fuzz_text(const uint8_t *data, size_t size) {
    return (Span){(const char *)data + 1, (const char *)data + size};
}

static inline void require_json_object(Span text) {
    Work work = {.memory_limit = SIZE_MAX / 2};
    JsonReader reader = json_reader(&work);
    JsonValue value;
    REQUIRE(json_read(&reader, text, &value) && value.kind == JSON_OBJECT);
    REQUIRE(memchr(text.at, '\n', span_length(text)) == text.end - 1);
    json_reader_free(&reader);
}

static inline void require_clean_problem(const Reply *reply, const Error *error) {
    char storage[PROBLEM_BYTES];
    Buffer problem = FIXED_BUFFER(storage);
    REQUIRE(error->code != ERROR_NONE && error->code != ERROR_INTERNAL);
    reply_write_problem(reply, error, &problem);
    require_json_object(buffer_span(&problem));
}
