#include "notation/sentence.h"

#define AFTER_PLACE (WORD_AFTER_SOURCE | WORD_AFTER_SINK)

enum { PARTS_MAX = 6 };

typedef struct Sentence {
    Phrase *phrase;
    Lexer *lexer;
    const Move *previous;
    int places;
    bool has_piece, is_korean;
} Sentence;

/* A few words in brackets that say the same again: "disk 1 (small)", "peg A (the source)". */
static void skip_gloss(Lexer *lexer, Kinds allowed) {
    Kinds word = MAYBE(allowed | WORD_FILLER | WORD_UNKNOWN | WORD_PLACE | TOKEN_LETTER | SIZES);
    LEXER_MATCH(lexer, NULL, TOKEN_OPEN, word, word, word, TOKEN_CLOSE);
}

/* English puts the verb before the places. In "A empty" it is no verb. */
static bool take_verb(Sentence *sentence) {
    Lexer *lexer = sentence->lexer;
    Kinds *verb = &sentence->phrase->verb;
    /* The "두" of "두 배로". */
    if (lexer->kind == TOKEN_FOREIGN && lexer_after(*lexer).kind == WORD_DOUBLE)
        lexer_advance(lexer);
    if (*verb && lexer->dialect->capacities && *verb != WORD_FILL && lexer_take(lexer, WORD_OUT)) {
        *verb = WORD_EMPTY;
        return true;
    }
    if (!(lexer->kind & (*verb ? *verb : VERBS)) ||
        (sentence->places > 0 && !lexer_is_hangul(lexer)))
        return false;
    sentence->is_korean |= lexer_is_hangul(lexer);
    *verb = lexer->kind & VERBS;
    lexer_advance(lexer);
    return true;
}

/* "The smallest disk", "the second largest disk". A plain "big" is clear only among a few. */
static bool take_sized_piece(Phrase *phrase, Lexer *lexer) {
    Lexer ahead = *lexer;
    int count = lexer->dialect->pieces(lexer->transcript->replay.puzzle),
        inwards = lexer_take_text(&ahead, "second");
    lexer_take(&ahead, inwards ? TOKEN_DASH : 0);
    Lexer size = ahead;
    if (!lexer_take(&ahead, SIZES) ||
        !(lexer_take(&ahead, WORD_PIECE) || (size.kind != WORD_MIDDLE && ahead.kind == WORD_FROM)))
        return false;
    bool is_extreme = span_equals((Span){size.text.end - strlen("est"), size.text.end}, "est");
    if (size.kind == WORD_MIDDLE ? count != 3 : !is_extreme && count > 3)
        phrase->doubt = DOUBT_NO_MOVE;
    int piece = size.kind == WORD_SMALL   ? 1 + inwards
                : size.kind == WORD_LARGE ? count - inwards
                                          : 2;
    phrase->step.move.piece = phrase_piece_number((u128)MAX(piece, 0));
    *lexer = ahead;
    return true;
}

bool sentence_take_piece_aside(Phrase *phrase, Lexer *lexer) {
    uint64_t number = 0;
    bool found = lexer->kind == TOKEN_OPEN && phrase->step.move.piece == 0 &&
                 LEXER_MATCH(lexer, &number, TOKEN_OPEN, WORD_PIECE, TOKEN_NUMBER, TOKEN_CLOSE);
    if (found)
        phrase->step.move.piece = phrase_piece_number(number);
    return found;
}

/* "Disk 1", "1 from" or "1번 원판". But "1 disk" is a count, and "1번 기둥" a peg. */
static bool take_piece_number(Phrase *phrase, Lexer *lexer, bool has_noun) {
    Lexer ahead = *lexer;
    uint64_t number = 0;
    if (has_noun)
        lexer_take_text(&ahead, "#");
    if (!LEXER_MATCH(&ahead, &number, TOKEN_NUMBER))
        return has_noun && sentence_take_piece_aside(phrase, lexer);
    bool is_korean = lexer_is_hangul(&ahead);
    if (is_korean && ahead.kind & (WORD_PLACE | AFTER_PLACE))
        return false;
    if (!has_noun && !(is_korean ? lexer_take(&ahead, WORD_PIECE) : ahead.kind == WORD_FROM))
        return false;
    phrase->step.move.piece = phrase_piece_number(number);
    *lexer = ahead;
    return true;
}

static bool take_piece(Sentence *sentence) {
    Lexer *lexer = sentence->lexer;
    if (!lexer->dialect->pieces || sentence->has_piece ||
        (sentence->places > 0 && !sentence->is_korean))
        return false;
    bool has_noun = take_sized_piece(sentence->phrase, lexer) || lexer_take(lexer, WORD_PIECE);
    if (!take_piece_number(sentence->phrase, lexer, has_noun) && !has_noun)
        return false;
    if (sentence->phrase->step.move.piece != 0)
        skip_gloss(lexer, WORD_PIECE | TOKEN_NUMBER);
    lexer_take(lexer, WORD_ANSWER);
    return sentence->has_piece = true;
}

