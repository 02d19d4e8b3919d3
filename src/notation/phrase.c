#include "notation/phrase.h"

#include "notation/sentence.h"

#define TOWARDS (WORD_TO | TOKEN_ARROW)

/* The readers below return whether the text had their form. */

bool phrase_conclude(Phrase *phrase, Transcript *transcript) {
    PlaceName *names = phrase->names;
    Move *move = &phrase->step.move;
    bool has_liquid = transcript->dialect->capacities;
    Role role = phrase->verb & (WORD_FILL | WORD_DOUBLE) ? SINK : SOURCE;
    /* "1 to C" is more likely a disk and a peg than two pegs. */
    unsigned forms = names[OBJECT].form | names[SINK].form;
    bool is_mixed =
        forms & NAME_NUMBER && forms & ~(unsigned)NUMERIC && !(has_liquid && phrase->verb);
    if (names[OBJECT].form && (names[role].form || is_mixed))
        return false;
    if (names[OBJECT].form)
        names[role] = names[OBJECT];
    if (!names[SOURCE].form && (move->piece != 0 || (has_liquid && phrase->verb == WORD_FILL)))
        names[SOURCE] = (PlaceName){NAME_KNOWN, has_liquid ? OUTSIDE : ANY_PLACE, 0};
    if (!names[SINK].form && has_liquid && phrase->verb == WORD_EMPTY)
        names[SINK] = (PlaceName){NAME_KNOWN, OUTSIDE, 0};
    if (!names[SOURCE].form || !names[SINK].form ||
        (!has_liquid && phrase->verb & (WORD_FILL | WORD_EMPTY)))
        return false;
    Doubt from = place_resolve(transcript, names[SOURCE], &move->from),
          to = place_resolve(transcript, names[SINK], &move->to);
    phrase->doubt = phrase->doubt ? phrase->doubt : from ? from : to;
    return phrase->doubt || move->from != OUTSIDE || move->to != OUTSIDE;
}

typedef struct Tuple {
    size_t count;
    bool has_commas;
    PlaceName items[4];
} Tuple;

/* Items parted all by commas or all by spaces. A fourth shows that there are too many. */
static void take_tuple(Lexer *lexer, Tuple *tuple) {
    tuple->count = place_take(lexer, tuple->items);
    tuple->has_commas = lexer->kind == TOKEN_COMMA;
    for (Lexer ahead = *lexer; tuple->count > 0 && tuple->count < COUNT_OF(tuple->items) &&
                               (!tuple->has_commas || lexer_take(&ahead, TOKEN_COMMA)) &&
                               place_take(&ahead, &tuple->items[tuple->count]);
         tuple->count++)
        *lexer = ahead;
}

static bool conclude_tuple(Phrase *phrase, const Lexer *lexer, const Tuple *tuple) {
    bool has_piece = tuple->count == 3 && lexer->dialect->pieces && tuple->items[0].form & NUMERIC;
    if (tuple->count != (phrase->verb & (WORD_FILL | WORD_EMPTY) ? 1U : 2U + has_piece))
        return false;
    if (has_piece)
        phrase->step.move.piece = phrase_piece_number(tuple->items[0].value);
    phrase->names[OBJECT] = tuple->items[has_piece];
    if (tuple->count > 1)
        phrase->names[SINK] = tuple->items[tuple->count - 1];
    return phrase_conclude(phrase, lexer->transcript);
}

/* FILL(1), POUR(2,1), move(1, "A", "C"). */
static bool read_arguments(Phrase *phrase, Lexer *lexer) {
    Tuple tuple;
    take_tuple(lexer, &tuple);
    tuple.count +=
        tuple.count == 1 && lexer_take(lexer, TOWARDS) && place_take(lexer, &tuple.items[1]);
    for (size_t i = 0; i < tuple.count; i++)
        if (tuple.items[i].form == NAME_NUMBER && lexer->dialect->capacities)
            tuple.items[i].form = NAME_ARGUMENT;
    return lexer_take(lexer, TOKEN_CLOSE) && conclude_tuple(phrase, lexer, &tuple);
}

