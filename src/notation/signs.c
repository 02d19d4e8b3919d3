#include "notation/signs.h"

#define DESCRIBES (WORD_HAS | ASSIGNS)
#define LEADS (WORD_TO | TOKEN_ARROW | TOKEN_BACK_ARROW | WORD_AFTER_SOURCE)

/* A verb's object comes within this many words. */
enum { OBJECT_REACH = 3, OPENING_WORDS = 6 };

static bool is_object(const Signs *signs) {
    return signs->found & SIGN_VERB && signs->since_verb < OBJECT_REACH;
}

/* "I", "n" and "a good start" are no places, and a bare number or "5L" is one only on a route. */
static bool is_plainly_place(const Lexer *start, PlaceName name) {
    if (name.form == NAME_LETTER && start->kind & TOKEN_LETTER)
        return name.value < (uint64_t)start->transcript->places &&
               !(*start->text.at == 'a' && lexer_after(*start).is_word);
    return name.form == NAME_SIDE ? start->kind == WORD_FILLER
                                  : start->kind != TOKEN_NUMBER || !(name.form & NUMERIC);
}

static bool is_on_route(const Signs *signs, Lexer after, PlaceName name) {
    bool is_from = signs->before & WORD_FROM;
    bool is_amount = !after.has_pieces && name.form & NUMERIC && name.form != NAME_NUMBERED;
    bool is_large = name.form == NAME_NUMBER && name.value > (uint64_t)after.transcript->places;
    bool leads_on = !is_large && lexer_take(&after, LEADS) && place_take(&after, &name) &&
                    !(after.kind & ASSIGNS);
    return is_amount ? is_from && leads_on : is_from || leads_on;
}

static unsigned place_signs(const Signs *signs, const Lexer *after, PlaceName name, bool is_plain) {
    if (is_on_route(signs, *after, name))
        return SIGN_ROUTE;
    if (is_object(signs) && !(signs->before & WORD_IN))
        return SIGN_COMMAND;
    if (name.form != NAME_NUMBER && after->kind & (DESCRIBES | WORD_NOW | TOKEN_OPEN))
        return SIGN_STATEMENT;
    if (!is_plain)
        return 0;
    if (signs->found & SIGN_ODD_START && signs->words == 1)
        return SIGN_COMMAND | SIGN_PLACE;
    if (!(signs->before & (WORD_IN | WORD_HAS | (after->kind == TOKEN_NUMBER ? TOKEN_BAR : 0))))
        return signs->before & WORD_TO ? SIGN_TARGET : SIGN_PLACE;
    return signs->found & SIGN_NUMBER && !(signs->found & SIGN_ODD_START) ? SIGN_STATEMENT : 0;
}

/* "A is empty" and "(1 move)" ask for nothing. */
static bool is_verb(const Signs *signs, const Lexer *word, Kinds next) {
    bool has_object = next & (ATOMS | WORD_IT | WORD_FILLER | WORD_PLACE | WORD_PIECE);
    if (word->kind & WORD_LEVEL)
        return has_object || !(signs->before & (DESCRIBES | WORD_UNTIL | TOKEN_OPEN) ||
                               (next & (TOKEN_STOP | TOKEN_END) && signs->words > 1));
    return has_object || next & (WORD_TO | WORD_FROM | WORD_OUT) ||
           !(span_equals(word->text, "move") || span_equals(word->text, "place"));
}

/* "FillB", "Fill5", "FIL(2)". */
static bool is_run_together(const Lexer *lexer) {
    const char *end = lexer->text.end;
    return end[-1] < 'A' + lexer->transcript->places ||
           (end < lexer->end && (is_digit(*end) || *end == '('));
}

static unsigned token_signs(const Signs *signs, const Lexer *token, Kinds next) {
    Kinds kind = token->kind;
    if (kind & (VERBS | WORD_DOING))
        return !is_verb(signs, token, next) ? 0 : SIGN_VERB | (kind & VERBS ? SIGN_OWN_VERB : 0);
    if (kind == WORD_PLACE && token->has_pieces && signs->words == 0 && next == WORD_HAS)
        return SIGN_PLURAL; /* "The tower has been moved" */
    if (kind & (WORD_IT | WORD_PIECE | WORD_PLACE))
        return is_object(signs) ? SIGN_COMMAND : 0;
    if (kind & (TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_ARROW))
        return signs->before == TOKEN_CLOSE && next == TOKEN_OPEN ? SIGN_LIST : 0;
    if (kind == WORD_UNKNOWN)
        return SIGN_UNKNOWN | (signs->words == 0 ? SIGN_ODD_START : 0) |
               (is_run_together(token) ? SIGN_ATOM : 0);
    return kind & (WORD_HAS | WORD_ANSWER | TOKEN_EQUALS)                 ? SIGN_STATEMENT
           : kind & (WORD_HEDGE | WORD_THEN | WORD_OR | TOKEN_BACK_ARROW) ? SIGN_HEDGE
           : kind == WORD_PIECES && !(signs->found & SIGN_ROUTE)          ? SIGN_PLURAL
           : kind == WORD_RETRACT                                         ? SIGN_RETRACT
           : kind == TOKEN_FOREIGN                                        ? SIGN_FOREIGN
                                                                          : 0;
}

