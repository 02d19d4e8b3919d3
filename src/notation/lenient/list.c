#include "notation/lenient/list.h"

#include "notation/places/path.h"

/* What only the whole answer shows. If it shows any of this, it is read again. */
typedef struct Layout {
    const char *start; /* of the list, if a move before it only announces it */
    Suspect doubt;     /* that comes before every move, or about a second list */
    bool is_path, labels_name_disks;
} Layout;

typedef struct Reading {
    PlaceReader *reader;
    Layout layout;
    List list;
    Line line;
    Span second_list;
    size_t step_lines, positions;
    uint64_t largest_label;
    bool has_plain_labels; /* that cannot name a disk */
    bool has_list;         /* numbered or terse moves, and not only sentences */
    Move move;             /* the last one played */
    Look look;             /* of its line */
    bool was_restated;
} Reading;

static void play(Reading *reading) {
    Transcript *transcript = reading->reader->transcript;
    Line *line = &reading->line;
    size_t before = transcript_enter_line(transcript, line->text);
    reading->list.steps +=
        reading->layout.is_path ? path_count(line->content, true) : line_play(line);
    /* A gap counts only if more moves follow or are needed. */
    if (!reading->layout.is_path && line->phrase.doubt != DOUBT_GAP)
        reader_blame(reading->reader, (Suspect){line->phrase.doubt, line->text});
    transcript_leave_line(transcript, line->text, before);
    reading->move = line->phrase.step.move;
    reading->look = line->look;
    reading->was_restated = false;
}

/* Whether a move, left in `ahead`, stands under this title and before the next of its kind. */
static bool has_move_under(const Line *title, Line *ahead) {
    const Look *above = &title->look, *below = &ahead->look;
    for (*ahead = *title; line_next(ahead);) {
        if (ahead->kind == LINE_MOVES && (above->has_label || below->has_label))
            return !above->has_label || !below->has_label || below->is_indented;
        if (ahead->kind == LINE_MOVES)
            return !(above->is_heading ? below->is_heading : line_is_title(ahead));
        if (ahead->kind > LINE_HEADER && title->kind != LINE_MOVES &&
            (!above->has_label || below->has_label))
            break;
    }
    return false;
}

static bool has_only(const Line *line, Move move) {
    return (!line->has_next || line->next.doubt == DOUBT_GAP) && !line->phrase.doubt &&
           phrase_moves_agree(line->phrase.step.move, move);
}

/* Whether the one move so far was "First, move...", or the middle of the plan "Move the top disks
 * aside, move the largest, move them back". */
static bool was_announced(const Reading *reading) {
    const Line *line = &reading->line;
    if (reading->step_lines != 1 || reading->layout.start ||
        (line->look.has_label ? line->label > 1 : line->look.is_indented))
        return false;
    return reading->look.opener && !reading->look.has_label
               ? line->look.has_label || (!line->look.has_verb && has_only(line, reading->move))
               : reading->list.unread.has_labels && reading->list.unread.plurals >= 2;
}

/* An item may be said once more, in a line that is set under it. Any other echo of it may as well
 * be a second move. So may a sentence after a list that has reached the goal. */
static bool skip_echo(Reading *reading) {
    const Line *line = &reading->line;
    bool follows_item = reading->look.has_label || reading->look.is_heading;
    bool restates = follows_item && has_only(line, reading->move);
    bool is_set_under = line->look.is_bullet || line->look.is_indented || reading->look.is_heading;
    if (restates ? !is_set_under || reading->was_restated
                 : line->look.opener && reading->has_list &&
                       transcript_is_solved(reading->reader->transcript))
        reader_blame(reading->reader, (Suspect){DOUBT_ECHO, line->text});
    if (!restates && follows_item && line->look.is_bullet && line->look.is_indented)
        reader_blame(reading->reader, (Suspect){DOUBT_SUBSTEP, line->text});
    reading->was_restated |= restates;
    return restates;
}

/* A heading that reads as a move may be the title of the different moves under it. */
static bool skip_title(Reading *reading) {
    const Line *line = &reading->line;
    Line ahead;
    if (!has_move_under(line, &ahead) ||
        (!ahead.look.has_label && has_only(line, ahead.phrase.step.move) &&
         has_only(&ahead, line->phrase.step.move)))
        return false;
    Suspect suspect = {DOUBT_SUBSTEP, line->text};
    suspect_note(&reading->list.unread.warning, suspect);
    if (line->look.has_label && !line->phrase.doubt)
        reader_blame(reading->reader, suspect);
    return true;
}

static void note_label(Reading *reading) {
    Line *line = &reading->line;
    const Unread *unread = &reading->list.unread;
    if (unread->has_labels && line->label <= unread->step_label && !reading->second_list.at)
        reading->second_list = line->text;
    reading->has_plain_labels |= !line->look.may_name_disk;
    reading->largest_label = MAX(reading->largest_label, line->label);
    if (reading->layout.labels_name_disks && line->phrase.step.move.piece == 0)
        line->phrase.step.move.piece = (uint16_t)line->label;
}

