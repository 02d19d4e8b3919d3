"""Solutions for the judge to try: `solution.py PROBLEM [FAULT]`."""

import functools
import heapq
import itertools
import sys

problem, fault = (sys.argv + [""])[1:3]
numbers = list(map(int, sys.stdin.read().split()))


def search(a, b, is_goal, seen=None):
    """Tries the moves in another order than the service, so its lists differ."""
    seen = {} if seen is None else seen
    seen[0, 0] = None
    queue = [(0, 0)]
    for x, y in queue:
        if is_goal(x, y):
            path, at = [], (x, y)
            while seen[at]:
                at, move = seen[at]
                path.append(move)
            return path[::-1]
        right, left = min(x, b - y), min(y, a - x)
        moves = [(a, y), (x, b), (0, y), (x, 0), (x - right, y + right), (x + left, y - left)]
        for move, after in reversed(list(enumerate(moves))):
            if after not in seen:
                seen[after] = (x, y), move
                queue.append(after)


def tower(disks, source=1, goal=3):
    if disks == 0:
        return ""
    spare = 6 - source - goal
    return tower(disks - 1, source, spare) + f"{source} {goal}\n" + tower(disks - 1, spare, goal)


def kth(disks, k, source=1, goal=3):
    middle, spare = 2 ** (disks - 1), 6 - source - goal
    if k == middle:
        return source, goal
    return (
        kth(disks - 1, k, source, spare) if k < middle else kth(disks - 1, k - middle, spare, goal)
    )


def pots(a, b, c):
    path = search(a, b, lambda x, y: y == c if fault == "only-b" else c in (x, y))
    words = "FILL(1) FILL(2) DROP(1) DROP(2) POUR(1,2) POUR(2,1)".split()
    if fault == "backwards":
        path.reverse()
    print(*["impossible"] if path is None else [len(path), *(words[move] for move in path)])


def pour_along(a, b, c):
    """The usual answer to UVa 571, which is seldom shortest."""
    x = y = 0
    while y != c and not (fault == "either" and x == c):
        if x == 0:
            x = a
            print("fill A")
        elif y == b:
            y = 0
            print("empty B")
        else:
            x, y = x - min(x, b - y), min(x + y, b)
            print("pour A B")
    print("success")


def cheapest(start, moves):
    """Yields each position with its water and its moves, cheapest or else shortest first."""
    seen, queue = set(), [(0, 0, start, ())]
    while queue:
        _, water, state, path = heapq.heappop(queue)
        if state not in seen:
            seen.add(state)
            yield state, water, path
            for name, flow, after in moves(state):
                rank = len(path) if fault == "fewest" else water + flow
                heapq.heappush(queue, (rank, water + flow, after, (*path, name)))


def fill(*case):
    def pours(state):
        for a, b in itertools.permutations(range(3), 2):
            flow = min(state[a], case[b] - state[b])
            yield "", flow, tuple(x + flow * ((n == b) - (n == a)) for n, x in enumerate(state))

    least = {}
    for state, water, _ in cheapest((0, 0, case[2]), pours):
        least = dict.fromkeys(state, water) | least
    amount = max(x for x in least if x <= case[3])
    print(least[amount], amount)


def water_jug(a, b, wanted):
    def moves(state):
        x, y = state
        right, left = min(x, b - y), min(y, a - x)
        yield from [("FILL A", a - x, (a, y)), ("FILL B", b - y, (x, b))]
        yield from [("EMPTY A", x, (0, y)), ("EMPTY B", y, (x, 0))]
        yield from [
            ("MOVE A B", right, (x - right, y + right)),
            ("MOVE B A", left, (x + left, y - left)),
        ]

    ends = (
        [len(path), water, *path]
        for state, water, path in cheapest((0, 0), moves)
        if state[0] == wanted
    )
    print(*next(ends, [-1]))


@functools.cache
def cost(disks, a, b):
    if disks == 0:
        return 0
    c = 3 - a - b
    once = cost(disks - 1, a, c) + numbers[3 * a + b] + cost(disks - 1, c, b)
    twice = (
        2 * cost(disks - 1, a, b) + numbers[3 * a + c] + cost(disks - 1, b, a) + numbers[3 * c + b]
    )
    return once if fault == "once" else min(once, twice)


if problem == "uva-10603":
    for case in zip(*[iter(numbers[1:])] * 4):
        fill(*case)
elif problem == "cses-water-jug":
    water_jug(*numbers)
elif problem == "cf-392b":
    print(cost(numbers[9], 0, 2) % 2 ** (32 if fault == "narrow" else 64))
elif problem == "1914":
    print(int(2.0 ** numbers[0] - 1) if fault == "float" else 2 ** numbers[0] - 1)
    print(tower(numbers[0]) if numbers[0] <= 20 else "")
elif problem == "23250":
    print(*kth(numbers[0], numbers[1] + (fault == "from-zero")))
elif problem == "poj-3414":
    pots(*numbers)
elif problem == "spoj-pour1":
    kept = {} if fault == "stale" else None
    for a, b, c in zip(*[iter(numbers[1:])] * 3):
        path = search(a, b, lambda x, y: c in (x, y), kept)
        print(-1 if path is None else len(path))
else:
    for case in zip(*[iter(numbers)] * 3):
        pour_along(*case)
