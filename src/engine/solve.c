#include "engine/solve.h"

#include "engine/meet.h"
#include "engine/search.h"

#include <assert.h>

/* Meeting gives way to a table once it has stored this share of all positions. */
enum { MEETING_SHARE = 12, SMALLEST_MEETING = 1 << 12 };

static bool search(Atlas *shared, const Puzzle *puzzle, Work *work, Solution *solution) {
    AnySpace room;
    const Space *space = &room.space;
    puzzle->rules->open_space(puzzle, false, &room);
    if (!space->retract)
        return search_solve(space, work, solution);
    if (!atlas_fits(space, work))
        return meet_solve(space, SIZE_MAX, work, solution);
    if (shared)
        return atlas_solve(shared, puzzle, work, solution);
    if (meet_solve(space, MAX(space->numbers / MEETING_SHARE, SMALLEST_MEETING), work, solution))
        return true;
    Atlas atlas = {0};
    bool done = work_forgive_expense(work) && atlas_solve(&atlas, puzzle, work, solution);
    atlas_free(&atlas);
    return done;
}

bool solution_find_in(Atlas *atlas, const Puzzle *puzzle, Work *work, Solution *solution) {
    const Rules *rules = puzzle->rules;
    *solution = (Solution){.puzzle = puzzle, .work = work};
    if (rules->is_goal(puzzle, &puzzle->start)) {
        solution->solvable = solution->proven = true;
        return true;
    }
    bool done = !rules->solve || rules->solve(puzzle, work, solution);
    if (done && !solution->solvable && !solution->reason_code)
        done = search(atlas, puzzle, work, solution);
    if (!done)
        solution_free(solution, work);
    assert(done ? solution->plan || solution->reason_code : work->error.code != ERROR_NONE);
    return done;
}

bool solution_find(const Puzzle *puzzle, Work *work, Solution *solution) {
    return solution_find_in(NULL, puzzle, work, solution);
}
