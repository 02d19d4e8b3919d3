#include "notation/line.h"

#include "notation/path.h"
#include "notation/remark.h"

#define LABEL_ENDS (TOKEN_STOP | TOKEN_CLOSE | TOKEN_COLON | TOKEN_BAR)

enum { STEPS_PER_BYTE = 2, STEPS_PER_MOVE = 10, ITEM_LINES_MAX = 24 };

/* `1,` or `"from": 1,` */
static bool is_lone_item(Span line, Transcript *transcript) {
    Lexer lexer = lexer_of(line, transcript), next = lexer_after(lexer);
    if (lexer_is_known_word(&lexer) && span_starts_with(span_skip_space(line), "\"")) {
        lexer_take(&next, WORD_PLACE);
        return next.kind == TOKEN_COLON && lexer_after(next).kind != TOKEN_OPEN;
    }
    return lexer.kind & (TOKEN_NUMBER | TOKEN_LETTER) && lexer_take(&next, TOKEN_COMMA) &&
           next.kind == TOKEN_END;
}

/* Takes a line off `text`, or several if they are one move printed an item to a line. */
static Span line_take(Span *text, Transcript *transcript) {
    Span line = span_take_line(text), rest = *text;
    Span content = line.at < line.end && is_digit(line.end[-1]) ? line : span_trim(line);
    if (content.at == content.end || !is_opening(content.end[-1]))
        return line;
    Span next = span_take_line(&rest);
    if (!is_lone_item(next, transcript))
        return line;
    int depth = 1;
    for (int taken = 0; taken < ITEM_LINES_MAX && depth > 0;
         taken++, next = span_take_line(&rest)) {
        for (Lexer lexer = lexer_of(next, transcript); lexer.kind != TOKEN_END && depth > 0;
             lexer_advance(&lexer))
            depth += (lexer.kind == TOKEN_OPEN) - (lexer.kind == TOKEN_CLOSE);
        /* "], [" closes one move and opens the next, so that line is shared. */
        bool reopens = depth == 0 && is_opening(span_trim(next).end[-1]);
        line.end = reopens ? span_trim(next).end - 1 : next.end;
        *text = reopens ? (Span){line.end, text->end} : rest;
    }
    return line;
}

static Span take_bullet(Line *line, Span text) {
    static const char *const bullets[] = {"-", "*", "+", "•", "–", "◦", "·"};
    Span content = span_skip_space(text);
    line->is_indented = content.at > text.at;
    while (span_starts_with(content, "> ") && work_spend(line->moves.work, 2))
        content = span_skip_space((Span){content.at + 1, content.end});
    for (size_t i = 0; content.at < content.end && !is_digit(*content.at) &&
                       !is_letter(*content.at) && i < COUNT_OF(bullets);
         i++) {
        if (!span_starts_with(content, bullets[i]))
            continue;
        Span after = {content.at + strlen(bullets[i]), content.end};
        line->is_bullet = after.at < after.end &&
                          (span_space(after) > 0 || (*content.at != '*' && is_letter(*after.at)));
        return line->is_bullet ? after : content;
    }
    return content;
}

/* "3.", "3)", "(3)", "3:", "| 3 |", "Step 3:", "Move 3:", "## Step 3". */
static void take_label(Line *line, Lexer *lexer) {
    Lexer ahead = *lexer;
    lexer_skip(&ahead, TOKEN_COMMENT);
    bool enclosed = lexer_take(&ahead, TOKEN_OPEN | TOKEN_BAR);
    Kinds word = ahead.kind;
    bool worded = lexer_take(&ahead, WORD_STEP | WORD_MOVE);
    if (worded)
        lexer_take(&ahead, TOKEN_COMMENT);
    uint64_t label = ahead.value;
    if (!lexer_take(&ahead, TOKEN_NUMBER))
        return;
    Kinds mark = ahead.kind;
    bool dashed = mark == TOKEN_DASH && (worded || lexer_after(ahead).kind != TOKEN_NUMBER);
    if (!lexer_take(&ahead, LABEL_ENDS | (dashed ? TOKEN_DASH : 0)) && word != WORD_STEP)
        return;
    /* "[3] [2, 1] []" is a position. */
    if (enclosed && ahead.kind & (TOKEN_OPEN | TOKEN_COMMA))
        return;
    line->has_label = true;
    line->label = label;
    line->may_name_disk = !worded && mark == TOKEN_COLON;
    *lexer = ahead;
}

