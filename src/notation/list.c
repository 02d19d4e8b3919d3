#include "notation/list.h"

#include "notation/path.h"

/* What only the whole answer shows. If it shows any of this, it is read again. */
typedef struct Layout {
    const char *start; /* of the list, if a move before it only announces it */
    Suspect doubt;     /* that comes before every move, or about a second list */
    bool is_path, labels_name_disks;
} Layout;

typedef struct Reading {
    Transcript *transcript;
    Layout layout;
    List list;
    Line line, ahead;
    Span rest, uncounted, second_list;
    size_t line_number; /* of the first that is uncounted */
    Unread unread;
    size_t step_lines, positions;
    uint64_t largest_label;
    bool has_plain_labels; /* that cannot name a disk */
    bool has_list;         /* numbered or terse moves, and not only sentences */
    Move move;             /* the last one played; the flags below are of its line */
    bool was_item, was_heading, was_narrated, was_restated;
} Reading;

static void blame(Reading *reading, Suspect suspect) {
    if (!suspect.line.at || reading->transcript->fault.code)
        return;
    transcript_doubt(reading->transcript, suspect.cause, suspect.line);
    reading->list.fault = suspect.line;
}

/* Counts the lines that end before `end`. */
static void count_lines(Reading *reading, const char *end, bool played) {
    Transcript *transcript = reading->transcript;
    while (reading->uncounted.at < end && work_spend(transcript->work, 4)) {
        Span rest = reading->uncounted, line = span_take_line(&rest);
        if (!played && rest.at > end)
            return;
        if (!played && transcript->ignored_count < IGNORED_LINES_MAX &&
            span_skip_space(line).at < line.end)
            transcript->ignored_lines[transcript->ignored_count++] = reading->line_number;
        reading->uncounted = rest;
        reading->line_number++;
    }
}

static void play(Reading *reading) {
    Transcript *transcript = reading->transcript;
    Line *line = &reading->line;
    if (transcript->fault.code)
        return;
    size_t before = transcript->replay.moves.length + transcript->is_on_path;
    count_lines(reading, line->text.at, false);
    transcript->line = reading->line_number;
    if (!(line->positions > 0 ? path_play(line->content) : line_play(line, transcript)))
        reading->list.fault = line->text;
    if (transcript->replay.moves.length + transcript->is_on_path > before)
        count_lines(reading, line->text.end, true);
}

/* Whether a move, left in `ahead`, stands under this title and before the next of its kind. */
static bool has_move_under(Reading *reading) {
    Line *line = &reading->line, *ahead = &reading->ahead;
    line_restart(ahead);
    ahead->table = line->table;
    for (Span rest = reading->rest; line_next(ahead, reading->transcript, &rest);) {
        if (ahead->kind == LINE_BLANK || ahead->kind == LINE_HEADER)
            continue;
        bool is_sibling = line->has_label
                              ? ahead->has_label && !ahead->is_indented
                              : !ahead->has_label &&
                                    (line->is_heading ? ahead->is_heading : line_is_title(ahead));
        if (line_has_move(ahead))
            return !is_sibling;
        if (!line_has_move(line) && (!line->has_label || ahead->has_label))
            break;
    }
    return false;
}

static bool has_only(const Line *line, Move move) {
    return line_move_count(line) == 1 && line->doubt == DOUBT_NONE &&
           phrase_moves_agree(line_moves(line)[0].move, move);
}

/* Whether the one move so far was "First, move...", or the middle of the plan "Move the top disks
 * aside, move the largest, move them back". */
static bool was_announced(const Reading *reading) {
    const Line *line = &reading->line;
    if (reading->step_lines != 1 || reading->layout.start ||
        (line->has_label ? line->label > 1 : line->is_indented))
        return false;
    return reading->was_narrated
               ? line->has_label || (!line->has_verb && has_only(line, reading->move))
               : reading->unread.has_labels && reading->unread.plurals >= 2;
}

/* An item may be said once more, in a line that is set under it. Any other echo of it may as well
 * be a second move. So may a sentence after a list that has reached the goal. */
static bool skip_echo(Reading *reading) {
    const Line *line = &reading->line;
    if (line->has_label || line->is_heading)
        return false;
    bool restates = reading->was_item && has_only(line, reading->move);
    bool is_set_under = line->is_bullet || line->is_indented || reading->was_heading;
    if (restates
            ? !is_set_under || reading->was_restated
            : line->is_narrated && reading->has_list && transcript_is_solved(reading->transcript))
        blame(reading, (Suspect){line->text, DOUBT_ECHO});
    if (!restates && reading->was_item && line->is_bullet && line->is_indented &&
        line->moves.length > 0)
        blame(reading, (Suspect){line->text, DOUBT_SUBSTEP});
    reading->was_restated |= restates;
    return restates;
}

/* A heading that reads as a move may be the title of the different moves under it. */
static bool skip_title(Reading *reading) {
    const Line *line = &reading->line, *ahead = &reading->ahead;
    if (!line->is_heading || !has_move_under(reading) ||
        (line_move_count(line) == 1 && !ahead->has_label &&
         has_only(ahead, line_moves(line)->move)))
        return false;
    Suspect suspect = {line->text, DOUBT_SUBSTEP};
    suspect_note(&reading->unread.warning, suspect);
    if (line->has_label && line->moves.length > 0)
        blame(reading, suspect);
    return true;
}

