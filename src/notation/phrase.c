/* The readers here return whether the text had their form. */
#include "notation/phrase.h"

#define ARROWS (TOKEN_ARROW | TOKEN_BACK_ARROW)

bool phrase_conclude(Phrase *phrase, Transcript *transcript) {
    PlaceName *names = phrase->names;
    Move *move = &phrase->step.move;
    bool has_liquid = transcript->capacities;
    Role role = phrase->verb & (WORD_FILL | WORD_DOUBLE) ? SINK : SOURCE;
    /* "1 to C" is more likely a disk and a peg than two pegs. */
    unsigned forms = names[OBJECT].form | names[SINK].form;
    bool is_mixed =
        forms & NAME_NUMBER && forms & ~(unsigned)NUMERIC && !(has_liquid && phrase->verb);
    if ((names[OBJECT].form && (names[role].form || is_mixed)) ||
        (!has_liquid && phrase->verb & (WORD_FILL | WORD_EMPTY)))
        return false;
    names[role] = names[OBJECT].form ? names[OBJECT] : names[role];
    if (!names[SOURCE].form && (move->piece != 0 || phrase->verb == WORD_FILL))
        names[SOURCE] = (PlaceName){NAME_KNOWN, has_liquid ? OUTSIDE : ANY_PLACE, 0};
    if (!names[SINK].form && phrase->verb == WORD_EMPTY)
        names[SINK] = (PlaceName){NAME_KNOWN, OUTSIDE, 0};
    if (!names[SOURCE].form || !names[SINK].form)
        return false;
    Doubt from = place_resolve(transcript, names[SOURCE], &move->from),
          to = place_resolve(transcript, names[SINK], &move->to);
    phrase->doubt = phrase->doubt ? phrase->doubt : from ? from : to;
    return phrase->doubt || move->from != OUTSIDE || move->to != OUTSIDE;
}

typedef struct Tuple {
    size_t count;
    PlaceName items[4]; /* a fourth shows that there are too many */
    Kinds comma, link;  /* between the first two, and before the last */
} Tuple;

/* Names parted all by commas or all by spaces, or with a link before the last: "A -> C", "1 A to
 * C", "a->1->c". Among jugs and stones, numbers with a dash between them are a position. */
static void take_tuple(Lexer *lexer, Tuple *tuple) {
    PlaceName *items = tuple->items, *next = items + place_take(lexer, items);
    tuple->comma = lexer->kind & TOKEN_COMMA;
    while (next > items && next < items + COUNT_OF(tuple->items) && lexer->kind != TOKEN_END &&
           LEXER_TRY(lexer,
                     (!tuple->comma || lexer_take(lexer, TOKEN_COMMA)) && place_take(lexer, next)))
        next++;
    bool numbers = next > items && items->form & NUMERIC,
         may_link = next == items + 1 || (next == items + 2 && lexer->has_pieces && numbers);
    Kinds links = WORD_TO | ARROWS | (lexer->has_pieces || !numbers ? TOKEN_DASH : 0);
    tuple->link = may_link ? lexer->kind & links : 0;
    bool is_route =
        lexer_take(lexer, tuple->link & ~(Kinds)TOKEN_BACK_ARROW) && place_take(lexer, next);
    if (is_route && lexer->has_pieces && !numbers && next->form == NAME_NUMBER &&
        lexer_take(lexer, TOKEN_ARROW)) {
        PlaceName source = items[0];
        items[0] = *next;
        *next++ = source;
        is_route = place_take(lexer, next);
    }
    tuple->count = tuple->link && !is_route ? 0 : (size_t)(next - items) + is_route;
}

static bool conclude_tuple(Phrase *phrase, const Lexer *lexer, const Tuple *tuple) {
    bool has_piece = tuple->count == 3 && lexer->has_pieces && tuple->items[0].form & NUMERIC;
    if (tuple->count != (phrase->verb & (WORD_FILL | WORD_EMPTY) ? 1U : 2U + has_piece))
        return false;
    phrase->step.move.piece = has_piece ? piece_numbered(tuple->items[0].value) : 0;
    phrase->names[OBJECT] = tuple->items[has_piece];
    phrase->names[SINK] = tuple->count > 1 ? tuple->items[tuple->count - 1] : (PlaceName){0};
    return phrase_conclude(phrase, lexer->transcript);
}

/* The rest of FILL(1), POUR(2,1) or move(1, "A", "C"). */
static bool read_arguments(Phrase *phrase, Lexer *lexer) {
    Tuple tuple;
    take_tuple(lexer, &tuple);
    for (size_t i = 0; i < tuple.count; i++)
        if (tuple.items[i].form == NAME_NUMBER && lexer->has_liquid)
            tuple.items[i].form = NAME_ARGUMENT;
    return lexer_take(lexer, TOKEN_CLOSE) && conclude_tuple(phrase, lexer, &tuple);
}

/* "1-3. Move..." labels a range of steps, and "[2, 1" may be the start of "[2, 1, 3]". */
static bool read_bare(Phrase *phrase, Lexer *lexer, bool after_bracket) {
    Tuple tuple;
    take_tuple(lexer, &tuple);
    bool numbers = tuple.count > 0 && tuple.items[0].form & NUMERIC;
    bool is_pair = tuple.count == 2 && !(lexer->kind & (WORD_AFTER_SOURCE | WORD_AFTER_SINK));
    phrase->is_tuple = !tuple.link;
    phrase->is_attempt = tuple.link          ? tuple.count > 0 || tuple.link & ARROWS
                         : lexer->has_pieces ? is_pair || (tuple.count > 2 && numbers)
                                             : is_pair && !lexer->has_liquid && !numbers;
    bool is_range = numbers && tuple.link == TOKEN_DASH &&
                    lexer->kind & (TOKEN_STOP | TOKEN_COLON) &&
                    lexer_after(*lexer).kind != TOKEN_END;
    bool is_open = after_bracket && tuple.comma && !tuple.link && lexer->kind != TOKEN_CLOSE;
    return phrase->is_attempt && !is_range && !is_open && conclude_tuple(phrase, lexer, &tuple);
}

