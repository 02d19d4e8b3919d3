/* Many small blocks that are charged together and given back together. */
#pragma once

#include "base/work.h"

typedef struct Arena {
    char *next;
    size_t room;
    struct ArenaBlock *newest;
} Arena;

enum { ARENA_ALIGNMENT = _Alignof(max_align_t) };

bool arena_grow(Arena *arena, Work *work, size_t size);

static inline void *arena_take(Arena *arena, Work *work, size_t size) {
    size = (size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    if (arena->room < size && !arena_grow(arena, work, size))
        return NULL;
    arena->room -= size;
    arena->next += size;
    return arena->next - size;
}

/* Forgets everything taken, but keeps the first block for the next use. */
void arena_reset(Arena *arena, Work *work);
void arena_free(Arena *arena, Work *work);
