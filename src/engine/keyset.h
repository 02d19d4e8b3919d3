/* A set of fixed-width keys that remembers the order of insertion, so it is also a search's
 * queue. */
#pragma once

#include "base/text.h"
#include "base/work.h"

/* Keys leave the top bit of each word clear; the table uses it to mark a slot as taken. */
enum { KEY_WORD_BITS = 63 };

typedef struct KeySet {
    Work *work;
    size_t words;
    uint64_t *keys; /* in order of insertion */
    size_t count, capacity;
    uint64_t *table;
    size_t slots; /* a power of two */
} KeySet;

static inline const uint64_t *keyset_at(const KeySet *set, size_t index) {
    return set->keys + index * set->words;
}

/* Appends those of `count` keys that are new. Taking many at once lets their cache misses
 * overlap. */
bool keyset_add(KeySet *set, const uint64_t *keys, size_t count);

/* Whether `count` keys in all would fit without growing the set. */
bool keyset_holds(const KeySet *set, size_t count);

bool keyset_has(const KeySet *set, const uint64_t *key);

/* Frees the table and keeps the keys, for when nothing more will be added. */
void keyset_seal(KeySet *set);
void keyset_free(KeySet *set);
