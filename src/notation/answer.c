#include "notation/answer.h"

#include "notation/likeness.h"
#include "notation/scan.h"

enum { NESTING_MAX = 4 };

/* In rising order of authority. */
typedef enum Mark { MARK_NONE, MARK_LIST, MARK_FENCE, MARK_NAMED, MARK_TAG } Mark;

typedef struct Block {
    Mark mark;
    Span content;
    bool is_open;
} Block;

/* These two take a block whose content starts at `at` off the text. */
static Block take_until(Mark mark, Span *text, const char *at, const char *closer, Work *work) {
    const char *end = scan_find((Span){at, text->end}, closer, work);
    text->at = end < text->end ? end + strlen(closer) : end;
    return (Block){mark, {at, end}, end == text->end};
}

/* Square brackets are part of the content, and braces are not. */
static Block take_bracketed(Mark mark, Span *text, const char *at, Work *work) {
    const char *end = scan_closing((Span){at, text->end}, work);
    text->at = end ? end : text->end;
    return (Block){mark, {at + (*at == '{'), end ? end - (*at == '{') : text->end}, !end};
}

static const char *after_language(Span fence) {
    while (fence.at < fence.end && *fence.at == '`')
        fence.at++;
    const char *at = fence.at;
    while (at < fence.end && (is_letter(*at) || *at == '+'))
        at++;
    return at < fence.end && (*at == '\n' || *at == '\r') ? at : fence.at;
}

/* Takes text up to the end of its first block. Lists count after `moves =` or `"moves":`, and after
 * a blank line if they hold strings. */
static Block take_block(Transcript *transcript, Span *text) {
    static const bool may_open[256] = {['<'] = 1, ['`'] = 1, ['\\'] = 1, ['\n'] = 1, ['m'] = 1};
    Work *work = transcript->work;
    for (const char *at; text->at < text->end && work_spend(work, 1); text->at++) {
        if (!may_open[(uint8_t)to_lower(*text->at)])
            continue;
        if ((at = span_after(*text, "<answer>")))
            return take_until(MARK_TAG, text, at, "</answer>", work);
        if (span_starts_with(*text, "```"))
            return take_until(MARK_FENCE, text, after_language(*text), "```", work);
        if ((at = span_after(*text, "\\boxed{")))
            return take_bracketed(MARK_NAMED, text, at - 1, work);
        if ((at = span_after(*text, "\n\n[")) &&
            span_starts_with(span_skip_space((Span){at, text->end}), "\""))
            return take_bracketed(MARK_LIST, text, at - 1, work);
        if (!(at = span_after(*text, "moves")) || at == text->end)
            continue;
        Lexer list = lexer_of((Span){at, text->end}, transcript);
        if (lexer_take(&list, *at == '"' || *at == '\'' ? TOKEN_COLON : TOKEN_EQUALS) &&
            span_equals(list.text, "["))
            return take_bracketed(MARK_NAMED, text, list.text.at, work);
    }
    return (Block){0};
}

/* Unmarked text, or a fence with its diagrams and programs, must hold a move or a claim. */
static bool holds_answer(Transcript *transcript, Mark mark, Span text) {
    bool is_marked = mark != MARK_FENCE && mark != MARK_NONE;
    if (mark == MARK_FENCE && line_starts_program(text, transcript->work))
        return false;
    size_t positions = 0;
    for (Line line = {transcript, .rest = text}; line_next(&line);)
        if ((line.kind == LINE_MOVES && (mark != MARK_NONE || !line.look.is_heading)) ||
            (is_marked && (line.kind == LINE_ATTEMPT || (positions += line.positions) > 1)) ||
            (mark == MARK_TAG && line.kind == LINE_OTHER &&
             likeness_of(signs_of(line.content), false) >= LIKE_ATTEMPT))
            return true;
    return answer_is_claim(transcript, text);
}

/* Whether the moves in `block` may go on after it, or be only the last of those before it. */
static bool may_be_part(Transcript *transcript, Span text, Span block) {
    Line line = {transcript, .rest = span_trim(block)};
    bool is_one_move = line_next(&line) && !line.has_next && line.rest.at == line.rest.end;
    return holds_answer(transcript, MARK_NONE, (Span){block.end, text.end}) ||
           (is_one_move && holds_answer(transcript, MARK_NONE, (Span){text.at, block.at}));
}

