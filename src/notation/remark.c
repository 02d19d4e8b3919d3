#include "notation/remark.h"

#include "notation/signs.h"

#define SEPARATORS (TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP | WORD_THEN | WORD_AND)
#define ASIDE_MARKS (TOKEN_DASH | TOKEN_BAR | TOKEN_OPEN | TOKEN_COMMENT | ASSIGNS)
#define RUN_ON (WORD_FILLER | WORD_NOW | WORD_HARMLESS | TOKEN_CLOSE)

typedef struct Remark {
    Lexer *lexer;
    Phrase *phrase;
    Signs signs;
    int depth, groups; /* brackets opened in the remark: those still open, and all */
    bool is_listed, is_set_off, in_comment, has_pair;
} Remark;

/* Whether nothing but closing brackets has come since the move. */
static bool is_beside_move(const Remark *remark) {
    return remark->signs.words == 0 && remark->groups == 0;
}

/* Brackets hold the next move only in a list, where this move's own brackets have just closed. */
static bool take_next_move(Remark *remark, Phrase *next) {
    Lexer ahead = *remark->lexer;
    bool after_bracket = remark->signs.before == TOKEN_CLOSE,
         in_list = after_bracket && remark->groups == 0;
    if (!(ahead.kind & SEPARATORS) && !(in_list && ahead.kind == TOKEN_OPEN))
        return false;
    lexer_skip(&ahead, SEPARATORS | WORD_NOW);
    bool opens = ahead.kind == TOKEN_OPEN;
    if (opens && !in_list)
        return false;
    lexer_skip(&ahead, TOKEN_OPEN);
    /* The "2." of "1. A->B 2. A->C". */
    if (!opens)
        LEXER_MATCH(&ahead, NULL, MAYBE(WORD_STEP), TOKEN_NUMBER,
                    TOKEN_STOP | TOKEN_COLON | TOKEN_CLOSE);
    phrase_read(next, &ahead, &remark->phrase->step.move, opens);
    /* What stands between the commas of a list is one of its items, whatever it looks like. */
    bool is_item = remark->lexer->kind == TOKEN_COMMA && opens;
    /* After a position such as "A: 3, 2", more numbers belong to it. */
    bool ambiguous = next->is_tuple && !is_beside_move(remark) && !after_bracket;
    if (!(next->is_attempt || is_item) || ambiguous)
        return false;
    *remark->lexer = ahead;
    return true;
}

/* An aside may say the same move again in other words, or only where it goes. */
static bool take_restatement(Remark *remark) {
    Lexer ahead = *remark->lexer;
    Move move = remark->phrase->step.move;
    Phrase said;
    phrase_read(&said, &ahead, &move, false);
    if (said.is_tuple || said.doubt != DOUBT_NONE || !phrase_moves_agree(said.step.move, move)) {
        PlaceName name;
        uint8_t place = 0;
        ahead = *remark->lexer;
        if (remark->signs.words > 0 || !place_take(&ahead, &name) || name.form & NUMERIC ||
            ahead.kind != TOKEN_CLOSE ||
            place_resolve(remark->lexer->transcript, name, &place) != DOUBT_NONE ||
            place != move.to)
            return false;
    }
    *remark->lexer = ahead;
    remark->signs.before = WORD_HARMLESS;
    return true;
}

/* "Until A is full or B is empty" is the rule. Any other condition may stop a pour short. */
static bool take_condition(Lexer *lexer) {
    do {
        PlaceName name;
        lexer_advance(lexer);
        if (!place_take(lexer, &name))
            lexer_take(lexer, WORD_IT);
        if (!LEXER_MATCH(lexer, NULL, ANY(WORD_HAS | WORD_FILLER), WORD_LEVEL))
            return false;
    } while (lexer->kind == WORD_OR);
    return true;
}

/* "(2 litres)" alone is how much flows. */
static bool take_amount(Remark *remark) {
    Lexer ahead = lexer_after(*remark->lexer);
    uint64_t amount = 0;
    if (!ahead.dialect->flow ||
        !(LEXER_MATCH(&ahead, &amount, TOKEN_NUMBER, TOKEN_CLOSE) ||
          LEXER_MATCH(&ahead, &amount, TOKEN_NUMBER, UNIT, TOKEN_CLOSE | TOKEN_END)))
        return false;
    remark->phrase->step = (Step){remark->phrase->step.move, true, true, amount};
    *remark->lexer = ahead;
    return true;
}

static bool take_run_on(Remark *remark) {
    Lexer *lexer = remark->lexer;
    if (lexer_take(lexer, WORD_TO)) {
        lexer_skip(lexer, WORD_FILLER);
        return lexer->kind & (TOKEN_END | TOKEN_STOP | WORD_HARMLESS);
    }
    remark->is_set_off = span_equals(lexer->text, "so") || span_equals(lexer->text, "which");
    remark->signs.before = lexer->kind;
    return lexer_take(lexer, RUN_ON | (span_equals(lexer->text, "again") ? WORD_REPEAT : 0));
}

