#include "notation/lexer.h"

/* The readers below set the token's kind, and return its length, or 0 if it is not theirs. */

enum { STEPS_PER_TOKEN = 8, TOKEN_BYTES_MAX = 256, COMMAND_BYTES_MAX = 16 };

static size_t run_length(Span text, bool (*belongs)(char)) {
    const char *at = text.at;
    while (at < text.end && belongs(*at))
        at++;
    return (size_t)(at - text.at);
}

/* A decimal is no place, and must not pass for a label and a place. */
static size_t read_number(Lexer *lexer, Span rest) {
    size_t length = run_length(rest, is_digit);
    lexer->value = 0;
    for (size_t i = 0; i < length; i++)
        lexer->value = MIN(lexer->value, UINT64_MAX / 16) * 10 + (uint64_t)(rest.at[i] - '0');
    rest.at += length;
    size_t decimals =
        span_starts_with(rest, ".") ? run_length((Span){rest.at + 1, rest.end}, is_digit) : 0;
    lexer->kind = decimals > 0 ? TOKEN_SYMBOL : TOKEN_NUMBER;
    return decimals > 0 ? length + 1 + decimals : length;
}

static size_t read_word(Lexer *lexer, Span rest) {
    size_t length = run_length(rest, is_letter);
    Span after = {rest.at + length, rest.end};
    lexer->value = (uint64_t)(to_lower(*rest.at) - 'a');
    if (length == 1 && (*rest.at != 'I' || !span_starts_with(after, "'"))) {
        lexer->kind = TOKEN_LETTER | (lexer->value == 'l' - 'a' ? WORD_UNIT : 0);
        return 1;
    }
    if (length == 1 || span_starts_with(after, "'s")) {
        lexer->kind = length == 1 ? WORD_HARMLESS : WORD_HAS;
        return length + MIN(span_length(after), 2U);
    }
    length += span_starts_with(after, "'t") ? 2 : 0;
    lexer->kind = word_kind(lexer->dialect->lexicon, (Span){rest.at, rest.at + length});
    return length;
}

/* The braces of LaTeX's \text{A} are no brackets, and the > of <1,3> is no arrow. */
static size_t read_pair(Lexer *lexer, Span rest) {
    if (lexer->in_latex_text ? *rest.at == '}' : span_starts_with(rest, "\\text{")) {
        lexer->kind = TOKEN_NONE;
        lexer->in_latex_text = *rest.at != '}';
        return lexer->in_latex_text ? strlen("\\text{") : 1;
    }
    bool opens =
        *rest.at == '<' && span_length(rest) > 1 && (is_digit(rest.at[1]) || is_letter(rest.at[1]));
    if (!opens && !(*rest.at == '>' && lexer->in_angle_brackets))
        return 0;
    lexer->in_angle_brackets = opens;
    lexer->kind = opens ? TOKEN_OPEN : TOKEN_CLOSE;
    return 1;
}

/* A terminal's colour code. */
static size_t read_colour(Lexer *lexer, Span rest) {
    const char *at = span_after(rest, "\033[");
    while (at && at < rest.end && (is_digit(*at) || *at == ';'))
        at++;
    lexer->kind = TOKEN_NONE;
    return at && at < rest.end && *at == 'm' ? (size_t)(at + 1 - rest.at) : 0;
}

/* A shaft of dashes or the like, and a >. */
static size_t read_drawn_arrow(Lexer *lexer, Span rest) {
    Span head = rest;
    for (uint32_t c = 0;
         head.at - rest.at < COMMAND_BYTES_MAX && utf8_decode(head, &c) > 0 &&
         (c == '-' || c == '=' || c == '~' || c == 0x2212 || (c >= 0x2010 && c <= 0x2015));)
        head.at += c < 0x80 ? 1 : 3;
    const char *end =
        span_after(head, head.at > rest.at && span_starts_with(head, "&") ? "&gt;" : ">");
    lexer->kind = TOKEN_ARROW;
    return end ? (size_t)(end - rest.at) : 0;
}

/* The longest beginning that the table knows: signs run together, and so do Korean's words and
 * their endings. */
static size_t read_known(Lexer *lexer, Span rest) {
    bool is_command = *rest.at == '\\' || *rest.at == '&';
    size_t longest = is_command        ? COMMAND_BYTES_MAX
                     : *rest.at & 0x80 ? strlen("물통")
                                       : strlen("...");
    size_t most = MIN(span_length(rest), longest), length = 1;
    while (length < most && rest.at[length] != ' ' && !is_digit(rest.at[length]) &&
           (is_command || !is_letter(rest.at[length])))
        length++;
    while (length > 0 &&
           (lexer->kind = word_kind(lexer->dialect->lexicon, (Span){rest.at, rest.at + length})) ==
               WORD_UNKNOWN)
        length--;
    return length;
}

static size_t read_other(Lexer *lexer, Span rest) {
    uint32_t c = 0;
    size_t length = utf8_decode(rest, &c);
    lexer->kind = length <= 1                                                    ? TOKEN_SYMBOL
                  : c >= 0x2799 && c <= 0x27AF                                   ? TOKEN_ARROW
                  : (c >= 0x2190 && c <= 0x21FF) || (c >= 0x27F0 && c <= 0x27FF) ? TOKEN_BACK_ARROW
                  : c >= 0x370 && c < 0x1F000 && (c < 0x2000 || c >= 0x3040)     ? TOKEN_FOREIGN
                                                                                 : TOKEN_SYMBOL;
    return MAX(length, 1U);
}

static size_t read_space(Lexer *lexer, Span rest) {
    lexer->kind = TOKEN_NONE;
    return (size_t)(span_skip_space(rest).at - rest.at);
}

static size_t read_sign(Lexer *lexer, Span rest) {
    size_t length = read_space(lexer, rest);
    length = length > 0 ? length : read_pair(lexer, rest);
    length = length > 0 ? length : read_drawn_arrow(lexer, rest);
    length = length > 0 ? length : read_colour(lexer, rest);
    length = length > 0 ? length : read_known(lexer, rest);
    return length > 0 ? length : read_other(lexer, rest);
}

void lexer_advance(Lexer *lexer) {
    do {
        const char *at = lexer->text.end;
        at += at < lexer->end && *at == ' ';
        if (at == lexer->end ||
            !work_spend(lexer->transcript->work, STEPS_PER_TOKEN + span_length(lexer->text))) {
            lexer->text = (Span){lexer->end, lexer->end};
            lexer->kind = TOKEN_END;
            return;
        }
        Span rest = {at, at + MIN(lexer->end - at, TOKEN_BYTES_MAX)};
        size_t length = is_digit(*at)    ? read_number(lexer, rest)
                        : is_letter(*at) ? read_word(lexer, rest)
                                         : read_sign(lexer, rest);
        lexer->text = (Span){at, at + length};
    } while (lexer->kind == TOKEN_NONE);
}

Lexer lexer_of(Span text, Transcript *transcript) {
    return lexer_after((Lexer){.text = {text.at, text.at},
                               .end = text.end,
                               .transcript = transcript,
                               .dialect = transcript->dialect});
}

bool lexer_match(Lexer *lexer, uint64_t *number, const Kinds *pattern) {
    Lexer ahead = *lexer;
    for (; *pattern != 0; pattern++) {
        if (number && ahead.kind & *pattern & TOKEN_NUMBER)
            *number = ahead.value;
        if (*pattern >= ANY(0))
            lexer_skip(&ahead, *pattern);
        else if (!lexer_take(&ahead, *pattern) && *pattern < MAYBE(0))
            return false;
    }
    *lexer = ahead;
    return true;
}
