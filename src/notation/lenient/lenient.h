/* Lenient reading: guesses where the moves are in free prose. It is the only way into this folder,
 * and strict reading never comes here. It serves the puzzles that use notation/places. */
#pragma once

#include "notation/transcript.h"

/* A Notation's `read_leniently`. */
void lenient_play(Transcript *transcript, Span text);