/* The rest of "A -> C", "a->1->c" or "A to C". "1-3. Move..." labels a range of steps. */
static bool read_route(Phrase *phrase, Lexer *lexer, Tuple *tuple) {
    bool numbers = tuple->items[0].form & NUMERIC,
         may_be_range = numbers && lexer->kind == TOKEN_DASH;
    PlaceName *last = &tuple->items[tuple->count++];
    phrase->is_attempt = lexer->kind & (TOKEN_ARROW | TOKEN_BACK_ARROW);
    if (!lexer_take(lexer, TOWARDS | TOKEN_DASH) || !place_take(lexer, last))
        return false;
    phrase->is_attempt = true;
    if (lexer->dialect->pieces && !numbers && last->form == NAME_NUMBER &&
        lexer_take(lexer, TOKEN_ARROW)) {
        phrase->step.move.piece = phrase_piece_number(last->value);
        if (!place_take(lexer, last))
            return false;
    }
    return !(may_be_range && lexer->kind & (TOKEN_STOP | TOKEN_COLON) &&
             lexer_after(*lexer).kind != TOKEN_END) &&
           conclude_tuple(phrase, lexer, tuple);
}

/* A route, "A C" or "1,1,3". Among jugs and stones, numbers side by side are a position. */
static bool read_bare(Phrase *phrase, Lexer *lexer, bool after_bracket) {
    Tuple tuple;
    take_tuple(lexer, &tuple);
    if (tuple.count == 0 ||
        (tuple.count == 2 && lexer->kind & (WORD_AFTER_SOURCE | WORD_AFTER_SINK)))
        return false;
    bool numbers = tuple.items[0].form & NUMERIC, pegs = lexer->dialect->pieces;
    if (lexer->kind & (TOWARDS | TOKEN_BACK_ARROW | (pegs || !numbers ? TOKEN_DASH : 0)) &&
        (tuple.count == 1 || (tuple.count == 2 && pegs && numbers)))
        return read_route(phrase, lexer, &tuple);
    phrase->is_tuple = true;
    phrase->is_attempt = pegs ? tuple.count == 2 || (tuple.count > 2 && numbers)
                              : !lexer->dialect->capacities && tuple.count == 2 && !numbers;
    /* "[2, 1" may be the start of "[2, 1, 3]". */
    bool cut_short = after_bracket && tuple.has_commas && lexer->kind != TOKEN_CLOSE;
    return phrase->is_attempt && !cut_short && conclude_tuple(phrase, lexer, &tuple);
}

/* An action is a verb, or a step's number, or a whole move. */
static bool read_action(Phrase *phrase, Lexer *lexer, Kinds *seen) {
    if (lexer_after(*lexer).kind & (TOKEN_COMMA | TOKEN_CLOSE)) {
        phrase->verb |= lexer->kind & VERBS;
        return lexer_take(lexer, VERBS | TOKEN_NUMBER);
    }
    bool is_first = !(*seen & (WORD_FROM | WORD_TO | WORD_PLACE));
    Move before = phrase->step.move;
    *seen |= WORD_FROM | WORD_TO | WORD_PLACE;
    phrase_read(phrase, lexer, NULL, false);
    phrase->step.move.piece = before.piece != 0 ? before.piece : phrase->step.move.piece;
    phrase->names[OBJECT].form = NAME_NONE;
    return is_first && phrase->doubt != DOUBT_NO_MOVE;
}

