/* What every puzzle is made of: places, moves between them, positions, a goal, and one constant
 * table of rules. Verify, generate, paging and streaming see nothing else. */
#pragma once

#include "base/number.h"
#include "base/work.h"

#define AMOUNT_MAX UINT64_C(1000000000000000)
#define AMOUNT_ANY UINT64_MAX

enum {
    PLACES_MAX = 10,
    AMOUNTS_MAX = 8,
    DISKS_MAX = 1000,
    OUTSIDE = 15, /* the place that a fill comes from and an empty goes to */
};

/* Places count from 0. `disk` counts from 1 and is 0 where none is named. */
typedef struct Move {
    uint8_t from, to;
    uint16_t disk;
} Move;

static inline Move move_between(int from, int to) {
    return (Move){(uint8_t)from, (uint8_t)to, 0};
}

/* A move in one byte, for long lists. Playing it finds the disk again. */
static inline uint8_t move_pack(Move move) {
    return (uint8_t)(move.from << 4 | move.to);
}
static inline Move move_unpack(uint8_t code) {
    return move_between(code >> 4, code & 15);
}

/* Places hold either amounts or stacks of disks. */
typedef union Position {
    uint64_t amounts[AMOUNTS_MAX];
    struct {
        uint16_t top[PLACES_MAX];        /* 0 on an empty place */
        uint8_t place_of[DISKS_MAX + 1]; /* by disk number */
    };
} Position;

typedef enum Goal {
    GOAL_POSITION, /* `target`, in which an amount may be AMOUNT_ANY */
    GOAL_AMOUNT,   /* target.amounts[0], in any place */
    GOAL_NONE,     /* the question is which amounts can be reached */
} Goal;

typedef struct Puzzle {
    const struct Rules *rules;
    int places, disks;
    bool tap;
    Goal goal;
    uint64_t capacities[AMOUNTS_MAX];
    Position start, target;
} Puzzle;

typedef enum Fault {
    FAULT_NONE,
    FAULT_UNREADABLE_MOVE,
    FAULT_UNKNOWN_PLACE,
    FAULT_SAME_PLACE,
    FAULT_EMPTY_PEG,
    FAULT_WRONG_DISK,
    FAULT_LARGER_ON_SMALLER,
    FAULT_NOT_LARGER,
    FAULT_NO_TAP,
    FAULT_WRONG_STATE,
} Fault;

struct AmountList;
struct Drawing;
struct Solution;

/* Functions that take a Work return false when they have set its error. */
typedef struct Rules {
    /* Plays a move between two different places and fills in its disk, or changes nothing. */
    Fault (*apply)(const Puzzle *puzzle, Position *position, Move *move);
    bool (*is_goal)(const Puzzle *puzzle, const Position *position);
    /* Fills in a blank solution. The start is not on the goal. */
    bool (*solve)(const Puzzle *puzzle, Work *work, struct Solution *solution);
    /* Makes one attempt at a random puzzle. */
    bool (*draw)(struct Drawing *drawing, Work *work);
    /* Optional: whether a solution exists, where that is cheaper to tell than to find one. */
    bool (*is_solvable)(const Puzzle *puzzle);
    /* Optional: answers GOAL_NONE. */
    bool (*list_amounts)(const Puzzle *puzzle, Work *work, struct AmountList *list);
} Rules;

static inline Fault puzzle_play(const Puzzle *puzzle, Position *position, Move *move) {
    return move->from == move->to ? FAULT_SAME_PLACE : puzzle->rules->apply(puzzle, position, move);
}
