#include "engine/distance_table.h"

#include <assert.h>

typedef struct TableSpace {
    Puzzle puzzle;
    AnySpace room;
} TableSpace;

/* Where moves can be undone, neighbours differ by at most one, so the depth modulo 3 tells which of
 * them are nearer. */
static unsigned bits_for(const Space *space) {
    return space->retract == space->expand ? 2 : 32;
}

bool distance_table_fits(const Space *space, const Work *work) {
    return layered_fits(space, bits_for(space), work);
}

/* A space may leave out what its own start need not move, so another start may need a new one. */
static bool prepare(DistanceTable *table, const Puzzle *puzzle, Work *work) {
    AnySpace needed;
    puzzle->rules->open_space(puzzle, false, &needed);
    if (table->own && table->own->room.space.numbers >= needed.space.numbers)
        return !table->has_failed || work_refuse(work);
    distance_table_free(table);
    TableSpace *own = work_alloc(work, sizeof *own);
    if (!own)
        return false;
    own->puzzle = *puzzle;
    puzzle->rules->open_space(&own->puzzle, false, &own->room);
    const Space *space = &own->room.space;
    *table = (DistanceTable){
        own, {.space = space, .step = space->retract, .bits = bits_for(space)}, false};
    table->has_failed = !layered_begin(&table->search, space->goal, work);
    return !table->has_failed;
}

static bool descend(const LayeredSearch *search, uint64_t *key, Solution *solution) {
    const Space *space = search->space;
    Buffer moves = {.work = search->layer.work};
    Successors next;
    while (!keys_equal(key, space->goal, space->words) && work_spend(moves.work, 50)) {
        uint64_t entry = layered_entry(search, key), period = (UINT64_C(1) << search->bits) - 1;
        uint64_t nearer = layered_mark(search, entry + period - 2);
        space_expand(space, key, &next);
        size_t which = 0;
        while (layered_entry(search, next.keys + which * space->words) != nearer)
            which++;
        assert(which < next.count);
        buffer_append(&moves, &next.labels[which], 1);
        memcpy(key, next.keys + which * space->words, space->words * sizeof *key);
    }
    return solution_adopt_list(solution, &moves);
}

bool distance_table_solve(DistanceTable *table, const Puzzle *puzzle, Work *work,
                          Solution *solution) {
    if (!prepare(table, puzzle, work))
        return false;
    LayeredSearch *search = &table->search;
    uint64_t key[KEY_WORDS_MAX];
    search->space->pack(search->space, &puzzle->start, key);
    while (layered_entry(search, key) == 0) {
        if (layered_layer_size(search) == 0)
            return solution_cut_off(solution);
        table->has_failed = !layered_advance(search);
        if (table->has_failed)
            return false;
    }
    return descend(search, key, solution);
}

void distance_table_free(DistanceTable *table) {
    if (table->own) {
        layered_free(&table->search);
        work_free(table->search.layer.work, table->own);
    }
    *table = (DistanceTable){0};
}