static void note_label(Reading *reading) {
    const Line *line = &reading->line;
    if (reading->unread.has_labels && line->label <= reading->unread.step_label &&
        !reading->second_list.at)
        reading->second_list = line->text;
    reading->has_plain_labels |= !line->may_name_disk || line->label == 0;
    reading->largest_label = MAX(reading->largest_label, line->label);
    if (reading->layout.labels_name_disks && line->moves.length > 0 &&
        line_moves(line)->move.piece == 0)
        line_moves(line)->move.piece = (uint16_t)line->label;
}

static void take_step(Reading *reading) {
    const Line *line = &reading->line;
    if (line->has_label)
        note_label(reading);
    blame(reading, unread_note_step(&reading->unread, line));
    if (reading->step_lines++ == 0)
        reading->list.first_step = line->text.at;
    if (line->text.at == reading->layout.start)
        suspect_note(&reading->unread.warning, (Suspect){line->text, DOUBT_TWO_LISTS});
    reading->list.steps += line->positions + line_move_count(line);
    reading->has_list |= line->has_label || (!line->has_verb && !line->is_narrated);
    if (line->positions == 0 && (skip_title(reading) || skip_echo(reading)))
        return;
    play(reading);
    if (line->moves.length == 0)
        return;
    reading->move = line_moves(line)[line_move_count(line) - 1].move;
    reading->was_item = line->has_label || line->is_heading;
    reading->was_heading = line->is_heading;
    reading->was_narrated = line->is_narrated && !line->has_label;
    reading->was_restated = false;
}

static void take_leniently(Reading *reading) {
    const Line *line = &reading->line;
    Unread *unread = &reading->unread;
    if (reading->layout.is_path ? line->positions > 0 : line_has_move(line))
        take_step(reading);
    else
        unread_note_other(unread, line, line_is_title(line) && has_move_under(reading));
    if (line->kind == LINE_GAP || line->trails_off)
        suspect_note(unread->has_begun ? &unread->if_more : &unread->warning,
                     (Suspect){line->text, DOUBT_GAP});
    reading->positions += line->positions;
}

static void take_strictly(Reading *reading) {
    const Line *line = &reading->line;
    if (line->kind == LINE_MOVES)
        play(reading);
    if (line->kind != LINE_MOVES || line->trails_off)
        blame(reading,
              (Suspect){line->text,
                        line->kind == LINE_GAP || line->trails_off ? DOUBT_GAP : DOUBT_NO_MOVE});
}

/* Returns false at a line that shows where the list starts. */
static bool read_lines(Reading *reading) {
    Transcript *transcript = reading->transcript;
    Line *line = &reading->line;
    for (bool is_first = true; line_next(line, transcript, &reading->rest);) {
        if (line->kind == LINE_BLANK)
            continue;
        if (line_has_move(line) && was_announced(reading))
            return false;
        if (transcript->is_strict)
            take_strictly(reading);
        else if (is_first && parse_integer(span_trim(line->text)).form == INTEGER_EXACT)
            reading->list.count = span_trim(line->text);
        else
            take_leniently(reading);
        reading->list.ends_in_move = line->is_cut;
        is_first = false;
    }
    /* Moves that end short of the goal may go on in any line. */
    blame(reading, reading->list.first_step && !transcript_is_solved(transcript)
                       ? reading->unread.if_more
                       : reading->unread.if_last);
    reading->list.warning = reading->unread.warning;
    return true;
}

/* Returns whether it learnt something, for which the answer must be read again. */
static bool learn_layout(const Reading *reading, Layout *layout) {
    Transcript *transcript = reading->transcript;
    int pieces =
        transcript->dialect->pieces ? transcript->dialect->pieces(transcript->replay.puzzle) : 0;
    if (transcript->needs_survey && !transcript->surveyed)
        return transcript->surveyed = true;
    if (!layout->is_path && !reading->list.first_step && reading->positions > 1)
        return layout->is_path = true;
    if (transcript->replay.moves.length > 0 && reading->list.fault.at &&
        reading->list.fault.at < reading->list.first_step) {
        layout->doubt = (Suspect){reading->list.fault, DOUBT_UNREAD};
        return true;
    }
    if (!reading->second_list.at || layout->labels_name_disks || layout->doubt.line.at)
        return false;
    if (!reading->has_plain_labels && reading->largest_label <= (uint64_t)pieces)
        return layout->labels_name_disks = true;
    /* Markdown lets every item be "1.". */
    layout->doubt = (Suspect){reading->second_list, DOUBT_TWO_LISTS};
    return reading->largest_label > 1;
}

List list_play(Transcript *transcript, Span text, Span answer) {
    for (Layout layout = {0};; transcript_restart(transcript)) {
        Reading reading = {.transcript = transcript,
                           .layout = layout,
                           .line = line_new(transcript->work),
                           .ahead = line_new(transcript->work),
                           .rest = {layout.start ? layout.start : answer.at, answer.end},
                           .uncounted = text,
                           .line_number = 1};
        blame(&reading, layout.doubt);
        bool is_whole = read_lines(&reading);
        line_free(&reading.line);
        line_free(&reading.ahead);
        if (!is_whole) {
            layout.start = reading.line.text.at;
        } else if (!learn_layout(&reading, &layout)) {
            count_lines(&reading, text.end, false);
            return reading.list;
        }
    }
}
