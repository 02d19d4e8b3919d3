#include "engine/search.h"

/* The successors of the next few positions. */
typedef struct Brood {
    Successors *next;
    size_t parents, ends[32];
    size_t family,
        family_end; /* the next parent to consider, and where earlier ones' children end */
} Brood;

static bool grow(Search *search, uint8_t **bytes) {
    uint8_t *grown = work_resize(search->seen.work, *bytes, search->seen.capacity);
    if (grown)
        *bytes = grown;
    return grown != NULL;
}

/* Stores the new positions, and stops at the first that is a goal. */
static bool store(Search *search, const Brood *brood) {
    const Space *space = search->space;
    KeySet *seen = &search->seen;
    size_t index = seen->count, which = 0, parent = 0;
    if (!keyset_add(seen, brood->next->keys, brood->next->count) ||
        (search->capacity < seen->capacity &&
         !(grow(search, &search->labels) && grow(search, &search->children))))
        return false;
    search->capacity = seen->capacity;
    for (; index < seen->count && !search->found; index++) {
        const uint64_t *key = keyset_at(seen, index);
        while (which + 1 < brood->next->count &&
               !keys_equal(brood->next->keys + which * space->words, key, space->words))
            which++;
        while (which >= brood->ends[parent])
            parent++;
        search->labels[index] = brood->next->labels[which];
        search->children[index] = 0;
        if (index > 0)
            search->children[search->expanded + parent]++;
        search->found = space->is_goal && space->is_goal(space, key);
        search->goal_index = index;
    }
    search->expanded += brood->parents;
    return true;
}

/* Near a limit or a growth of the set it takes one position, whole, so that which requests fit a
 * budget does not depend on these shortcuts. */
static void gather(const Search *search, size_t limit, Brood *brood) {
    const Space *space = search->space;
    size_t index = search->expanded, most = search->seen.count + 2 * (size_t)SUCCESSORS_MAX;
    bool has_room = index > 0 && most <= limit && keyset_holds(&search->seen, most);
    brood->parents = brood->next->count = 0;
    do {
        while (brood->family_end <= index)
            brood->family_end += search->children[brood->family++];
        if (has_room && space->expand_fresh)
            space->expand_fresh(space, keyset_at(&search->seen, index), search->labels + index,
                                brood->family_end - index, brood->next);
        else
            space->expand(space, keyset_at(&search->seen, index), brood->next);
        brood->ends[brood->parents++] = brood->next->count;
    } while (has_room && ++index < search->seen.count && brood->parents < COUNT_OF(brood->ends) &&
             successors_have_room(brood->next, space->words));
}

bool search_run(Search *search, Work *work) {
    const Space *space = search->space;
    size_t limit = search->most_positions > 0 ? search->most_positions : SIZE_MAX;
    search->seen = (KeySet){.work = work, .words = space->words};
    /* Then no table is needed. */
    search->found = space->is_goal && space->is_goal(space, space->start);
    if (search->found)
        return true;
    Successors next;
    Brood brood = {.next = &next, .ends = {1}, .family_end = 1};
    next.count = 0;
    successors_add(brood.next, space->start, space->words, 0);
    bool running = store(search, &brood);
    while (running && !search->found && search->expanded < search->seen.count) {
        gather(search, limit, &brood);
        running = (search->seen.count <= limit || work_refuse(work)) &&
                  work_spend(work, 4 * brood.parents + space_steps(space, brood.next)) &&
                  store(search, &brood);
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
