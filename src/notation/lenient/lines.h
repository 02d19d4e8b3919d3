/* Walks through the lines of free prose. */
#pragma once

#include "notation/places/line.h"

/* Reads the next line of `line->rest`. Code fences, and programs inside them, count as blank. */
bool line_next(Line *line);

/* Plays the line's moves up to the first doubt, which stays in `phrase`. Returns their number. */
size_t line_play(Line *line);

/* Whether the line ends in a colon, or is a Markdown heading, or is all emphasised. */
bool line_is_title(const Line *line);

/* Whether a line of `code` starts with a keyword such as "def" or "for". */
bool line_starts_program(Span code, Work *work);
