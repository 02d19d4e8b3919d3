/* Cuts move text into tokens. Spaces, quotes and Markdown emphasis are not tokens.
 * A lexer is a value: copy it to look ahead, and assign it back to go on from there. */
#pragma once

#include "notation/transcript.h"

typedef struct Lexer {
    Kinds kind;
    uint64_t value; /* of a number (it saturates), or of a letter (A is 0) */
    Span text;
    const char *end;
    Transcript *transcript; /* its work pays for every token; the text ends where that stops */
    const Dialect *dialect;
    bool in_latex_text, in_angle_brackets;
} Lexer;

void lexer_advance(Lexer *lexer);
Lexer lexer_of(Span text, Transcript *transcript);

/* In a pattern: the token may be missing; or there may be none or a few. */
#define MAYBE(kinds) ((kinds) | KIND(62))
#define ANY(kinds) ((kinds) | KIND(62) | KIND(63))

/* Takes a whole pattern of tokens, or nothing. `number`, unless NULL, gets the number in it. */
#define LEXER_MATCH(lexer, number, ...) lexer_match(lexer, number, (const Kinds[]){__VA_ARGS__, 0})
bool lexer_match(Lexer *lexer, uint64_t *number, const Kinds *pattern);

static inline Lexer lexer_after(Lexer lexer) {
    lexer_advance(&lexer);
    return lexer;
}

static inline bool lexer_is_hangul(const Lexer *lexer) {
    return lexer->text.at < lexer->end && (uint8_t)*lexer->text.at >= 0xEA &&
           (uint8_t)*lexer->text.at <= 0xED;
}

/* Of more than one letter, known or not. */
static inline bool lexer_is_word(const Lexer *lexer) {
    return span_length(lexer->text) > 1 && (is_letter(*lexer->text.at) || lexer_is_hangul(lexer));
}

static inline bool lexer_is_known_word(const Lexer *lexer) {
    return lexer_is_word(lexer) && !(lexer->kind & (WORD_UNKNOWN | TOKEN_FOREIGN));
}

static inline bool lexer_take(Lexer *lexer, Kinds kinds) {
    bool found = lexer->kind & kinds;
    if (found)
        lexer_advance(lexer);
    return found;
}

static inline bool lexer_take_text(Lexer *lexer, const char *text) {
    return span_equals(lexer->text, text) && lexer_take(lexer, lexer->kind);
}

/* Skips at most a few, so that looking ahead from every token stays linear. */
static inline void lexer_skip(Lexer *lexer, Kinds kinds) {
    for (int skipped = 0; skipped < 8 && lexer_take(lexer, kinds);)
        skipped++;
}
