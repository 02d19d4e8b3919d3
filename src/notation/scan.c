#include "notation/scan.h"

enum { WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E, WIDE_LEAD_BYTE = 0xEF };

const char *scan_find(Span text, const char *mark, Work *work) {
    for (; (text.at = memchr(text.at, *mark, span_length(text))) && work_spend(work, 2); text.at++)
        if (span_starts_with(text, mark))
            return text.at;
    return text.end;
}

const char *scan_closing(Span text, Work *work) {
    char opener = *text.at, closer = (char)(opener == '(' ? ')' : opener == '[' ? ']' : '}');
    for (ptrdiff_t depth = 0; text.at < text.end && work_spend(work, 1); text.at++)
        if ((depth += (*text.at == opener) - (*text.at == closer)) == 0)
            return text.at + 1;
    return NULL;
}

Span scan_narrow(Span text, Buffer *copy) {
    if (text.at == text.end || !memchr(text.at, WIDE_LEAD_BYTE, span_length(text)))
        return text;
    copy->length = 0;
    buffer_reserve(copy, span_length(text));
    for (uint32_t c = 0; text.at < text.end && work_spend(copy->work, 1);) {
        bool is_wide = utf8_decode(text, &c) > 0 && c >= WIDE_FIRST && c <= WIDE_LAST;
        buffer_append(copy, is_wide ? &(char){(char)('!' + c - WIDE_FIRST)} : text.at, 1);
        text.at += is_wide ? strlen("！") : 1;
    }
    return buffer_span(copy);
}
