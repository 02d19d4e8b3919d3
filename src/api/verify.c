/* Verifying: plays the caller's moves and measures them against the optimum. */
#include "api/call.h"
#include "api/chat.h"
#include "api/move_list.h"
#include "api/verdict.h"
#include "notation/text.h"

enum { NAME_BYTES_MAX = 64, CLAIM_BYTES = 32 << 10 };

#define MOVES_MEANING "a list of moves, one string that holds them, or chat messages"

typedef struct Options {
    bool finds_optimum, echoes;
    Page page;
} Options;

static bool read_name(const Field *item, size_t place, const char **names) {
    Span name = span_trim(item->value.text);
    if (item->value.kind != JSON_STRING && item->value.kind != JSON_NUMBER)
        return field_fail_type(item, "a string");
    if (name.at == name.end || span_length(name) > NAME_BYTES_MAX)
        return field_fail(item, ERROR_OUT_OF_RANGE, "must have 1 to %d bytes.", NAME_BYTES_MAX);
    char *copy = arena_take(&item->reader->texts, item->reader->work, span_length(name) + 1);
    if (!copy)
        return false;
    *(char *)mempcpy(copy, name.at, span_length(name)) = '\0';
    names[place] = copy;
    for (size_t other = 0; other < place; other++)
        if (span_equals(name, names[other]))
            return field_fail(item, ERROR_OUT_OF_RANGE,
                              "repeats a name; letter case does not tell them apart.");
    return true;
}

static bool read_names(Fields *fields, size_t places, const char **names) {
    Field list = fields_get(fields, "names"), item;
    if (field_is_given(&list) && (places == 0 || places > PLACES_MAX))
        return field_fail(&list, ERROR_UNKNOWN_FIELD,
                          "does not apply: this puzzle's moves name no places.");
    if (field_is_given(&list) && !field_check_list(&list, places, places))
        return false;
    for (size_t place = 0; list.value.length > 0; place++)
        if (!field_take_item(&list, place, &item) || !read_name(&item, place, names))
            return false;
    return true;
}

static bool read_options(Fields *fields, const Puzzle *puzzle, Transcript *transcript,
                         Options *options) {
    Field index_base = fields_get(fields, "index_base"), reading = fields_get(fields, "reading");
    Field find_optimum = fields_get(fields, "find_optimum"), echo = fields_get(fields, "echo");
    int strictness = 0;
    *options = (Options){.finds_optimum = true, .page.limit = DEFAULT_LIMIT};
    bool read = field_read_int(&index_base, 0, 1, &transcript->fault.index_base) &&
                field_read_choice(&reading, (const char *const[]){"lenient", "strict", NULL},
                                  &strictness) &&
                field_read_bool(&find_optimum, &options->finds_optimum) &&
                field_read_bool(&echo, &options->echoes) && page_read(fields, &options->page) &&
                read_names(fields, (size_t)puzzle->places, transcript->names);
    transcript->is_strict = strictness == 1;
    return read;
}

static bool play_chat(const Field *moves, Transcript *transcript) {
    Buffer text = {.work = transcript->work};
    bool has_text = false, done = chat_read(moves, &text, &has_text);
    transcript->is_absent = !has_text;
    done = done && (!has_text || text_play(transcript, buffer_span(&text)));
    buffer_free(&text);
    return done;
}

/* Only here does null differ from absent: it is a model that gave nothing. */
static bool play_moves(const PuzzleApi *api, Fields *fields, Transcript *transcript) {
    Field moves = fields_get(fields, "moves");
    transcript->is_absent = !field_is_given(&moves);
    if (transcript->is_absent)
        return moves.value.text.at || field_require(&moves, MOVES_MEANING);
    bool is_chat = false;
    if (!chat_detect(&moves, &is_chat))
        return false;
    if (is_chat)
        return play_chat(&moves, transcript);
    if (moves.value.kind == JSON_ARRAY)
        return move_list_play(api, moves.reader, moves.value, transcript);
    if (moves.value.kind == JSON_STRING)
        return text_play(transcript, moves.value.text);
    return field_fail_type(&moves, MOVES_MEANING);
}

/* Without a search, a solution still shows that there is one, and arithmetic may settle a claim:
 * that is a solve with no room to search in. */
static bool assess(const Transcript *transcript, bool finds_optimum, Assessment *assessment) {
    Work *work = transcript->work;
    if (finds_optimum)
        return replay_assess(&transcript->replay, assessment);
    *assessment = (Assessment){0};
    if (transcript_is_solved(transcript))
        *assessment =
            (Assessment){.from_start.reach = REACH_UNPROVEN, .from_end.reach = REACH_EXACT};
    if (!transcript->is_claim)
        return true;
    size_t limit = work->memory_limit;
    work->memory_limit = MIN(limit, work->memory_used + CLAIM_BYTES);
    bool done = replay_assess(&transcript->replay, assessment);
    work->memory_limit = limit;
    return done;
}

static bool grade(const Call *call, Fields *fields, const Puzzle *puzzle, Transcript *transcript,
                  Reply *reply) {
    Options options;
    Assessment assessment;
    if (!read_options(fields, puzzle, transcript, &options) ||
        !transcript_begin(transcript, puzzle, reply->ready.work) ||
        !play_moves(call->api, fields, transcript))
        return false;
    json_reader_free(&fields->reader);
    if ((options.echoes && !page_cut(&options.page, transcript->replay.moves.length,
                                     call->max_reply_moves, transcript->work)) ||
        !assess(transcript, options.finds_optimum, &assessment))
        return false;
    reply->format = FORMAT_JSON;
    reply_open_object(reply);
    verdict_write(&reply->ready, call->api, transcript, &assessment);
    if (options.echoes)
        verdict_write_moves(&reply->ready, call->api, transcript, options.page);
    buffer_puts(&reply->ready, "}\n");
    return true;
}

static bool verify(const Call *call, Fields *fields, Reply *reply) {
    Puzzle puzzle = {.rules = call->api->rules};
    Field target = fields_get(fields, "target");
    bool done = call->api->read_puzzle(fields, &puzzle) &&
                (!puzzle.lacks_goal ||
                 field_require(&target, "moves can only be checked against a goal")) &&
                puzzle_settle_goal(&puzzle, reply->ready.work);
    Transcript transcript = {.notation = call->api->notation,
                             .put_position = call->api->put_position,
                             .fault.index_base = 1};
    done = done && grade(call, fields, &puzzle, &transcript, reply);
    transcript_free(&transcript);
    puzzle_free(&puzzle, reply->ready.work);
    return done;
}

const Operation verify_operation = {
    .name = "verify",
    .fields = (const FieldSpec[]){{"moves", FIELD_TEXT_OR_LIST, NO_TRAITS},
                                  {"reading", FIELD_TEXT, NO_TRAITS},
                                  {"names", FIELD_LIST, NO_TRAITS},
                                  {"index_base", FIELD_INTEGER, NO_TRAITS},
                                  {"find_optimum", FIELD_FLAG, NO_TRAITS},
                                  {"echo", FIELD_FLAG, NO_TRAITS},
                                  PAGE_FIELDS,
                                  REQUEST_FIELDS,
                                  {0}},
    .takes_long_body = true,
    .takes_batches = true,
    .needs_body = true,
    .formats = FORMAT_BIT(JSON) | FORMAT_BIT(TEXT), /* and both give JSON */
    .run = verify,
};
