/* Gives each distinct key an index, in order of insertion, and a value of a fixed size. KeySet is
 * faster where no values are needed. */
#pragma once

#include "base/buffer.h"

#define NO_INDEX UINT32_MAX

typedef struct KeyMap {
    size_t words, value_bytes;
    Buffer keys, values;
    uint32_t count;
    uint32_t *table; /* a hash table of indexes plus one */
    size_t slots;    /* a power of two */
} KeyMap;

static inline KeyMap keymap_of(size_t words, size_t value_bytes, Work *work) {
    return (KeyMap){words, value_bytes, .keys.work = work, .values.work = work};
}

/* NO_INDEX if the key is not there. */
uint32_t keymap_find(const KeyMap *map, const uint64_t *key);

/* Adds a key that is not there yet. Pointers to earlier keys and values become invalid. */
bool keymap_add(KeyMap *map, const uint64_t *key, const void *value);

/* Leaves the map empty, and ready for use. */
void keymap_free(KeyMap *map);

static inline const uint64_t *keymap_key(const KeyMap *map, uint32_t index) {
    return (const uint64_t *)(void *)map->keys.data + index * map->words;
}

static inline void *keymap_value(const KeyMap *map, uint32_t index) {
    return map->values.data + index * map->value_bytes;
}
