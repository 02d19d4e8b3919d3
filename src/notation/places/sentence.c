#include "notation/places/sentence.h"

#define AFTER_PLACE (WORD_AFTER_SOURCE | WORD_AFTER_SINK)
#define ONE_PLACE_VERBS (WORD_FILL | WORD_EMPTY | WORD_DOUBLE)

enum { PARTS_MAX = 6 };

/* A few words in brackets that say the same again: "disk 1 (small)", "peg A (the source)". */
static void skip_gloss(Lexer *lexer, Kinds allowed) {
    Kinds word = MAYBE(allowed | WORD_FILLER | WORD_UNKNOWN | WORD_PLACE | TOKEN_LETTER | SIZES);
    LEXER_MATCH(lexer, TOKEN_OPEN, word, word, word, TOKEN_CLOSE);
}

/* English puts the verb before the places: "A empty" has none. "두 배로" is one verb. */
static bool take_verb(Phrase *phrase, Lexer *lexer) {
    if (lexer->kind == TOKEN_FOREIGN && lexer_after(*lexer).kind & WORD_DOUBLE)
        lexer_advance(lexer);
    bool is_out = lexer->kind == WORD_OUT && phrase->verb & ~(Kinds)WORD_FILL;
    Kinds verb = lexer->kind & (phrase->verb ? phrase->verb : VERBS);
    if (!is_out && (!verb || (phrase->places > 0 && !lexer->is_hangul)))
        return false;
    phrase->is_korean |= lexer->is_hangul;
    phrase->verb = is_out ? WORD_EMPTY : verb;
    return lexer_take(lexer, lexer->kind);
}

/* "The smallest disk", "the second largest disk". A plain "big" is clear only among a few. */
static bool take_sized_piece(Phrase *phrase, Lexer *lexer) {
    int count = lexer->reader->pieces, inwards = lexer_take_text(lexer, "second");
    lexer_take(lexer, inwards ? TOKEN_DASH : 0);
    Kinds size = lexer->kind;
    bool is_extreme = size & SIZES && to_lower(lexer->text.end[-1]) == 't';
    if (!lexer_take(lexer, SIZES) ||
        !(lexer_take(lexer, WORD_PIECE) || (size != WORD_MIDDLE && lexer->kind == WORD_FROM)))
        return false;
    if (size == WORD_MIDDLE ? count != 3 : !is_extreme && count > 3)
        phrase->doubt = DOUBT_NO_MOVE;
    int piece = size == WORD_SMALL ? 1 + inwards : size == WORD_LARGE ? count - inwards : 2;
    phrase->step.move.piece = piece_numbered((u128)MAX(piece, 0));
    return true;
}

/* "Disk 1", "1 from" or "1번 원판". But "1 disk" is a count, and "1번 기둥" a peg. */
static bool take_piece_number(Phrase *phrase, Lexer *lexer, bool has_noun) {
    lexer_take(lexer, has_noun ? TOKEN_COMMENT : 0);
    if (!lexer_take(lexer, TOKEN_NUMBER))
        return has_noun && TAKE_PIECE(phrase, lexer, PIECE_ASIDE);
    if (has_noun
            ? lexer->is_hangul && lexer->kind & (WORD_PLACE | AFTER_PLACE)
            : lexer->kind != WORD_FROM && !lexer_take(lexer, lexer->is_hangul ? WORD_PIECE : 0))
        return false;
    phrase->step.move.piece = piece_numbered(lexer->number);
    phrase->step.may_count = !has_noun && lexer->kind == WORD_FROM;
    return true;
}

static bool take_piece(Phrase *phrase, Lexer *lexer) {
    if (!lexer->has_pieces || phrase->has_piece || (phrase->places > 0 && !phrase->is_korean))
        return false;
    bool has_noun =
        lexer_take(lexer, WORD_PIECE) || LEXER_TRY(lexer, take_sized_piece(phrase, lexer));
    if (!LEXER_TRY(lexer, take_piece_number(phrase, lexer, has_noun)) && !has_noun)
        return false;
    if (phrase->step.move.piece != 0)
        skip_gloss(lexer, WORD_PIECE | TOKEN_NUMBER);
    lexer_take(lexer, WORD_ANSWER);
    return phrase->has_piece = true;
}

/* "The last 2 litres from". Without that "from", it would name a jug. */
static bool take_amount(Phrase *phrase, Lexer *lexer) {
    if (!lexer->has_liquid || lexer->kind != TOKEN_NUMBER || phrase->places > 0 ||
        phrase->verb == WORD_FILL ||
        !LEXER_TRY(lexer, LEXER_MATCH(lexer, TOKEN_NUMBER, UNIT, ANY(WORD_FILLER)) &&
                              lexer->kind == WORD_FROM))
        return false;
    phrase->step.amount = lexer->number;
    return phrase->step.states_amount = true;
}

