#include "notation/prose.h"

#include "notation/answer.h"
#include "notation/path.h"
#include "notation/survey.h"
#include "notation/width.h"

typedef struct Reading {
    Transcript *transcript;
    Survey survey;
    Line line, ahead;
    Span text, answer, rest; /* each is part of the one before */
    /* The text that is not yet counted in lines, and the number of its first line. */
    Span uncounted;
    size_t line_number;
    bool in_item; /* the last move played was a numbered item or a heading, and this was it */
    bool item_is_heading, item_is_restated;
    Move item;
    /* A title that may be a step, and is one unless a move comes under it. */
    Span title;
    size_t title_line;
    bool title_has_label;
    Span count;
    bool has_begun;
} Reading;

/* Counts the lines that end before `end`. */
static void count_lines(Reading *reading, const char *end, bool played) {
    Transcript *transcript = reading->transcript;
    while (reading->uncounted.at < reading->uncounted.end &&
           work_spend(reading->line.moves.work, 4)) {
        Span rest = reading->uncounted, line = span_take_line(&rest);
        if (played ? line.at >= end : rest.at > end)
            return;
        if (!played && transcript->ignored_count < IGNORED_LINES_MAX &&
            span_skip_space(line).at < line.end)
            transcript->ignored_lines[transcript->ignored_count++] = reading->line_number;
        reading->uncounted = rest;
        reading->line_number++;
    }
}

static bool is_between_moves(const Reading *reading) {
    const Survey *survey = &reading->survey;
    return survey->first_step && reading->line.text.at > survey->first_step &&
           reading->line.text.at < survey->last_step;
}

static bool is_skipped(const Reading *reading) {
    const Line *line = &reading->line;
    const Survey *survey = &reading->survey;
    bool narration = line->is_narrated && !line->has_label;
    if (line_has_move(line))
        return line->text.at < survey->first_step ||
               (narration && survey->has_list && !is_between_moves(reading));
    bool in_plan = survey->plan_end && line->text.at < survey->plan_end &&
                   (line->has_label || line->is_indented);
    return line->is_heading || in_plan || (narration && !is_between_moves(reading));
}

static bool has_only(const Line *line, Move move) {
    return line_move_count(line) == 1 && line->doubt == DOUBT_NONE &&
           phrase_moves_agree(line_moves(line)[0].move, move);
}

/* A heading that reads as a move may be the title of the different moves under it. */
static bool is_title(Reading *reading) {
    const Line *line = &reading->line;
    Line *ahead = &reading->ahead;
    line_restart(ahead);
    ahead->table = line->table;
    for (Span rest = reading->rest; line_next(ahead, reading->transcript, &rest);) {
        if (!line_has_move(ahead))
            continue;
        bool is_sibling = line->has_label ? ahead->has_label && ahead->label > line->label
                                          : ahead->is_heading && !ahead->has_label;
        return !is_sibling && !(line_move_count(line) == 1 && !ahead->has_label &&
                                has_only(ahead, line_moves(line)[0].move));
    }
    return false;
}

static bool refuse(Reading *reading, Doubt doubt) {
    return transcript_doubt(reading->transcript, doubt, reading->line.text);
}

/* An item may be said once more, in a line that is set under it. Any other echo of it may as well
 * be a second move. */
static bool skip_restatement(Reading *reading) {
    const Line *line = &reading->line;
    bool is_set_under = line->is_bullet || line->is_indented || reading->item_is_heading;
    if (!is_set_under || reading->item_is_restated)
        return refuse(reading, DOUBT_ECHO);
    reading->item_is_restated = true;
    return true;
}

static bool refuse_title(Reading *reading) {
    reading->transcript->line = reading->title_line;
    return transcript_doubt(reading->transcript, DOUBT_UNREAD, reading->title);
}

/* A heading's move comes next. A numbered item's comes before the next number. */
static bool settle_title(Reading *reading) {
    const Line *line = &reading->line;
    if (!reading->title.at)
        return true;
    bool is_sibling = reading->title_has_label && line->has_label && !line->is_indented;
    if (line_has_move(line) && !is_sibling)
        reading->title = (Span){0};
    return !reading->title.at ||
           (!is_sibling && (reading->title_has_label || line->kind == LINE_HEADER)) ||
           refuse_title(reading);
}

static bool pass_over(Reading *reading) {
    const Line *line = &reading->line;
    Span text = span_trim(line->text);
    if (!survey_may_be_step(&reading->survey, line))
        return true;
    bool is_title = line->is_heading || *text.at == '#' || text.end[-1] == '*';
    if (!is_title)
        return refuse(reading, DOUBT_UNREAD);
    if (!reading->title.at) {
        reading->title = line->text;
        reading->title_line = reading->line_number;
        reading->title_has_label = line->has_label;
    }
    return true;
}

