/* What this library needs to know about a puzzle whose moves go from one place to another. */
#pragma once

#include "notation/notation.h"
#include "notation/places/words.h"

typedef struct Dialect {
    Notation notation; /* first, so that the callbacks can cast back; see places/parse.h */
    Lexicon *lexicon;
    const char *place_noun;
    const char *aliases; /* other letters for the first three places, or NULL */
    /* Set if a move may name its piece, as in Hanoi. Then "1 3" is a move and not a position, and a
     * position has a bracket for each place. */
    int (*pieces)(const Puzzle *puzzle);
    /* Set if places hold liquid. They can then be filled and emptied, and "the 5-litre jug" names
     * one. `flow` is how much a move would shift. */
    const uint64_t *(*capacities)(const Puzzle *puzzle);
    uint64_t (*flow)(const Puzzle *puzzle, const Position *position, Move move);
} Dialect;
