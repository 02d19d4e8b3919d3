/* Says what is wrong with text that was meant as a move, and what would work. */
#include "notation/transcript.h"

static bool report_place(Transcript *transcript, Doubt doubt, const char *quoted) {
    const char *noun = transcript->dialect->place_noun;
    int places = transcript->replay.puzzle->places, first = transcript->fault.index_base;
    if (doubt == DOUBT_PLACE_ZERO)
        return fault_set(&transcript->fault, FAULT_UNKNOWN_PLACE,
                         "\"{zero_based:%s}\" names %s 0, but they count from 1. If these moves "
                         "count from 0, set index_base to 0.",
                         quoted, noun);
    return fault_set(&transcript->fault, FAULT_UNKNOWN_PLACE,
                     "\"{text:%s}\" names a %s that this puzzle does not have. It has A to %c, or "
                     "%d to %d. For other names, set names.",
                     quoted, noun, 'A' + places - 1, first, first + places - 1);
}

bool transcript_doubt(Transcript *transcript, Doubt doubt, Span text) {
    static const char *const causes[] = {
        [DOUBT_NO_MOVE] = "cannot be read as a move",
        [DOUBT_TWO_JUGS] = "has a number that fits two jugs",
        [DOUBT_DISK_OR_PEG] = "has a number that may be a disk or a peg",
        [DOUBT_REMARK] = "goes on in a way that may change the move or add another",
        [DOUBT_UNREAD] = "may be a step, but cannot be read as one",
        [DOUBT_GAP] = "leaves moves out",
        [DOUBT_TWO_LISTS] =
            "belongs to a second list of moves; keep one, or put <answer> around it",
        [DOUBT_ECHO] = "may restate the numbered move before it, or make it again",
        [DOUBT_SUBSTEP] = "differs from the move that it stands under",
    };
    transcript->is_unsure = true;
    Excerpt quoted = excerpt(span_trim(text));
    if (doubt == DOUBT_UNKNOWN_PLACE || doubt == DOUBT_PLACE_ZERO)
        return report_place(transcript, doubt, quoted.text);
    return fault_set(&transcript->fault, FAULT_UNREADABLE,
                     "\"{text:%s}\" %s. Write every move on a line of its own, as in %s.",
                     quoted.text, causes[doubt], transcript->dialect->example);
}
