#include "notation/answer.h"

/* What follows the last `mark`, or all of the text. */
static Span after_last(Span text, const char *mark, Work *work) {
    for (const char *at; (at = scan_find(text, mark, work)) < text.end;)
        text.at = at + strlen(mark);
    return text;
}

Answer answer_after_thinking(Span reply, Work *work) {
    Span said = after_last(after_last(reply, "</think>", work), "</thinking>", work);
    said.end = scan_find(said, "<think>", work);
    said.end = scan_find(said, "<thinking>", work);
    return (Answer){said, .is_open = said.end < reply.end};
}

Answer answer_in_tags(Span reply, Work *work) {
    Span content = after_last(reply, "<answer>", work);
    if (content.at == reply.at)
        return (Answer){0};
    content.end = scan_find(content, "</answer>", work);
    return (Answer){content, .is_open = content.end == reply.end};
}

/* Takes one of `words` and the decoration after it. */
static bool take_any(Span *line, const char *const *words, Work *work) {
    for (const char *end; *words; words++) {
        if ((end = span_after(*line, *words))) {
            *line = scan_skip_decoration((Span){end, line->end}, work);
            return true;
        }
    }
    return false;
}

bool answer_is_claim(Span text, Work *work) {
    static const char *const claims[] = {"impossible", "no solution", "unsolvable", "-1", NULL};
    static const char *const stops[] = {".", "!", "。", NULL};
    text = span_skip_space(text);
    Span line = scan_skip_decoration(span_take_line(&text), work);
    if (!take_any(&line, claims, work))
        return false;
    take_any(&line, stops, work);
    bool is_claim = line.at == line.end;
    while (is_claim && text.at < text.end && work_spend(work, 4)) {
        line = span_skip_space(span_take_line(&text));
        is_claim = line.at == line.end || *line.at == '#';
    }
    return is_claim;
}