static void take_step(Reading *reading) {
    const Line *line = &reading->line;
    const Look *look = &line->look;
    if (look->has_label)
        note_label(reading);
    reader_blame(reading->reader, unread_note_step(&reading->list.unread, line));
    if (line->text.at == reading->layout.start)
        suspect_note(&reading->list.unread.warning, (Suspect){DOUBT_TWO_LISTS, line->text});
    reading->step_lines++;
    reading->has_list |= look->has_label || (!look->has_verb && !look->opener);
    if (line->positions > 0 ||
        !(look->is_heading ? skip_title(reading) : !look->has_label && skip_echo(reading)))
        play(reading);
    reading->list.unread.step_label = MAX(reading->list.unread.step_label, line->phrase.label);
    if (line->phrase.doubt == DOUBT_UNKNOWN_PLACE || line->phrase.doubt == DOUBT_PLACE_ZERO)
        suspect_note(&reading->list.unread.warning, (Suspect){line->phrase.doubt, line->text});
}

static void take_line(Reading *reading) {
    const Line *line = &reading->line;
    Unread *unread = &reading->list.unread;
    Line ahead;
    if (line->kind == (reading->layout.is_path ? LINE_POSITIONS : LINE_MOVES))
        take_step(reading);
    else
        unread_note_other(unread, line, line_is_title(line) && has_move_under(line, &ahead));
    if (line->kind == LINE_GAP || line->next.doubt == DOUBT_GAP)
        suspect_note(unread->first_step ? &unread->if_more : &unread->warning,
                     (Suspect){DOUBT_GAP, line->text});
    reading->positions += line->positions;
}

static bool is_above_move(Line line) {
    while (line_next(&line) && line.kind == LINE_BLANK)
        continue;
    return line.kind == LINE_MOVES;
}

/* A number alone counts the steps if it comes first or right above them. So does one that runs on
 * above each step, or that sums up a solution. */
static bool is_count(const Reading *reading, bool is_first) {
    const Line *line = &reading->line;
    const List *list = &reading->list;
    Integer number = line->kind == LINE_OTHER && !line->look.has_label
                         ? parse_integer(span_trim(line->text))
                         : (Integer){.form = INTEGER_NONE};
    if (number.form != INTEGER_EXACT)
        return false;
    if (!list->unread.first_step)
        return is_first || (!list->count.at && is_above_move(*line));
    return list->count.at ? number.magnitude == list->steps + 1 &&
                                parse_integer(list->count).magnitude == list->steps
                          : number.magnitude == list->steps &&
                                transcript_is_solved(reading->reader->transcript);
}

/* Returns false at a line that shows where the list starts. */
static bool read_lines(Reading *reading) {
    Line *line = &reading->line;
    List *list = &reading->list;
    for (size_t taken = 0; line_next(line); taken += line->kind != LINE_BLANK) {
        list->unread.after_blank |= line->kind == LINE_BLANK;
        if (line->kind == LINE_BLANK)
            continue;
        if (line->kind == LINE_MOVES && was_announced(reading))
            return false;
        if (is_count(reading, taken == 0))
            list->count = span_trim(line->text);
        else
            take_line(reading);
        list->ends_in_move = line->phrase.is_cut && !line->look.is_heading;
    }
    /* Moves that end short of the goal may go on in any line. */
    bool is_solved = transcript_is_solved(reading->reader->transcript);
    if (is_solved || !list->unread.first_step)
        reader_blame(reading->reader, list->unread.if_last);
    if (!is_solved)
        reader_blame(reading->reader, list->unread.if_more);
    return true;
}

/* Returns whether it learnt something, for which the answer must be read again. */
static bool learn_layout(const Reading *reading, Layout *layout) {
    PlaceReader *reader = reading->reader;
    const List *list = &reading->list;
    if (reader->needs_survey && !reader->surveyed)
        return reader->surveyed = true;
    if (!layout->is_path && !list->unread.first_step && reading->positions > 1)
        return layout->is_path = true;
    if (reader->transcript->replay.moves.length > 0 &&
        reader->transcript->text.at < list->unread.first_step) {
        layout->doubt = (Suspect){DOUBT_UNREAD, reader->transcript->text};
        return true;
    }
    if (!reading->second_list.at || layout->labels_name_disks || layout->doubt.cause)
        return false;
    if (!reading->has_plain_labels && reading->largest_label <= (uint64_t)reader->pieces)
        return layout->labels_name_disks = true;
    /* Markdown lets every item be "1.". */
    layout->doubt = (Suspect){DOUBT_TWO_LISTS, reading->second_list};
    return reading->largest_label > 1;
}

List list_play(PlaceReader *reader, Span text, Span answer) {
    for (Layout layout = {0};; transcript_rewind(reader->transcript, text)) {
        Line line = {reader, .rest = {layout.start ? layout.start : answer.at, answer.end}};
        Reading reading = {reader, layout, .line = line};
        reader_blame(reader, layout.doubt);
        if (!read_lines(&reading))
            layout.start = reading.line.text.at;
        else if (!learn_layout(&reading, &layout))
            return reading.list;
    }
}