static bool play_positions(Reading *reading) {
    char storage[POSITION_BYTES];
    Buffer position = FIXED_BUFFER(storage);
    for (size_t i = 0; i < reading->line.positions && path_take(&reading->line.content, &position);
         i++)
        if (!transcript_go_to(reading->transcript, buffer_span(&position)))
            return false;
    return true;
}

static bool play_moves(Reading *reading) {
    Line *line = &reading->line;
    if (line->is_heading && is_title(reading))
        return !line->has_label || line->moves.length == 0 || refuse(reading, DOUBT_SUBSTEP);
    if (reading->in_item && !line->has_label && !line->is_heading) {
        if (has_only(line, reading->item))
            return skip_restatement(reading);
        if (line->is_bullet && line->is_indented && line->moves.length > 0)
            return refuse(reading, DOUBT_SUBSTEP);
    }
    if (line->moves.length > 0) {
        Move *first = &line_moves(line)->move;
        if (reading->survey.labels_name_disks && line->has_label && first->piece == 0)
            first->piece = (uint16_t)line->label;
        reading->in_item = line->has_label || line->is_heading;
        reading->item_is_heading = line->is_heading;
        reading->item_is_restated = false;
        reading->item = line_moves(line)[line_move_count(line) - 1].move;
    }
    return line_play(line, reading->transcript);
}

/* An ellipsis is harmless only once the goal is reached. */
static bool pass_gap(Reading *reading) {
    const char *at = reading->line.text.at;
    return !reading->survey.first_step || at < reading->survey.first_step ||
           (at >= reading->survey.last_step && transcript_is_solved(reading->transcript)) ||
           refuse(reading, DOUBT_GAP);
}

/* These return false after a fault. */
static bool play_leniently(Reading *reading) {
    Line *line = &reading->line;
    if (!settle_title(reading))
        return false;
    if (line->kind == LINE_GAP)
        return pass_gap(reading);
    if (line->kind == LINE_POSITIONS && reading->survey.is_path)
        return play_positions(reading);
    if (line->kind == LINE_OTHER ||
        (line->kind == LINE_MOVES && !line_has_move(line) && is_skipped(reading)))
        return pass_over(reading);
    return line->kind != LINE_MOVES || is_skipped(reading) ||
           (play_moves(reading) && (!line->trails_off || pass_gap(reading)));
}

static bool play_strictly(Reading *reading) {
    const Line *line = &reading->line;
    if (line->kind != LINE_MOVES)
        return refuse(reading, line->kind == LINE_GAP ? DOUBT_GAP : DOUBT_NO_MOVE);
    return line_play(line, reading->transcript) &&
           (!line->trails_off || refuse(reading, DOUBT_GAP));
}

static bool has_open_list(Span text, Work *work) {
    size_t depth = 0;
    for (; text.at < text.end && work_spend(work, 1); text.at++)
        depth += *text.at == '[' ? 1 : *text.at == ']' && depth > 0 ? SIZE_MAX : 0;
    return depth > 0;
}

/* Reports a doubt about any line of the text, in place of the verdict. */
static bool doubt_line(Reading *reading, Span line, Doubt cause) {
    Transcript *transcript = reading->transcript;
    Span text = reading->text;
    line = span_skip_space(line);
    for (transcript->fault_line = 1;
         span_take_line(&text).end < line.at && work_spend(transcript->work, 4);)
        transcript->fault_line++;
    return transcript_doubt(transcript, cause, line);
}

/* A bare move means the same whatever stands around it. */
static bool is_plain(const Line *line) {
    return line->kind == LINE_MOVES && line->doubt == DOUBT_NONE && !line->has_label &&
           !line->is_heading && !line->is_narrated && !line->trails_off;
}

/* Returns false if that finds a second list. */
static bool take_survey(Reading *reading) {
    Transcript *transcript = reading->transcript;
    if (transcript->surveyed)
        return true;
    survey_take(&reading->survey, transcript, &reading->ahead, reading->answer);
    return !reading->survey.second_list.at || transcript->is_strict ||
           doubt_line(reading, reading->survey.second_list, DOUBT_TWO_LISTS);
}

/* A number alone before everything else. */
static bool take_count(Reading *reading) {
    Span text = span_trim(reading->line.text);
    if (reading->has_begun || reading->transcript->is_strict ||
        parse_integer(text).form != INTEGER_EXACT)
        return false;
    reading->count = text;
    reading->line.kind = LINE_BLANK;
    return reading->has_begun = true;
}

/* The survey waits for the first line that needs it, which is then read again in its light. */
static bool take_line(Reading *reading) {
    Transcript *transcript = reading->transcript;
    Line *line = &reading->line;
    if (!line_next(line, transcript, &reading->rest))
        return false;
    if (transcript->surveyed || line->kind == LINE_BLANK ||
        (line->kind == LINE_OTHER && take_count(reading)) ||
        (is_plain(line) && !transcript->needs_survey))
        return true;
    return take_survey(reading) &&
           (!transcript->needs_survey || line_read(line, transcript, line->text));
}

