#include "notation/lenient/likeness.h"

static bool mentions_move(Signs signs, bool is_numeric) {
    unsigned terse = SIGN_VERB | SIGN_ATOM | (is_numeric ? SIGN_NUMBER : 0);
    unsigned unstated = signs.words <= ITEM_WORDS_MAX               ? terse
                        : signs.words <= 2 * (size_t)ITEM_WORDS_MAX ? SIGN_PLACE
                                                                    : 0;
    return signs.found &
           (SIGN_COMMAND | SIGN_FROM_TO | (signs.found & SIGN_STATEMENT ? 0 : unstated));
}

Likeness likeness_of(Signs signs, bool is_numeric) {
    unsigned found = signs.found;
    bool states = found & SIGN_STATEMENT, names = found & (SIGN_ATOM | SIGN_NUMBER);
    bool is_short = signs.words <= SENTENCE_WORDS_MAX;
    bool mentions = !(found & SIGN_PLURAL) && mentions_move(signs, is_numeric);
    bool orders = found & SIGN_OWN_VERB && found & SIGN_COMMAND;
    bool is_plain = is_short ? orders || found & SIGN_FROM_TO : orders && !states;
    if (mentions && (found & SIGN_EARLY || is_plain))
        return LIKE_COMMAND;
    if (mentions && is_short)
        return LIKE_STEP;
    if (found & SIGN_DEED)
        return LIKE_DEED;
    if (mentions)
        return LIKE_MENTION;
    if (found & (SIGN_OWN_VERB | SIGN_FROM_TO | SIGN_LIST | SIGN_FOREIGN) ||
        (found & SIGN_VERB && names) || (found & SIGN_ATOM && !states))
        return LIKE_ATTEMPT;
    if (found & (SIGN_ACTIVE | SIGN_ODD_START) ||
        (!states && (names || found & (SIGN_HEDGE | SIGN_UNKNOWN))))
        return LIKE_ITEM;
    return names && is_short ? LIKE_POSITION : LIKE_STATEMENT;
}
