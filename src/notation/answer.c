#include "notation/answer.h"

#include "notation/signs.h"

enum { NESTING_MAX = 4 };

/* In rising order of authority. */
typedef enum Mark { MARK_NONE, MARK_LIST, MARK_FENCE, MARK_NAMED, MARK_TAG } Mark;

typedef struct Block {
    Mark mark;
    Span content;
    const char *end;
    bool is_open;
} Block;

/* The end of `text` if `mark` is not in it. */
static const char *find(Span text, const char *mark, Work *work) {
    for (; (text.at = memchr(text.at, *mark, span_length(text))) != NULL && work_spend(work, 2);
         text.at++)
        if (span_starts_with(text, mark))
            return text.at;
    return text.end;
}

/* What follows the last `mark`, or all of the text. */
static Span after_last(Span text, const char *mark, Work *work) {
    for (const char *at; (at = find(text, mark, work)) < text.end;)
        text.at = at + strlen(mark);
    return text;
}

static Block block_until(Mark mark, Span rest, const char *closer, Work *work) {
    const char *at = find(rest, closer, work);
    return (Block){mark, {rest.at, at}, at < rest.end ? at + strlen(closer) : at, at == rest.end};
}

/* `rest` starts at the opening bracket, which is part of the content, as is the closing one. */
static Block block_in_brackets(Mark mark, Span rest, char closer, Work *work) {
    const char *at = rest.at;
    size_t depth = 0;
    do {
        depth += *at == *rest.at;
        depth -= *at++ == closer;
    } while (depth > 0 && at < rest.end && work_spend(work, 1));
    return (Block){mark, {rest.at, at}, at, depth > 0};
}

static Block fenced_block(Span rest, Work *work) {
    while (rest.at < rest.end && *rest.at == '`')
        rest.at++;
    const char *at = rest.at;
    while (at < rest.end && (is_letter(*at) || *at == '+'))
        at++;
    bool names_language = at < rest.end && (*at == '\n' || *at == '\r');
    return block_until(MARK_FENCE, (Span){names_language ? at : rest.at, rest.end}, "```", work);
}

/* `moves = [` or `"moves": [`. Returns the bracket, or NULL. */
static const char *find_assigned_list(Span rest) {
    rest.at += strlen("moves");
    bool quoted = span_starts_with(rest, "\"") || span_starts_with(rest, "'");
    rest = span_skip_space((Span){rest.at + quoted, rest.end});
    if (!span_starts_with(rest, quoted ? ":" : "="))
        return NULL;
    rest = span_skip_space((Span){rest.at + 1, rest.end});
    return span_starts_with(rest, "[") ? rest.at : NULL;
}

/* A JSON list of strings, after a blank line. */
static bool starts_list(Span rest) {
    return span_starts_with(rest, "\n\n[") &&
           span_starts_with(span_skip_space((Span){rest.at + strlen("\n\n["), rest.end}), "\"");
}

static Block block_at(Span rest, Work *work) {
    const char *list = NULL;
    if (span_starts_with(rest, "<answer>"))
        return block_until(MARK_TAG, (Span){rest.at + strlen("<answer>"), rest.end}, "</answer>",
                           work);
    if (span_starts_with(rest, "```"))
        return fenced_block(rest, work);
    if (starts_list(rest))
        return block_in_brackets(MARK_LIST, span_skip_space(rest), ']', work);
    if (span_starts_with(rest, "moves") && (list = find_assigned_list(rest)) != NULL)
        return block_in_brackets(MARK_NAMED, (Span){list, rest.end}, ']', work);
    if (!span_starts_with(rest, "\\boxed{"))
        return (Block){0};
    Block block =
        block_in_brackets(MARK_NAMED, (Span){rest.at + strlen("\\boxed"), rest.end}, '}', work);
    block.content = (Span){block.content.at + 1, block.content.end - !block.is_open};
    return block;
}

static bool take_block(Span *text, Block *block, Work *work) {
    for (; text->at < text->end && work_spend(work, 1); text->at++) {
        char first = *text->at;
        if (first != '<' && first != '\\' && first != '`' && first != '\n' && (first | 0x20) != 'm')
            continue;
        *block = block_at(*text, work);
        if (block->mark != MARK_NONE) {
            text->at = block->end;
            return true;
        }
    }
    return false;
}