/* "The last 2 litres from". Without that "from", it would name a jug. */
static bool take_amount(Sentence *sentence) {
    Lexer ahead = *sentence->lexer;
    Step *step = &sentence->phrase->step;
    if (!ahead.dialect->flow || sentence->places > 0 || sentence->phrase->verb == WORD_FILL ||
        !LEXER_MATCH(&ahead, &step->amount, TOKEN_NUMBER, UNIT, ANY(WORD_FILLER)) ||
        ahead.kind != WORD_FROM)
        return false;
    *sentence->lexer = ahead;
    return step->states_amount = true;
}

static bool needs_two_places(const Phrase *phrase) {
    return !(phrase->verb & (WORD_FILL | WORD_EMPTY | WORD_DOUBLE));
}

/* Returns ROLES if no place can come next. */
static Role take_mark(const Sentence *sentence) {
    Lexer *lexer = sentence->lexer;
    bool needs_two = needs_two_places(sentence->phrase), has_liquid = lexer->dialect->capacities;
    if (sentence->is_korean)
        return OBJECT;
    if (lexer_take(lexer, WORD_FROM)) {
        lexer_skip(lexer, has_liquid ? WORD_FILLER | WORD_IN | WORD_FROM | TOKEN_COLON : 0);
        return SOURCE;
    }
    if (lexer_take(lexer, WORD_TO | (needs_two ? TOKEN_ARROW : 0)))
        return SINK;
    if (sentence->places == 0)
        return OBJECT;
    if (has_liquid && lexer_take(lexer, WORD_IN))
        return SINK;
    lexer_take(lexer, TOKEN_DASH | (has_liquid ? TOKEN_COMMA : 0));
    return needs_two ? SINK : ROLES;
}

/* Only after a fill is it clear which jug "it" is. */
static bool take_name(const Sentence *sentence, Role role, PlaceName *name) {
    Lexer *lexer = sentence->lexer;
    const Move *previous = sentence->previous;
    bool is_it =
        role != SINK && previous && previous->from == OUTSIDE && lexer_take(lexer, WORD_IT);
    if (!is_it && place_take(lexer, name))
        return true;
    *name = (PlaceName){NAME_KNOWN, is_it ? previous->to : OUTSIDE, 0};
    return is_it || (role != OBJECT && lexer->dialect->capacities &&
                     LEXER_MATCH(lexer, NULL, ANY(WORD_FILLER), WORD_OUTSIDE));
}

static bool take_place(Sentence *sentence) {
    Lexer *lexer = sentence->lexer;
    Phrase *phrase = sentence->phrase;
    Kinds mark = lexer->kind;
    Role role = take_mark(sentence);
    PlaceName name;
    if (role == ROLES || !take_name(sentence, role, &name)) {
        /* "Empty A into" is not yet a move, but "fill A to the brim" is. */
        if (!sentence->is_korean &&
            mark & (phrase->verb == WORD_EMPTY ? WORD_TO | WORD_IN : WORD_FROM))
            phrase->doubt = DOUBT_NO_MOVE;
        return false;
    }
    if (lexer_is_hangul(lexer) && !phrase->verb && !(mark & (WORD_FROM | WORD_TO | TOKEN_ARROW))) {
        lexer_take(lexer, WORD_PLACE);
        role = lexer_take(lexer, WORD_AFTER_SOURCE) ? SOURCE
               : lexer_take(lexer, WORD_AFTER_SINK) ? SINK
                                                    : OBJECT;
        sentence->is_korean = true;
    }
    if (phrase->names[role].form != NAME_NONE)
        return false;
    if (role == SOURCE && sentence->places == 0 && !lexer->dialect->capacities)
        skip_gloss(lexer, WORD_FROM | WORD_LEFT | WORD_RIGHT);
    if (mark == WORD_TO && lexer->dialect->pieces && phrase->step.move.piece == 0 &&
        phrase->names[OBJECT].form == NAME_NUMBER)
        phrase->doubt = DOUBT_DISK_OR_PEG;
    phrase->names[role] = name;
    sentence->places++;
    return true;
}

static bool take_part(Sentence *sentence) {
    Lexer *lexer = sentence->lexer;
    if (sentence->places == 2 && !sentence->is_korean)
        return false;
    if (sentence->places == 0)
        lexer_skip(lexer, WORD_FILLER | TOKEN_COLON | TOKEN_COMMA |
                              (lexer->dialect->capacities ? WORD_IN : 0));
    else if (sentence->is_korean || !needs_two_places(sentence->phrase))
        lexer_skip(lexer, WORD_FILLER);
    if (span_equals(lexer->text, "with"))
        LEXER_MATCH(lexer, NULL, WORD_HARMLESS, WORD_FILLER, ANY(WORD_FILLER));
    return take_verb(sentence) || take_piece(sentence) || take_amount(sentence) ||
           take_place(sentence);
}

bool sentence_gather(Phrase *phrase, Lexer *lexer, const Move *previous, Lexer *furthest) {
    Sentence sentence = {.phrase = phrase, .lexer = furthest, .previous = previous};
    *furthest = *lexer;
    for (int parts = 0; parts < PARTS_MAX && furthest->kind != TOKEN_END && take_part(&sentence);
         parts++)
        *lexer = *furthest;
    if (sentence.is_korean && !phrase->verb && phrase->names[OBJECT].form)
        phrase->doubt = DOUBT_NO_MOVE;
    return sentence.is_korean;
}
