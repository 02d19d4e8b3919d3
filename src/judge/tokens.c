#include "judge/tokens.h"

#include "base/number.h"

Span token_take(Span *text) {
    *text = span_skip_space(*text);
    Span token = {text->at, text->at};
    while (text->at < text->end && (is_digit(*text->at) || span_space(*text) == 0))
        token.end = ++text->at;
    return token;
}

uint64_t token_take_number(Span *text) {
    Integer integer = parse_integer(token_take(text));
    bool fits = integer.form == INTEGER_EXACT && !integer.negative;
    return fits ? (uint64_t)MIN(integer.magnitude, (u128)UINT64_MAX) : UINT64_MAX;
}

size_t tokens_take_common(Span *text, Span *words) {
    for (size_t count = 0;; count++) {
        Span found = token_take(text), wanted = token_take(words);
        if (span_length(wanted) == 0 || span_length(wanted) != span_length(found) ||
            memcmp(wanted.at, found.at, span_length(wanted)) != 0) {
            text->at = found.at;
            words->at = wanted.at;
            return count;
        }
    }
}

bool tokens_take(Span *text, Span words) {
    Span rest = *text;
    tokens_take_common(&rest, &words);
    if (words.at == words.end)
        *text = rest;
    return words.at == words.end;
}

size_t line_index(Span text, const char *at) {
    size_t index = 0;
    for (; text.at < at; text.at++)
        index += *text.at == '\n';
    return index;
}