/* Returns whether it came to the last line. */
static bool play_lines(Reading *reading) {
    Transcript *transcript = reading->transcript;
    Line *line = &reading->line;
    for (line_restart(line); !transcript->fault.code && take_line(reading);) {
        if (line->kind == LINE_BLANK)
            continue;
        size_t before = transcript->replay.moves.length + transcript->is_on_path;
        count_lines(reading, line->text.at, false);
        transcript->line = reading->line_number;
        if (!(transcript->is_strict || !transcript->surveyed ? play_strictly
                                                             : play_leniently)(reading))
            transcript->fault_line = transcript->line;
        if (transcript->replay.moves.length + transcript->is_on_path > before)
            count_lines(reading, line->text.end, true);
        reading->has_begun = true;
    }
    if (!transcript->fault.code && reading->title.at && !refuse_title(reading))
        transcript->fault_line = transcript->line;
    return span_length(span_skip_space(reading->rest)) == 0;
}

/* A wrong count spoils a solution. Before other moves it may be a move with a slip in it. */
static void check_count(Reading *reading) {
    Transcript *transcript = reading->transcript;
    u128 count = parse_integer(reading->count).magnitude,
         places = (u128)transcript->replay.puzzle->places;
    size_t listed = reading->survey.steps - reading->survey.is_path;
    bool is_solved = transcript_is_solved(transcript),
         is_pair = count > 10 && count / 10 <= places && count % 10 <= places;
    if (count == (is_solved ? transcript->replay.moves.length : listed) ||
        !(is_solved || count < listed || is_pair))
        return;
    doubt_line(reading, reading->count, DOUBT_UNREAD);
    if (!is_solved)
        return;
    transcript->is_unsure = false;
    fault_set(&transcript->fault, FAULT_WRONG_COUNT,
              "The answer counts {stated:%s} moves, but lists {count:%zu}.",
              excerpt(reading->count).text, transcript->replay.moves.length);
}

/* Whether the text ends inside a block, a list or a move, and nothing worse is known. */
static bool is_cut_off(const Reading *reading, Answer answer, bool came_to_end) {
    const Transcript *transcript = reading->transcript;
    const char *first = reading->survey.first_step;
    bool ends_text = answer.text.end == reading->text.end;
    bool is_open =
        answer.is_open ||
        (ends_text && first && has_open_list((Span){first, answer.text.end}, transcript->work));
    if (!transcript->fault.code)
        return is_open;
    return transcript->is_unsure &&
           (came_to_end ? is_open || (ends_text && reading->line.is_cut) : is_open && !first);
}

static void play_answer(Reading *reading, Answer answer) {
    Transcript *transcript = reading->transcript;
    const Survey *survey = &reading->survey;
    reading->answer = reading->rest = answer.text;
    bool came_to_end = play_lines(reading);
    if (transcript->is_strict || survey->second_list.at ||
        (!transcript_is_solved(transcript) && !take_survey(reading)))
        return;
    transcript->is_cut =
        !transcript_is_solved(transcript) && is_cut_off(reading, answer, came_to_end);
    if (transcript->is_unsure)
        return;
    if (!transcript_is_solved(transcript) && survey->first_step && survey->warning.at)
        doubt_line(reading, survey->warning, survey->warning_cause);
    else if (!transcript_is_solved(transcript) && answer.rival.at && !transcript->is_cut)
        doubt_line(reading, answer.rival, DOUBT_TWO_LISTS);
    else if (reading->count.at && (survey->first_step || transcript->replay.moves.length > 0))
        check_count(reading);
}

bool prose_play(Transcript *transcript, Span text) {
    Work *work = transcript->work;
    Buffer narrowed = {.work = work};
    text = width_narrow(text, &narrowed);
    Reading reading = {.transcript = transcript,
                       .line = line_new(work),
                       .ahead = line_new(work),
                       .text = text,
                       .uncounted = text,
                       .line_number = 1};
    Answer answer = transcript->is_strict ? answer_find_strictly(text, work)
                                          : answer_find(transcript, &reading.line, text);
    transcript->is_absent = !answer.text.at;
    transcript->is_cut = transcript->is_strict && answer.is_open;
    transcript->is_claim =
        answer.text.at && !transcript->is_cut && answer_is_claim(answer.text, work);
    if (answer.text.at && !transcript->is_claim)
        play_answer(&reading, answer);
    count_lines(&reading, text.end, false);
    line_free(&reading.line);
    line_free(&reading.ahead);
    buffer_free(&narrowed);
    return work->error.code == ERROR_NONE;
}
