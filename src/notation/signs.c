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
    const Puzzle *puzzle = start->transcript->replay.puzzle;
    Lexer second = lexer_after(*start);
    if (name.form == NAME_LETTER && start->kind & TOKEN_LETTER)
        return name.value < (uint64_t)puzzle->places && !(*start->text.at == 'a' && second.is_word);
    if (name.form == NAME_CAPACITY)
        return start->kind != TOKEN_NUMBER;
    return name.form != NAME_NUMBER && (name.form != NAME_SIDE || start->kind == WORD_FILLER);
}

static unsigned place_signs(const Signs *signs, const Lexer *start, const Lexer *after,
                            PlaceName name) {
    Lexer beyond = lexer_after(*after);
    PlaceName other;
    bool leads_on = after->kind & LEADS && place_take(&beyond, &other);
    bool is_small = name.form != NAME_NUMBER || name.value <= (uint64_t)start->transcript->places;
    bool is_amount = !start->has_pieces && name.form & NUMERIC && name.form != NAME_NUMBERED;
    if (leads_on && is_small && (!is_amount || signs->before & WORD_FROM) &&
        !(beyond.kind & ASSIGNS))
        return SIGN_ROUTE;
    if (signs->before & WORD_FROM && !is_amount)
        return SIGN_ROUTE;
    if (is_object(signs) && !(signs->before & WORD_IN))
        return SIGN_COMMAND;
    if (name.form != NAME_NUMBER && after->kind & (DESCRIBES | WORD_NOW | TOKEN_OPEN))
        return SIGN_STATEMENT;
    if (!is_plainly_place(start, name))
        return 0;
    if (signs->found & SIGN_ODD_START && signs->words == 1)
        return SIGN_COMMAND | SIGN_PLACE;
    if (signs->before & WORD_TO)
        return SIGN_TARGET;
    bool is_stated = signs->before & (WORD_IN | WORD_HAS) ||
                     (after->kind == TOKEN_NUMBER && signs->before & TOKEN_BAR);
    bool is_told = signs->found & SIGN_NUMBER && !(signs->found & SIGN_ODD_START);
    return !is_stated ? SIGN_PLACE : is_told ? SIGN_STATEMENT : 0;
}

/* "A is empty" and "(1 move)" ask for nothing. */
static bool is_verb(const Signs *signs, const Lexer *lexer) {
    if (!(lexer->kind & (VERBS | WORD_DOING)))
        return false;
    Lexer next = lexer_after(*lexer);
    bool has_object = next.kind & (ATOMS | WORD_IT | WORD_FILLER | WORD_PLACE | WORD_PIECE);
    if (lexer->kind & WORD_LEVEL)
        return has_object || !(signs->before & (DESCRIBES | WORD_UNTIL | TOKEN_OPEN));
    return has_object || next.kind & (WORD_TO | WORD_FROM | WORD_OUT) ||
           !(span_equals(lexer->text, "move") || span_equals(lexer->text, "place"));
}

/* "FillB", "Fill5", "FIL(2)". */
static bool is_run_together(const Lexer *lexer) {
    const char *end = lexer->text.end;
    return end[-1] < 'A' + PLACES_MAX || (end < lexer->end && (is_digit(*end) || *end == '('));
}

static unsigned token_signs(const Signs *signs, const Lexer *lexer) {
    Kinds kind = lexer->kind;
    if (kind & (WORD_IT | WORD_PIECE | WORD_PLACE))
        return is_object(signs) ? SIGN_COMMAND : 0;
    if (kind & (TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_ARROW))
        return signs->before == TOKEN_CLOSE && lexer_after(*lexer).kind == TOKEN_OPEN ? SIGN_LIST
                                                                                      : 0;
    if (kind == WORD_UNKNOWN)
        return SIGN_UNKNOWN | (signs->words == 0 ? SIGN_ODD_START : 0) |
               (is_run_together(lexer) ? SIGN_ATOM : 0);
    return kind & (WORD_HAS | WORD_ANSWER | TOKEN_EQUALS)                 ? SIGN_STATEMENT
           : kind & (WORD_HEDGE | WORD_THEN | WORD_OR | TOKEN_BACK_ARROW) ? SIGN_HEDGE
           : kind == WORD_PIECES && !(signs->found & SIGN_ROUTE)          ? SIGN_PLURAL
           : kind == WORD_RETRACT                                         ? SIGN_RETRACT
           : kind == TOKEN_FOREIGN                                        ? SIGN_FOREIGN
                                                                          : 0;
}

void signs_take(Signs *signs, Lexer *lexer) {
    Lexer start = *lexer;
    PlaceName name;
    bool is_place = place_take(lexer, &name);
    if (is_place) {
        signs->found |= (start.kind == TOKEN_NUMBER                            ? SIGN_NUMBER
                         : is_plainly_place(&start, name) || signs->words == 0 ? SIGN_ATOM
                                                                               : 0) |
                        place_signs(signs, &start, lexer, name);
    } else {
        signs->found |= token_signs(signs, lexer);
        lexer_advance(lexer);
    }
    /* "The transfer" is a noun. */
    if (!is_place && span_equals(start.text, "the") && lexer->kind & VERBS)
        lexer_advance(lexer);
    bool is_hyphen = start.kind == TOKEN_DASH && lexer->kind == WORD_UNIT;
    if (!is_place && (is_hyphen || start.kind & (WORD_FILLER | WORD_NOW | WORD_UNIT | SIZES)))
        return;
    bool is_word = is_place || start.is_word;
    signs->since_verb += is_word || start.kind == TOKEN_OPEN ? is_word : OBJECT_REACH;
    if (!is_place && is_verb(signs, &start)) {
        signs->found |= SIGN_VERB | (start.kind & VERBS ? SIGN_OWN_VERB : 0);
        signs->since_verb = 0;
    }
    signs->early = signs->words < OPENING_WORDS && !(signs->early & (SIGN_COMMAND | SIGN_ROUTE))
                       ? signs->found
                       : signs->early;
    signs->words += is_word;
    signs->before = is_place ? WORD_PLACE : start.kind;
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
    return signs.early & (SIGN_COMMAND | SIGN_ROUTE) && !(signs.early & SIGN_STATEMENT) &&
           !(signs.found & SIGN_PLURAL);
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
