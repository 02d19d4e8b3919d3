#include "base/arena.h"

#include "base/number.h"

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t capacity;
    _Alignas(max_align_t) char bytes[];
} ArenaBlock;

/* The first is small enough for the allocator's per-thread cache. They grow, so that a large tree
 * is in blocks that go back to the system when they are freed. */
enum { FIRST_BLOCK_BYTES = 960, LARGEST_BLOCK_BYTES = 1 << 20 };

bool arena_grow(Arena *arena, Work *work, size_t size) {
    ArenaBlock *older = arena->newest;
    size_t capacity =
        MAX(size, older ? MIN(2 * older->capacity, LARGEST_BLOCK_BYTES) : FIRST_BLOCK_BYTES);
    ArenaBlock *block = work_alloc(work, sizeof *block + capacity);
    if (!block)
        return false;
    *block = (ArenaBlock){older, capacity};
    *arena = (Arena){block->bytes, capacity, block};
    return true;
}

void arena_reset(Arena *arena, Work *work) {
    for (ArenaBlock *block = arena->newest, *older; block; block = older) {
        older = block->older;
        if (older)
            work_free(work, block);
        else
            *arena = (Arena){block->bytes, block->capacity, block};
    }
}

void arena_free(Arena *arena, Work *work) {
    if (!arena->newest)
        return;
    arena_reset(arena, work);
    work_free(work, arena->newest);
    *arena = (Arena){0};
}