/* "Answer:", "moves =", "Then,". */
static void take_introduction(Line *line, Lexer *lexer) {
    line->is_introduced =
        lexer->kind == WORD_ANSWER && LEXER_MATCH(lexer, NULL, ANY(WORD_ANSWER), ASSIGNS);
    line->is_narrated = lexer->kind & (WORD_THEN | WORD_NOW | WORD_AND);
    if (line->is_narrated)
        lexer_skip(lexer, WORD_THEN | WORD_NOW | WORD_AND | TOKEN_COMMA);
}

/* Numbers in brackets, where a bracket holds one or none, are stacks of disks and not moves. */
static bool is_position(Lexer lexer) {
    bool has_short_stack = false;
    for (int items = 2; lexer.kind != TOKEN_END && lexer.kind != TOKEN_COMMENT;
         lexer_advance(&lexer)) {
        if (!(lexer.kind & (TOKEN_OPEN | TOKEN_CLOSE | TOKEN_COMMA | TOKEN_NUMBER | TOKEN_STOP)))
            return false;
        has_short_stack |= lexer.kind == TOKEN_CLOSE && items < 2;
        items = lexer.kind == TOKEN_OPEN    ? 0
                : lexer.kind == TOKEN_CLOSE ? 2
                                            : items + (lexer.kind == TOKEN_NUMBER);
    }
    return has_short_stack;
}

/* The colon that ends a heading and not a key, or else the end. */
static const char *find_last_colon(Span text) {
    const char *end = text.end;
    while (end > text.at && (end[-1] == '*' || end[-1] == '_' || end[-1] == '`' || end[-1] == ' ' ||
                             end[-1] == '\t'))
        end--;
    return end > text.at + 1 && end[-1] == ':' && end[-2] != '"' ? end - 1 : text.end;
}

/* `phrase` is the first. */
static void read_moves(Line *line, Lexer *lexer, Phrase *phrase) {
    line->kind = LINE_MOVES;
    line->has_verb = phrase->verb != 0 && !phrase->is_tuple;
    for (Phrase next; work_spend(line->moves.work, STEPS_PER_MOVE); *phrase = next) {
        RemarkEnd end = phrase->doubt == DOUBT_NONE && lexer->kind != TOKEN_END
                            ? remark_skip(lexer, phrase, &next)
                            : REMARK_LINE_ENDS;
        line->doubt = end == REMARK_UNSAFE ? DOUBT_REMARK : phrase->doubt;
        line->is_cut = phrase->is_cut && !line->is_heading;
        if (line->doubt == DOUBT_NONE)
            buffer_append(&line->moves, &phrase->step, sizeof phrase->step);
        line->trails_off = end == REMARK_TRAILS_OFF;
        if (line->trails_off &&
            !LEXER_MATCH(lexer, NULL, ANY(TOKEN_ELLIPSIS | TOKEN_STOP | TOKEN_CLOSE | TOKEN_COMMA),
                         TOKEN_END))
            line->doubt = DOUBT_GAP;
        if (end != REMARK_MOVE_FOLLOWS)
            return;
    }
}

/* "Start:" or "State after step 2:" may come before them. */
static void read_positions(Line *line, Lexer lexer) {
    Lexer ahead = lexer;
    for (int words = 0; words < 3 && lexer_is_word(&ahead) && !(ahead.kind & (VERBS | WORD_PLACE));
         words++)
        lexer_advance(&ahead);
    if (lexer_take(&ahead, ASSIGNS))
        lexer = ahead;
    line->positions = path_count(lexer);
    if (line->positions > 0) {
        line->kind = LINE_POSITIONS;
        line->content = lexer;
    }
}