/* Narrows to the last block that holds an answer, but a tagged one gives way only to another. */
static Mark narrow(Transcript *transcript, Span text, int depth, Answer *answer) {
    Span whole = text;
    Mark best = MARK_NONE;
    for (Block block; depth < NESTING_MAX && (block = take_block(transcript, &text)).mark;) {
        Answer inner = {.text = block.content};
        Mark mark = narrow(transcript, block.content, depth + 1, &inner);
        bool holds = mark || holds_answer(transcript, block.mark, block.content);
        answer->is_open |= block.is_open && !holds && !best;
        mark = MAX(mark, block.mark);
        if (!holds || (best == MARK_TAG && mark != MARK_TAG))
            continue;
        Suspect rival =
            best && mark != MARK_TAG ? (Suspect){DOUBT_TWO_LISTS, answer->text} : inner.rival;
        *answer = (Answer){inner.text, inner.is_open || block.is_open, rival};
        best = mark;
    }
    if (best && best != MARK_TAG && may_be_part(transcript, whole, answer->text))
        answer->rival = (Suspect){DOUBT_TWO_LISTS, answer->text};
    return best;
}

/* What follows the last `mark`, or all of the text. */
static Span after_last(Span text, const char *mark, Work *work) {
    for (const char *at; (at = scan_find(text, mark, work)) < text.end;)
        text.at = at + strlen(mark);
    return text;
}

Answer answer_find(Transcript *transcript, Span text) {
    Work *work = transcript->work;
    if (transcript->is_strict) {
        const char *start = text.at, *at = after_last(text, "<answer>", work).at;
        Block block = take_until(MARK_TAG, &text, at, "</answer>", work);
        return at == start ? (Answer){0} : (Answer){block.content, .is_open = block.is_open};
    }
    Span said = after_last(after_last(text, "</think>", work), "</thinking>", work);
    said.end = scan_find(said, "<think>", work);
    said.end = scan_find(said, "<thinking>", work);
    Answer answer = {said, .is_open = said.end < text.end};
    narrow(transcript, said, 0, &answer);
    transcript->numbers_places = transcript->numbers_capacities = false;
    return answer;
}

/* `+ more`, `* 2`, `[::-1]`, or more items after a bracket that closed too soon. */
static bool starts_operation(Transcript *transcript, Span text) {
    Kinds items = ATOMS | VERBS | TOKEN_COLON | TOKEN_OPEN;
    Lexer lexer = lexer_of(text, transcript);
    if (span_starts_with(span_skip_space(text), "*") && !span_starts_with(text, "**"))
        return lexer.kind == TOKEN_NUMBER;
    lexer_take(&lexer, TOKEN_COMMA);
    return span_equals(lexer.text, "+") ||
           (span_equals(lexer.text, "[") && lexer_after(lexer).kind & items);
}

Suspect answer_sequel(Transcript *transcript, Span list, Span text) {
    if (list.at == list.end || list.end[-1] != ']')
        return (Suspect){0};
    text.at = list.end;
    Span line = span_take_line(&text);
    if (starts_operation(transcript, line))
        return (Suspect){DOUBT_REMARK, line};
    text = span_skip_space(text);
    bool adds = span_starts_with(text, "moves +") || span_starts_with(text, "moves.append") ||
                span_starts_with(text, "moves.extend") || span_starts_with(text, "moves.push");
    return adds ? (Suspect){DOUBT_REMARK, span_take_line(&text)} : (Suspect){0};
}

bool answer_is_claim(Transcript *transcript, Span text) {
    text = span_skip_space(text);
    Lexer claim = lexer_of(span_take_line(&text), transcript);
    bool is_claim =
        (lexer_take_text(&claim, "impossible") || lexer_take_text(&claim, "no solution") ||
         lexer_take_text(&claim, "unsolvable") || lexer_take_text(&claim, "-1")) &&
        LEXER_MATCH(&claim, MAYBE(TOKEN_STOP), TOKEN_END);
    for (Span line; is_claim && text.at < text.end && work_spend(transcript->work, 4);) {
        line = span_skip_space(span_take_line(&text));
        is_claim = line.at == line.end || *line.at == '#';
    }
    return is_claim;
}
