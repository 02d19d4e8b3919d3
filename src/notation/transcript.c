#include "notation/transcript.h"

#include <stdarg.h>
#include <stdio.h>

const char *fault_name(Fault fault) {
    static const char *const names[] = {
        [FAULT_UNREADABLE_MOVE] = "unreadable_move",
        [FAULT_UNKNOWN_PLACE] = "unknown_place",
        [FAULT_SAME_PLACE] = "same_place",
        [FAULT_EMPTY_PEG] = "empty_peg",
        [FAULT_WRONG_DISK] = "wrong_disk",
        [FAULT_LARGER_ON_SMALLER] = "larger_on_smaller",
        [FAULT_NOT_LARGER] = "not_larger",
        [FAULT_NO_TAP] = "no_tap",
        [FAULT_WRONG_STATE] = "wrong_state",
    };
    return names[fault];
}

const char *dialect_place_noun(Dialect dialect) {
    return dialect == DIALECT_DISKS ? "peg" : dialect == DIALECT_JUGS ? "jug" : "group";
}

bool transcript_fail(Transcript *transcript, Fault fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(transcript->detail, sizeof transcript->detail, format, arguments);
    va_end(arguments);
    transcript->fault = fault;
    return false;
}

/* Pegs are numbered as the writer numbers them. */
static bool explain(Transcript *transcript, Fault fault, Move move) {
    const Position *position = &transcript->replay.position;
    int from = move.from + transcript->index_base, to = move.to + transcript->index_base;
    switch (fault) {
    case FAULT_EMPTY_PEG:
        return transcript_fail(transcript, fault, "Peg %d has no disk to move.", from);
    case FAULT_WRONG_DISK:
        if (move.disk == NO_SUCH_DISK)
            return transcript_fail(
                transcript, fault,
                "There is no such disk: they count from 1, and disk %d is on top of peg %d.",
                position->top[move.from], from);
        return transcript_fail(transcript, fault, "The top of peg %d is disk %d, not disk %d.",
                               from, position->top[move.from], move.disk);
    case FAULT_LARGER_ON_SMALLER:
        return transcript_fail(transcript, fault,
                               "Disk %d from peg %d cannot go on the smaller disk %d on peg %d.",
                               position->top[move.from], from, position->top[move.to], to);
    case FAULT_NOT_LARGER:
        return transcript_fail(
            transcript, fault,
            "Stones go from a larger group to a smaller, but %c has %s and %c has %s.",
            'A' + move.from, digits(position->amounts[move.from]).text, 'A' + move.to,
            digits(position->amounts[move.to]).text);
    case FAULT_NO_TAP:
        return transcript_fail(transcript, fault,
                               "This puzzle has no tap, so a jug cannot be %s, only poured.",
                               move.from == OUTSIDE ? "filled" : "emptied");
    default:
        return transcript_fail(transcript, fault, "This move starts and ends at the same %s.",
                               dialect_place_noun(transcript->dialect));
    }
}

bool transcript_play(Transcript *transcript, Move move) {
    Replay *replay = &transcript->replay;
    if (move.from == WHERE_THE_DISK_IS) {
        if (move.disk > replay->puzzle->disks)
            return transcript_fail(transcript, FAULT_WRONG_DISK,
                                   "There is no such disk: they are numbered 1 to %d.",
                                   replay->puzzle->disks);
        move.from = replay->position.place_of[move.disk];
    }
    Fault fault = puzzle_play(replay->puzzle, &replay->position, &move);
    if (fault != FAULT_NONE)
        return explain(transcript, fault, move);
    replay_record(replay, move);
    return true;
}
