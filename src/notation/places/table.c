#include "notation/places/table.h"

static Span take_cell(Span *row, char separator) {
    *row = separator == ' ' ? span_skip_space(*row) : *row;
    return span_take_until(row, separator);
}

/* A title is one word, perhaps with "peg" after it. */
static Kinds title_of(Lexer cell) {
    Kinds title = span_equals(cell.text, "target") ? WORD_TO : cell.kind;
    return LEXER_MATCH(&cell, cell.kind, MAYBE(WORD_PLACE | WORD_MOVE), TOKEN_END) ? title
                                                                                   : WORD_UNKNOWN;
}

bool table_read_header(Table *table, Span text, PlaceReader *reader) {
    const char *separator = "|\t,; ";
    while (*separator != ' ' && !memchr(text.at, *separator, span_length(text)))
        separator++;
    Table found = {.separator = *separator};
    for (int column = 1; text.at < text.end && work_spend(reader->work, 4); column++) {
        Span cell = take_cell(&text, *separator);
        Kinds title = title_of(lexer_of(cell, reader));
        int *role = title == WORD_PIECE                          ? &found.piece
                    : title == WORD_FROM                         ? &found.from
                    : title == WORD_TO                           ? &found.to
                    : title == WORD_ANSWER && reader->capacities ? &found.verb
                                                                 : NULL;
        /* A call's arguments are no titles, and nor are the words of a sentence. A row of two
         * moves leaves their order open. */
        if ((column == 1 && memchr(cell.at, '(', span_length(cell))) ||
            (title == WORD_FROM && found.from) ||
            (*separator == ' ' && !role && !(title & (WORD_STEP | WORD_MOVE | TOKEN_END))))
            return false;
        if (role)
            *role = column;
    }
    bool is_header = (found.piece > 0) + (found.from > 0) + (found.to > 0) >= 2 &&
                     (found.verb > 0 || !reader->capacities);
    *table = is_header ? found : *table;
    return is_header;
}

/* 0 if the cell names none. */
static uint16_t piece_of(Span cell, PlaceReader *reader) {
    Lexer lexer = lexer_of(cell, reader);
    Integer integer = parse_integer(cell);
    if (LEXER_MATCH(&lexer, MAYBE(WORD_PIECE), TOKEN_NUMBER, TOKEN_END))
        return piece_numbered(lexer.number);
    return integer.form == INTEGER_EXACT && !integer.negative ? piece_numbered(integer.magnitude)
                                                              : 0;
}

bool table_read_row(const Table *table, PlaceReader *reader, Span text, Phrase *row) {
    *row = (Phrase){.is_tuple = true};
    for (int column = 1; text.at < text.end && work_spend(reader->work, 4); column++) {
        Span cell = take_cell(&text, table->separator);
        if (column == table->from || column == table->to)
            row->names[column == table->from ? SOURCE : SINK] = place_alone(cell, reader);
        if (column == table->verb)
            row->verb = lexer_of(cell, reader).kind & (WORD_FILL | WORD_EMPTY | WORD_POUR);
        if (column == table->piece)
            row->step.move.piece = piece_of(cell, reader);
    }
    bool is_row = row->verb || row->names[SOURCE].form || row->names[SINK].form;
    bool is_whole = (table->verb ? row->verb != 0 : !table->from || row->names[SOURCE].form) &&
                    (!table->piece || row->step.move.piece != 0);
    if (!is_whole || !phrase_conclude(row, reader))
        row->doubt = DOUBT_NO_MOVE;
    return is_row;
}
