/* Moves given as a JSON array: of move objects, of strings, or of tuples. */
#pragma once

#include "api/puzzle_api.h"

/* A bad move ends up in the transcript. Only the work's error makes this return false. */
bool move_list_play(const PuzzleApi *api, JsonReader *reader, JsonValue list,
                    Transcript *transcript);
