#include "base/text.h"

size_t utf8_decode(Span span, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (span.at == span.end)
        return 0;
    uint8_t lead = (uint8_t)*span.at;
    *character = lead;
    if (lead < 0x80)
        return 1;
    size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || span_length(span) < length)
        return 0;
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)span.at[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | ((uint8_t)span.at[i] & 0x3F);
    }
    *character = value;
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < smallest[length] || value > 0x10FFFF || surrogate ? 0 : length;
}

size_t span_wide_space(Span span) {
    uint32_t c = 0;
    size_t length = utf8_decode(span, &c);
    bool space =
        c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 || c == 0xFEFF;
    return space ? length : 0;
}

Span span_trim(Span span) {
    span = span_skip_space(span);
    while (span.end > span.at) {
        const char *last = span.end - 1;
        while (last > span.at && span.end - last < 3 && (*last & 0xC0) == 0x80)
            last--;
        if (span_space((Span){last, span.end}) != (size_t)(span.end - last))
            break;
        span.end = last;
    }
    return span;
}

Span span_take_line(Span *text) {
    Span line = {text->at, text->at};
    while (line.end < text->end && (*line.end > '\r' || (*line.end != '\n' && *line.end != '\r')))
        line.end++;
    text->at = line.end;
    if (text->at < text->end && *text->at == '\r')
        text->at++;
    if (text->at < text->end && *text->at == '\n')
        text->at++;
    return line;
}

Span span_take_until(Span *text, char separator) {
    const char *end = memchr(text->at, separator, span_length(*text));
    Span piece = {text->at, end ? end : text->end};
    text->at = end ? end + 1 : text->end;
    return span_trim(piece);
}

Excerpt excerpt(Span span) {
    Excerpt result = {{0}};
    char *out = result.text;
    while (span.at < span.end && out < result.text + sizeof result.text - sizeof "1234...") {
        uint32_t c = 0;
        size_t length = utf8_decode(span, &c);
        if (length == 0 || c < ' ' || (c >= 0x7F && c < 0xA0)) {
            *out++ = length > 0 && span_space(span) ? ' ' : '?';
        } else {
            memcpy(out, span.at, length);
            out += length;
        }
        span.at += length > 0 ? length : 1;
    }
    if (span.at < span.end)
        memcpy(out, "...", sizeof "...");
    return result;
}