/* One key and value of {"from": 1, "to": 3}. `seen` gathers the keys. */
static bool read_member(Phrase *phrase, Lexer *lexer, Kinds *seen) {
    Kinds key = lexer->kind;
    uint64_t piece = 0;
    if (*seen & key || !LEXER_MATCH(lexer, NULL, key, MAYBE(WORD_PLACE), ASSIGNS))
        return false;
    *seen |= key;
    if (key & (WORD_FROM | WORD_TO | WORD_PLACE))
        return place_take(lexer, &phrase->names[key == WORD_FROM ? SOURCE
                                                : key == WORD_TO ? SINK
                                                                 : OBJECT]);
    if (key & (WORD_MOVE | WORD_ANSWER))
        return read_action(phrase, lexer, seen);
    Kinds items = ANY(TOKEN_NUMBER | TOKEN_COMMA);
    if (key == WORD_STATE)
        return LEXER_MATCH(lexer, NULL, TOKEN_OPEN, items, items, TOKEN_CLOSE);
    if (key != WORD_PIECE || !lexer->dialect->pieces || !LEXER_MATCH(lexer, &piece, TOKEN_NUMBER))
        return key == WORD_STEP && lexer_take(lexer, TOKEN_NUMBER);
    phrase->step.move.piece = phrase_piece_number(piece);
    return true;
}

static bool read_record(Phrase *phrase, Lexer *lexer) {
    Kinds seen = 0;
    bool read = read_member(phrase, lexer, &seen);
    while (read && lexer_take(lexer, TOKEN_COMMA))
        read = read_member(phrase, lexer, &seen);
    phrase->is_tuple = true;
    phrase->is_attempt =
        seen & (WORD_FROM | WORD_TO) || phrase->verb & (WORD_FILL | WORD_EMPTY | WORD_POUR);
    return read && lexer->kind == TOKEN_CLOSE && phrase_conclude(phrase, lexer->transcript);
}

/* A verb's colon is a key's only if the verb is quoted. */
static bool starts_record(Lexer lexer, Kinds verbs) {
    bool is_key =
        lexer_is_known_word(&lexer) &&
        (!(lexer.kind & verbs) || span_starts_with((Span){lexer.text.end, lexer.end}, "\""));
    return is_key && LEXER_MATCH(&lexer, NULL, lexer.kind, MAYBE(WORD_PLACE), ASSIGNS);
}

static bool read_any(Phrase *phrase, Lexer *lexer, const Move *previous, bool after_bracket) {
    Kinds verbs = lexer->dialect->capacities ? VERBS : WORD_MOVE | WORD_POUR | WORD_DOUBLE;
    Lexer start = *lexer, furthest;
    if (after_bracket && starts_record(start, verbs))
        return read_record(phrase, lexer);
    bool read = read_bare(phrase, lexer, after_bracket);
    if (phrase->is_attempt)
        return read;
    *lexer = start;
    phrase->is_attempt =
        (start.kind & verbs && !lexer_is_hangul(lexer)) || span_equals(start.text, "repeat");
    if (start.kind & verbs && LEXER_MATCH(lexer, NULL, verbs, TOKEN_OPEN)) {
        phrase->verb = start.kind & verbs;
        return read_arguments(phrase, lexer);
    }
    bool is_korean = sentence_gather(phrase, lexer, previous, &furthest);
    bool opens = start.kind & (verbs | WORD_FROM | WORD_PIECE) ||
                 (start.kind & (SIZES | TOKEN_NUMBER) && phrase->step.move.piece != 0);
    if (!(opens || is_korean) || phrase->doubt == DOUBT_NO_MOVE ||
        !phrase_conclude(phrase, lexer->transcript)) {
        *lexer = furthest;
        return false;
    }
    phrase->is_tuple = false;
    return phrase->is_attempt = true;
}

void phrase_read(Phrase *phrase, Lexer *lexer, const Move *previous, bool after_bracket) {
    *phrase = (Phrase){0};
    if (!read_any(phrase, lexer, previous, after_bracket))
        phrase->doubt = DOUBT_NO_MOVE;
    else
        sentence_take_piece_aside(phrase, lexer);
    /* With no more than the beginning of an arrow, a word or a name. */
    phrase->is_cut =
        phrase->doubt == DOUBT_NO_MOVE &&
        LEXER_MATCH(lexer, NULL, ANY(WORD_FILLER | WORD_PLACE | TOKEN_DASH | TOKEN_COMMA),
                    MAYBE(WORD_UNKNOWN), TOKEN_END);
}
