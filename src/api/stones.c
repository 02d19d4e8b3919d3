/* /stones. */
#include "puzzles/stones/stones.h"

#include "api/amounts.h"

enum { DEFAULT_MAX_STONES = 500 };

static bool read_puzzle(Fields *fields, Puzzle *puzzle) {
    static const AmountsField groups = {
        "groups", "abc", "give groups (three integers), or a, b and c", 1, STONE_GROUPS};
    return amounts_read(fields, &groups, puzzle->start.amounts, &puzzle->places);
}

static void write_puzzle(Buffer *out, const Puzzle *puzzle) {
    amounts_write(out, "{\"groups\":", puzzle->start.amounts, STONE_GROUPS);
    buffer_puts(out, "}");
}

static bool read_size(Fields *fields, Order *order) {
    Field max_stones = fields_get(fields, "max_stones");
    order->places = STONE_GROUPS;
    order->max_amount = DEFAULT_MAX_STONES;
    return field_read_amount(&max_stones, 1, AMOUNT_MAX, &order->max_amount);
}

static char *put_moves(char *out, const Puzzle *puzzle, Position *position, const Move *moves,
                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        stones_double(position->amounts, moves[i]);
        out = PUT(out, "{\"from\":\"");
        *out++ = (char)('A' + moves[i].from);
        out = PUT(out, "\",\"to\":\"");
        *out++ = (char)('A' + moves[i].to);
        out = amounts_put(PUT(out, "\",\"state\":"), puzzle, position);
        out = PUT(out, "},");
    }
    return out;
}

const PuzzleApi stones_api = {
    .name = "stones",
    .rules = &stones_rules,
    .dialect = DIALECT_STONES,
    .letters = "abc",
    .sample = "10 15 35",
    .fields = (const char *const[]){"a", "b", "c", "groups", NULL},
    .read_puzzle = read_puzzle,
    .write_puzzle = write_puzzle,
    .size_fields = (const char *const[]){"max_stones", NULL},
    .goals = (const char *const[]){"position", NULL},
    .read_size = read_size,
    .put_position = amounts_put,
    .move_bytes = 96,
    .put_moves = put_moves,
    .text_is_verdict = true,
};
