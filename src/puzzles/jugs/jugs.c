#include "puzzles/jugs/jugs.h"

#include "puzzles/jugs/rim.h"
#include "puzzles/jugs/space.h"

uint64_t jugs_total(const Puzzle *puzzle) {
    uint64_t total = 0;
    for (int jug = 0; jug < puzzle->places; jug++)
        total += puzzle->start.amounts[jug];
    return total;
}

uint64_t jugs_unit(const Puzzle *puzzle) {
    uint64_t unit = 0;
    for (int jug = 0; jug < puzzle->places; jug++)
        unit = gcd(gcd(puzzle->capacities[jug], unit), puzzle->start.amounts[jug]);
    return unit;
}

static Fault apply(const Puzzle *puzzle, Position *position, Move *move) {
    if (!puzzle->tap && (move->from == OUTSIDE || move->to == OUTSIDE))
        return FAULT_NO_TAP;
    jugs_pour(puzzle->capacities, position->amounts, *move);
    return FAULT_NONE;
}

static bool is_goal(const Puzzle *puzzle, const Position *position) {
    return jugs_meet_goal(puzzle, position->amounts);
}

static bool solve_many(const Puzzle *puzzle, Work *work, Solution *solution) {
    if (jugs_rule_out(puzzle, solution))
        return true;
    if (rim_applies(puzzle))
        return rim_solve(puzzle, work, solution);
    JugSpace jugs;
    jug_space_init(&jugs, puzzle, true);
    return search_solve(&jugs.space, work, solution);
}

const Rules two_jugs_rules = {
    .apply = apply, .is_goal = is_goal, .solve = two_jugs_solve, .draw = two_jugs_draw};

const Rules many_jugs_rules = {.apply = apply,
                               .is_goal = is_goal,
                               .solve = solve_many,
                               .draw = many_jugs_draw,
                               .list_amounts = jugs_list_amounts};