/* A verb's colon is a key's only if the verb is quoted. */
Kinds phrase_take_key(Lexer *lexer) {
    Kinds key = lexer->kind;
    bool is_key = lexer->is_word && !(key & (WORD_UNKNOWN | TOKEN_FOREIGN)) &&
                  (!(key & VERBS) || span_starts_with((Span){lexer->text.end, lexer->end}, "\""));
    return is_key && LEXER_MATCH(lexer, key, MAYBE(WORD_PLACE), ASSIGNS) ? key : 0;
}

/* An action is a verb, or a step's number, or a whole move. */
static bool read_value(Phrase *phrase, Lexer *lexer, Kinds key) {
    Kinds items = ANY(TOKEN_NUMBER | TOKEN_COMMA);
    Role role = key == WORD_FROM ? SOURCE : key == WORD_TO ? SINK : OBJECT;
    if (key & (WORD_FROM | WORD_TO | WORD_PLACE))
        return !phrase->names[role].form && place_take(lexer, &phrase->names[role]);
    if (key == WORD_PIECE)
        return TAKE_PIECE(phrase, lexer, TOKEN_NUMBER);
    if (key == WORD_STATE)
        return LEXER_MATCH(lexer, TOKEN_OPEN, items, items, TOKEN_CLOSE);
    if (!(key & (WORD_MOVE | WORD_ANSWER)) ||
        lexer_after(*lexer).kind & (TOKEN_COMMA | TOKEN_CLOSE)) {
        phrase->verb |= lexer->kind & VERBS;
        return key & (WORD_MOVE | WORD_ANSWER | WORD_STEP) &&
               lexer_take(lexer, VERBS | TOKEN_NUMBER);
    }
    Phrase before = *phrase;
    phrase_read(phrase, lexer, NULL, false);
    phrase->step.move.piece =
        before.step.move.piece ? before.step.move.piece : phrase->step.move.piece;
    phrase->names[OBJECT].form = 0;
    phrase->is_attempt = true;
    return !(before.names[SOURCE].form | before.names[SINK].form | before.names[OBJECT].form) &&
           phrase->doubt != DOUBT_NO_MOVE;
}

/* The rest of {"from": 1, "to": 3}, after its first key. */
static bool read_record(Phrase *phrase, Lexer *lexer, Kinds key) {
    Kinds seen = key;
    bool read = read_value(phrase, lexer, key);
    for (; read && lexer_take(lexer, TOKEN_COMMA); seen |= key)
        read = (key = phrase_take_key(lexer)) && !(seen & key) && read_value(phrase, lexer, key);
    phrase->is_tuple = true;
    phrase->is_attempt |= seen & (WORD_FROM | WORD_TO) || phrase->verb & ~(Kinds)WORD_MOVE;
    return read && lexer->kind == TOKEN_CLOSE && phrase_conclude(phrase, lexer->transcript);
}

static bool read_any(Phrase *phrase, Lexer *lexer, bool after_bracket) {
    Kinds key = after_bracket ? phrase_take_key(lexer) : 0;
    Lexer start = *lexer;
    bool read = key ? read_record(phrase, lexer, key) : read_bare(phrase, lexer, after_bracket);
    if (key || phrase->is_attempt)
        return read;
    *lexer = start;
    Kinds verb = start.kind & (lexer->has_liquid ? VERBS : WORD_MOVE | WORD_POUR | WORD_DOUBLE);
    phrase->is_tuple = false;
    phrase->is_attempt = (verb && !start.is_hangul) || span_equals(start.text, "repeat");
    if (verb && LEXER_MATCH(lexer, verb, TOKEN_OPEN)) {
        phrase->verb = verb;
        return read_arguments(phrase, lexer);
    }
    Lexer furthest = sentence_gather(phrase, lexer);
    bool opens = verb || phrase->is_korean || start.kind & (WORD_FROM | WORD_PIECE) ||
                 (start.kind & (SIZES | TOKEN_NUMBER) && phrase->step.move.piece != 0);
    if (opens && phrase->doubt != DOUBT_NO_MOVE && phrase_conclude(phrase, lexer->transcript))
        return phrase->is_attempt = true;
    *lexer = furthest;
    return false;
}

void phrase_read(Phrase *phrase, Lexer *lexer, const Move *previous, bool after_bracket) {
    *phrase = (Phrase){.previous = previous};
    if (!read_any(phrase, lexer, after_bracket))
        phrase->doubt = DOUBT_NO_MOVE;
    else if (lexer->kind == TOKEN_OPEN)
        (void)TAKE_PIECE(phrase, lexer, PIECE_ASIDE);
    /* With no more than the beginning of an arrow, a word or a name. */
    phrase->is_cut = phrase->doubt == DOUBT_NO_MOVE &&
                     LEXER_MATCH(lexer, ANY(WORD_FILLER | WORD_PLACE | TOKEN_DASH | TOKEN_COMMA),
                                 MAYBE(WORD_UNKNOWN), TOKEN_END);
}
