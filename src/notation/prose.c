#include "notation/prose.h"

#include "notation/answer.h"
#include "notation/list.h"
#include "notation/width.h"

static bool has_open_list(Span text, Work *work) {
    size_t depth = 0;
    for (; text.at < text.end && work_spend(work, 1); text.at++)
        depth += *text.at == '[' ? 1 : *text.at == ']' && depth > 0 ? SIZE_MAX : 0;
    return depth > 0;
}

/* Whether the text ends inside a block, a list or a move, and nothing worse is known. */
static bool is_cut_off(const Transcript *transcript, const List *list, Answer answer,
                       bool ends_text) {
    bool is_open = answer.is_open ||
                   (ends_text && list->first_step &&
                    has_open_list((Span){list->first_step, answer.text.end}, transcript->work));
    if (!transcript->fault.code)
        return is_open;
    bool is_last = span_skip_space((Span){list->fault.end, answer.text.end}).at == answer.text.end;
    return transcript->is_unsure &&
           (is_last ? is_open || (ends_text && list->ends_in_move) : is_open && !list->first_step);
}

/* A wrong count spoils a solution. Before other moves it may be a move with a slip in it. */
static void check_count(Transcript *transcript, List *list) {
    u128 count = parse_integer(list->count).magnitude,
         places = (u128)transcript->replay.puzzle->places;
    size_t played = transcript->replay.moves.length, listed = list->steps - transcript->is_on_path;
    bool is_pair = count > 10 && count / 10 <= places && count % 10 <= places;
    if (!transcript_is_solved(transcript)) {
        if (count < listed || (count > listed && is_pair && !list->warning.line.at))
            list->warning = (Suspect){list->count, DOUBT_UNREAD};
    } else if (count != played) {
        list->fault = list->count;
        fault_set(&transcript->fault, FAULT_WRONG_COUNT,
                  "The answer counts {stated:%s} moves, but lists {count:%zu}.",
                  excerpt(list->count).text, played);
    }
}

static void judge_leniently(Transcript *transcript, List *list, Answer answer, Span text) {
    bool is_solved = transcript_is_solved(transcript);
    transcript->is_cut =
        !is_solved && is_cut_off(transcript, list, answer, answer.text.end == text.end);
    if (transcript->is_unsure || transcript->is_cut || !list->first_step)
        return;
    if (answer.rival.at && !list->warning.line.at)
        list->warning = (Suspect){answer.rival, DOUBT_TWO_LISTS};
    if (list->count.at)
        check_count(transcript, list);
    if (is_solved || !list->warning.line.at)
        return;
    list->fault = list->warning.line;
    transcript_doubt(transcript, list->warning.cause, list->warning.line);
}

bool prose_play(Transcript *transcript, Span text) {
    Work *work = transcript->work;
    Buffer narrowed = {.work = work};
    text = width_narrow(text, &narrowed);
    Answer answer =
        transcript->is_strict ? answer_find_strictly(text, work) : answer_find(transcript, text);
    transcript->is_absent = !answer.text.at;
    transcript->is_cut = transcript->is_strict && answer.is_open;
    transcript->is_claim =
        answer.text.at && !transcript->is_cut && answer_is_claim(answer.text, work);
    bool has_moves = answer.text.at && !transcript->is_claim;
    List list = list_play(transcript, text, has_moves ? answer.text : (Span){0});
    if (has_moves && !transcript->is_strict)
        judge_leniently(transcript, &list, answer, text);
    const char *fault = list.fault.at ? span_skip_space(list.fault).at : NULL;
    for (; fault && text.at <= fault && work_spend(work, 4); span_take_line(&text))
        transcript->fault_line++;
    buffer_free(&narrowed);
    return work->error.code == ERROR_NONE;
}
