/* Plays an answer that is a JSON array. Its items are move objects, strings, or positions. */
#pragma once

#include "api/puzzle_api.h"

/* What a puzzle's `read_move` and `read_tuple` are given. */
typedef struct Player {
    const PuzzleApi *api;
    JsonReader *reader;
    Transcript *transcript;
    Buffer narrowed;
    size_t index; /* of the item that is being read */
} Player;

/* Calls the item unreadable, and returns false. `problem` is a whole sentence. */
bool player_refuse(Player *player, const char *problem);

/* The text of a number or a string, with full-width characters as ASCII; otherwise no text. It
 * lasts until the next call. */
Span player_text(Player *player, const JsonValue *value);

/* A bad move ends up in the transcript. Only the work's error makes this return false. */
bool move_list_play(const PuzzleApi *api, JsonReader *reader, JsonValue list,
                    Transcript *transcript);
