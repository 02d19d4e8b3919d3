#include "engine/keymap.h"

#include "engine/frozen/random.h"
#include "engine/space.h"

enum { FIRST_SLOTS = 64 };

static uint32_t *slot_of(const KeyMap *map, const uint64_t *key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < map->words; i++)
        hash = mix_bits(hash ^ key[i]);
    for (;; hash++) {
        uint32_t *slot = &map->table[hash & (map->slots - 1)];
        if (*slot == 0 || keys_equal(keymap_key(map, *slot - 1), key, map->words))
            return slot;
    }
}

uint32_t keymap_find(const KeyMap *map, const uint64_t *key) {
    return map->table ? *slot_of(map, key) - 1 : NO_INDEX;
}

static bool grow_table(KeyMap *map) {
    Work *work = map->keys.work;
    work_free(work, map->table);
    map->slots = MAX(2 * map->slots, (size_t)FIRST_SLOTS);
    map->table = work_alloc_zeroed(work, map->slots * sizeof *map->table);
    for (uint32_t index = 0; map->table && index < map->count && work_spend(work, 4 * map->words);
         index++)
        *slot_of(map, keymap_key(map, index)) = index + 1;
    return map->table && !work_is_stopped(work);
}

bool keymap_add(KeyMap *map, const uint64_t *key, const void *value) {
    if (map->count == NO_INDEX - 1)
        return work_refuse(map->keys.work);
    if (2 * (size_t)map->count >= map->slots && !grow_table(map))
        return false;
    buffer_append(&map->keys, key, map->words * sizeof *key);
    buffer_append(&map->values, value, map->value_bytes);
    if (map->keys.failed || map->values.failed)
        return false;
    *slot_of(map, key) = ++map->count;
    return true;
}

void keymap_free(KeyMap *map) {
    work_free(map->keys.work, map->table);
    buffer_free(&map->keys);
    buffer_free(&map->values);
    *map = keymap_of(map->words, map->value_bytes, map->keys.work);
}
