/* Chooses among the solvers. */
#include "puzzles/jugs/solve.h"

#include "puzzles/jugs/reasons.h"
#include "puzzles/jugs/rim.h"
#include "puzzles/jugs/two.h"

bool jugs_solve(const Puzzle *puzzle, Work *work, Solution *solution) {
    if (jugs_rule_out(puzzle, solution) || puzzle->attachment)
        return true;
    if (puzzle->places == 2)
        return two_jugs_solve(puzzle, work, solution);
    if (!is_three_without_tap(puzzle))
        return true;
    return reservoir_applies(puzzle) ? reservoir_solve(puzzle, work, solution)
                                     : rim_solve(puzzle, work, solution);
}
