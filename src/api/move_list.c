#include "api/move_list.h"

#include "notation/answer.h"
#include "notation/phrase.h"
#include "notation/scan.h"

/* The functions below return false after a fault of the move or an error of the work. */
struct Player {
    const PuzzleApi *api;
    JsonReader *reader;
    Transcript *transcript;
    Buffer narrowed;
    size_t index;
};

static bool is_scalar(const JsonValue *value) {
    return value->kind == JSON_NUMBER || value->kind == JSON_STRING;
}

static Span narrow(Player *player, Span text) {
    return scan_narrow(text, &player->narrowed);
}

static Integer integer_of(Player *player, const JsonValue *value) {
    return is_scalar(value) ? parse_integer(narrow(player, value->text))
                            : (Integer){.form = INTEGER_NONE};
}

bool player_refuse(Player *player, const char *problem) {
    player->transcript->is_unsure = true;
    return fault_set(&player->transcript->fault, FAULT_UNREADABLE, "%s Write a move as %s.",
                     problem, player->api->move_example);
}

bool player_read_place(Player *player, const JsonValue *value, uint8_t *place) {
    if (!is_scalar(value))
        return player_refuse(player, "This move lacks a place.");
    PlaceName name = place_alone(narrow(player, value->text), player->transcript);
    Doubt doubt = place_resolve(player->transcript, name, place);
    return transcript_blame(player->transcript, (Suspect){doubt, value->text});
}

bool player_read_piece(Player *player, const JsonValue *value, uint16_t *piece) {
    Integer integer = integer_of(player, value);
    *piece = piece_numbered(integer.magnitude);
    return (integer.form == INTEGER_EXACT && !integer.negative) ||
           player_refuse(player, player->api->dialect->piece_rule);
}

static bool refuse_state(Player *player) {
    return fail(&player->reader->work->error, ERROR_WRONG_TYPE,
                "moves[%zu] has a position that is not made of lists and integers.", player->index);
}

/* Appends the value in the spelling of replies. */
static bool spell_state(Player *player, JsonValue value, Buffer *out) {
    if (value.kind != JSON_ARRAY || value.level + 1 >= JSON_LEVELS) {
        Integer integer = integer_of(player, &value);
        buffer_puts(out, integer.negative ? "-" : "");
        buffer_puts(out, digits(integer.magnitude).text);
        return integer.form == INTEGER_EXACT || refuse_state(player);
    }
    buffer_puts(out, "[");
    for (JsonValue item; value.length > 0 && !out->failed;) {
        if (!json_take_item(player->reader, &value, &item) || !spell_state(player, item, out))
            return false;
        if (value.length > 0)
            buffer_puts(out, ",");
    }
    buffer_puts(out, "]");
    return true;
}

/* An illegal move is left for transcript_play to report. */
static bool check_state(Player *player, Move move, JsonValue state) {
    if (state.kind == JSON_NULL)
        return true;
    if (state.kind != JSON_ARRAY)
        return refuse_state(player);
    const Replay *replay = &player->transcript->replay;
    Position after;
    if (!replay_try(replay, move, &after))
        return true;
    char actual[POSITION_BYTES], storage[POSITION_BYTES];
    Span wanted = {actual, player->api->put_position(actual, replay->puzzle, &after)};
    Buffer stated = FIXED_BUFFER(storage);
    if (!spell_state(player, state, &stated))
        return false;
    if (stated.length == span_length(wanted) && memcmp(storage, actual, stated.length) == 0)
        return true;
    return fault_set(&player->transcript->fault, FAULT_WRONG_STATE,
                     "This move gives {actual:%s}, but its state says {stated:%s}.",
                     excerpt(wanted).text, excerpt(buffer_span(&stated)).text);
}

static bool refuse_key(Player *player) {
    char storage[200];
    Buffer problem = FIXED_BUFFER(storage);
    buffer_puts(&problem, "This move has a key other than ");
    for (const char *const *key = player->api->move_keys; *key; key++)
        buffer_printf(&problem, "%s%s", *key, key[1] ? ", " : " and state.");
    return player_refuse(player, storage);
}

/* `state` is that of an object around the text, and is checked if that is one move. */
static bool play_string(Player *player, Span text, JsonValue state) {
    Line line = {.transcript = player->transcript};
    if (!line_read(&line, narrow(player, text)))
        return false;
    if (!line.has_next && !line.phrase.doubt && !check_state(player, line.phrase.step.move, state))
        return false;
    line_play(&line);
    return transcript_blame(player->transcript, (Suspect){line.phrase.doubt, line.text});
}

/* The keys that every puzzle's moves may have, after its own. */
enum { KEY_STATE = MOVE_KEYS_MAX, KEY_MOVE, KEY_STEP, KEY_LINE, KEY_COUNT };