/* A comment may use the move's own verb, and speak of places freely, but not go on to more. */
static unsigned harmless_in_comment(const Remark *remark) {
    const Lexer *lexer = remark->lexer;
    Move move = remark->phrase->step.move;
    Kinds own = move.from == OUTSIDE ? WORD_FILL : move.to == OUTSIDE ? WORD_EMPTY : WORD_POUR;
    bool is_own =
        lexer->kind & own || !remark->lexer->dialect->capacities || remark->signs.before == WORD_TO;
    if (remark->signs.before == WORD_AND)
        return remark->signs.words > 1 ? SIGN_PLACE : 0;
    Lexer ahead = *lexer;
    Phrase said;
    phrase_read(&said, &ahead, NULL, false);
    bool is_move = said.doubt == DOUBT_NONE && lexer->kind != TOKEN_NUMBER;
    return is_move
               ? 0
               : SIGN_FOREIGN | SIGN_PLACE | SIGN_TARGET | SIGN_ROUTE | (is_own ? SIGN_VERB : 0);
}

/* Numbers are free, unless they count pieces or are a pair that may be a move. */
static bool check_number(Remark *remark) {
    Lexer next = lexer_after(*remark->lexer);
    if (!remark->lexer->dialect->pieces || remark->in_comment)
        return true;
    remark->has_pair |= remark->signs.before & TOKEN_COMMA || next.kind == TOKEN_NUMBER;
    return next.kind != WORD_PIECES || remark->signs.words > 0;
}

/* Takes at least one token, unless it is unsafe. */
static bool take_safe(Remark *remark) {
    Lexer *lexer = remark->lexer;
    if (lexer->kind == WORD_UNTIL && !remark->in_comment)
        return take_condition(lexer);
    if (is_beside_move(remark) && lexer->kind & (TOKEN_OPEN | TOKEN_COMMA | TOKEN_DASH) &&
        take_amount(remark))
        return true;
    remark->is_set_off |= lexer->kind & (ASIDE_MARKS | SEPARATORS | TOKEN_ARROW | WORD_HAS);
    if (!remark->is_set_off)
        return take_run_on(remark);
    if (remark->signs.before & ASIDE_MARKS && take_restatement(remark))
        return true;
    if (lexer->kind == TOKEN_NUMBER && !check_number(remark))
        return false;
    unsigned harmless = remark->in_comment ? harmless_in_comment(remark) : 0;
    harmless |= span_equals(lexer->text, "first") ? SIGN_HEDGE : 0;
    bool multiplies = span_equals(lexer->text, "x") && lexer_after(*lexer).kind == TOKEN_NUMBER;
    remark->groups += lexer->kind == TOKEN_OPEN;
    remark->depth +=
        (lexer->kind == TOKEN_OPEN) - (lexer->kind == TOKEN_CLOSE && remark->depth > 0);
    remark->in_comment |= lexer->kind == TOKEN_COMMENT;
    signs_take(&remark->signs, lexer);
    remark->signs.found &= ~harmless;
    return !multiplies && !(remark->signs.found & (SIGN_ACTIVE | SIGN_HEDGE));
}

/* Among pegs "(1, 3)" is a move, unless it is one of a bracket per peg. A few words that state
 * nothing, straight after a separator, are the next item of a list. */
static RemarkEnd conclude(const Remark *remark, RemarkEnd end) {
    const Signs *signs = &remark->signs;
    bool is_item = signs->found & SIGN_ATOM && !(signs->found & SIGN_STATEMENT) &&
                   remark->is_listed && (remark->groups == 0 || signs->found & SIGN_ODD_START) &&
                   signs->words <= ITEM_WORDS_MAX;
    return is_item || (remark->has_pair &&
                       remark->groups < remark->lexer->transcript->replay.puzzle->places)
               ? REMARK_UNSAFE
               : end;
}

RemarkEnd remark_skip(Lexer *lexer, Phrase *phrase, Phrase *next) {
    Remark remark = {.lexer = lexer, .phrase = phrase, .is_listed = lexer->kind & SEPARATORS};
    while (lexer->kind != TOKEN_END) {
        if (lexer->kind == TOKEN_ELLIPSIS)
            return conclude(&remark, REMARK_TRAILS_OFF);
        if (remark.depth == 0 && !remark.in_comment && take_next_move(&remark, next))
            return conclude(&remark, REMARK_MOVE_FOLLOWS);
        if (!take_safe(&remark))
            return REMARK_UNSAFE;
    }
    return conclude(&remark, REMARK_LINE_ENDS);
}
