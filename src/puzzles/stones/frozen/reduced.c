#include "puzzles/stones/frozen/reduced.h"

enum { LEVEL_SHIFT = 56 };

static Move larger_to_smaller(const uint64_t *groups, int a, int b) {
    return groups[a] > groups[b] ? move_between(a, b) : move_between(b, a);
}

static int even_group(const Reduced *stones) {
    return stones->groups[0] % 2 == 0 ? 0 : stones->groups[1] % 2 == 0 ? 1 : 2;
}

/* Fails on the goal, and where the odd groups are equal. */
bool reduced_advance(Reduced *stones, Move *move) {
    int even = even_group(stones);
    *move = larger_to_smaller(stones->groups, (even + 1) % 3, (even + 2) % 3);
    if (!stones_double(stones->groups, *move))
        return false;
    for (int i = 0; i < STONE_GROUPS; i++)
        stones->groups[i] /= 2;
    stones->level--;
    return true;
}

/* Pairs the even group with the smaller or the larger odd one. */
Move reduced_detour(Reduced *stones, bool with_larger) {
    int even = even_group(stones);
    Move odd = larger_to_smaller(stones->groups, (even + 1) % 3, (even + 2) % 3);
    Move move = larger_to_smaller(stones->groups, even, with_larger ? odd.from : odd.to);
    stones_double(stones->groups, move);
    return move;
}

/* The order of the groups does not matter, so a key has the smallest, the largest and the level. */
static void pack(const Reduced *stones, uint64_t *key) {
    const uint64_t *groups = stones->groups;
    key[0] = MIN(MIN(groups[0], groups[1]), groups[2]) | (uint64_t)stones->level << LEVEL_SHIFT;
    key[1] = MAX(MAX(groups[0], groups[1]), groups[2]);
}

static Reduced unpack(const uint64_t *key) {
    int level = (int)(key[0] >> LEVEL_SHIFT);
    uint64_t smallest = key[0] & ((UINT64_C(1) << LEVEL_SHIFT) - 1);
    return (Reduced){{smallest, (UINT64_C(3) << level) - smallest - key[1], key[1]}, level};
}

/* A label is twice the number of advances, plus one for the detour with the larger odd group. */
static void expand(const Space *space, const uint64_t *key, Successors *next) {
    Reduced stones = unpack(key);
    Move move;
    int advances = 0;
    do {
        for (int with_larger = 0; with_larger < 2; with_larger++) {
            Reduced after = stones;
            reduced_detour(&after, with_larger);
            pack(&after,
                 successors_add(next, key, space->words, (uint8_t)(2 * advances + with_larger)));
        }
        advances++;
    } while (reduced_advance(&stones, &move));
}

static bool advances_suffice(const Space *space, const uint64_t *key) {
    (void)space;
    Reduced stones = unpack(key);
    for (Move move; reduced_advance(&stones, &move);) {
    }
    return stones.level == 0;
}

Reduced reduced_of(const uint64_t *groups) {
    uint64_t common = stones_gcd(groups);
    Reduced stones = {{groups[0] / common, groups[1] / common, groups[2] / common}, 0};
    stones.level = __builtin_ctzll(stones.groups[0] + stones.groups[1] + stones.groups[2]);
    return stones;
}

Space reduced_space(const Reduced *start) {
    Space space = {.words = 2, .expand = expand, .is_goal = advances_suffice};
    pack(start, space.start);
    return space;
}
