#include "notation/path.h"

#define GLUE                                                                                       \
    (TOKEN_CLOSE | TOKEN_COMMA | TOKEN_ARROW | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_BAR |          \
     WORD_PLACE | WORD_THEN | ASSIGNS)

/* A place may be labelled, by its own letter only. */
static void skip_to_place(Lexer *lexer, int place, Kinds glue) {
    lexer_skip(lexer, glue);
    if (lexer->kind & TOKEN_LETTER && lexer->value == (uint64_t)place) {
        lexer_advance(lexer);
        lexer_skip(lexer, glue);
    }
}

static bool take_number(Lexer *lexer, Buffer *out) {
    if (lexer->kind == TOKEN_NUMBER)
        buffer_puts(out, digits(lexer->value).text);
    return lexer_take(lexer, TOKEN_NUMBER);
}

static bool take_stack(Lexer *lexer, int place, Buffer *out) {
    skip_to_place(lexer, place, GLUE);
    if (lexer->kind != TOKEN_OPEN)
        return false;
    lexer_skip(lexer, TOKEN_OPEN);
    buffer_puts(out, "[");
    while (take_number(lexer, out)) {
        lexer_take(lexer, TOKEN_COMMA);
        buffer_puts(out, lexer->kind == TOKEN_NUMBER ? "," : "");
    }
    buffer_puts(out, "]");
    return lexer_take(lexer, TOKEN_CLOSE);
}

static bool take_amount(Lexer *lexer, int place, Buffer *out) {
    skip_to_place(lexer, place,
                  place == 0 ? GLUE | TOKEN_OPEN : GLUE ^ (TOKEN_ARROW | TOKEN_CLOSE));
    if (!take_number(lexer, out))
        return false;
    lexer_take(lexer, WORD_UNIT);
    return true;
}

/* Spells the position in `out` as replies do. */
static bool path_take(Lexer *lexer, Buffer *out) {
    Transcript *transcript = lexer->transcript;
    out->length = 0;
    for (int place = 0; place < transcript->replay.puzzle->places; place++) {
        buffer_puts(out, place == 0 ? "[" : ",");
        if (!(transcript->dialect->pieces ? take_stack : take_amount)(lexer, place, out))
            return false;
    }
    buffer_puts(out, "]");
    bool runs_on = lexer->kind == TOKEN_NUMBER ||
                   (lexer->kind == TOKEN_COMMA && lexer_after(*lexer).kind == TOKEN_NUMBER);
    lexer_skip(lexer, GLUE);
    return !out->failed && !runs_on;
}

size_t path_count(Lexer lexer) {
    char storage[POSITION_BYTES];
    Buffer spelled = FIXED_BUFFER(storage);
    size_t count = 0;
    for (; lexer.kind != TOKEN_END && lexer.kind != TOKEN_COMMENT; count++)
        if (!path_take(&lexer, &spelled))
            return 0;
    return count;
}

bool path_play(Lexer lexer) {
    char storage[POSITION_BYTES];
    for (Buffer spelled = FIXED_BUFFER(storage); path_take(&lexer, &spelled);)
        if (!transcript_go_to(lexer.transcript, buffer_span(&spelled)))
            return false;
    return true;
}
