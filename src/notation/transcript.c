#include "notation/transcript.h"

#define AS_CAUSE(doubt, words) words,

enum { STEPS_PER_MOVE = 10, STEPS_PER_TRIAL = 40 };

void transcript_begin(Transcript *transcript, const Puzzle *puzzle, Work *work) {
    const Dialect *dialect = transcript->dialect;
    replay_begin(&transcript->replay, puzzle, work);
    transcript->work = transcript->lines.work = work;
    transcript->capacities = dialect->capacities ? dialect->capacities(puzzle) : NULL;
    transcript->pieces = dialect->pieces ? dialect->pieces(puzzle) : 0;
    transcript->places = puzzle->places;
}

void transcript_restart(Transcript *transcript) {
    transcript_free(transcript);
    transcript_begin(transcript, transcript->replay.puzzle, transcript->work);
    transcript->ignored_count = 0;
    transcript->fault.code = NULL;
    transcript->is_on_path = transcript->is_unsure = false;
}

void transcript_free(Transcript *transcript) {
    replay_free(&transcript->replay);
    buffer_free(&transcript->lines);
}

bool transcript_is_solved(const Transcript *transcript) {
    const Replay *replay = &transcript->replay;
    bool withheld = transcript->is_absent || transcript->is_claim || transcript->is_cut;
    return !transcript->fault.code && !withheld &&
           replay->puzzle->rules->is_goal(replay->puzzle, &replay->position);
}

/* Less than the flow is a pour that stops short. More may be what the source holds. */
static bool check_amount(Transcript *transcript, Step step) {
    const Replay *replay = &transcript->replay;
    uint64_t flow = transcript->dialect->flow(replay->puzzle, &replay->position, step.move);
    if (step.amount == flow || step.move.from == step.move.to)
        return true;
    transcript->is_unsure = step.amount > flow || step.is_aside;
    return fault_set(
        &transcript->fault, transcript->is_unsure ? FAULT_UNREADABLE : FAULT_WRONG_STATE,
        "This move shifts {flow:%s}, but says {stated:%s}. A pour cannot be stopped or stretched.",
        digits(flow).text, digits(step.amount).text);
}

bool transcript_play(Transcript *transcript, Step step) {
    Replay *replay = &transcript->replay;
    if (transcript->fault.code || !work_spend(transcript->work, STEPS_PER_MOVE) ||
        (step.states_amount && !check_amount(transcript, step)))
        return false;
    if (!replay->puzzle->rules->apply(replay->puzzle, &replay->position, &step.move,
                                      &transcript->fault)) {
        Position after;
        bool counts = step.may_count && !transcript->is_strict &&
                      step.move.piece == replay->moves.length + 1 &&
                      replay_try(replay, move_between(step.move.from, step.move.to), &after);
        transcript->is_unsure = counts || step.move.piece == NO_SUCH_PIECE;
        return false;
    }
    replay_record(replay, step.move);
    uint32_t line = (uint32_t)transcript->line;
    buffer_append(&transcript->lines, &line, line > 0 ? sizeof line : 0);
    return true;
}

static bool is_spelled(const Transcript *transcript, const Position *position, Span wanted) {
    char text[POSITION_BYTES];
    Span spelled = {text, transcript->put_position(text, transcript->replay.puzzle, position)};
    work_spend(transcript->work, STEPS_PER_TRIAL + span_length(spelled));
    return spans_equal(spelled, wanted);
}

/* A path whose amounts do not fit may list the places in another order. */
static bool refuse_position(Transcript *transcript, Span position) {
    Span amounts = {position.at + 1, position.end - 1};
    for (int place = 0; transcript->capacities && place < transcript->places; place++)
        transcript->is_unsure |=
            parse_integer(span_take_until(&amounts, ',')).magnitude > transcript->capacities[place];
    return fault_set(
        &transcript->fault, transcript->is_unsure ? FAULT_UNREADABLE : FAULT_WRONG_STATE,
        "No move leads to {position:%s} from the position before it.", excerpt(position).text);
}

bool transcript_go_to(Transcript *transcript, Span position) {
    const Replay *replay = &transcript->replay;
    if (transcript->fault.code)
        return false;
    if (!transcript->is_on_path) {
        transcript->is_on_path = true;
        transcript->is_unsure = !is_spelled(transcript, &replay->position, position);
        return !transcript->is_unsure || fault_set(&transcript->fault, FAULT_UNREADABLE,
                                                   "{position:%s} may be a position, but a path of "
                                                   "positions begins with the start.",
                                                   excerpt(position).text);
    }
    int places = transcript->places, ends = places + (transcript->capacities != NULL);
    for (int pair = 0; pair < ends * ends; pair++) {
        int from = pair / ends, to = pair % ends;
        Move move = move_between(from < places ? from : OUTSIDE, to < places ? to : OUTSIDE);
        Position after;
        if (replay_try(replay, move, &after) && is_spelled(transcript, &after, position))
            return transcript_play(transcript, (Step){.move = move});
    }
    return refuse_position(transcript, position);
}

bool transcript_blame(Transcript *transcript, Suspect suspect) {
    Fault *fault = &transcript->fault;
    if (fault->code || !suspect.cause)
        return !fault->code;
    transcript->is_unsure = true;
    transcript->text = suspect.text;
    Excerpt quoted = excerpt(span_trim(suspect.text));
    const char *noun = transcript->dialect->place_noun, *causes[] = {DOUBTS(AS_CAUSE)};
    int places = transcript->places, first = fault->index_base;
    if (suspect.cause == DOUBT_PLACE_ZERO)
        return fault_set(fault, "unknown_place",
                         "\"{zero_based:%s}\" names %s 0, but they count from 1. If these moves "
                         "count from 0, set index_base to 0.",
                         quoted.text, noun);
    if (suspect.cause == DOUBT_UNKNOWN_PLACE)
        return fault_set(
            fault, "unknown_place",
            "\"{text:%s}\" names a %s that this puzzle does not have. It has A to %c, or "
            "%d to %d. For other names, set names.",
            quoted.text, noun, 'A' + places - 1, first, first + places - 1);
    return fault_set(fault, FAULT_UNREADABLE,
                     "\"{text:%s}\" %s. Write every move on a line of its own, as in %s.",
                     quoted.text, causes[suspect.cause], transcript->dialect->example);
}
