/* Says what is wrong with text that was meant as a move, and what would work. */
#include "notation/phrase.h"

static bool report_place(Transcript *transcript, Problem problem, const char *quoted) {
    const char *noun = dialect_place_noun(transcript->dialect);
    int places = transcript->replay.puzzle->places, first = transcript->index_base;
    if (problem == PROBLEM_PLACE_ZERO)
        return transcript_fail(transcript, FAULT_UNKNOWN_PLACE,
                               "\"%s\" names %s 0, but they count from 1. If these moves count "
                               "from 0, set index_base to 0.",
                               quoted, noun);
    return transcript_fail(
        transcript, FAULT_UNKNOWN_PLACE,
        "\"%s\" names a %s that this puzzle does not have. It has A to %c, or %d to %d.", quoted,
        noun, 'A' + places - 1, first, first + places - 1);
}

bool phrase_report(Transcript *transcript, const Phrase *phrase, Span text) {
    static const char *const causes[] = {
        [PROBLEM_NO_MOVE] = "cannot be read as a move",
        [PROBLEM_TWO_JUGS] = "has a number that fits two jugs",
        [PROBLEM_DISK_OR_PEG] = "has a number that may be a disk or a peg",
        [PROBLEM_REMARK] = "goes on in a way that may change the move or add another",
        [PROBLEM_GAP] = "leaves moves out",
        [PROBLEM_TWO_LISTS] = "starts a second numbered list; keep one, or put <answer> around it",
        [PROBLEM_ECHO] = "may restate the numbered move before it, or make it again",
        [PROBLEM_SUBSTEP] = "differs from the move that it stands under",
    };
    static const char *const examples[] = {
        [DIALECT_DISKS] = "\"A -> C\" or \"move disk 1 from A to C\"",
        [DIALECT_JUGS] = "\"fill A\", \"empty B\" or \"pour A->B\"",
        [DIALECT_STONES] = "\"C->A\"",
    };
    Excerpt quoted = excerpt(span_trim(text));
    if (phrase->problem == PROBLEM_UNKNOWN_PLACE || phrase->problem == PROBLEM_PLACE_ZERO)
        return report_place(transcript, phrase->problem, quoted.text);
    return transcript_fail(transcript, FAULT_UNREADABLE_MOVE,
                           "\"%s\" %s. Write every move on a line of its own, as in %s.",
                           quoted.text, causes[phrase->problem], examples[transcript->dialect]);
}
