/* The long part of a reply, a page of moves or amounts, written piece by piece on demand. */
#pragma once

#include "api/puzzle_api.h"
#include "engine/amounts.h"

/* The room that listing_put needs. */
enum { PIECE_BYTES = 4352 };

typedef struct Listing {
    const PuzzleApi *api;
    bool as_text;
    u128 remaining;
    Puzzle puzzle;
    /* Amounts when the puzzle has no goal, and otherwise moves. */
    AmountList amounts;
    Solution solution;
    Position position;
    struct Patterns *patterns; /* optional */
} Listing;

Listing *listing_new(const PuzzleApi *api, bool as_text, Work *work);
void listing_free(Listing *listing, Work *work);

/* No fewer than the bytes still to come. */
u128 listing_size_bound(const Listing *listing);

/* The bytes still to come, or 0 if only writing them would tell. */
uint64_t listing_exact_size(const Listing *listing);

/* Makes a long listing faster, by keeping the bytes of batches that recur. */
bool listing_keep_patterns(Listing *listing, Work *work);

/* Writes at least one item, and after the last item the end of the reply. */
char *listing_put(Listing *listing, char *out);