/* Returns ROLES if no place can come next. */
static Role take_mark(const Phrase *phrase, Lexer *lexer) {
    bool needs_two = !(phrase->verb & ONE_PLACE_VERBS),
         pours_on = lexer->has_liquid && phrase->places > 0;
    if (lexer_take(lexer, WORD_FROM)) {
        lexer_skip(lexer, lexer->has_liquid ? WORD_FILLER | WORD_IN | WORD_FROM | TOKEN_COLON : 0);
        return SOURCE;
    }
    if (lexer_take(lexer, WORD_TO | (needs_two ? TOKEN_ARROW : 0) | (pours_on ? WORD_IN : 0)))
        return SINK;
    lexer_take(lexer, phrase->places == 0 ? 0 : TOKEN_DASH | (pours_on ? TOKEN_COMMA : 0));
    return phrase->places == 0 ? OBJECT : needs_two ? SINK : ROLES;
}

/* Only after a fill is it clear which jug "it" is. */
static bool take_name(const Move *previous, Lexer *lexer, Role role, PlaceName *name) {
    bool is_it =
        role != SINK && previous && previous->from == OUTSIDE && lexer_take(lexer, WORD_IT);
    if (!is_it && place_take(lexer, name))
        return true;
    *name = (PlaceName){NAME_KNOWN, is_it ? previous->to : OUTSIDE, .capacity = 0};
    return is_it || (role != OBJECT && lexer->has_liquid &&
                     LEXER_MATCH(lexer, ANY(WORD_FILLER), WORD_OUTSIDE));
}

static bool take_place(Phrase *phrase, Lexer *lexer) {
    Kinds mark = phrase->is_korean ? 0 : lexer->kind;
    Role role = phrase->is_korean ? OBJECT : take_mark(phrase, lexer);
    PlaceName name;
    if (role == ROLES || !take_name(phrase->previous, lexer, role, &name)) {
        /* "Empty A into" is not yet a move, but "fill A to the brim" is. */
        if (mark & (phrase->verb == WORD_EMPTY ? WORD_TO | WORD_IN : WORD_FROM))
            phrase->doubt = DOUBT_NO_MOVE;
        return false;
    }
    if (lexer->is_hangul && !phrase->verb && !(mark & (WORD_FROM | WORD_TO | TOKEN_ARROW))) {
        lexer_take(lexer, WORD_PLACE);
        role = lexer->kind == WORD_AFTER_SOURCE ? SOURCE
               : lexer->kind == WORD_AFTER_SINK ? SINK
                                                : OBJECT;
        lexer_take(lexer, AFTER_PLACE);
        phrase->is_korean = true;
    }
    if (phrase->names[role].form)
        return false;
    if (role == SOURCE && !lexer->has_liquid)
        skip_gloss(lexer, WORD_FROM | WORD_LEFT | WORD_RIGHT);
    if (mark == WORD_TO && lexer->has_pieces && phrase->step.move.piece == 0 &&
        phrase->names[OBJECT].form == NAME_NUMBER)
        phrase->doubt = DOUBT_DISK_OR_PEG;
    phrase->names[role] = name;
    return ++phrase->places;
}

static bool take_part(Phrase *phrase, Lexer *lexer) {
    if (phrase->places == 0)
        lexer_skip(lexer,
                   WORD_FILLER | TOKEN_COLON | TOKEN_COMMA | (lexer->has_liquid ? WORD_IN : 0));
    else if (phrase->is_korean || phrase->verb & ONE_PLACE_VERBS)
        lexer_skip(lexer, WORD_FILLER);
    if (span_equals(lexer->text, "with"))
        LEXER_MATCH(lexer, WORD_HARMLESS, WORD_FILLER, ANY(WORD_FILLER));
    return take_verb(phrase, lexer) || take_piece(phrase, lexer) || take_amount(phrase, lexer) ||
           take_place(phrase, lexer);
}

Lexer sentence_gather(Phrase *phrase, Lexer *lexer) {
    Lexer ahead = *lexer;
    for (int parts = 0; parts < PARTS_MAX && (phrase->places < 2 || phrase->is_korean) &&
                        ahead.kind != TOKEN_END && take_part(phrase, &ahead);
         parts++)
        *lexer = ahead;
    if (phrase->is_korean && !phrase->verb && phrase->names[OBJECT].form)
        phrase->doubt = DOUBT_NO_MOVE;
    return ahead;
}
