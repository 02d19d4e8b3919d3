#include "engine/search.h"

/* The successors of the next few positions. */
typedef struct SuccessorBatch {
    Successors *next;
    size_t parents, ends[32];
    size_t next_parent,
        siblings_end; /* the children of all parents before `next_parent` end at `siblings_end` */
} SuccessorBatch;

static bool grow(Search *search, uint8_t **bytes) {
    uint8_t *grown = work_resize(search->seen.work, *bytes, search->seen.capacity);
    if (grown)
        *bytes = grown;
    return grown != NULL;
}

/* Stores the new positions, and stops at the first that is a goal. */
static bool store(Search *search, const SuccessorBatch *batch) {
    const Space *space = search->space;
    KeySet *seen = &search->seen;
    size_t index = seen->count, which = 0, parent = 0;
    if (!keyset_add(seen, batch->next->keys, batch->next->count) ||
        (search->capacity < seen->capacity &&
         !(grow(search, &search->labels) && grow(search, &search->children))))
        return false;
    search->capacity = seen->capacity;
    for (; index < seen->count && !search->found; index++) {
        const uint64_t *key = keyset_at(seen, index);
        while (which + 1 < batch->next->count &&
               !keys_equal(batch->next->keys + which * space->words, key, space->words))
            which++;
        while (which >= batch->ends[parent])
            parent++;
        search->labels[index] = batch->next->labels[which];
        search->children[index] = 0;
        if (index > 0)
            search->children[search->expanded + parent]++;
        search->found = space->is_goal && space->is_goal(space, key);
        search->goal_index = index;
    }
    search->expanded += batch->parents;
    return true;
}

/* Expands the next few positions. Near a limit, or when the set is about to grow, it expands only
 * one and prunes nothing. So batching and pruning never decide whether a request fits its budget.
 */
static void gather(const Search *search, size_t limit, SuccessorBatch *batch) {
    const Space *space = search->space;
    size_t index = search->expanded, most = search->seen.count + 2 * (size_t)SUCCESSORS_MAX;
    bool has_room = index > 0 && most <= limit && keyset_holds(&search->seen, most);
    batch->parents = batch->next->count = 0;
    do {
        while (batch->siblings_end <= index)
            batch->siblings_end += search->children[batch->next_parent++];
        if (has_room && space->expand_pruned)
            space->expand_pruned(space, keyset_at(&search->seen, index), search->labels + index,
                                 batch->siblings_end - index, batch->next);
        else
            space->expand(space, keyset_at(&search->seen, index), batch->next);
        batch->ends[batch->parents++] = batch->next->count;
    } while (has_room && ++index < search->seen.count && batch->parents < COUNT_OF(batch->ends) &&
             successors_have_room(batch->next, space->words));
}

bool search_run(Search *search, Work *work) {
    const Space *space = search->space;
    size_t limit = search->most_positions > 0 ? search->most_positions : SIZE_MAX;
    search->seen = (KeySet){.work = work, .words = space->words};
    /* A start that is on the goal needs no table. */
    search->found = space->is_goal && space->is_goal(space, space->start);
    if (search->found)
        return true;
    Successors next;
    SuccessorBatch batch = {.next = &next, .ends = {1}, .siblings_end = 1};
    next.count = 0;
    successors_add(batch.next, space->start, space->words, 0);
    bool running = store(search, &batch);
    while (running && !search->found && search->expanded < search->seen.count) {
        gather(search, limit, &batch);
        running = (search->seen.count <= limit || work_refuse(work)) &&
                  work_spend(work, 4 * batch.parents + space_steps(space, batch.next)) &&
                  store(search, &batch);
    }
    keyset_seal(&search->seen);
    return running;
}

void search_free(Search *search) {
    work_free(search->seen.work, search->labels);
    work_free(search->seen.work, search->children);
    search->labels = search->children = NULL;
    keyset_free(&search->seen);
}

bool search_trace(const Search *search, Buffer *labels) {
    size_t index = search->goal_index, first_child = index + 1;
    for (size_t parent = search->expanded; index > 0 && work_spend(labels->work, 1);) {
        first_child -= search->children[--parent];
        if (first_child <= index) {
            buffer_append(labels, &search->labels[index], 1);
            index = parent;
        }
    }
    for (size_t i = 0, j = labels->length; i + 1 < j--; i++) {
        char label = labels->data[i];
        labels->data[i] = labels->data[j];
        labels->data[j] = label;
    }
    return index == 0 && !labels->failed;
}

static bool conclude(const Search *search, Work *work, Solution *solution) {
    if (!search->found)
        return solution_impossible(
            solution, "unreachable",
            "The start leads to {positions:%zu} positions in all, and none of them is the target.",
            search->seen.count);
    Buffer moves = {.work = work};
    search_trace(search, &moves);
    return solution_adopt_list(solution, &moves);
}

bool search_solve(const Space *space, Work *work, Solution *solution) {
    Search search = {.space = space};
    bool done = search_run(&search, work) && conclude(&search, work, solution);
    search_free(&search);
    return done;
}
