/* /jugs and /jugs2. */
#include "api/amounts.h"
#include "api/place_field.h"
#include "notation/lenient/lenient.h"
#include "puzzles/jugs/frozen/draw.h"
#include "puzzles/jugs/problems.h"
#include "puzzles/jugs/prompt.h"
#include "puzzles/jugs/pruned_space.h"
#include "puzzles/jugs/rules.h"
#include "puzzles/jugs/solve.h"
#include "json/write.h"

#define TWO_JUGS_ADVICE " For two jugs and a tap, use /jugs2."

enum { DEFAULT_MAX_CAPACITY = 20, MOVE_BYTES = 48 };

static bool read_position(Field *list, const Puzzle *puzzle, bool is_target, uint64_t *amounts) {
    if (list->value.kind != JSON_ARRAY)
        return field_fail_type(list, "a list with one amount per jug");
    if (list->value.length != (size_t)puzzle->places)
        return field_fail(
            list, ERROR_INVALID_POSITION,
            "must have one amount for each of the {jugs:%d} jugs, but has {count:%zu}.",
            puzzle->places, list->value.length);
    Field item;
    for (int jug = 0; jug < puzzle->places; jug++) {
        if (!field_take_item(list, (size_t)jug, &item))
            return false;
        amounts[jug] = AMOUNT_ANY;
        if (is_target && !field_is_given(&item))
            continue;
        if (!field_read_amount(&item, 0, AMOUNT_MAX, &amounts[jug]))
            return false;
        /* A target that is too much is a question with an answer: it cannot be done. */
        if (!is_target && amounts[jug] > jugs_of(puzzle)->capacities[jug])
            return field_fail(
                &item, ERROR_INVALID_POSITION,
                "puts {amount:%s} in jug {jug:%c}, which holds at most {capacity:%s}.",
                digits(amounts[jug]).text, 'A' + jug,
                digits(jugs_of(puzzle)->capacities[jug]).text);
    }
    return true;
}

static bool read_start(Fields *fields, Puzzle *puzzle) {
    Field start = fields_get(fields, "start");
    amounts_set_places(puzzle, puzzle->places);
    if (field_is_given(&start))
        return read_position(&start, puzzle, false, puzzle->start.words);
    jugs_of(puzzle)->is_last_full_by_default = !jugs_of(puzzle)->tap;
    if (!jugs_of(puzzle)->tap)
        puzzle->start.words[puzzle->places - 1] = jugs_of(puzzle)->capacities[puzzle->places - 1];
    return true;
}

/* Many puzzles list the full jug first, and then this default is a surprise. */
static const char *explain_default(const Puzzle *puzzle, const char *reason_code) {
    const Jugs *jugs = jugs_of(puzzle);
    bool matters = strcmp(reason_code, "total_differs") == 0;
    for (int jug = 0; jug < puzzle->places; jug++)
        matters |= jugs->capacities[jug] > jugs->capacities[puzzle->places - 1];
    return jugs->is_last_full_by_default && matters ? "The last jug was taken to be full and the "
                                                      "others empty. Give start to change that."
                                                    : NULL;
}

static bool read_target(Field *target, Puzzle *puzzle) {
    if (target->ends_in_comma && target->value.length == (size_t)puzzle->places + 1)
        target->value.length--;
    if (target->value.kind == JSON_ARRAY)
        return read_position(target, puzzle, true, puzzle->target.words);
    jugs_of(puzzle)->goal = GOAL_AMOUNT;
    puzzle->lacks_goal = !field_is_given(target);
    return field_read_amount(target, 0, AMOUNT_MAX, &puzzle->target.words[0]);
}

static bool read_forbidden(Fields *fields, Puzzle *puzzle) {
    Field list = fields_get(fields, "forbidden"), item;
    if (field_is_given(&list) && !field_check_list(&list, 0, FORBIDDEN_MAX))
        return false;
    if (list.value.length == 0)
        return true;
    Forbidden *forbidden = work_alloc_zeroed(
        fields->reader.work, sizeof *forbidden + list.value.length * sizeof *forbidden->amounts);
    puzzle->attachment = forbidden;
    for (; forbidden && list.value.length > 0; forbidden->count++)
        if (!field_take_item(&list, forbidden->count, &item) ||
            !read_position(&item, puzzle, false, forbidden->amounts[forbidden->count]))
            return false;
    return forbidden != NULL;
}

