#include "http/head.h"

typedef struct Reading {
    Head *head;
    Error *error;
    size_t hosts, lengths, codings;
    bool ends_chunked;
} Reading;

static bool refuse(Reading *reading, const char *cause) {
    return fail(reading->error, ERROR_MALFORMED_REQUEST, "%s", cause);
}

static bool read_host(Reading *reading, Span value) {
    reading->hosts++;
    for (; value.at < value.end; value.at++)
        if (!is_letter(*value.at) && !is_digit(*value.at) && *value.at != '.' &&
            !strchr(":-_[]%~!$&'()*+,;=", *value.at))
            return refuse(reading, "The Host header is not a host name and a port.");
    return true;
}

static bool read_length(Reading *reading, Span value) {
    Integer length = parse_integer(value);
    if (length.form != INTEGER_EXACT || length.negative ||
        (reading->lengths++ > 0 && length.magnitude != reading->head->content_length))
        return refuse(reading, "Content-Length must be one number.");
    reading->head->content_length = length.magnitude;
    return true;
}

static void read_transfer_codings(Reading *reading, Span value) {
    do {
        reading->ends_chunked = span_equals(span_take_until(&value, ','), "chunked");
        reading->codings++;
    } while (value.at < value.end);
}

static bool read_content_coding(Reading *reading, Span value) {
    return value.at == value.end || span_equals(value, "identity") ||
           fail(reading->error, ERROR_UNSUPPORTED_ENCODING,
                "The body has the Content-Encoding %s. Send it uncompressed.", excerpt(value).text);
}

static bool is_json_lines(Span type) {
    return span_equals(type, "application/x-ndjson") || span_equals(type, "application/ndjson") ||
           span_equals(type, "application/jsonl") || span_equals(type, "application/jsonlines") ||
           span_equals(type, "application/x-jsonlines");
}

static void read_request_id(Head *head, Span value) {
    size_t length = MIN(span_length(value), (size_t)REQUEST_ID_BYTES);
    for (size_t i = 0; i < length; i++)
        head->request_id[i] = (char)(value.at[i] >= ' ' && value.at[i] <= '~' ? value.at[i] : '?');
    head->request_id[length] = '\0';
}

/* It goes on after an error, because the refusal needs the origin and the id. */
static enum MHD_Result read_line(void *context, enum MHD_ValueKind kind, const char *key,
                                 size_t key_size, const char *text, size_t size) {
    (void)kind;
    Reading *reading = context;
    Span name = {key, key + key_size},
         value = text ? span_trim((Span){text, text + size}) : span_of("");
    if (span_equals(name, MHD_HTTP_HEADER_HOST))
        read_host(reading, value);
    else if (span_equals(name, MHD_HTTP_HEADER_CONTENT_LENGTH))
        read_length(reading, value);
    else if (span_equals(name, MHD_HTTP_HEADER_ACCEPT))
        negotiate_accept(&reading->head->acceptance, value);
    else if (span_equals(name, MHD_HTTP_HEADER_CONTENT_TYPE))
        reading->head->has_lines = is_json_lines(span_take_until(&value, ';'));
    else if (span_equals(name, MHD_HTTP_HEADER_ORIGIN))
        reading->head->origin = text;
    else if (span_equals(name, MHD_HTTP_HEADER_TRANSFER_ENCODING))
        read_transfer_codings(reading, value);
    else if (span_equals(name, MHD_HTTP_HEADER_CONTENT_ENCODING))
        read_content_coding(reading, value);
    else if (span_equals(name, MHD_HTTP_HEADER_IF_NONE_MATCH))
        reading->head->if_none_match = text;
    else if (span_equals(name, "X-Request-Id"))
        read_request_id(reading->head, value);
    else if (strpbrk(key, " \t"))
        refuse(reading, "A header's name has white space in it or after it.");
    return MHD_YES;
}

bool head_read(Head *head, struct MHD_Connection *handle, const char *version, Error *error) {
    Reading reading = {.head = head, .error = error};
    MHD_get_connection_values_n(handle, MHD_HEADER_KIND, read_line, &reading);
    bool is_old = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    head->must_close = reading.codings > 0 && reading.lengths > 0;
    if (reading.hosts > 1 || (reading.hosts == 0 && !is_old))
        return refuse(&reading, "The request must have one Host header.");
    if (reading.codings > 0 && (is_old || !reading.ends_chunked))
        return refuse(&reading, "Transfer-Encoding needs HTTP/1.1, and must end in chunked.");
    if (reading.codings > 1)
        return fail(error, ERROR_NOT_IMPLEMENTED,
                    "The only Transfer-Encoding that is read is chunked.");
    return error->code == ERROR_NONE;
}

const char *head_target_path(const char *target) {
    if (*target == '/')
        return target;
    const char *host = span_after(span_of(target), "http://");
    if (!host)
        host = span_after(span_of(target), "https://");
    if (!host)
        return target;
    const char *path = strchr(host, '/');
    return path ? path : "/";
}
