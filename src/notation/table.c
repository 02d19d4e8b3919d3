#include "notation/table.h"

static bool take_cell(Span *row, char separator, Span *cell) {
    if (separator == ' ')
        *row = span_skip_space(*row);
    if (!row->at)
        return false;
    const char *end = memchr(row->at, separator, span_length(*row));
    *cell = (Span){row->at, end ? end : row->end};
    *row = end ? (Span){end + 1, row->end} : (Span){0};
    return true;
}

static char find_separator(Span text) {
    for (const char *separator = "|\t,;"; *separator; separator++)
        if (memchr(text.at, *separator, span_length(text)))
            return *separator;
    return ' ';
}

/* A title is one word, perhaps with "peg" after it. */
static Kinds title_of(Span cell, Transcript *transcript) {
    Lexer lexer = lexer_of(cell, transcript);
    Kinds title = span_equals(lexer.text, "target") ? WORD_TO : lexer.kind;
    return LEXER_MATCH(&lexer, NULL, lexer.kind, MAYBE(WORD_PLACE | WORD_MOVE), TOKEN_END)
               ? title
               : WORD_UNKNOWN;
}

bool table_read_header(Table *table, Span text, Transcript *transcript) {
    Work *work = transcript->work;
    Table found = {.separator = find_separator(text)};
    Span cell;
    for (int column = 1; take_cell(&text, found.separator, &cell) && work_spend(work, 4);
         column++) {
        Kinds title = title_of(cell, transcript);
        /* A call's arguments are no titles. */
        if (memchr(cell.at, '(', span_length(cell)) && column == 1)
            return false;
        if (title == WORD_ANSWER && transcript->dialect->capacities)
            found.verb = column;
        else if (title == WORD_PIECE)
            found.piece = column;
        else if (title == WORD_FROM)
            found.from = column;
        else if (title == WORD_TO)
            found.to = column;
        else if (found.separator == ' ' && !(title & (WORD_STEP | WORD_MOVE | TOKEN_END)))
            return false;
    }
    bool is_header = (found.piece > 0) + (found.from > 0) + (found.to > 0) >= 2;
    is_header &= !transcript->dialect->capacities || found.verb > 0;
    if (is_header)
        *table = found;
    return is_header;
}

static bool read_piece(Span cell, Transcript *transcript, Move *move) {
    Integer integer = parse_integer(span_trim(cell));
    Lexer lexer = lexer_of(cell, transcript);
    uint64_t number = 0;
    bool is_worded = LEXER_MATCH(&lexer, &number, MAYBE(WORD_PIECE), TOKEN_NUMBER, TOKEN_END);
    move->piece = phrase_piece_number(is_worded ? number : integer.magnitude);
    return is_worded || (integer.form == INTEGER_EXACT && !integer.negative);
}

bool table_read_row(const Table *table, Transcript *transcript, Span text, Phrase *row) {
    *row = (Phrase){.is_tuple = true};
    bool has_piece = false;
    Span cell;
    for (int column = 1;
         take_cell(&text, table->separator, &cell) && work_spend(transcript->work, 4); column++) {
        if (column == table->from || column == table->to)
            row->names[column == table->from ? SOURCE : SINK] = place_alone(cell, transcript);
        if (column == table->verb)
            row->verb = lexer_of(cell, transcript).kind & (WORD_FILL | WORD_EMPTY | WORD_POUR);
        if (column == table->piece)
            has_piece = read_piece(cell, transcript, &row->step.move);
    }
    bool is_row = row->verb || row->names[SOURCE].form || row->names[SINK].form;
    bool is_whole = (table->verb ? row->verb != 0 : !table->from || row->names[SOURCE].form) &&
                    has_piece == (table->piece > 0);
    if (is_row && !(is_whole && phrase_conclude(row, transcript)))
        row->doubt = DOUBT_NO_MOVE;
    return is_row;
}