/* `rival` is another way to give the goal. */
static bool read_total(const Field *total, const Field *rival, Puzzle *puzzle) {
    jugs_of(puzzle)->goal = GOAL_TOTAL;
    return fields_exclude(total, rival) &&
           field_read_amount(total, 0, JUGS_MAX * AMOUNT_MAX, &puzzle->target.words[0]);
}

static bool refuse_two_jugs(Fields *fields) {
    Field list = fields_get(fields, "capacities"), b = fields_get(fields, "b"),
          c = fields_get(fields, "c");
    if (list.value.length == 2 || (field_is_given(&b) && !field_is_given(&c)))
        error_append(&fields->reader.work->error, TWO_JUGS_ADVICE);
    return false;
}

static bool read_many(Fields *fields, Puzzle *puzzle) {
    static const AmountsField capacities = {
        "capacities", "abc", "give capacities (3 to 8 integers), or a, b and c", 1, JUGS_MAX};
    Field tap = fields_get(fields, "tap"), target = fields_get(fields, "target");
    Field total = fields_get(fields, "target_total");
    if (!amounts_read(fields, &capacities, jugs_of(puzzle)->capacities, &puzzle->places))
        return refuse_two_jugs(fields);
    return field_read_bool(&tap, &jugs_of(puzzle)->tap) && read_start(fields, puzzle) &&
           read_forbidden(fields, puzzle) &&
           (field_is_given(&total) ? read_total(&total, &target, puzzle)
                                   : read_target(&target, puzzle));
}

static bool read_two(Fields *fields, Puzzle *puzzle) {
    static const AmountsField capacities = {"capacities", "ab",
                                            "give capacities (two integers), or a and b", 1, 2};
    static const AmountsField wanted = {
        "target", "cd", "give target (an amount per jug, or one for either jug), or c and d", 0, 2};
    jugs_of(puzzle)->tap = true;
    if (!amounts_read(fields, &capacities, jugs_of(puzzle)->capacities, &puzzle->places) ||
        !read_start(fields, puzzle) || !read_forbidden(fields, puzzle))
        return false;
    Field target = fields_get(fields, "target"), total = fields_get(fields, "target_total");
    Field letter = amounts_first_letter(fields, &wanted);
    if (field_is_given(&total))
        return read_total(&total, field_is_given(&letter) ? &letter : &target, puzzle);
    if (field_is_given(&letter))
        return amounts_read(fields, &wanted, puzzle->target.words, &puzzle->places);
    return field_require(&target, wanted.meaning) && read_target(&target, puzzle);
}

/* Generated puzzles have the default start. */
static void write_puzzle(Buffer *out, const Puzzle *puzzle) {
    amounts_write(out, "{\"capacities\":", jugs_of(puzzle)->capacities, puzzle->places);
    if (jugs_of(puzzle)->tap && puzzle->places > 2)
        buffer_puts(out, ",\"tap\":true");
    if (jugs_of(puzzle)->goal == GOAL_AMOUNT)
        json_write_count(out, ",\"target\":", true, puzzle->target.words[0]);
    else
        amounts_write(out, ",\"target\":", puzzle->target.words, puzzle->places);
    buffer_puts(out, "}");
}

static bool read_two_size(Fields *fields, Order *order) {
    Field max_capacity = fields_get(fields, "max_capacity");
    amounts_set_places(&order->blank, 2);
    jugs_of(&order->blank)->goal = (Goal)order->goal;
    jugs_of(&order->blank)->tap = true;
    order->largest = DEFAULT_MAX_CAPACITY;
    return field_read_amount(&max_capacity, 1, AMOUNT_MAX, &order->largest);
}

static bool read_many_size(Fields *fields, Order *order) {
    Field jugs = fields_get(fields, "jugs"), tap = fields_get(fields, "tap");
    if (!read_two_size(fields, order))
        return false;
    int count = 3;
    jugs_of(&order->blank)->tap = false;
    bool read = field_read_int(&jugs, 3, JUGS_MAX, &count) &&
                field_read_bool(&tap, &jugs_of(&order->blank)->tap);
    amounts_set_places(&order->blank, count);
    return read;
}

