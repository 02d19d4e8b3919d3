/* Moves as the rows of a CSV or Markdown table, whose header says which column is which. */
#pragma once

#include "notation/phrase.h"

typedef struct Table {
    char separator;            /* 0 until a header is read */
    int piece, verb, from, to; /* columns, from 1; 0 where there is none */
} Table;

/* Leaves the table as it was if `text` is no header. */
bool table_read_header(Table *table, Span text, Transcript *transcript);

/* Returns false if `text` is no row. */
bool table_read_row(const Table *table, Transcript *transcript, Span text, Phrase *row);
