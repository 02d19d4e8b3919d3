/* Guesses which part of a reply is its answer: an <answer> block, \boxed{}, `moves = [...]`, a code
 * fence, a JSON list of strings, or else all of it. */
#pragma once

#include "notation/answer.h"
#include "notation/lenient/lines.h"

typedef struct Guess {
    Span text;
    bool is_open;  /* the reply ends before the block does, or inside its thinking */
    Suspect rival; /* set if the block has no tags and may hold only a part of the moves */
} Guess;

Guess blocks_guess_answer(PlaceReader *reader, Span reply);

/* Finds code right after a list that changes it, such as `+ more` or `moves.append`. */
Suspect blocks_find_sequel(PlaceReader *reader, Span list, Span text);
