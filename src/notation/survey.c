#include "notation/survey.h"

#include "notation/signs.h"

typedef struct Numbering {
    /* Of all numbered lines. */
    const char *run_start;
    uint64_t last_label;
    bool last_is_heading;
    bool plan_may_go_on; /* the first move had no number, and no numbered line has come since */
    /* Of those with moves. */
    size_t numbered_moves;
    uint64_t last_move_label, largest_label;
    bool all_may_name_disks;
    size_t plurals;       /* numbered lines that move several pieces at once */
    const char *previous; /* the last line that was not blank */
} Numbering;

static void note_label(Survey *survey, Numbering *numbering, const Line *line) {
    bool restarts = !numbering->run_start || line->label <= numbering->last_label;
    if (numbering->plan_may_go_on && !restarts)
        survey->plan_end = numbering->run_start;
    numbering->plan_may_go_on = false;
    if (restarts)
        numbering->run_start = line->text.at;
    numbering->last_label = line->label;
    numbering->last_is_heading = line->is_heading;
}

/* A numbered run is a plan if it is over before the first move. */
static void note_first_move(Survey *survey, Numbering *numbering, const Line *line) {
    survey->first_step = line->text.at;
    numbering->plan_may_go_on = !line->has_label && !line->is_indented &&
                                !numbering->last_is_heading && numbering->last_label >= 2;
    survey->plan_end =
        numbering->plan_may_go_on || survey->plan_has_move ? line->text.at : numbering->run_start;
}

static void note_numbered_move(Survey *survey, Numbering *numbering, const Line *line) {
    if (numbering->numbered_moves++ > 0 && line->label <= numbering->last_move_label &&
        !survey->second_list.at)
        survey->second_list = line->text;
    numbering->last_move_label = line->label;
    numbering->largest_label = MAX(numbering->largest_label, line->label);
    numbering->all_may_name_disks &= line->may_name_disk && line->label > 0;
}

static void note_warning(Survey *survey, const Line *line) {
    Doubt doubt = line->doubt;
    bool renames = doubt == DOUBT_UNKNOWN_PLACE || doubt == DOUBT_PLACE_ZERO;
    bool retracts = survey->first_step && line->kind == LINE_OTHER &&
                    signs_of(line->content).found & SIGN_RETRACT;
    if (survey->warning.at ||
        !(renames || retracts || (line->kind == LINE_GAP && !survey->first_step)))
        return;
    survey->warning = line->text;
    survey->warning_cause = renames ? doubt : retracts ? DOUBT_UNREAD : DOUBT_GAP;
}

/* "Move the top disks aside, move the largest, move them back" is a plan, though its middle reads
 * as a move. It is over when another list begins. */
static void drop_plan(Survey *survey, Numbering *numbering, const Line *line) {
    bool begins_list = line->has_label ? line->label <= numbering->last_label : !line->is_indented;
    if (survey->steps != 1 || numbering->numbered_moves != 1 || numbering->plurals < 2 ||
        !begins_list)
        return;
    *survey =
        (Survey){.plan_has_move = true, .warning = line->text, .warning_cause = DOUBT_TWO_LISTS};
    *numbering = (Numbering){.all_may_name_disks = true,
                             .last_label = numbering->last_label,
                             .previous = numbering->previous};
}

static void note_line(Survey *survey, Numbering *numbering, const Line *line) {
    if (line_has_move(line))
        drop_plan(survey, numbering, line);
    else if (line->has_label && !line->is_heading && signs_of(line->content).found & SIGN_PLURAL)
        numbering->plurals++;
    if (line->has_label)
        note_label(survey, numbering, line);
    note_warning(survey, line);
    if (!survey->closing && !line->is_indented && line->kind != LINE_POSITIONS)
        survey->closing = line->text.at;
    if (survey->is_path ? line->positions == 0 : !line_has_move(line))
        return;
    if (!survey->first_step) {
        note_first_move(survey, numbering, line);
        survey->is_numeric = !line->has_verb && signs_of(line->content).found & SIGN_NUMBER;
        survey->opening = line->has_label && line->label <= 1 ? NULL : numbering->previous;
    }
    survey->steps += survey->is_path ? line->positions : line_move_count(line);
    survey->last_step = line->text.at;
    survey->closing = NULL;
    survey->has_list |= line->has_label || (!line->has_verb && !line->is_narrated);
    survey->has_labels |= line->has_label;
    survey->has_bullets |= line->is_bullet && !line->is_indented;
    if (line->has_label)
        note_numbered_move(survey, numbering, line);
}

