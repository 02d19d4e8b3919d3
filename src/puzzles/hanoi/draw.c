/* Random Hanoi puzzles. Every choice here is frozen: see engine/generate.h.
 *
 * Moves can be undone, so a puzzle is drawn from its target outwards and then turned around. */
#include "puzzles/hanoi/hanoi.h"

enum { BLIND_ATTEMPTS = 4 };

/* The largest disks stand on one peg and `loose` small ones anywhere. */
static void scatter(Drawing *drawing, Position *position, int loose) {
    const Puzzle *puzzle = &drawing->puzzle;
    hanoi_place(position, 1, puzzle->disks, random_index(&drawing->random, puzzle->places));
    for (int disk = 1; disk <= loose; disk++)
        position->place_of[disk] = (uint8_t)random_index(&drawing->random, puzzle->places);
    hanoi_find_tops(puzzle, position);
}

/* Positions near a tower are the farthest from the rest, so long puzzles are looked for there. */
static int loose_disks(Drawing *drawing) {
    int disks = drawing->puzzle.disks;
    bool blind = drawing->misses < BLIND_ATTEMPTS || drawing->misses % 2 == 1;
    return blind ? disks : random_index(&drawing->random, disks + 1);
}

/* The beginning of a shortest solution is shortest too, so one that is too long is cut. */
static bool draw_by_formula(Drawing *drawing, Work *work) {
    const Order *order = drawing->order;
    scatter(drawing, &drawing->puzzle.target, loose_disks(drawing));
    Solution solution;
    if (!solution_find(&drawing->puzzle, work, &solution))
        return false;
    drawing->drawn = drawing->solvable = true;
    drawing->moves = solution.length;
    if (solution.length > order->max_moves) {
        Position cut;
        drawing->moves = random_between_wide(&drawing->random, order->min_moves, order->max_moves);
        solution_seek(&solution, drawing->moves, &cut);
        drawing->puzzle.target = cut;
    }
    solution_free(&solution, work);
    return true;
}

static bool draw_by_search(Drawing *drawing, Work *work) {
    PegSpace pegs;
    peg_space_init(&pegs, &drawing->puzzle, drawing->puzzle.disks, false);
    Search search = {.space = &pegs.space};
    bool done = drawing_explore(drawing, &search, work);
    const uint64_t *key = done ? drawing_pick(drawing, &search) : NULL;
    if (key)
        peg_space_unpack(&pegs, key, &drawing->puzzle.target);
    search_free(&search);
    return done;
}

bool hanoi_draw(Drawing *drawing, Work *work) {
    Puzzle *puzzle = &drawing->puzzle;
    if (!drawing->order->solvable)
        return fail(
            &work->error, ERROR_NO_SUCH_PUZZLE,
            "Found 0 puzzles: every Tower of Hanoi position can be reached from every other.");
    scatter(drawing, &puzzle->start,
            drawing->order->style == STYLE_TOWER ? 0 : loose_disks(drawing));
    bool done =
        puzzle->places == 3 ? draw_by_formula(drawing, work) : draw_by_search(drawing, work);
    Position goal = puzzle->start;
    puzzle->start = puzzle->target;
    puzzle->target = goal;
    return done;
}