static inline char *put_action(char *out, Move move) {
    if (move.from == OUTSIDE) {
        out = PUT(out, "{\"action\":\"fill\",\"jug\":\"");
    } else if (move.to == OUTSIDE) {
        out = PUT(out, "{\"action\":\"empty\",\"jug\":\"");
    } else {
        out = PUT(out, "{\"action\":\"pour\",\"from\":\"");
        *out++ = (char)('A' + move.from);
        out = PUT(out, "\",\"to\":\"");
    }
    *out++ = (char)('A' + (move.to == OUTSIDE ? move.from : move.to));
    return PUT(out, "\",\"state\":");
}

static char *put_moves(char *out, const Puzzle *puzzle, Position *position, const Move *moves,
                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        jugs_pour(jugs_of(puzzle)->capacities, position->words, moves[i]);
        out = amounts_put(put_action(out, moves[i]), puzzle, position);
        out = PUT(out, "},");
    }
    return out;
}

static char *put_sentence(char *out, Move move) {
    if (move.from == OUTSIDE)
        return amounts_put_letter(PUT(out, "Fill "), move.to);
    if (move.to == OUTSIDE)
        return amounts_put_letter(PUT(out, "Empty "), move.from);
    out = amounts_put_letter(PUT(out, "Pour "), move.from);
    return amounts_put_letter(PUT(out, " into "), move.to);
}

static void write_columns(Buffer *out, const Puzzle *puzzle) {
    buffer_puts(out, "action,from,to");
    amounts_write_columns(out, puzzle);
}

static char *put_cells(char *out, const Puzzle *puzzle, const Position *after, Move move) {
    out = move.from == OUTSIDE ? PUT(out, "fill,")
          : move.to == OUTSIDE ? PUT(out, "empty,")
                               : PUT(out, "pour,");
    out = amounts_put_letter(out, move.from);
    return amounts_put_cells(amounts_put_letter(PUT(out, ","), move.to), puzzle, after);
}

static void write_two_line(Buffer *out, const Puzzle *puzzle) {
    amounts_write_line(out, jugs_of(puzzle)->capacities, 2);
    buffer_puts(out, " ");
    amounts_write_line(out, puzzle->target.words, jugs_of(puzzle)->goal == GOAL_AMOUNT ? 1 : 2);
}

static bool read_move(Player *player, const JsonValue *values, Move *move) {
    enum { ACTION, JUG, FROM, TO };
    bool fills = json_is_text(&values[ACTION], "fill");
    if (fills || json_is_text(&values[ACTION], "empty")) {
        if (values[FROM].kind != JSON_NULL || values[TO].kind != JSON_NULL)
            return player_refuse(player, "A fill or an empty names only its jug.");
        *move = move_between(OUTSIDE, OUTSIDE);
        return player_read_place(player, &values[JUG], fills ? &move->to : &move->from);
    }
    bool pours = values[ACTION].kind == JSON_NULL || json_is_text(&values[ACTION], "pour");
    if (!pours || values[JUG].kind != JSON_NULL)
        return player_refuse(player, "This is not one of the puzzle's moves.");
    return player_read_place(player, &values[FROM], &move->from) &&
           player_read_place(player, &values[TO], &move->to);
}

static const uint64_t *capacities_of(const Puzzle *puzzle) {
    return jugs_of(puzzle)->capacities;
}

static uint64_t flow_of(const Puzzle *puzzle, const Position *position, Move move) {
    return jugs_flow(jugs_of(puzzle)->capacities, position->words, move.from, move.to);
}

static const Dialect jugs_dialect = {
    .notation = {PLACES_CALLBACKS, .example = "\"fill A\", \"empty B\" or \"pour A->B\"",
                 .list_moves = places_list_moves_with_tap, .survey = places_survey,
                 .could_be_position = places_amounts_fit, .read_leniently = lenient_play},
    .lexicon = LEXICON(
        {WORD_PLACE, "jug bucket bottle pitcher jar pot 물통"}, {WORD_FILL, "채우 채웁 채운 채워"},
        {WORD_EMPTY, "비우 비웁 비운 비워"}, {WORD_POUR, "붓 붓는 부어"}, {WORD_FILLER, "물 가득"},
        {WORD_UNIT, "litre litres liter liters gallon gallons gal ml quart quarts pint pints "
                    "cup cups oz ounce ounces unit units 리터"},
        {WORD_OUTSIDE, "tap faucet sink ground lake river well pump fountain"},
        {WORD_HARMLESS, "jugs"}),
    .place_noun = "jug",
    .aliases = "xyz",
    .capacities = capacities_of,
    .flow = flow_of,
};

