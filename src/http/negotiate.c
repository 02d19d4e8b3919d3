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

static void match(Preference *preference, Span range, Span parameters, const char *type,
                  const char *wildcard) {
    int specificity = span_equals(range, type)       ? 3
                      : span_equals(range, wildcard) ? 2
                                                     : span_equals(range, "*/*");
    if (specificity > preference->specificity)
        *preference = (Preference){specificity, quality_of(parameters)};
}

void negotiate_accept(Acceptance *acceptance, Span line) {
    while (line.at < line.end) {
        Span parameters = span_take_until(&line, ','), range = span_take_until(&parameters, ';');
        match(&acceptance->json, range, parameters, "application/json", "application/*");
        match(&acceptance->text, range, parameters, "text/plain", "text/*");
    }
}

Format negotiate_format(const Acceptance *acceptance) {
    int json = acceptance->json.quality, text = acceptance->text.quality;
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
