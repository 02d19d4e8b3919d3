#include "engine/keyset.h"

#include "engine/frozen/random.h"

#define TAKEN (UINT64_C(1) << KEY_WORD_BITS)

enum { FIRST_SLOTS = 256, LOOKAHEAD = 32, RUN = 2, REFILL_GROUP = 1024 };

ALWAYS_INLINE size_t home_slot(const KeySet *set, const uint64_t *key, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++)
        hash = mix_bits(hash ^ key[i]);
    return hash & (set->slots - 1);
}

/* Most keys are known, and one test of a whole run is easier to predict than one of each slot. */
ALWAYS_INLINE bool is_in_run(const KeySet *set, size_t slot, uint64_t key) {
    bool found = false;
#pragma GCC unroll 4
    for (size_t i = 0; i <= RUN; i++)
        found |= set->table[(slot + i) & (set->slots - 1)] == (key | TAKEN);
    return found;
}

ALWAYS_INLINE bool claim_slot(KeySet *set, size_t slot, const uint64_t *key, size_t words) {
    if (words == 1 && is_in_run(set, slot, *key))
        return false;
    for (;; slot = (slot + 1) & (set->slots - 1)) {
        uint64_t *entry = set->table + slot * words;
        if (entry[0] == 0) {
            memcpy(entry, key, words * sizeof *key);
            entry[0] |= TAKEN;
            return true;
        }
        if (entry[0] == (key[0] | TAKEN) &&
            memcmp(entry + 1, key + 1, (words - 1) * sizeof *key) == 0)
            return false;
    }
}

/* Each slot is fetched some keys ahead, with the end of a usual run from it. The set is copied so
 * that writing a key cannot be taken to change it. */
ALWAYS_INLINE void insert_sized(KeySet *set, const uint64_t *keys, size_t count, size_t words) {
    KeySet copy = *set;
    size_t slots[LOOKAHEAD];
    for (size_t i = 0; i < count + LOOKAHEAD; i++) {
        size_t *slot = &slots[i % LOOKAHEAD];
        if (i >= LOOKAHEAD && claim_slot(&copy, *slot, keys + (i - LOOKAHEAD) * words, words))
            memmove(copy.keys + copy.count++ * words, keys + (i - LOOKAHEAD) * words,
                    words * sizeof *keys);
        if (i < count) {
            *slot = home_slot(&copy, keys + i * words, words);
            __builtin_prefetch(copy.table + *slot * words);
            __builtin_prefetch(copy.table + ((*slot + RUN) & (copy.slots - 1)) * words);
        }
    }
    set->count = copy.count;
}

static void insert(KeySet *set, const uint64_t *keys, size_t count) {
    if (set->words == 1)
        insert_sized(set, keys, count, 1);
    else
        insert_sized(set, keys, count, set->words);
}

static bool grow_keys(KeySet *set, size_t needed) {
    size_t capacity = needed + needed / 8 + FIRST_SLOTS / 2;
    uint64_t *keys = work_resize(set->work, set->keys, capacity * set->words * sizeof *keys);
    if (!keys)
        return false;
    set->keys = keys;
    set->capacity = capacity;
    return true;
}

static bool is_crowded(size_t count, size_t slots) {
    return count * 10 > slots * 7;
}

/* The old table goes first and the new one is filled from the keys, so the two never coexist. */
static bool grow_table(KeySet *set, size_t needed) {
    size_t slots = FIRST_SLOTS;
    while (is_crowded(needed, slots))
        slots *= 2;
    keyset_seal(set);
    set->table = work_alloc_zeroed(set->work, slots * set->words * sizeof *set->table);
    if (!set->table)
        return false;
    set->slots = slots;
    size_t count = set->count;
    set->count = 0;
    while (set->count < count) {
        size_t group = MIN(count - set->count, (size_t)REFILL_GROUP);
        if (!work_spend(set->work, 2 * group * set->words))
            return false;
        insert(set, keyset_at(set, set->count), group);
    }
    return true;
}

bool keyset_add(KeySet *set, const uint64_t *keys, size_t count) {
    size_t needed = set->count + count;
    if (needed > set->capacity && !grow_keys(set, needed))
        return false;
    if (is_crowded(needed, set->slots) && !grow_table(set, needed))
        return false;
    insert(set, keys, count);
    return true;
}

bool keyset_holds(const KeySet *set, size_t count) {
    return count <= set->capacity && !is_crowded(count, set->slots);
}

bool keyset_has(const KeySet *set, const uint64_t *key) {
    size_t words = set->words;
    for (size_t slot = home_slot(set, key, words); set->table;
         slot = (slot + 1) & (set->slots - 1)) {
        const uint64_t *entry = set->table + slot * words;
        if (entry[0] == 0)
            break;
        if (entry[0] == (key[0] | TAKEN) &&
            memcmp(entry + 1, key + 1, (words - 1) * sizeof *key) == 0)
            return true;
    }
    return false;
}

void keyset_seal(KeySet *set) {
    work_free(set->work, set->table);
    set->table = NULL;
    set->slots = 0;
}

void keyset_free(KeySet *set) {
    keyset_seal(set);
    work_free(set->work, set->keys);
    set->keys = NULL;
    set->count = set->capacity = 0;
}
