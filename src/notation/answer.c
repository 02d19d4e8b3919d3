#include "notation/answer.h"

enum { STEPS_PER_TAG = 20 };

/* What follows the last `mark`, or all of the text. */
static Span after_last(Span text, const char *mark, Work *work) {
    for (const char *at; (at = scan_find(text, mark, work)) < text.end;)
        text.at = at + strlen(mark);
    return text;
}

Answer answer_after_thinking(Span reply, Work *work) {
    static const char *const tags[][2] = {
        {"<think>", "</think>"}, {"<thinking>", "</thinking>"}, {"[THINK]", "[/THINK]"}};
    Span said = reply;
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        said = after_last(said, tags[i][1], work);
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        said.end = scan_find(said, tags[i][0], work);
    return (Answer){said, .is_open = said.end < reply.end};
}

/* "In <answer> tags" only speaks of the tag. A backtick ends inline code, unless it starts a fence.
 */
static bool is_mention(Span after) {
    const char *language = span_after(after, "```");
    while (language && language < after.end && is_letter(*language))
        language++;
    if (language && language < after.end && (*language == '\n' || *language == '\r'))
        return false;
    return span_starts_with(after, " tag") || span_starts_with(after, " block") ||
           span_starts_with(after, " and </answer>") || span_starts_with(after, "`");
}

Answer answer_in_tags(Span text, Work *work) {
    Answer last = {0};
    for (const char *tag = scan_find(text, "<answer>", work), *next; tag < text.end; tag = next) {
        Span after = {tag + strlen("<answer>"), text.end};
        next = scan_find(after, "<answer>", work);
        if (!work_spend(work, STEPS_PER_TAG) || is_mention(after))
            continue;
        const char *closing = scan_find((Span){after.at, next}, "</answer>", work);
        last = (Answer){{after.at, closing}, .is_open = closing == next};
    }
    return last;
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
    static const char *const claims[] = {"impossible", "no solution", "unsolvable",
                                         "불가능",     "-1",          NULL};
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