static int key_of(const Player *player, Span name) {
    static const char *const common[] = {"state", "move", "step", "line"};
    for (int key = 0; key < KEY_COUNT; key++) {
        const char *known =
            key < MOVE_KEYS_MAX ? player->api->move_keys[key] : common[key - MOVE_KEYS_MAX];
        if (known && span_equals(name, known))
            return key;
    }
    return KEY_COUNT;
}

/* In a puzzle with a dialect, the first key is the action, which "move" may stand for. If nothing
 * else is given, it is a whole move. */
static bool play_members(Player *player, JsonValue *values) {
    size_t given = 0;
    if (values[KEY_MOVE].kind == JSON_STRING && values[0].kind != JSON_NULL)
        return player_refuse(player, "This move has a key twice.");
    if (values[KEY_MOVE].kind == JSON_STRING)
        values[0] = values[KEY_MOVE];
    for (int key = 0; key < MOVE_KEYS_MAX; key++)
        given += values[key].kind != JSON_NULL;
    if (player->api->dialect && given == 1 && values[0].kind == JSON_STRING)
        return play_string(player, values[0].text, values[KEY_STATE]);
    Move move = {0};
    return player->api->read_move(player, values, &move) &&
           check_state(player, move, values[KEY_STATE]) &&
           transcript_play(player->transcript, (Step){.move = move});
}

static bool play_object(Player *player, JsonValue object) {
    JsonValue values[KEY_COUNT] = {0};
    Span name;
    for (JsonValue value; json_take_member(&object, &name, &value);) {
        int key = key_of(player, name);
        if (key == KEY_COUNT)
            return refuse_key(player);
        if (values[key].kind != JSON_NULL)
            return player_refuse(player, "This move has a key twice.");
        values[key] = value;
    }
    return play_members(player, values);
}

static bool play_position(Player *player, JsonValue position) {
    char storage[POSITION_BYTES];
    Buffer spelled = FIXED_BUFFER(storage);
    return spell_state(player, position, &spelled) &&
           transcript_go_to(player->transcript, buffer_span(&spelled));
}

static bool play_tuple(Player *player, JsonValue tuple) {
    bool has_stacks =
        span_starts_with(span_skip_space((Span){tuple.text.at + 1, tuple.text.end}), "[");
    if (!player->api->dialect->pieces || has_stacks)
        return (player->index == 0 || player->transcript->is_on_path) &&
                       tuple.length == (size_t)player->transcript->replay.puzzle->places
                   ? play_position(player, tuple)
                   : player_refuse(player,
                                   "This list may be a position, but is not part of a path.");
    if (tuple.length != 2 && tuple.length != 3)
        return player_refuse(player, "This list has neither two items nor three.");
    JsonValue item;
    Move move = {0};
    if (tuple.length == 3 && !(json_take_item(player->reader, &tuple, &item) &&
                               player_read_piece(player, &item, &move.piece)))
        return false;
    return json_take_item(player->reader, &tuple, &item) &&
           player_read_place(player, &item, &move.from) &&
           json_take_item(player->reader, &tuple, &item) &&
           player_read_place(player, &item, &move.to) &&
           transcript_play(player->transcript, (Step){.move = move});
}

static bool play_item(Player *player, JsonValue item) {
    if (item.kind == JSON_OBJECT)
        return play_object(player, item);
    if (!player->api->dialect)
        return player_refuse(player, "This is not a move.");
    if (item.kind == JSON_ARRAY)
        return play_tuple(player, item);
    return item.kind == JSON_STRING ? play_string(player, item.text, (JsonValue){0})
                                    : player_refuse(player, "This is not a move.");
}

static bool take_claim(Player *player, JsonValue item, size_t left) {
    player->transcript->is_claim = player->index + left == 0 && item.kind == JSON_STRING &&
                                   answer_is_claim(player->transcript, item.text);
    return player->transcript->is_claim;
}

/* Reading the strings once shows whether their numbers are places or capacities. */
static bool survey_numbering(Player *player, JsonValue list) {
    for (JsonValue item; list.length > 0;) {
        if (!work_spend(player->reader->work, 50) || !json_take_item(player->reader, &list, &item))
            return false;
        if (item.kind != JSON_STRING)
            break;
        Line line = {.transcript = player->transcript};
        for (bool has_move = line_read(&line, narrow(player, item.text)); has_move;)
            has_move = line_next_move(&line);
    }
    return true;
}

bool move_list_play(const PuzzleApi *api, JsonReader *reader, JsonValue list,
                    Transcript *transcript) {
    Player player = {api, reader, transcript, {.work = reader->work}, 0};
    bool playing = !api->dialect || !api->dialect->capacities || survey_numbering(&player, list);
    transcript->surveyed = true;
    for (JsonValue item; playing && list.length > 0; player.index++)
        playing = work_spend(reader->work, 50) && json_take_item(reader, &list, &item) &&
                  (take_claim(&player, item, list.length) || play_item(&player, item));
    buffer_free(&player.narrowed);
    return reader->work->error.code == ERROR_NONE;
}