/* "The transfer" is a noun, and "how to do it" asks for nothing. */
static bool take_idle_word(Lexer *lexer) {
    return (span_equals(lexer->text, "the") && LEXER_MATCH(lexer, WORD_FILLER, VERBS)) ||
           LEXER_TRY(lexer, lexer_take_text(lexer, "do it") && !lexer->is_word) ||
           lexer_take(lexer, WORD_FILLER | WORD_NOW | SIZES) || LEXER_MATCH(lexer, UNIT);
}

void signs_take(Signs *signs, Lexer *lexer) {
    Lexer start = *lexer;
    PlaceName name;
    bool is_place = place_take(lexer, &name), is_plain = is_place && is_plainly_place(&start, name);
    if (!is_place && (take_idle_word(lexer) || !lexer_take(lexer, start.kind)))
        return;
    unsigned found = is_place ? place_signs(signs, lexer, name, is_plain)
                              : token_signs(signs, &start, lexer->kind);
    if (is_place)
        found |= start.kind == TOKEN_NUMBER      ? SIGN_NUMBER
                 : is_plain || signs->words == 0 ? SIGN_ATOM
                                                 : 0;
    if (is_plain)
        signs->listed = name.value == signs->listed ? name.value + 1 : UINT64_MAX;
    if (found & (SIGN_COMMAND | SIGN_ROUTE) && signs->words < OPENING_WORDS &&
        !(signs->found & SIGN_STATEMENT))
        found |= SIGN_EARLY;
    bool is_word = is_place || start.is_word;
    size_t distance = is_word ? 1 : start.kind == TOKEN_OPEN ? 0 : OBJECT_REACH;
    signs->since_verb = found & SIGN_VERB ? 0 : signs->since_verb + distance;
    signs->found |= found;
    signs->words += is_word;
    signs->before = is_place ? WORD_PLACE : start.kind;
}

Signs signs_of(Lexer lexer) {
    Signs signs = {0};
    while (lexer.kind != TOKEN_END)
        signs_take(&signs, &lexer);
    signs.found |= signs.listed > 2 && signs.listed <= PLACES_MAX ? SIGN_STATEMENT : 0;
    return signs;
}

bool signs_show_step(Signs signs, bool is_numeric) {
    unsigned found = signs.found;
    if (found & (SIGN_PLURAL | SIGN_COMMAND | SIGN_ROUTE))
        return !(found & SIGN_PLURAL);
    return !(found & SIGN_STATEMENT) &&
           (found & SIGN_TARGET || (found & SIGN_FOREIGN && found & SIGN_ATOM) ||
            (found & SIGN_PLACE && signs.words <= 2 * (size_t)ITEM_WORDS_MAX) ||
            (signs.words <= ITEM_WORDS_MAX &&
             found & (SIGN_VERB | SIGN_ATOM | (is_numeric ? SIGN_NUMBER : 0))));
}

bool signs_show_command(Signs signs) {
    return signs.found & SIGN_EARLY && !(signs.found & SIGN_PLURAL);
}

bool signs_show_attempt(Signs signs) {
    unsigned found = signs.found;
    return found & (SIGN_OWN_VERB | SIGN_ROUTE | SIGN_LIST) ||
           (found & SIGN_VERB && found & (SIGN_ATOM | SIGN_NUMBER)) ||
           (found & SIGN_PLACE && !(found & SIGN_STATEMENT)) || signs_show_step(signs, false);
}

bool signs_only_state(Signs signs) {
    return !(signs.found & (SIGN_ACTIVE | SIGN_ODD_START)) &&
           (signs.found & SIGN_STATEMENT ||
            !(signs.found & (SIGN_HEDGE | SIGN_UNKNOWN | SIGN_ATOM | SIGN_NUMBER)));
}
