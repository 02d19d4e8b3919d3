/* A move in words, English or Korean: a verb, a piece, an amount and marked places, in any order.
 */
#pragma once

#include "notation/parts.h"

/* Gathers parts for as long as they fit, and returns whether the words were Korean. The lexer ends
 * after the last part, and `furthest` where the next one failed. */
bool sentence_gather(Phrase *phrase, Lexer *lexer, const Move *previous, Lexer *furthest);

/* "(disk 2)", if the phrase has no piece yet. */
bool sentence_take_piece_aside(Phrase *phrase, Lexer *lexer);
