/* The bisection for the first wasted move, against solving again after every move. */
#include "check.h"
#include "engine/replay.h"
#include "puzzles/hanoi/hanoi.h"
#include "puzzles/jugs/jugs.h"
#include "puzzles/stones/stones.h"

static int64_t distance_from(Puzzle puzzle, const Position *position) {
    Work work = default_work();
    Solution solution;
    puzzle.start = *position;
    assert_true(solution_find(&puzzle, &work, &solution));
    solution_free(&solution, &work);
    return solution.solvable ? (int64_t)solution.length : UNREACHABLE;
}

static uint8_t random_place(const Puzzle *puzzle, Random *random) {
    int place = random_index(random, puzzle->places + puzzle->tap);
    return (uint8_t)(place == puzzle->places ? OUTSIDE : place);
}

/* Usually one of the best moves, though not always the solver's own. Returns the distance left. */
static int64_t play_one(Replay *replay, Random *random, int64_t distance) {
    int patience = random_index(random, 8) > 0 ? 40 : 0;
    for (int tries = 0; tries < 100; tries++) {
        Position after = replay->position;
        Move move = {random_place(replay->puzzle, random), 0, 0};
        move.to = random_place(replay->puzzle, random);
        if (puzzle_play(replay->puzzle, &after, &move) != FAULT_NONE)
            continue;
        int64_t left = distance_from(*replay->puzzle, &after);
        if (tries < patience && left != distance - 1)
            continue;
        replay->position = after;
        replay_record(replay, move);
        return left;
    }
    return distance;
}

static void check_walk(void *context, const Drawing *drawing) {
    const Puzzle *puzzle = &drawing->puzzle;
    Work work = default_work();
    Replay replay;
    replay_begin(&replay, puzzle, &work);
    int64_t optimum = (int64_t)drawing->moves, distance = optimum, wasted = -1;
    for (int moves = random_index(context, (int)optimum + 4); moves > 0; moves--) {
        distance = play_one(&replay, context, distance);
        int64_t played = (int64_t)replay.moves.length;
        if (wasted < 0 && (distance == UNREACHABLE || played + distance != optimum))
            wasted = played - 1;
    }
    Assessment result;
    assert_true(replay_assess(&replay, &work, &result));
    assert_int_equal((int64_t)result.from_start.moves, optimum);
    assert_int_equal(result.has_waste ? (int64_t)result.first_wasted : -1, wasted);
    assert_int_equal(result.from_end.reach == REACH_EXACT ? (int64_t)result.from_end.moves
                                                          : UNREACHABLE,
                     distance);
    if (distance > 0) {
        assert_int_equal(puzzle_play(puzzle, &replay.position, &result.from_end.first), FAULT_NONE);
        assert_int_equal(distance_from(*puzzle, &replay.position), distance - 1);
    }
    replay_free(&replay);
}

static void check_walks(const Rules *rules, Order order) {
    Work work = default_work();
    order.count = 300;
    order.solvable = true;
    order.max_moves = U128_MAX;
    assert_true(generate(rules, &order, &work, check_walk, &(Random){7}));
}

TEST(jug_walks) {
    check_walks(&two_jugs_rules, (Order){.places = 2, .tap = true, .max_amount = 20});
    check_walks(&two_jugs_rules,
                (Order){.places = 2, .tap = true, .max_amount = 20, .style = STYLE_AMOUNT});
    check_walks(&many_jugs_rules, (Order){.places = 3, .max_amount = 20});
    check_walks(&many_jugs_rules,
                (Order){.places = 3, .tap = true, .max_amount = 7, .style = STYLE_AMOUNT});
}

TEST(stone_walks) {
    check_walks(&stones_rules, (Order){.places = 3, .max_amount = 500});
}

TEST(hanoi_walks) {
    check_walks(&hanoi_rules, (Order){.places = 3, .disks = 5});
    check_walks(&hanoi_rules, (Order){.places = 4, .disks = 4});
}

RUN_TESTS(ONE(jug_walks), ONE(stone_walks), ONE(hanoi_walks))