#define SHARED_RULES                                                                               \
    .apply = jugs_apply, .is_goal = jugs_is_goal, .pack = places_pack, .unpack = places_unpack,    \
    .open_space = jugs_open_space, .solve = jugs_solve, .split_hash = jugs_split_hash

static const Rules two_jugs_rules = {SHARED_RULES, .draw = two_jugs_draw};
static const Rules many_jugs_rules = {SHARED_RULES, .draw = many_jugs_draw,
                                      .list_amounts = jugs_list_amounts};

static const char *const goals[] = {"position", "amount", NULL};

#define SHARED_API                                                                                 \
    .notation = &jugs_dialect.notation, .write_puzzle = write_puzzle,                              \
    .write_prompt = jugs_write_prompt, .goals = goals, .put_position = amounts_put,                \
    .put_moves = put_moves, .put_sentence = put_sentence, .put_cells = put_cells,                  \
    .write_columns = write_columns, .move_keys = {"action", "jug", "from", "to"},                  \
    .move_example = "{\"action\":\"fill\",\"jug\":\"A\"} or \"pour A->B\"", .read_move = read_move

const PuzzleApi jugs_api = {
    SHARED_API,
    .name = "jugs",
    .rules = &many_jugs_rules,
    .problems = jugs_problems,
    .letters = "abc",
    .sample = "8 9 10",
    .short_line_advice = TWO_JUGS_ADVICE,
    .fields =
        (const FieldSpec[]){{"a", FIELD_INTEGER, GIVES_FIRST},
                            {"b", FIELD_INTEGER, GIVES_SECOND},
                            {"c", FIELD_INTEGER, GIVES_THIRD},
                            {"capacities", FIELD_LIST, GIVES_FIRST | GIVES_SECOND | GIVES_THIRD},
                            {"tap", FIELD_FLAG, IS_RULE},
                            {"start", FIELD_LIST, NO_TRAITS},
                            {"target", FIELD_INTEGER_OR_LIST, NO_TRAITS},
                            {"target_total", FIELD_INTEGER, NO_TRAITS},
                            {"forbidden", FIELD_LIST_OF_LISTS, IS_RULE},
                            {0}},
    .read_puzzle = read_many,
    .explain_default = explain_default,
    .size_fields = (const FieldSpec[]){{"jugs", FIELD_INTEGER, NO_TRAITS},
                                       {"max_capacity", FIELD_INTEGER, NO_TRAITS},
                                       {"tap", FIELD_FLAG, IS_RULE},
                                       {0}},
    .read_size = read_many_size,
    .move_bytes = MOVE_BYTES + JUGS_MAX * AMOUNT_BYTES,
};

const PuzzleApi jugs2_api = {
    SHARED_API,
    .name = "jugs2",
    .rules = &two_jugs_rules,
    .problems = jugs2_problems,
    .letters = "abcd",
    .sample = "3 7 3 2",
    .short_line_ending = "target",
    .fields = (const FieldSpec[]){{"a", FIELD_INTEGER, GIVES_FIRST},
                                  {"b", FIELD_INTEGER, GIVES_SECOND},
                                  {"c", FIELD_INTEGER, GIVES_THIRD},
                                  {"d", FIELD_INTEGER, GIVES_FOURTH},
                                  {"capacities", FIELD_LIST, GIVES_FIRST | GIVES_SECOND},
                                  {"start", FIELD_LIST, NO_TRAITS},
                                  {"target", FIELD_INTEGER_OR_LIST, GIVES_THIRD | GIVES_FOURTH},
                                  {"target_total", FIELD_INTEGER, GIVES_THIRD | GIVES_FOURTH},
                                  {"forbidden", FIELD_LIST_OF_LISTS, IS_RULE},
                                  {0}},
    .read_puzzle = read_two,
    .implied_flag = "tap",
    .size_fields = (const FieldSpec[]){{"max_capacity", FIELD_INTEGER, NO_TRAITS}, {0}},
    .write_line = write_two_line,
    .read_size = read_two_size,
    .move_bytes = MOVE_BYTES + 2 * AMOUNT_BYTES,
};
