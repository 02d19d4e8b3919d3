#include "puzzles/hanoi/hanoi.h"

#include "puzzles/hanoi/towers.h"

/* The tests confirm Frame-Stewart by exhaustive search for every tower with this many positions. */
enum { SEARCHED_POSITIONS = 1 << 20 };

void hanoi_find_tops(const Puzzle *puzzle, Position *position) {
    memset(position->top, 0, sizeof position->top);
    for (int disk = puzzle->disks; disk > 0; disk--)
        position->top[position->place_of[disk]] = (uint16_t)disk;
}

void hanoi_set_tower(const Puzzle *puzzle, Position *position, int peg) {
    hanoi_place(position, 1, puzzle->disks, peg);
    hanoi_find_tops(puzzle, position);
}

static Fault apply(const Puzzle *puzzle, Position *position, Move *move) {
    uint16_t disk = position->top[move->from];
    if (disk == 0)
        return FAULT_EMPTY_PEG;
    if (move->disk != 0 && move->disk != disk)
        return FAULT_WRONG_DISK;
    if (!hanoi_may_stack(disk, position->top[move->to]))
        return FAULT_LARGER_ON_SMALLER;
    const uint8_t *below =
        memchr(position->place_of + disk + 1, move->from, (size_t)(puzzle->disks - disk));
    position->top[move->from] = below ? (uint16_t)(below - position->place_of) : 0;
    position->top[move->to] = move->disk = disk;
    position->place_of[disk] = move->to;
    return FAULT_NONE;
}

static bool is_goal(const Puzzle *puzzle, const Position *position) {
    return memcmp(position->place_of + 1, puzzle->target.place_of + 1, (size_t)puzzle->disks) == 0;
}

static bool is_tower(const Position *position, int disks) {
    return memcmp(position->place_of + 1, position->place_of + 2, (size_t)disks - 1) == 0;
}

/* Four pegs are Bousch's theorem (2014). For more, Frame-Stewart is a conjecture. */
static bool tower_is_proven(int pegs, int disks) {
    uint64_t positions = 1;
    for (int disk = 0; disk < disks && positions <= SEARCHED_POSITIONS; disk++)
        positions *= (uint64_t)pegs;
    return pegs <= 4 || positions <= SEARCHED_POSITIONS;
}

static bool solve(const Puzzle *puzzle, Work *work, Solution *solution) {
    /* The largest disks never need to move if they are already in place. */
    int disks = puzzle->disks;
    while (puzzle->start.place_of[disks] == puzzle->target.place_of[disks])
        disks--;
    if (is_tower(&puzzle->start, disks) && is_tower(&puzzle->target, disks)) {
        Tower tower = tower_of(1, disks, puzzle->start.place_of[1], puzzle->target.place_of[1],
                               puzzle->places);
        bool done = towers_solution(&tower, 1, work, solution);
        solution->proven = tower_is_proven(puzzle->places, disks);
        return done;
    }
    if (puzzle->places == 3)
        return three_pegs_solve(puzzle, disks, work, solution);
    PegSpace pegs;
    peg_space_init(&pegs, puzzle, disks, true);
    return search_solve(&pegs.space, work, solution);
}

static bool is_solvable(const Puzzle *puzzle) {
    (void)puzzle;
    return true;
}

const Rules hanoi_rules = {.apply = apply,
                           .is_goal = is_goal,
                           .solve = solve,
                           .draw = hanoi_draw,
                           .is_solvable = is_solvable};
