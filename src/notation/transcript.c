#include "notation/transcript.h"

enum { STEPS_PER_MOVE = 10, STEPS_PER_TRIAL = 40 };

void transcript_begin(Transcript *transcript, const Puzzle *puzzle, Work *work) {
    replay_begin(&transcript->replay, puzzle, work);
    transcript->work = work;
    transcript->lines = (Buffer){.work = work};
}

void transcript_restart(Transcript *transcript) {
    transcript_free(transcript);
    transcript_begin(transcript, transcript->replay.puzzle, transcript->work);
    transcript->fault.code = NULL;
    transcript->is_on_path = transcript->is_unsure = false;
    transcript->ignored_count = 0;
}

void transcript_free(Transcript *transcript) {
    replay_free(&transcript->replay);
    buffer_free(&transcript->lines);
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
    if (!work_spend(transcript->work, STEPS_PER_MOVE) ||
        (step.states_amount && !check_amount(transcript, step)))
        return false;
    if (!replay->puzzle->rules->apply(replay->puzzle, &replay->position, &step.move,
                                      &transcript->fault)) {
        transcript->is_unsure = step.move.piece == NO_SUCH_PIECE;
        return false;
    }
    replay_record(replay, step.move);
    if (transcript->line > 0)
        buffer_append(&transcript->lines, &(uint32_t){(uint32_t)transcript->line},
                      sizeof(uint32_t));
    return true;
}

static bool is_spelled(const Transcript *transcript, const Position *position, Span wanted) {
    char text[POSITION_BYTES];
    size_t length =
        (size_t)(transcript->put_position(text, transcript->replay.puzzle, position) - text);
    work_spend(transcript->work, STEPS_PER_TRIAL + length);
    return length == span_length(wanted) && memcmp(text, wanted.at, length) == 0;
}

/* A path whose amounts do not fit may list the places in another order. */
static bool overflows(const Transcript *transcript, Span position) {
    const Puzzle *puzzle = transcript->replay.puzzle;
    Span amounts = {position.at + 1, position.end - 1};
    for (int place = 0; transcript->dialect->capacities && place < puzzle->places; place++)
        if (parse_integer(span_take_until(&amounts, ',')).magnitude >
            transcript->dialect->capacities(puzzle)[place])
            return true;
    return false;
}

bool transcript_go_to(Transcript *transcript, Span position) {
    const Replay *replay = &transcript->replay;
    const Puzzle *puzzle = replay->puzzle;
    if (!transcript->is_on_path) {
        transcript->is_on_path = true;
        transcript->is_unsure = !is_spelled(transcript, &replay->position, position);
        return !transcript->is_unsure || fault_set(&transcript->fault, FAULT_UNREADABLE,
                                                   "{position:%s} may be a position, but a path of "
                                                   "positions begins with the start.",
                                                   excerpt(position).text);
    }
    int ends = puzzle->places + (transcript->dialect->capacities != NULL);
    for (int pair = 0; pair < ends * ends; pair++) {
        int from = pair / ends, to = pair % ends;
        Move move = move_between(from < puzzle->places ? from : OUTSIDE,
                                 to < puzzle->places ? to : OUTSIDE);
        Position after = replay->position;
        if (puzzle->rules->apply(puzzle, &after, &move, NULL) &&
            is_spelled(transcript, &after, position))
            return transcript_play(transcript, (Step){.move = move});
    }
    transcript->is_unsure = overflows(transcript, position);
    return fault_set(
        &transcript->fault, transcript->is_unsure ? FAULT_UNREADABLE : FAULT_WRONG_STATE,
        "No move leads to {position:%s} from the position before it.", excerpt(position).text);
}

bool transcript_is_solved(const Transcript *transcript) {
    const Replay *replay = &transcript->replay;
    bool withheld = transcript->is_absent || transcript->is_claim ||
                    (transcript->is_strict && transcript->is_cut);
    return !transcript->fault.code && !withheld &&
           replay->puzzle->rules->is_goal(replay->puzzle, &replay->position);
}

size_t transcript_line_of(const Transcript *transcript, size_t index) {
    const uint32_t *lines = (const uint32_t *)(void *)transcript->lines.data;
    return index < transcript->lines.length / sizeof *lines ? lines[index] : 0;
}
