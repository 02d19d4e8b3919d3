/* Let the move m have led from a parent to this position. Whatever was stored before this position
 * has been expanded, so a move is skipped if its result is also one move from such a position:
 *
 * - A move on other jugs than m's commutes with m. Unless it is how a later sibling was reached, it
 *   leads from the parent to a position that was stored earlier.
 * - A second move on just m's jugs does what one move from the parent does.
 * - After a pour, a fill or an empty that leaves both jugs full or empty could have begun with a
 * fill or an empty of the source, which comes first in the order. */
#include "puzzles/jugs/pruned_space.h"

#include "puzzles/jugs/frozen/space.h"

/* A set of moves has a row of bits for each jug: fill it, empty it, and pour it into each. */
enum { ROW = 2 + JUGS_MAX };

typedef struct OVERLAY PrunedSpace {
    JugSpace jugs;
    u128 pours[JUGS_MAX];           /* into or out of each jug */
    MoveCode codes[JUGS_MAX * ROW]; /* of each bit */
} PrunedSpace;

_Static_assert(sizeof(PrunedSpace) <= sizeof(AnySpace), "there is room for the space");

static int bit_of(Move move) {
    if (move.from == OUTSIDE)
        return move.to * ROW;
    return move.from * ROW + (move.to == OUTSIDE ? 1 : 2 + move.to);
}

static u128 followers(const PrunedSpace *pruned, const uint64_t *water, const uint64_t *room,
                      Move last) {
    if (last.from == OUTSIDE || last.to == OUTSIDE)
        return pruned->pours[last.from == OUTSIDE ? last.to : last.from];
    u128 moves = pruned->pours[last.from] ^ pruned->pours[last.to];
    if (jugs_of(pruned->jugs.puzzle)->tap)
        moves |= (u128)(room[last.to] > 0) << bit_of(move_between(OUTSIDE, last.from)) |
                 (u128)(water[last.from] > 0) << bit_of(move_between(last.to, OUTSIDE));
    return moves;
}

static void expand_pruned(const Space *space, const uint64_t *key, const uint8_t *labels,
                          size_t count, Successors *restrict next) {
    const PrunedSpace *pruned = (const PrunedSpace *)space;
    const JugSpace *jugs = &pruned->jugs;
    uint64_t water[OUTSIDE + 1], room[OUTSIDE + 1], one[OUTSIDE + 1], before = *key;
    water[OUTSIDE] = room[OUTSIDE] = UINT64_MAX;
    one[OUTSIDE] = 0;
    for (int jug = 0; jug < jugs->count; jug++) {
        water[jug] = jug_space_amount(jugs, key, jug);
        room[jug] = jugs->capacities[jug] - water[jug];
        one[jug] = jugs->fields[jug].one;
    }
    u128 moves = followers(pruned, water, room, places_unpack(labels[0]));
    for (size_t i = 1; i < count; i++)
        moves |= (u128)1 << bit_of(places_unpack(labels[i]));
    size_t added = next->count;
    for (int half = 0; half < 128; half += 64)
        for (uint64_t left = (uint64_t)(moves >> half); left != 0; left &= left - 1) {
            MoveCode code = pruned->codes[half + __builtin_ctzll(left)];
            Move move = places_unpack(code);
            uint64_t flow = MIN(water[move.from], room[move.to]);
            next->keys[added] = before + flow * (one[move.to] - one[move.from]);
            next->labels[added] = code;
            added += flow > 0;
        }
    next->count = added;
}

static u128 add_code(PrunedSpace *pruned, int from, int to) {
    Move move = move_between(from, to);
    pruned->codes[bit_of(move)] = places_pack(move);
    return (u128)1 << bit_of(move);
}

/* Moves do not commute where a position between them may be forbidden. */
void jugs_open_space(const Puzzle *puzzle, bool is_whole, AnySpace *room) {
    (void)is_whole;
    PrunedSpace *pruned = (PrunedSpace *)room;
    jug_space_init(&pruned->jugs, puzzle, !puzzle->lacks_goal);
    if (room->space.words > 1 || puzzle->attachment)
        return;
    room->space.expand_pruned = expand_pruned;
    for (int jug = 0; jug < puzzle->places; jug++) {
        add_code(pruned, OUTSIDE, jug);
        add_code(pruned, jug, OUTSIDE);
        pruned->pours[jug] = 0;
        for (int other = 0; other < puzzle->places; other++)
            if (other != jug)
                pruned->pours[jug] |= add_code(pruned, jug, other) | add_code(pruned, other, jug);
    }
}
