/* Many small blocks that are charged together and given back together. */
#pragma once

#include "base/work.h"

typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

void *arena_take(Arena *arena, Work *work, size_t size);

/* Forgets everything taken, but keeps the first block for the next use. */
void arena_reset(Arena *arena, Work *work);
void arena_free(Arena *arena, Work *work);