static void read_content(Line *line, Lexer *lexer) {
    bool after_bracket = lexer->kind == TOKEN_OPEN;
    if (after_bracket && lexer->dialect->pieces && is_position(*lexer)) {
        read_positions(line, *lexer);
        return;
    }
    lexer_skip(lexer, TOKEN_OPEN);
    if (lexer->kind == TOKEN_ELLIPSIS) {
        line->kind = LINE_GAP;
        return;
    }
    bool may_be_header = lexer_is_word(lexer) || lexer->kind & (TOKEN_LETTER | TOKEN_COMMENT);
    Phrase phrase;
    phrase_read(&phrase, lexer, NULL, after_bracket);
    if (phrase.doubt == DOUBT_NO_MOVE && may_be_header &&
        table_read_header(&line->table, line->text, lexer->transcript))
        line->kind = LINE_HEADER;
    else if (phrase.is_attempt)
        read_moves(line, lexer, &phrase);
    else
        read_positions(line, line->content);
}

/* Brackets and rules alone say nothing. */
static bool is_blank(Lexer lexer) {
    while (lexer_take(&lexer,
                      TOKEN_OPEN | TOKEN_CLOSE | TOKEN_COMMA | TOKEN_BAR | TOKEN_DASH | ASSIGNS)) {
    }
    return lexer.kind == TOKEN_END;
}

static void begin_line(Line *line, Span text) {
    *line = (Line){.table = line->table,
                   .in_fence = line->in_fence,
                   .in_program = line->in_program,
                   .moves = line->moves,
                   .text = text};
    line->moves.length = 0;
}

bool line_read(Line *line, Transcript *transcript, Span text) {
    begin_line(line, text);
    if (!work_spend(transcript->work, STEPS_PER_BYTE * (1 + span_length(text))))
        return false;
    Phrase row;
    if (line->table.separator && table_read_row(&line->table, transcript, text, &row)) {
        line->content.kind = TOKEN_END;
        read_moves(line, &line->content, &row);
        return transcript->work->error.code == ERROR_NONE;
    }
    Lexer lexer = lexer_of(take_bullet(line, text), transcript);
    if (is_blank(lexer))
        return true;
    line->kind = LINE_OTHER;
    take_label(line, &lexer);
    take_introduction(line, &lexer);
    lexer_skip(&lexer, TOKEN_BAR | TOKEN_COMMA);
    /* "Move it to peg C:" states nothing about C. */
    const char *colon = find_last_colon(text);
    line->is_heading = colon < text.end;
    lexer.end = lexer.text.end <= colon ? colon : lexer.end;
    line->content = lexer;
    read_content(line, &lexer);
    return transcript->work->error.code == ERROR_NONE;
}

bool line_starts_program(Span rest, Work *work) {
    static const char *const keywords[] = {"def ",   "function ", "for ",     "while ", "import ",
                                           "return", "print",     "#include", "void ",  "class "};
    while (rest.at < rest.end && work_spend(work, STEPS_PER_MOVE)) {
        Span line = span_skip_space(span_take_line(&rest));
        if (span_starts_with(line, "```"))
            break;
        for (size_t i = 0; i < COUNT_OF(keywords); i++)
            if (span_starts_with(line, keywords[i]) && *line.at == *keywords[i])
                return true;
    }
    return false;
}

bool line_next(Line *line, Transcript *transcript, Span *text) {
    if (text->at == text->end)
        return false;
    Span taken = line_take(text, transcript), content = span_skip_space(taken);
    bool is_fence = span_starts_with(content, "```") &&
                    !memmem(content.at + 1, span_length(content) - 1, "```", 3);
    if (is_fence) {
        line->in_fence = !line->in_fence;
        line->in_program = line->in_fence && !transcript->is_strict &&
                           line_starts_program(*text, transcript->work);
    }
    if (!is_fence && !line->in_program)
        return line_read(line, transcript, taken);
    begin_line(line, taken);
    return work_spend(transcript->work, 1 + span_length(taken));
}

bool line_has_move(const Line *line) {
    Doubt doubt = line->doubt;
    return line->moves.length > 0 || (doubt != DOUBT_NONE && doubt != DOUBT_NO_MOVE);
}

bool line_is_title(const Line *line) {
    Span text = span_trim(line->text);
    return line->is_heading || *text.at == '#' ||
           (text.end[-1] == '*' && (line->has_label || *text.at == '*'));
}

bool line_play(const Line *line, Transcript *transcript) {
    for (size_t i = 0; i < line_move_count(line); i++)
        if (!transcript_play(transcript, line_moves(line)[i]))
            return false;
    return line->doubt == DOUBT_NONE || transcript_doubt(transcript, line->doubt, line->text);
}
