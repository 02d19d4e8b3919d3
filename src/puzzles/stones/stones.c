#include "puzzles/stones/stones.h"

#include <inttypes.h>

static Fault apply(const Puzzle *puzzle, Position *position, Move *move) {
    (void)puzzle;
    return stones_double(position->amounts, *move) ? FAULT_NONE : FAULT_NOT_LARGER;
}

static bool is_goal(const Puzzle *puzzle, const Position *position) {
    (void)puzzle;
    return stones_are_equal(position->amounts);
}

static uint64_t total_of(const Puzzle *puzzle) {
    return puzzle->start.amounts[0] + puzzle->start.amounts[1] + puzzle->start.amounts[2];
}

/* A move keeps the gcd of the groups or doubles it, and on the goal it is a third of the total. */
static bool is_solvable(const Puzzle *puzzle) {
    uint64_t total = total_of(puzzle), share = total / 3,
             common = stones_gcd(puzzle->start.amounts);
    return total % 3 == 0 && share % common == 0 && __builtin_popcountll(share / common) == 1;
}

static bool solve(const Puzzle *puzzle, Work *work, Solution *solution) {
    uint64_t total = total_of(puzzle);
    if (is_solvable(puzzle))
        return stones_find_moves(puzzle, work, solution);
    if (total % 3 != 0)
        return solution_impossible(
            solution, "total_not_divisible_by_3",
            "There are %" PRIu64 " stones, which cannot make three equal groups.", total);
    return solution_impossible(
        solution, "not_power_of_two",
        "A move can only keep or double the groups' greatest common divisor. It is %" PRIu64
        " now and would have to become %" PRIu64 ", which no number of doublings gives.",
        stones_gcd(puzzle->start.amounts), total / 3);
}

const Rules stones_rules = {.apply = apply,
                            .is_goal = is_goal,
                            .solve = solve,
                            .draw = stones_draw,
                            .is_solvable = is_solvable};
