/* /jugs and /jugs2. */
#include "puzzles/jugs/jugs.h"

#include "api/amounts.h"
#include "json/write.h"

enum { DEFAULT_MAX_CAPACITY = 20, MOVE_BYTES = 48 };

static bool read_position(Field *list, const Puzzle *puzzle, bool is_target, uint64_t *amounts) {
    if (list->value.kind != JSON_ARRAY)
        return field_fail_type(list, "a list with one amount per jug");
    if (list->value.length != (size_t)puzzle->places)
        return field_fail(list, ERROR_INVALID_POSITION,
                          "must have one amount for each of the %d jugs, but has %zu.",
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
        if (!is_target && amounts[jug] > puzzle->capacities[jug])
            return field_fail(
                &item, ERROR_INVALID_POSITION, "puts %s in jug %c, which holds at most %s.",
                digits(amounts[jug]).text, 'A' + jug, digits(puzzle->capacities[jug]).text);
    }
    return true;
}

static bool read_start(Fields *fields, Puzzle *puzzle) {
    Field start = fields_get(fields, "start");
    if (field_is_given(&start))
        return read_position(&start, puzzle, false, puzzle->start.amounts);
    if (!puzzle->tap)
        puzzle->start.amounts[puzzle->places - 1] = puzzle->capacities[puzzle->places - 1];
    return true;
}

static bool read_target(Field *target, Puzzle *puzzle) {
    if (target->value.kind == JSON_ARRAY)
        return read_position(target, puzzle, true, puzzle->target.amounts);
    puzzle->goal = field_is_given(target) ? GOAL_AMOUNT : GOAL_NONE;
    return field_read_amount(target, 0, AMOUNT_MAX, &puzzle->target.amounts[0]);
}

static bool read_many(Fields *fields, Puzzle *puzzle) {
    static const AmountsField capacities = {
        "capacities", "abc", "give capacities (3 to 8 integers), or a, b and c", 1, AMOUNTS_MAX};
    Field tap = fields_get(fields, "tap"), target = fields_get(fields, "target");
    return amounts_read(fields, &capacities, puzzle->capacities, &puzzle->places) &&
           field_read_bool(&tap, &puzzle->tap) && read_start(fields, puzzle) &&
           read_target(&target, puzzle);
}

static bool read_two(Fields *fields, Puzzle *puzzle) {
    static const AmountsField capacities = {"capacities", "ab",
                                            "give capacities (two integers), or a and b", 1, 2};
    static const AmountsField wanted = {
        "target", "cd", "give target (an amount per jug, or one for either jug), or c and d", 0, 2};
    puzzle->tap = true;
    if (!amounts_read(fields, &capacities, puzzle->capacities, &puzzle->places) ||
        !read_start(fields, puzzle))
        return false;
    if (amounts_letters_given(fields, &wanted))
        return amounts_read(fields, &wanted, puzzle->target.amounts, &puzzle->places);
    Field target = fields_get(fields, "target");
    return field_require(&target, wanted.meaning) && read_target(&target, puzzle);
}

/* Generated puzzles have the default start. */
static void write_puzzle(Buffer *out, const Puzzle *puzzle) {
    amounts_write(out, "{\"capacities\":", puzzle->capacities, puzzle->places);
    if (puzzle->tap && puzzle->places > 2)
        buffer_puts(out, ",\"tap\":true");
    if (puzzle->goal == GOAL_AMOUNT)
        json_write_count(out, ",\"target\":", true, puzzle->target.amounts[0]);
    else
        amounts_write(out, ",\"target\":", puzzle->target.amounts, puzzle->places);
    buffer_puts(out, "}");
}

static bool read_two_size(Fields *fields, Order *order) {
    Field max_capacity = fields_get(fields, "max_capacity");
    order->places = 2;
    order->tap = true;
    order->max_amount = DEFAULT_MAX_CAPACITY;
    return field_read_amount(&max_capacity, 1, AMOUNT_MAX, &order->max_amount);
}

static bool read_many_size(Fields *fields, Order *order) {
    Field jugs = fields_get(fields, "jugs"), tap = fields_get(fields, "tap");
    if (!read_two_size(fields, order))
        return false;
    order->places = 3;
    order->tap = false;
    return field_read_int(&jugs, 3, AMOUNTS_MAX, &order->places) &&
           field_read_bool(&tap, &order->tap);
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
        jugs_pour(puzzle->capacities, position->amounts, moves[i]);
        out = amounts_put(put_action(out, moves[i]), puzzle, position);
        out = PUT(out, "},");
    }
    return out;
}

static const char *const goals[] = {"position", "amount", NULL};

const PuzzleApi jugs_api = {
    .name = "jugs",
    .rules = &many_jugs_rules,
    .dialect = DIALECT_JUGS,
    .letters = "abc",
    .sample = "8 9 10",
    .fields = (const char *const[]){"a", "b", "c", "capacities", "tap", "start", "target", NULL},
    .read_puzzle = read_many,
    .write_puzzle = write_puzzle,
    .size_fields = (const char *const[]){"jugs", "max_capacity", "tap", NULL},
    .goals = goals,
    .read_size = read_many_size,
    .put_position = amounts_put,
    .move_bytes = MOVE_BYTES + AMOUNTS_MAX * AMOUNT_BYTES,
    .put_moves = put_moves,
};

const PuzzleApi jugs2_api = {
    .name = "jugs2",
    .rules = &two_jugs_rules,
    .dialect = DIALECT_JUGS,
    .letters = "abcd",
    .sample = "3 7 3 2",
    .fields = (const char *const[]){"a", "b", "c", "d", "capacities", "start", "target", NULL},
    .read_puzzle = read_two,
    .write_puzzle = write_puzzle,
    .size_fields = (const char *const[]){"max_capacity", NULL},
    .goals = goals,
    .read_size = read_two_size,
    .put_position = amounts_put,
    .move_bytes = MOVE_BYTES + 2 * AMOUNT_BYTES,
    .put_moves = put_moves,
};
