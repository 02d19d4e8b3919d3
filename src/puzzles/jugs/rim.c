#include "puzzles/jugs/rim.h"

#include "puzzles/jugs/reasons.h"

enum {
    /* Chains take no memory, but the budget still bounds the work: a pour counts as this much. */
    BYTES_PER_POUR = 4,
    FIRST_STRIDE = 32,
    LONGEST_STRIDE = 16384,
};

static bool pay_for_pours(Work *work, uint64_t *spent, uint64_t pours) {
    *spent += pours;
    uint64_t limit = work->memory_limit / BYTES_PER_POUR;
    if (*spent > limit)
        return work_refuse(work);
    return work_spend(work, pours);
}

typedef struct Route {
    Move opening[OPENING_DEPTH];
    uint64_t played;
    Poured poured;
} Route;

static Move route_advance(const uint64_t *capacities, Route *route) {
    if (route->played < OPENING_DEPTH) {
        route->poured.last = route->opening[route->played];
        jugs_pour(capacities, route->poured.amounts, route->poured.last);
    } else {
        pour_onwards(capacities, &route->poured);
    }
    route->played++;
    return route->poured.last;
}

static void route_seek(Solution *solution, u128 index, Position *position) {
    Route *route = solution->plan;
    memcpy(route->poured.amounts, position->words, sizeof route->poured.amounts);
    for (route->played = 0; route->played < index && work_spend(solution->work, 1);)
        route_advance(jugs_of(solution->puzzle)->capacities, route);
    memcpy(position->words, route->poured.amounts, sizeof route->poured.amounts);
}

static void route_next(Solution *solution, Batch *batch, size_t most) {
    while (batch->count < most)
        batch->moves[batch->count++] =
            route_advance(jugs_of(solution->puzzle)->capacities, solution->plan);
}

static bool begin_route(const Opening *opening, int node, uint64_t pours, Work *work,
                        Solution *solution) {
    static const Cursor cursor = {route_seek, route_next};
    Route *route = solution_begin(solution, work, &cursor, sizeof *route,
                                  (uint64_t)opening->nodes[node].depth + pours);
    for (; route && node > 0; node = opening->nodes[node].parent)
        route->opening[opening->nodes[node].depth - 1] = opening->nodes[node].poured.last;
    return route != NULL;
}

/* All chains go forward in step, so a near goal is found without following any of them far. */
static bool follow_chains(const Puzzle *puzzle, const Opening *opening, Work *work,
                          Solution *solution) {
    Chain chains[OPENING_POSITIONS_MAX];
    for (int node = opening->first_chain; node < opening->count; node++)
        chains[node] = chain_from(opening, node);
    uint64_t walked = 0, spent = 0;
    for (uint64_t stride = FIRST_STRIDE, running = 1; running > 0;
         stride = MIN(2 * stride, LONGEST_STRIDE)) {
        uint64_t fewest = UINT64_MAX;
        int winner = -1;
        running = 0;
        for (int node = opening->first_chain; node < opening->count; node++) {
            if (chains[node].ended)
                continue;
            running++;
            uint64_t pours = chain_seek_goal(puzzle, &chains[node], stride);
            if (pours > 0 && pours < fewest) {
                fewest = pours;
                winner = node;
            }
        }
        if (winner >= 0)
            return begin_route(opening, winner, walked + fewest, work, solution);
        if (!pay_for_pours(work, &spent, running * stride))
            return false;
        walked += stride;
    }
    return jugs_exhausted(puzzle, solution);
}

bool rim_solve(const Puzzle *puzzle, Work *work, Solution *solution) {
    Opening opening;
    search_opening(puzzle, &opening);
    for (int node = 0; node < opening.count; node++)
        if (jugs_meet_goal(puzzle, opening.nodes[node].poured.amounts))
            return begin_route(&opening, node, 0, work, solution);
    return follow_chains(puzzle, &opening, work, solution);
}

/* Gathers the last jug's amounts, as entries of `list`: in its bits if it has them, else in `set`,
 * and nowhere if that is NULL too. */
typedef struct Harvest {
    AmountList *list;
    KeySet *set;
    bool failed;
} Harvest;

/* Returns whether to go on. Beyond an amount that is known, another chain has covered the way. */
static inline bool harvest_spot(Harvest *harvest, const Poured *poured) {
    AmountList *list = harvest->list;
    if (poured->amounts[0] != 0)
        return true;
    uint64_t entry = poured->amounts[2] - list->first;
    if (list->step > 1)
        entry /= list->step;
    if (list->bits) {
        uint64_t bit = UINT64_C(1) << entry % 64;
        bool fresh = (list->bits[entry / 64] & bit) == 0;
        list->bits[entry / 64] |= bit;
        list->count += fresh;
        return fresh;
    }
    if (!harvest->set)
        return true;
    size_t before = harvest->set->count;
    harvest->failed = harvest->failed || !keyset_add(harvest->set, &entry, 1);
    return harvest->set->count > before;
}

static bool harvest_all(const Puzzle *puzzle, const Opening *opening, Work *work,
                        Harvest *harvest) {
    for (int node = 0; node < opening->count; node++)
        harvest_spot(harvest, &opening->nodes[node].poured);
    uint64_t spent = 0;
    for (int node = opening->first_chain; node < opening->count && !harvest->failed; node++) {
        Chain chain = chain_from(opening, node);
        for (uint64_t pours = LONGEST_STRIDE; pours == LONGEST_STRIDE;) {
            pours = 0;
            while (pours < LONGEST_STRIDE && chain_advance(jugs_of(puzzle)->capacities, &chain) &&
                   harvest_spot(harvest, &chain.poured))
                pours++;
            if (!pay_for_pours(work, &spent, pours))
                return false;
        }
    }
    return !harvest->failed;
}

/* Huge jugs can have few positions. A dry run first refuses the others before memory is taken. */
static bool harvest_sparse(const Puzzle *puzzle, const Opening *opening, Work *work,
                           AmountList *list) {
    KeySet set = {.work = work, .words = 1};
    bool done = harvest_all(puzzle, opening, work, &(Harvest){.list = list}) &&
                harvest_all(puzzle, opening, work, &(Harvest){.list = list, .set = &set});
    if (done)
        amounts_adopt(list, &set);
    keyset_free(&set);
    return done;
}

bool rim_list_amounts(const Puzzle *puzzle, Work *work, AmountList *list) {
    const uint64_t *capacities = jugs_of(puzzle)->capacities;
    uint64_t total = jugs_total(puzzle);
    *list = (AmountList){.first = total - MIN(total, capacities[1]), .step = jugs_unit(puzzle)};
    if (list->first > capacities[2])
        return true;
    Opening opening;
    search_opening(puzzle, &opening);
    uint64_t entries = (MIN(total, capacities[2]) - list->first) / list->step + 1;
    if (entries > work->memory_limit / BYTES_PER_POUR)
        return harvest_sparse(puzzle, &opening, work, list);
    list->bits = work_alloc_zeroed(work, (entries / 64 + 1) * sizeof *list->bits);
    return list->bits && harvest_all(puzzle, &opening, work, &(Harvest){.list = list});
}
