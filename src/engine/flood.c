#include "engine/flood.h"

/* A table takes so little memory that the budget must bound its time in another way: beyond the
 * positions that a set of keys could hold, two successors count as a byte. */
enum { TABLE_SHARE = 16, BYTES_PER_STORED_KEY = 24 };

bool flood_fits(const Space *space, unsigned bits, const Work *work) {
    return space->numbers > 0 && space->numbers <= work->memory_limit / TABLE_SHARE * 8 / bits;
}

uint64_t flood_entry(const Flood *flood, const uint64_t *key) {
    uint64_t bit = *key * flood->bits;
    return flood->table[bit / 64] >> bit % 64 & ((UINT64_C(1) << flood->bits) - 1);
}

/* Whether a key is new cannot be predicted, so each is written, and kept without a branch. */
ALWAYS_INLINE uint64_t *mark_sized(const Flood *flood, const uint64_t *keys,
                                   const uint64_t *numbers, size_t count, uint64_t *out,
                                   size_t words, uint64_t bits) {
    uint64_t *table = flood->table, mark = flood_mark(flood, flood->depth),
             mask = (UINT64_C(1) << bits) - 1;
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(table + numbers[i] * bits / 64);
    for (size_t i = 0; i < count; i++, keys += words) {
        uint64_t bit = numbers[i] * bits, is_new = (table[bit / 64] >> bit % 64 & mask) == 0;
        table[bit / 64] |= (bits == 1 ? 1 : is_new * mark) << bit % 64;
        for (size_t word = 0; word < words; word++)
            out[word] = keys[word];
        out += is_new * words;
    }
    return out;
}

static bool visit(Flood *flood, const uint64_t *keys, const uint64_t *own_numbers, size_t count,
                  Buffer *layer) {
    size_t words = flood->space->words;
    const uint64_t *numbers = flood->space->has_own_numbers ? own_numbers : keys;
    uint64_t *out = (uint64_t *)(void *)buffer_reserve(layer, count * words * sizeof *keys);
    if (!out)
        return false;
    out = words == 1 && flood->bits == 1 ? mark_sized(flood, keys, numbers, count, out, 1, 1)
          : words == 1 && flood->bits == 2
              ? mark_sized(flood, keys, numbers, count, out, 1, 2)
              : mark_sized(flood, keys, numbers, count, out, words, flood->bits);
    buffer_commit(layer, (char *)out);
    return true;
}

bool flood_begin(Flood *flood, const uint64_t *origin, Work *work) {
    flood->layer = (Buffer){.work = work};
    flood->table = work_alloc_zeroed(work, (flood->space->numbers * flood->bits / 64 + 1) *
                                               sizeof *flood->table);
    return flood->table && visit(flood, origin, &(uint64_t){0}, 1, &flood->layer);
}

bool flood_advance(Flood *flood) {
    const Space *space = flood->space;
    Work *work = flood->layer.work;
    Buffer following = {.work = work};
    size_t size = flood_layer_size(flood);
    bool going = true;
    flood->depth++;
    flood->positions += size;
    Successors next;
    for (size_t index = 0; going && index < size;) {
        next.count = 0;
        do
            flood->step(space, flood_key(flood, index++), &next);
        while (index < size && successors_have_room(&next, space->words));
        flood->successors += next.count;
        going = work_spend(work, space_steps(space, &next)) &&
                visit(flood, next.keys, next.numbers, next.count, &following);
    }
    buffer_free(&flood->layer);
    flood->layer = following;
    bool is_endless = !space->retract && flood->successors > 2 * work->memory_limit &&
                      flood->positions > work->memory_limit / BYTES_PER_STORED_KEY;
    return going && (!is_endless || work_refuse(work));
}

void flood_free(Flood *flood) {
    work_free(flood->layer.work, flood->table);
    flood->table = NULL;
    buffer_free(&flood->layer);
}
