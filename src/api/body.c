#include "api/body.h"

#include "json/scan.h"

enum { LINE_BYTES_MAX = 64 << 10, LINE_NUMBERS_MAX = 4 };

bool body_is_json(Span body) {
    return span_starts_with(span_skip_space(body), "{");
}

static bool is_echoed(Span name) {
    return span_equals(name, "id") || span_equals(name, "meta");
}

/* What generate writes beside a puzzle. */
static bool is_entry_key(Span name) {
    return span_equals(name, "solvable") || span_equals(name, "move_count") ||
           span_equals(name, "prompt");
}

static bool read_nested(Fields *fields) {
    Field nested = fields_get(fields, "puzzle");
    if (field_is_given(&nested) && nested.value.kind != JSON_OBJECT)
        return field_fail_type(&nested, "an object with the puzzle's fields");
    Span name;
    for (JsonValue value; json_take_member(&nested.value, &name, &value);)
        if (!fields_add(fields, name, value, SOURCE_NESTED))
            return false;
    return true;
}

/* After a refusal it still takes what is echoed, which the refusal will carry. */
static bool read_object(Span body, Fields *fields) {
    JsonValue object, value;
    if (!json_read(&fields->reader, body, &object))
        return false;
    Work *work = fields->reader.work;
    bool is_entry = json_has_member(&object, "puzzle", work), read = true;
    for (Span name; work_spend(work, 4) && json_take_member(&object, &name, &value);) {
        bool is_wanted = read ? !(is_entry && is_entry_key(name)) : is_echoed(name);
        if (is_wanted && !fields_add(fields, name, value, SOURCE_JSON)) {
            if (is_echoed(name))
                return false;
            read = false;
        }
    }
    return read && !work_is_stopped(work) && (!is_entry || read_nested(fields));
}

static const char *find_other_format(Span body) {
    Span text = span_skip_space(body);
    size_t length = span_length(text);
    if (span_starts_with(body, "\xFF\xFE") || span_starts_with(body, "\xFE\xFF") ||
        memchr(text.at, 0, MIN(length, 4)))
        return "this looks like UTF-16. Save or send it as UTF-8.";
    if (length == 0)
        return "the body is empty.";
    if (span_starts_with(text, "'{") || span_starts_with(text, "\"{"))
        return "the JSON is inside quotes. A Windows shell keeps the outer quotes and eats the "
               "inner ones: there, send a file with -d @FILE.";
    if (span_starts_with(text, "--") && memchr(text.at, '=', length))
        return "these are multipart form fields.";
    if (*text.at == '[' || *text.at == '"' || span_starts_with(text, "null") ||
        span_starts_with(text, "true") || span_starts_with(text, "false"))
        return "this JSON is not an object.";
    if (*text.at != '{' && memchr(text.at, '=', length))
        return "these are form fields.";
    return NULL;
}

static size_t separator_length(Span text) {
    return *text.at == ',' || *text.at == ';' ? 1 : span_space(text);
}

/* Takes the next run of characters between separators, which is empty at the end. */
static Span take_word(Span *text) {
    for (size_t length; text->at < text->end && (length = separator_length(*text)) > 0;)
        text->at += length;
    Span word = {text->at, text->at};
    while (text->at < text->end && separator_length(*text) == 0)
        word.end = ++text->at;
    return word;
}

/* In "1,000 2,000" the commas group digits, so it must not be read as four numbers. */
static const char *find_thousands_comma(Span text) {
    const char *comma = NULL;
    bool spaced = false;
    for (Span last = take_word(&text), word; span_length(word = take_word(&text)) > 0;
         last = word) {
        Span gap = {last.end, word.at};
        if (!memchr(gap.at, ',', span_length(gap)))
            spaced = true;
        else if (span_length(gap) == 1 && span_length(word) == 3 && span_length(last) <= 3 &&
                 !comma)
            comma = gap.at;
    }
    return spaced ? comma : NULL;
}

static bool read_line(Span body, const PuzzleApi *api, Fields *fields) {
    Error *error = &fields->reader.work->error;
    size_t wanted = strlen(api->letters), count = 0;
    if (span_length(body) > LINE_BYTES_MAX)
        return fail_malformed(error, body, body.at,
                              "this is not JSON, and too long for a line such as %s.", api->sample);
    if (!work_spend(fields->reader.work, 4 * span_length(body)))
        return false;
    const char *comma = find_thousands_comma(body), *surplus = span_trim(body).end;
    if (comma)
        return fail_malformed(
            error, body, comma,
            "this comma may group thousands or part two numbers. Write plain digits, as in %s.",
            api->sample);
    Span text = body, words[LINE_NUMBERS_MAX];
    for (Span word; span_length(word = take_word(&text)) > 0; count++) {
        if (parse_integer(word).form == INTEGER_NONE)
            return fail_malformed(
                error, body, word.at,
                "\"%s\" is not a number. Send a JSON object, or a line such as %s.",
                excerpt(word).text, api->sample);
        if (count < wanted)
            words[count] = word;
        else if (count == wanted)
            surplus = word.at;
    }
    bool is_short = count + 1 == wanted;
    if (count != wanted && !(is_short && api->short_line_ending))
        return fail_malformed(error, body, surplus,
                              "too %s numbers: the line has %zu and needs %zu, as in %s.%s",
                              count < wanted ? "few" : "many", count, wanted, api->sample,
                              is_short && api->short_line_advice ? api->short_line_advice : "");
    for (size_t i = 0; i < count; i++) {
        Span name = is_short && i + 1 == count ? span_of(api->short_line_ending)
                                               : (Span){api->letters + i, api->letters + i + 1};
        if (!fields_add(fields, name, (JsonValue){.kind = JSON_NUMBER, .text = words[i]},
                        SOURCE_LINE))
            return false;
    }
    return true;
}

bool body_read(Span body, const PuzzleApi *api, Fields *fields) {
    Error *error = &fields->reader.work->error;
    const char *cause = find_other_format(body), *start = span_skip_space(body).at;
    if (!cause && body_is_json(body))
        return read_object(body, fields);
    bool takes_line = api->letters && fields_accept(fields, (Span){api->letters, api->letters + 1});
    if (!takes_line)
        return fail_malformed(error, body, start, "%s Send a JSON object, such as {}.",
                              cause ? cause : "this is not JSON.");
    if (cause)
        return fail_malformed(error, body, start, "%s Send a JSON object, or a line such as %s.",
                              cause, api->sample);
    return read_line(body, api, fields);
}
