/* A library that reads moves between places, such as "pour A into B" or "disk 1 from A to C".
 *
 * A puzzle declares a Dialect whose notation has PLACES_CALLBACKS. A line then passes through
 * lexer.c (tokens), line.c (its bullet and label), phrase.c and sentence.c (one move), place.c
 * (which place a name means) and remark.c (what follows the move). */
#pragma once

#include "notation/places/reader.h"

#define PLACES_CALLBACKS                                                                           \
    .parse_move = places_parse_move, .begin = places_begin, .take_line = places_take_line

/* notation/notation.h describes these. */
Parsed places_parse_move(Transcript *transcript, Span *line, Move *move);
void *places_begin(Transcript *transcript);
Span places_take_line(Transcript *transcript, Span *text);
size_t places_list_moves(const Puzzle *puzzle, Move moves[LISTED_MOVES_MAX]);

/* For places that hold liquid. */
size_t places_list_moves_with_tap(const Puzzle *puzzle, Move moves[LISTED_MOVES_MAX]);
void places_survey(Transcript *transcript, Span line);
bool places_amounts_fit(Transcript *transcript, Span position);

/* Reads text that names one place and nothing else. `quoted` is what a fault shows of it. Returns
 * false if there is now a fault. */
bool places_parse_name(Transcript *transcript, Span name, Span quoted, uint8_t *place);
