#include "notation/unread.h"

#include "notation/signs.h"

enum { SENTENCE_WORDS_MAX = 12 };

/* What a program writes has a bracket in its first word: FILL(2), [1, 3], {"to": 3}. */
static char bracket_of(const Line *line) {
    for (const char *at = line->content.text.at; at < line->content.end && *at != ' '; at++)
        if (is_opening(*at))
            return *at;
    return 0;
}

/* Before the first step, a title or the end of a numbered plan sets off what came before. Nothing
 * before a line numbered 1 is part of the list, unless it has that number too. */
static void follow_outline(Unread *unread, const Line *line) {
    const Look *look = &line->look;
    if (look->has_label && line->label <= unread->label)
        unread->if_numbered = (Suspect){0};
    if (!unread->first_step && look->has_label && line->label <= 1 && unread->label != 1)
        unread->if_more = unread->if_alike = unread->warning = (Suspect){0};
    if (unread->first_step || look->is_indented)
        return;
    if (!look->has_label &&
        (unread->in_plan || (line_is_title(line) && line->kind != LINE_MOVES))) {
        suspect_note(&unread->warning, unread->if_more);
        unread->if_more = (Suspect){0};
    }
    unread->in_plan = line->label >= 2 && !line->look.is_heading && line->content.kind != TOKEN_END;
}

static void begin_list(Unread *unread, const Line *line) {
    if (unread->bracket && unread->bracket == bracket_of(line))
        suspect_note(&unread->if_more, unread->if_alike);
    unread->bracket = bracket_of(line);
    unread->is_numeric = !line->look.has_verb && line->content.kind & (TOKEN_NUMBER | TOKEN_OPEN);
    unread->first_step = line->text.at;
}

Suspect unread_note_step(Unread *unread, const Line *line) {
    follow_outline(unread, line);
    if (!unread->first_step)
        begin_list(unread, line);
    if (line->look.has_label)
        unread->label = unread->step_label = line->label;
    unread->has_labels |= line->look.has_label;
    unread->has_bullets |= line->look.is_bullet && !line->look.is_indented;
    unread->is_near = true;
    unread->if_last = (Suspect){0};
    return line->look.has_label && unread->if_numbered.cause ? unread->if_numbered
                                                             : unread->if_more;
}

/* The nearer to the steps, the less it takes. */
static bool may_be_step(const Unread *unread, const Line *line, Signs signs, bool is_between) {
    const Look *look = &line->look;
    bool has_begun = unread->first_step;
    if ((line->kind >= LINE_ATTEMPT && !look->is_heading && (is_between || !look->is_narrated)) ||
        (has_begun && signs.found & SIGN_RETRACT))
        return true;
    if (has_begun && !is_between && !unread->is_near)
        return signs_show_command(signs);
    if ((has_begun && unread->bracket && unread->bracket == bracket_of(line)) ||
        (signs.before == TOKEN_COMMA && memmem(line->text.at, span_length(line->text), "[[", 2)))
        return true;
    if (look->has_label ? unread->has_labels && (is_between || line->label >= unread->step_label)
                        : unread->has_bullets && look->is_bullet && !look->is_indented)
        return !signs_only_state(signs);
    bool is_numeric =
        has_begun ? unread->is_numeric : line->content.kind & (TOKEN_NUMBER | TOKEN_SYMBOL);
    return is_between || signs.words <= SENTENCE_WORDS_MAX
               ? signs_show_step(signs, is_numeric && !look->is_introduced)
               : signs_show_command(signs);
}

static void note_words(Unread *unread, const Line *line, Signs signs, Suspect suspect) {
    bool has_begun = unread->first_step;
    if (may_be_step(unread, line, signs, has_begun))
        suspect_note(&unread->if_more, suspect);
    if (has_begun ? may_be_step(unread, line, signs, false)
                  : line->kind >= LINE_ATTEMPT || signs_show_attempt(signs))
        suspect_note(&unread->if_last, suspect);
    if (!has_begun && line->look.has_label && !signs_only_state(signs))
        suspect_note(&unread->if_numbered, suspect);
    if (!has_begun) {
        unread->if_alike = suspect;
        unread->bracket = bracket_of(line);
    }
    bool tells_position = signs.found & SIGN_STATEMENT && signs.found & (SIGN_ATOM | SIGN_NUMBER) &&
                          signs.words <= SENTENCE_WORDS_MAX;
    unread->is_near &= line->look.is_indented ||
                       (line->look.has_label ? line->label > unread->label : tells_position);
}

void unread_note_other(Unread *unread, const Line *line, bool heads_move) {
    follow_outline(unread, line);
    if (line->kind >= LINE_OTHER) {
        Suspect suspect = {line->kind == LINE_OTHER ? DOUBT_UNREAD : DOUBT_NO_MOVE, line->text};
        Signs signs = signs_of(line->content);
        unread->plurals +=
            line->look.has_label && !line->look.is_heading && signs.found & SIGN_PLURAL;
        if (unread->first_step &&
            (signs.found & SIGN_RETRACT || (heads_move && signs_show_command(signs))))
            suspect_note(&unread->warning, suspect);
        if (!heads_move)
            note_words(unread, line, signs, suspect);
    }
    unread->label = line->look.has_label ? line->label : unread->label;
}