/* Returns how many positions the text has. */
static size_t read_lines(Survey *survey, Transcript *transcript, Line *line, Span answer) {
    Numbering numbering = {.all_may_name_disks = true};
    size_t positions = 0;
    for (line_restart(line); line_next(line, transcript, &answer);) {
        if (line->kind == LINE_BLANK)
            continue;
        note_line(survey, &numbering, line);
        numbering.previous = line->text.at;
        positions += line->positions;
    }
    const Dialect *dialect = transcript->dialect;
    survey->labels_name_disks =
        survey->second_list.at && numbering.all_may_name_disks && dialect->pieces &&
        numbering.largest_label <= (uint64_t)dialect->pieces(transcript->replay.puzzle);
    /* Markdown lets every item be "1.". */
    if (survey->labels_name_disks || numbering.largest_label <= 1)
        survey->second_list = (Span){0};
    return positions;
}

void survey_take(Survey *survey, Transcript *transcript, Line *line, Span answer) {
    *survey = (Survey){0};
    if (read_lines(survey, transcript, line, answer) > 1 && !survey->first_step) {
        *survey = (Survey){.is_path = true};
        read_lines(survey, transcript, line, answer);
    }
    transcript->surveyed = true;
}

static bool has(Signs signs, unsigned any) {
    return (signs.found & any) != 0;
}

/* It reads as an instruction, however it was worded or mistyped. */
static bool looks_like_step(Signs signs, bool is_numeric) {
    bool is_short = signs.words <= ITEM_WORDS_MAX;
    if (has(signs, SIGN_PLURAL))
        return false;
    if (has(signs, SIGN_COMMAND | SIGN_ROUTE))
        return true;
    return !has(signs, SIGN_STATEMENT) &&
           (has(signs, SIGN_TARGET) || (has(signs, SIGN_FOREIGN) && has(signs, SIGN_ATOM)) ||
            (has(signs, SIGN_PLACE) && signs.words <= 2 * (size_t)ITEM_WORDS_MAX) ||
            (is_short && has(signs, SIGN_VERB | SIGN_ATOM | (is_numeric ? SIGN_NUMBER : 0))));
}

/* An item of the list is a step unless it plainly only states something. */
static bool only_states(Signs signs) {
    if (has(signs, SIGN_VERB | SIGN_ROUTE | SIGN_TARGET | SIGN_PLACE | SIGN_RETRACT | SIGN_FOREIGN |
                       SIGN_ODD_START))
        return false;
    return has(signs, SIGN_STATEMENT) ||
           !has(signs, SIGN_HEDGE | SIGN_UNKNOWN | SIGN_ATOM | SIGN_NUMBER);
}

bool survey_is_step_alone(const Line *line) {
    Signs signs = signs_of(line->content);
    bool has_object = has(signs, SIGN_VERB) && has(signs, SIGN_ATOM | SIGN_NUMBER);
    bool lists_places = has(signs, SIGN_PLACE) && !has(signs, SIGN_STATEMENT);
    return has(signs, SIGN_OWN_VERB | SIGN_ROUTE) || has_object || lists_places ||
           looks_like_step(signs, false);
}

bool survey_may_be_step(const Survey *survey, const Line *line) {
    const char *at = line->text.at;
    if (!survey->first_step)
        return survey_is_step_alone(line);
    bool is_near = at == survey->opening ||
                   (at > survey->first_step && (!survey->closing || at <= survey->closing));
    bool in_plan = survey->plan_end && at < survey->plan_end;
    if (at < survey->first_step && !is_near && (!line->has_label || in_plan))
        return false;
    Signs signs = signs_of(line->content);
    bool is_item = line->has_label
                       ? !in_plan && (is_near || at < survey->first_step) && survey->has_labels
                       : is_near && survey->has_bullets && line->is_bullet && !line->is_indented;
    if (is_item)
        return !only_states(signs);
    if (at > survey->first_step && has(signs, SIGN_RETRACT))
        return true;
    /* Prose around the list speaks of moving in general, so there the verb must come early. */
    bool is_outside = at < survey->first_step || at > survey->last_step;
    bool is_prose = signs.words > 3 * (size_t)ITEM_WORDS_MAX || !is_near;
    if (is_outside && is_prose)
        return has(signs, SIGN_COMMAND) && signs.first_verb < ITEM_WORDS_MAX &&
               !has(signs, SIGN_PLURAL) && !has(signs, SIGN_STATEMENT);
    return !(in_plan && line->has_label) &&
           looks_like_step(signs, survey->is_numeric && !line->is_introduced);
}
