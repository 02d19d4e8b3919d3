#include "puzzles/jugs/move_problems.h"

#include "api/amounts.h"
#include "judge/tokens.h"
#include "puzzles/jugs/rules.h"
#include "puzzles/jugs/two.h"

static const char *const pots_words[TWO_JUG_MOVES] = {"FILL(1)", "FILL(2)",   "DROP(1)",
                                                      "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
static const char *const uva_words[TWO_JUG_MOVES] = {"fill A",  "fill B",   "empty A",
                                                     "empty B", "pour A B", "pour B A"};

static void write_moves(Buffer *out, Solution *solution, const char *const *words) {
    Position position;
    solution_seek(solution, 0, &position);
    for (u128 left = solution->length; left > 0; left--) {
        Batch batch = {0};
        solution_next(solution, &batch, 1);
        for (size_t kind = 0; kind < TWO_JUG_MOVES; kind++)
            if (places_pack(two_jug_moves[kind]) == places_pack(batch.moves[0]))
                buffer_printf(out, "%s\n", words[kind]);
    }
}

/* Plays moves for as long as the output has them, and returns how many. */
static size_t play_moves(const Puzzle *puzzle, const char *const *words, Span *output,
                         uint64_t *amounts) {
    for (size_t count = 0;; count++) {
        size_t kind = 0;
        while (kind < TWO_JUG_MOVES && !tokens_take(output, span_of(words[kind])))
            kind++;
        if (kind == TWO_JUG_MOVES)
            return count;
        jugs_pour(jugs_of(puzzle)->capacities, amounts, two_jug_moves[kind]);
    }
}

static bool refuse_word(Span output, size_t played, const char *wanted, Fault *why) {
    Span rest = span_skip_space(output), line = span_take_line(&rest);
    if (line.at == line.end)
        return fault_set(why, "short", "The output ends after %zu moves, without %s.", played,
                         wanted);
    return fault_set(why, "unreadable", "After %zu moves, \"%s\" is not %s.", played,
                     excerpt(line).text, wanted);
}

static bool ends_on_goal(const Puzzle *puzzle, const uint64_t *amounts, Fault *why) {
    return jugs_meet_goal(puzzle, amounts) ||
           fault_set(why, "incomplete", "The moves end at (%d, %d), which is not the goal.",
                     (int)amounts[0], (int)amounts[1]);
}

void pots_set_up(const uint64_t *numbers, Puzzle *puzzle) {
    amounts_set_places(puzzle, 2);
    *jugs_of(puzzle) = (Jugs){{numbers[0], numbers[1]}, GOAL_AMOUNT, .tap = true};
    puzzle->target.words[0] = numbers[2];
}

void pots_write(Buffer *out, const uint64_t *numbers, Solution *solution) {
    (void)numbers;
    buffer_printf(out, "%s\n", solution->solvable ? digits(solution->length).text : "impossible");
    if (solution->solvable)
        write_moves(out, solution, pots_words);
}

bool pots_check(const Solution *shortest, Span *output, Fault *why) {
    Digits fewest = digits(shortest->length);
    if (!shortest->solvable)
        return tokens_take(output, span_of("impossible")) ||
               fault_set(why, "impossible", "There is no solution.");
    if (!tokens_take(output, span_of(fewest.text)))
        return fault_set(why, "count", "The fewest moves are %s.", fewest.text);
    uint64_t amounts[JUGS_MAX] = {0};
    size_t played = play_moves(shortest->puzzle, pots_words, output, amounts);
    if (played < shortest->length)
        return refuse_word(*output, played, "a next move such as POUR(1,2)", why);
    if (played > shortest->length)
        return fault_set(why, "count", "The count is %s, but %zu moves follow.", fewest.text,
                         played);
    return ends_on_goal(shortest->puzzle, amounts, why);
}

void uva_set_up(const uint64_t *numbers, Puzzle *puzzle) {
    pots_set_up(numbers, puzzle);
    jugs_of(puzzle)->goal = GOAL_POSITION;
    puzzle->target.words[0] = AMOUNT_ANY;
    puzzle->target.words[1] = numbers[2];
}

void uva_write(Buffer *out, const uint64_t *numbers, Solution *solution) {
    (void)numbers;
    write_moves(out, solution, uva_words);
    buffer_puts(out, "success\n");
}

bool uva_check(const Solution *shortest, Span *output, Fault *why) {
    uint64_t amounts[JUGS_MAX] = {0};
    size_t played = play_moves(shortest->puzzle, uva_words, output, amounts);
    return tokens_take(output, span_of("success"))
               ? ends_on_goal(shortest->puzzle, amounts, why)
               : refuse_word(*output, played, "\"success\" or a move such as \"pour A B\"", why);
}
