/* Water jugs: the rules that two jugs and many share, and the parts of their solvers. */
#pragma once

#include "engine/amounts.h"
#include "engine/generate.h"

extern const Rules two_jugs_rules, many_jugs_rules;

/* A pour runs until its source is empty or its destination full. The tap never runs dry and the
 * drain never fills. */
static inline uint64_t jugs_flow(const uint64_t *capacities, const uint64_t *amounts, int from,
                                 int to) {
    uint64_t water = from == OUTSIDE ? UINT64_MAX : amounts[from];
    uint64_t room = to == OUTSIDE ? UINT64_MAX : capacities[to] - amounts[to];
    return MIN(water, room);
}

static inline void jugs_pour(const uint64_t *capacities, uint64_t *amounts, Move move) {
    uint64_t flow = jugs_flow(capacities, amounts, move.from, move.to);
    if (move.from != OUTSIDE)
        amounts[move.from] -= flow;
    if (move.to != OUTSIDE)
        amounts[move.to] += flow;
}

static inline bool jugs_meet_goal(const Puzzle *puzzle, const uint64_t *amounts) {
    const uint64_t *target = puzzle->target.amounts;
    bool any_jug = puzzle->goal == GOAL_AMOUNT;
    for (int jug = 0; jug < puzzle->places; jug++) {
        if (any_jug && amounts[jug] == target[0])
            return true;
        if (!any_jug && target[jug] != AMOUNT_ANY && amounts[jug] != target[jug])
            return false;
    }
    return !any_jug;
}

static inline bool jug_is_full_or_empty(const uint64_t *capacities, const uint64_t *amounts,
                                        int jug) {
    return amounts[jug] == 0 || amounts[jug] == capacities[jug];
}

/* The water at the start. */
uint64_t jugs_total(const Puzzle *puzzle);

/* Every amount that can ever stand in a jug is a multiple of this. */
uint64_t jugs_unit(const Puzzle *puzzle);

/* Whether arithmetic alone shows that there is no solution. If so, the reason is in `solution`. */
bool jugs_rule_out(const Puzzle *puzzle, Solution *solution);

bool jugs_list_amounts(const Puzzle *puzzle, Work *work, AmountList *list);

bool two_jugs_solve(const Puzzle *puzzle, Work *work, Solution *solution);

/* The amounts after `moves` moves of "fill `source`, pour it over, empty the other" from empty
 * jugs. `moves` is within the first round of that cycle. */
void two_jugs_walk(const uint64_t *capacities, int source, uint64_t moves, uint64_t *amounts);

bool two_jugs_draw(Drawing *drawing, Work *work);
bool many_jugs_draw(Drawing *drawing, Work *work);