/* A fence may hold a diagram or a program, so only a move counts there. */
static bool holds_answer(Transcript *transcript, Line *line, Block block) {
    bool is_fence = block.mark == MARK_FENCE;
    if (is_fence && line_starts_program(block.content, transcript->work))
        return false;
    if (answer_is_claim(block.content, transcript->work))
        return true;
    size_t positions = 0;
    for (line_restart(line); line_next(line, transcript, &block.content);) {
        positions += line->positions;
        if (line_has_move(line) || (!is_fence && (line->kind == LINE_MOVES || positions > 1)) ||
            (block.mark == MARK_TAG && line->kind == LINE_OTHER &&
             signs_show_attempt(signs_of(line->content))))
            return true;
    }
    return false;
}

static bool holds_move(Transcript *transcript, Line *line, Span text) {
    for (line_restart(line); line_next(line, transcript, &text);)
        if (line_has_move(line) && !line->is_heading)
            return true;
    return false;
}

/* Narrows to the last block that holds an answer, but a tagged one gives way only to another. */
static Mark narrow(Transcript *transcript, Line *line, Span text, int depth, Answer *answer) {
    Mark best = MARK_NONE;
    for (Block block; depth < NESTING_MAX && take_block(&text, &block, transcript->work);) {
        Answer inner = {.text = block.content};
        Mark mark = narrow(transcript, line, block.content, depth + 1, &inner);
        if (mark == MARK_NONE && !holds_answer(transcript, line, block)) {
            answer->is_open |= block.is_open && best == MARK_NONE;
            continue;
        }
        mark = MAX(mark, block.mark);
        if (best == MARK_TAG && mark != MARK_TAG)
            continue;
        inner.is_open |= block.is_open;
        if (best != MARK_NONE && mark <= MARK_FENCE)
            inner.rival = answer->text;
        *answer = inner;
        best = mark;
    }
    if (best != MARK_NONE && best <= MARK_FENCE &&
        holds_move(transcript, line, (Span){answer->text.end, text.end}))
        answer->rival = answer->text;
    return best;
}

Answer answer_find(Transcript *transcript, Span text) {
    Work *work = transcript->work;
    Span said = after_last(after_last(text, "</think>", work), "</thinking>", work);
    said.end = find(said, "<think>", work);
    said.end = find(said, "<thinking>", work);
    Answer answer = {.text = said, .is_open = said.end < text.end};
    Line line = line_new(work);
    narrow(transcript, &line, said, 0, &answer);
    line_free(&line);
    transcript->numbers_places = transcript->numbers_capacities = false;
    return answer;
}

Answer answer_find_strictly(Span text, Work *work) {
    Span rest = after_last(text, "<answer>", work);
    Block block = block_until(MARK_TAG, rest, "</answer>", work);
    return rest.at == text.at ? (Answer){0}
                              : (Answer){.text = block.content, .is_open = block.is_open};
}

bool answer_is_claim(Span text, Work *work) {
    static const char *const claims[] = {"impossible", "no solution", "unsolvable", "-1"};
    static const char emphasis[] = "*_`\"'$";
    text = span_skip_space(text);
    Span claim = span_trim(span_take_line(&text));
    if (span_starts_with(claim, "\\text{"))
        claim.at += strlen("\\text{");
    while (claim.at < claim.end && memchr(emphasis, *claim.at, sizeof emphasis - 1))
        claim.at++;
    while (claim.at < claim.end && (memchr(emphasis, claim.end[-1], sizeof emphasis - 1) ||
                                    claim.end[-1] == '.' || claim.end[-1] == '}'))
        claim.end--;
    bool is_claim = false;
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        is_claim |= span_equals(claim, claims[i]);
    for (text = span_skip_space(text); is_claim && text.at < text.end && work_spend(work, 4);
         text = span_skip_space(text))
        is_claim = *span_take_line(&text).at == '#';
    return is_claim;
}
