/* Moves as the rows of a CSV or Markdown table, whose header says which column is which. */
#pragma once

#include "notation/places/phrase.h"

typedef struct Table {
    char separator;            /* 0 until a header is read */
    int piece, verb, from, to; /* columns, from 1; 0 where there is none */
} Table;

/* Leaves the table as it was if `text` is no header. */
bool table_read_header(Table *table, Span text, PlaceReader *reader);

/* Returns false if `text` is no row. */
bool table_read_row(const Table *table, PlaceReader *reader, Span text, Phrase *row);
