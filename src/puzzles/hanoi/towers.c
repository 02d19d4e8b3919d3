#include "puzzles/hanoi/towers.h"

#include "puzzles/hanoi/rules.h"

#include <pthread.h>

enum {
    SPARES_MAX = PLACES_MAX - 2,
    PATTERN_DISKS = 7,
    PATTERN_MOVES = (1 << PATTERN_DISKS) - 1,
};

/* By spare pegs (two or more) and disks: the fewest moves, and how many disks to park for them. */
static uint64_t table_moves[SPARES_MAX + 1][DISKS_MAX + 1];
static uint16_t table_parked[SPARES_MAX + 1][DISKS_MAX + 1];

static u128 moves_for(int spares, int disks) {
    return spares <= 1 ? ((u128)1 << disks) - 1 : table_moves[spares][disks];
}

static u128 moves_parking(int spares, int disks, int parked) {
    return 2 * moves_for(spares, parked) + moves_for(spares - 1, disks - parked);
}

/* Both terms are convex, so each further disk joins either the parked ones or the rest. */
static void fill_tables(void) {
    for (int spares = 2; spares <= SPARES_MAX; spares++) {
        table_moves[spares][1] = 1;
        for (int disks = 2, parked = 1; disks <= DISKS_MAX; disks++) {
            if (parked + 1 < disks &&
                moves_parking(spares, disks, parked + 1) < moves_parking(spares, disks, parked))
                parked++;
            table_parked[spares][disks] = (uint16_t)parked;
            table_moves[spares][disks] = (uint64_t)moves_parking(spares, disks, parked);
        }
    }
}

static int spare_count(Tower tower) {
    return (tower.spare & (tower.spare - 1)) == 0 ? 1 : __builtin_popcount(tower.spare);
}

static u128 tower_length(Tower tower) {
    return moves_for(spare_count(tower), tower.count);
}

u128 towers_length(const Tower *towers, size_t count) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    u128 length = 0;
    for (size_t i = 0; i < count; i++) {
        if (spare_count(towers[i]) > 1)
            pthread_once(&once, fill_tables);
        length += tower_length(towers[i]);
    }
    return length;
}

typedef struct Plan {
    size_t begun, depth;
    Tower
        *stack; /* after `towers`: what remains of the one last begun, with its next part on top */
    Tower towers[];
} Plan;

static Tower *next_tower(Plan *plan) {
    if (plan->depth == 0)
        plan->stack[plan->depth++] = plan->towers[plan->begun++];
    return &plan->stack[plan->depth - 1];
}

static void split_next_tower(Plan *plan) {
    Tower whole = plan->stack[--plan->depth];
    int spares = spare_count(whole);
    uint16_t parked = spares == 1 ? (uint16_t)(whole.count - 1) : table_parked[spares][whole.count];
    uint8_t via = (uint8_t)__builtin_ctz(whole.spare);
    uint16_t others = whole.spare & (uint16_t)(whole.spare - 1);
    plan->stack[plan->depth++] =
        (Tower){whole.first, parked, via, whole.to, (uint16_t)(others | 1U << whole.from)};
    plan->stack[plan->depth++] =
        (Tower){(uint16_t)(whole.first + parked), (uint16_t)(whole.count - parked), whole.from,
                whole.to, others};
    plan->stack[plan->depth++] =
        (Tower){whole.first, parked, whole.from, via, (uint16_t)(others | 1U << whole.to)};
}

/* Towers that end before `index` are set down whole, so the cost is the depth of the recursion. */
static void plan_seek(Solution *solution, u128 index, Position *position) {
    Plan *plan = solution->plan;
    plan->begun = plan->depth = 0;
    while (index > 0) {
        Tower tower = *next_tower(plan);
        if (tower_length(tower) > index) {
            split_next_tower(plan);
            continue;
        }
        hanoi_place(position, tower.first, tower.count, tower.to);
        index -= tower_length(tower);
        plan->depth--;
    }
    hanoi_find_tops(solution->puzzle, position);
}

/* On three pegs, almost all moves belong to one of the six ways of moving the smallest disks. */
static int pattern_of(const Solution *solution, const Tower *tower) {
    if (tower->count != PATTERN_DISKS || tower->first != 1 || solution->puzzle->places != 3)
        return NO_PATTERN;
    return 2 * tower->from + tower->to - (tower->to > tower->from);
}

static void plan_next(Solution *solution, Batch *batch, size_t most) {
    Plan *plan = solution->plan;
    while (batch->count < most) {
        const Tower *tower = next_tower(plan);
        int pattern = pattern_of(solution, tower);
        if (pattern != NO_PATTERN && batch->count > 0)
            return;
        if (pattern != NO_PATTERN && most >= PATTERN_MOVES) {
            batch->pattern = pattern;
            most = PATTERN_MOVES;
        }
        if (batch->pattern != NO_PATTERN && batch->known_patterns >> batch->pattern & 1) {
            batch->count = PATTERN_MOVES;
            plan->depth--;
        } else if (tower->count == 1) {
            batch->moves[batch->count++] = (Move){tower->from, tower->to, tower->first};
            plan->depth--;
        } else {
            split_next_tower(plan);
        }
    }
}

bool towers_solution(const Tower *towers, size_t count, Work *work, Solution *solution) {
    static const Cursor cursor = {plan_seek, plan_next};
    /* Each split leaves two towers waiting. */
    size_t waiting = 2 * (size_t)MIN(hanoi_of(solution->puzzle)->disks, THREE_PEG_DISKS_MAX) + 2;
    Plan *plan =
        solution_begin(solution, work, &cursor, sizeof *plan + (count + waiting) * sizeof *towers,
                       towers_length(towers, count));
    solution->has_patterns = solution->puzzle->places == 3;
    if (plan)
        plan->stack = mempcpy(plan->towers, towers, count * sizeof *towers);
    return plan != NULL;
}
