#include "notation/prose.h"

#include "notation/answer.h"
#include "notation/list.h"
#include "notation/scan.h"

static bool has_open_list(Span text, Work *work) {
    while (text.at && (text.at = scan_find(text, "[", work)) < text.end)
        if (!(text.at = scan_closing(text, work)))
            return true;
    return false;
}

/* Whether the text ends inside a block, a list or a move, and nothing worse is known. */
static bool is_cut_off(const Transcript *transcript, const List *list, Answer answer, Span text) {
    Span steps = {list->unread.first_step, text.end};
    bool ends_text = answer.text.end == text.end;
    bool is_open = answer.is_open || (ends_text && has_open_list(steps, transcript->work));
    if (!transcript->fault.code)
        return is_open;
    bool is_last =
        span_skip_space((Span){transcript->text.end, answer.text.end}).at == answer.text.end;
    return transcript->is_unsure &&
           (is_last ? is_open || (ends_text && list->ends_in_move) : is_open && !steps.at);
}

/* A wrong count spoils a solution. Below other text, or before other moves, it may be a move with a
 * slip in it. */
static void check_count(Transcript *transcript, List *list, Span answer) {
    u128 count = parse_integer(list->count).magnitude, places = (u128)transcript->places;
    size_t listed = list->steps - transcript->is_on_path;
    bool is_pair = count > 10 && count / 10 <= places && count % 10 <= places;
    bool spoils = count != listed && transcript_is_solved(transcript);
    if (spoils && list->count.at != span_skip_space(answer).at) {
        transcript_blame(transcript, (Suspect){DOUBT_UNREAD, list->count});
    } else if (spoils) {
        transcript->text = list->count;
        fault_set(&transcript->fault, "wrong_count",
                  "The answer counts {stated:%s} moves, but lists {count:%zu}.",
                  excerpt(list->count).text, listed);
    } else if (count < listed || (count > listed && is_pair)) {
        suspect_note(&list->unread.warning, (Suspect){DOUBT_UNREAD, list->count});
    }
}

static void judge_leniently(Transcript *transcript, List *list, Answer answer, Span text) {
    Suspect *warning = &list->unread.warning;
    transcript_blame(transcript, answer_sequel(transcript, answer.text, text));
    bool is_solved = transcript_is_solved(transcript);
    transcript->is_cut = !is_solved && is_cut_off(transcript, list, answer, text);
    if (transcript->is_unsure || transcript->is_cut || !list->unread.first_step)
        return;
    suspect_note(warning, answer.rival);
    if (list->count.at)
        check_count(transcript, list, answer.text);
    if (!is_solved && warning->cause) {
        transcript->fault.code = NULL;
        transcript_blame(transcript, *warning);
    }
}

bool prose_play(Transcript *transcript, Span text) {
    Buffer narrowed = {.work = transcript->work};
    text = scan_narrow(text, &narrowed);
    Answer answer = answer_find(transcript, text);
    transcript->is_absent = !answer.text.at;
    transcript->is_cut = transcript->is_strict && answer.is_open;
    transcript->is_claim =
        answer.text.at && !transcript->is_cut && answer_is_claim(transcript, answer.text);
    List list = list_play(transcript, text, transcript->is_claim ? (Span){0} : answer.text);
    if (!transcript->is_claim && !transcript->is_strict)
        judge_leniently(transcript, &list, answer, text);
    const char *fault = transcript->fault.code ? span_skip_space(transcript->text).at : NULL;
    for (; fault && text.at <= fault && work_spend(transcript->work, 4); span_take_line(&text))
        transcript->fault_line++;
    buffer_free(&narrowed);
    return transcript->work->error.code == ERROR_NONE;
}
