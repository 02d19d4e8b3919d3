/* Let the move m have led from a parent to this position. Whatever was stored before this position
 * has been expanded, so a move is skipped if its result is also one move from such a position:
 *
 * - A move on other jugs than m's commutes with m. Unless it is how a later sibling was reached, it
 *   leads from the parent to a position that was stored earlier.
 * - A second move on just m's jugs does what one move from the parent does.
 * - After a pour, a fill or an empty that leaves both jugs full or empty could have begun with a
 * fill or an empty of the source, which comes first in the order. */
#include "puzzles/jugs/fresh.h"

#include "puzzles/jugs/space.h"

/* A set of moves has a row of bits for each jug: fill it, empty it, and pour it into each. */
enum { ROW = 2 + JUGS_MAX };

typedef struct OVERLAY FreshSpace {
    JugSpace jugs;
    u128 pours[JUGS_MAX];           /* into or out of each jug */
    MoveCode codes[JUGS_MAX * ROW]; /* of each bit */
} FreshSpace;

_Static_assert(sizeof(FreshSpace) <= sizeof(AnySpace), "there is room for the space");

static int bit_of(Move move) {
    if (move.from == OUTSIDE)
        return move.to * ROW;
    return move.from * ROW + (move.to == OUTSIDE ? 1 : 2 + move.to);
}

static u128 followers(const FreshSpace *fresh, const uint64_t *water, const uint64_t *room,
                      Move last) {
    if (last.from == OUTSIDE || last.to == OUTSIDE)
        return fresh->pours[last.from == OUTSIDE ? last.to : last.from];
    u128 moves = fresh->pours[last.from] ^ fresh->pours[last.to];
    if (jugs_of(fresh->jugs.puzzle)->tap)
        moves |= (u128)(room[last.to] > 0) << bit_of(move_between(OUTSIDE, last.from)) |
                 (u128)(water[last.from] > 0) << bit_of(move_between(last.to, OUTSIDE));
    return moves;
}

static void expand_fresh(const Space *space, const uint64_t *key, const uint8_t *labels,
                         size_t count, Successors *restrict next) {
    const FreshSpace *fresh = (const FreshSpace *)space;
    const JugSpace *jugs = &fresh->jugs;
    uint64_t water[OUTSIDE + 1], room[OUTSIDE + 1], one[OUTSIDE + 1], before = *key;
    water[OUTSIDE] = room[OUTSIDE] = UINT64_MAX;
    one[OUTSIDE] = 0;
    for (int jug = 0; jug < jugs->count; jug++) {
        water[jug] = jug_space_amount(jugs, key, jug);
        room[jug] = jugs->capacities[jug] - water[jug];
        one[jug] = jugs->fields[jug].one;
    }
    u128 moves = followers(fresh, water, room, places_unpack(labels[0]));
    for (size_t i = 1; i < count; i++)
        moves |= (u128)1 << bit_of(places_unpack(labels[i]));
    size_t added = next->count;
    for (int half = 0; half < 128; half += 64)
        for (uint64_t left = (uint64_t)(moves >> half); left != 0; left &= left - 1) {
            MoveCode code = fresh->codes[half + __builtin_ctzll(left)];
            Move move = places_unpack(code);
            uint64_t flow = MIN(water[move.from], room[move.to]);
            next->keys[added] = before + flow * (one[move.to] - one[move.from]);
            next->labels[added] = code;
            added += flow > 0;
        }
    next->count = added;
}

static u128 add_code(FreshSpace *fresh, int from, int to) {
    Move move = move_between(from, to);
    fresh->codes[bit_of(move)] = places_pack(move);
    return (u128)1 << bit_of(move);
}

/* Moves do not commute where a position between them may be forbidden. */
void jugs_open_space(const Puzzle *puzzle, bool is_whole, AnySpace *room) {
    (void)is_whole;
    FreshSpace *fresh = (FreshSpace *)room;
    jug_space_init(&fresh->jugs, puzzle, !puzzle->lacks_goal);
    if (room->space.words > 1 || puzzle->attachment)
        return;
    room->space.expand_fresh = expand_fresh;
    for (int jug = 0; jug < puzzle->places; jug++) {
        add_code(fresh, OUTSIDE, jug);
        add_code(fresh, jug, OUTSIDE);
        fresh->pours[jug] = 0;
        for (int other = 0; other < puzzle->places; other++)
            if (other != jug)
                fresh->pours[jug] |= add_code(fresh, jug, other) | add_code(fresh, other, jug);
    }
}
