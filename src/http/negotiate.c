#include "http/negotiate.h"

/* In thousandths. */
static int quality_of(Span parameters) {
    while (parameters.at < parameters.end) {
        Span parameter = span_take_until(&parameters, ';');
        if (!span_starts_with(parameter, "q="))
            continue;
        int quality = 0, weight = 1000;
        for (const char *at = parameter.at + 2; at < parameter.end; at++) {
            if (is_digit(*at))
                quality += weight * (*at - '0');
            if (is_digit(*at) || weight == 1000)
                weight /= 10;
        }
        return quality;
    }
    return 1000;
}

/* The most specific range that matches decides. */
static int quality_for(Span accept, const char *type, const char *family) {
    int quality = 0, best = 0;
    while (accept.at < accept.end) {
        Span parameters = span_take_until(&accept, ','), range = span_take_until(&parameters, ';');
        int specificity = span_equals(range, type)     ? 3
                          : span_equals(range, family) ? 2
                                                       : span_equals(range, "*/*");
        if (specificity <= best)
            continue;
        best = specificity;
        quality = quality_of(parameters);
    }
    return quality;
}

Format negotiate_format(const char *accept) {
    if (!accept)
        return FORMAT_AS_REQUEST;
    int json = quality_for(span_of(accept), "application/json", "application/*");
    int text = quality_for(span_of(accept), "text/plain", "text/*");
    return json > text ? FORMAT_JSON : text > json ? FORMAT_TEXT : FORMAT_AS_REQUEST;
}

bool negotiate_origin(const char *allowed, const char *origin) {
    for (Span list = span_of(allowed); list.at < list.end;) {
        Span entry = span_take_until(&list, ',');
        if (entry.at < entry.end && entry.end[-1] == '/')
            entry.end--;
        if (entry.at < entry.end && span_equals(entry, origin))
            return true;
    }
    return false;
}
