/* How one puzzle looks from outside: its fields, and its positions and moves as JSON and text. */
#pragma once

#include "api/fields.h"
#include "engine/generate.h"
#include "notation/transcript.h"

/* The most that a position takes, and an amount with its separator. */
enum { POSITION_BYTES = 4096, AMOUNT_BYTES = 17 };

/* Writes each move and a separator after it, and returns the end. A writer that shows positions
 * plays the moves on `position`. It may scribble on up to `move_bytes` per move. */
typedef char *MoveWriter(char *out, const Puzzle *puzzle, Position *position, const Move *moves,
                         size_t count);

typedef struct PuzzleApi {
    const char *name;
    const Rules *rules;
    Dialect dialect;
    const char *letters, *sample; /* the statement's input line */

    const char *const *fields;
    bool (*read_puzzle)(Fields *fields, Puzzle *puzzle);
    void (*write_puzzle)(Buffer *out, const Puzzle *puzzle);

    const char *const *size_fields; /* of generate */
    const char *const *goals;       /* by GoalStyle */
    bool (*read_size)(Fields *fields, Order *order);

    char *(*put_position)(char *out, const Puzzle *puzzle, const Position *position);
    size_t move_bytes;
    MoveWriter *put_moves;

    /* The statement's output is 1 or 0, or else the count, and then the moves if there is a writer
     * and at most this many disks. */
    bool text_is_verdict;
    MoveWriter *put_text_moves;
    int text_disks_max;
    size_t (*text_move_bytes)(const Puzzle *puzzle); /* 0 if lines differ in length */
} PuzzleApi;

extern const PuzzleApi jugs_api, jugs2_api, stones_api, hanoi_api;

enum { PUZZLE_COUNT = 4 };
extern const PuzzleApi *const puzzle_apis[PUZZLE_COUNT];

const PuzzleApi *puzzle_api_find(Span name);

void api_write_position(Buffer *out, const PuzzleApi *api, const Puzzle *puzzle,
                        const Position *position);
