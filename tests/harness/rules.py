"""The puzzles' rules again, written plainly, to replay what the server returns."""
from collections import deque


def play_jugs(capacities, state, move):
    state = list(state)
    if move["action"] == "pour":
        source, sink = ord(move["from"]) - 65, ord(move["to"]) - 65
        poured = min(state[source], capacities[sink] - state[sink])
        state[source] -= poured
        state[sink] += poured
    else:
        jug = ord(move["jug"]) - 65
        state[jug] = capacities[jug] if move["action"] == "fill" else 0
    return state


def play_stones(state, move):
    state, larger, smaller = list(state), ord(move["from"]) - 65, ord(move["to"]) - 65
    assert state[larger] > state[smaller]
    state[larger] -= state[smaller]
    state[smaller] *= 2
    return state


def play_hanoi(state, move):
    state = [list(peg) for peg in state]
    disk, destination = state[move["from"] - 1].pop(), state[move["to"] - 1]
    assert disk == move["disk"] and all(disk < below for below in destination[-1:])
    destination.append(disk)
    return state


def replay(puzzle, solution):
    """The position after the listed moves. A puzzle is told by its fields."""
    state = solution["state"]
    for move in solution["moves"]:
        if "capacities" in puzzle:
            state = play_jugs(puzzle["capacities"], state, move)
        else:
            state = play_stones(state, move) if "groups" in puzzle else play_hanoi(state, move)
        assert move.get("state", state) == state
    return state


def meets(target, state):
    if isinstance(target, int):
        return target in state
    return all(wanted in (None, amount) for wanted, amount in zip(target, state))


def fewest_jug_moves(capacities, start, target, tap):
    names = "ABCDEFGH"[: len(capacities)]
    moves = [{"action": "pour", "from": a, "to": b} for a in names for b in names if a != b]
    moves += [{"action": verb, "jug": a} for a in names for verb in ("fill", "empty") if tap]
    distance, queue = {tuple(start): 0}, deque([tuple(start)])
    while queue:
        state = queue.popleft()
        if meets(target, state):
            return distance[state]
        for after in (tuple(play_jugs(capacities, state, move)) for move in moves):
            if after not in distance:
                distance[after] = distance[state] + 1
                queue.append(after)
    return None
