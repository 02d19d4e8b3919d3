import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.program import ROOT, holds, json_lines
from harness.rules import fewest_jug_moves, meets, replay

PUBLISHED = json_lines((ROOT / "tests/data/published.jsonl").read_text())
KEYS = "solvable reason move_count proven_optimal offset next_offset state moves".split()
HUGE = 10**15


@pytest.mark.parametrize("case", PUBLISHED)
def test_published_answers(server, case):
    assert holds(case["expect"], server.ask(case["route"], **case["request"]))


@pytest.mark.parametrize(
    "path, line, output",
    [
        ("/jugs", "8 9 10", "1 2 8 9 10\n"),
        ("/jugs", "1 2 10", "8 9 10\n"),
        ("/jugs?offset=1&limit=2", "8 9 10", "2 8\n"),
        ("/jugs?offset=5", "8 9 10", "\n"),
        ("/jugs?format=text", '{"id":1,"a":3,"b":5,"c":8,"target":4}', "6\n"),
        ("/jugs2", "3 7 3 2", "9\n"),
        ("/jugs2", "3 5 2 4", "-1\n"),
        ("/jugs2", f"{HUGE - 1} {HUGE} 0 {HUGE // 2}", f"{2 * HUGE - 2}\n"),
        ("/stones", "10 15 35", "1\n"),
        ("/stones", "1 1 2", "0\n"),
        ("/hanoi", "0", "0\n"),
        ("/hanoi", "2", "3\n1 2\n1 3\n2 3\n"),
        ("/hanoi", "21", "2097151\n"),
        ("/hanoi", "127", f"{2**127 - 1}\n"),
        ("/hanoi?limit=2", "64", f"{2**64 - 1}\n1 2\n1 3\n"),
    ],
)
def test_text_is_what_a_judge_expects(server, path, line, output):
    reply = server.post(path, line)
    assert (reply.type, reply.text) == ("text/plain", output)


def tower_lines(disks, source=1, spare=2, sink=3):
    if disks == 0:
        return ""
    first, last = tower_lines(disks - 1, source, sink, spare), tower_lines(
        disks - 1, spare, source, sink
    )
    return f"{first}{source} {sink}\n{last}"


def test_text_lists_every_move_to_20_disks(server):
    assert server.post("/hanoi", "20").text == f"{2**20 - 1}\n{tower_lines(20)}"


def test_text_lists_every_amount(server):
    amounts = list(map(int, server.post("/jugs", "500001 500003 1000000").text.split()))
    assert len(amounts) > 10000 and amounts == sorted(set(amounts))
    page = server.ask("/jugs", a=500001, b=500003, c=10**6, offset=777)
    assert page["amounts"] == amounts[777:10777]
    assert (page["count"], page["next_offset"]) == (len(amounts), 10777)


@pytest.mark.parametrize(
    "path, puzzle, count, proven",
    [
        ("/jugs2", dict(capacities=[3, 5], target=4), 6, True),
        ("/jugs2", dict(capacities=[2, 3], target=3), 1, True),
        ("/jugs2", dict(capacities=[4, 6], start=[1, 1], target=[1, 1]), 0, True),
        ("/jugs", dict(capacities=[8, 5, 3], start=[8, 0, 0], target=[4, 4, 0]), 7, True),
        ("/jugs", dict(capacities=[13, 13, 4], tap=True, target=10), 10, True),
        ("/jugs", dict(capacities=[HUGE - 7, HUGE - 2, 9, HUGE], tap=True, target=5), 2, True),
        ("/jugs", dict(capacities=[HUGE // 2 + 1, HUGE // 2 + 3, HUGE], target=2), 2, True),
        ("/stones", dict(groups=[2, 23, 23]), 6, True),
        ("/hanoi", dict(start=[[3], [2, 1], []], target=[[2, 1], [3], []]), 5, True),
        ("/hanoi", {"disks": 9, "from": 2, "to": 2}, 0, True),
        ("/hanoi", dict(n=64, pegs=4), 18433, True),
        ("/hanoi", dict(disks=47, pegs=5), 735, False),
        ("/hanoi", dict(disks=53), 2**53 - 1, True),
        ("/hanoi", dict(disks=54), str(2**54 - 1), True),
    ],
)
def test_known_counts(server, path, puzzle, count, proven):
    solution = server.ask(path, **puzzle, limit=20)
    assert list(solution) == KEYS
    assert (solution["move_count"], solution["proven_optimal"]) == (count, proven)
    replay(puzzle, solution)


@pytest.mark.parametrize(
    "path, puzzle, code, number",
    [
        ("/jugs2", dict(a=3, b=5, c=4, d=0), "exceeds_capacity", "4"),
        ("/jugs2", dict(capacities=[3, 5], target=11), "exceeds_capacity", "11"),
        ("/jugs", dict(capacities=[3, 5, HUGE], target=[0, 0, 7]), "total_differs", "7"),
        ("/jugs2", dict(a=4, b=6, c=1, d=1), "not_multiple_of_gcd", "2"),
        ("/jugs", dict(capacities=[HUGE, 6, 4, 8], tap=True, target=3), "not_multiple_of_gcd", "3"),
        ("/jugs2", dict(a=3, b=5, c=2, d=4), "no_jug_full_or_empty", "2 of 3"),
        ("/stones", dict(a=1, b=1, c=2), "total_not_divisible_by_3", "4"),
        ("/stones", dict(a=1, b=1, c=7), "not_power_of_two", "3"),
        ("/jugs", dict(capacities=[8, 9, 10], target=5), "unreachable", "10"),
        ("/jugs2", dict(capacities=[5, 10], start=[1, 0], target=2), "unreachable", "5"),
    ],
)
def test_an_impossible_puzzle_says_why(server, path, puzzle, code, number):
    answer = server.ask(path, **puzzle)
    nothing = dict(solvable=False, move_count=None, proven_optimal=None, next_offset=None, moves=[])
    assert holds(nothing, answer) and list(answer) == KEYS
    assert answer["reason"]["code"] == code and number in answer["reason"]["detail"]


@st.composite
def jug_puzzles(draw):
    capacities = draw(st.lists(st.integers(1, 7), min_size=2, max_size=4))
    amounts = [st.integers(0, capacity) for capacity in capacities]
    target = st.integers(0, 7) | st.tuples(*[st.none() | amount for amount in amounts])
    tap = len(capacities) == 2 or draw(st.booleans())
    return dict(capacities=capacities, start=draw(st.tuples(*amounts)), target=draw(target)), tap


@given(jug_puzzles())
def test_jug_replies_match_search_and_replay(server, drawn):
    puzzle, tap = drawn
    two = len(puzzle["capacities"]) == 2
    solution = server.ask("/jugs2", **puzzle) if two else server.ask("/jugs", **puzzle, tap=tap)
    assert solution["move_count"] == fewest_jug_moves(**puzzle, tap=tap)
    assert solution["state"] == list(puzzle["start"])
    assert meets(puzzle["target"], replay(puzzle, solution)) == solution["solvable"]


LONG = [
    ("/jugs2", dict(capacities=[HUGE - 1, HUGE], target=[0, HUGE // 2]), [0, HUGE // 2]),
    ("/jugs", dict(capacities=[4999, 5003, 10002], target=[0, 5001, 5001]), [0, 5001, 5001]),
    ("/stones", dict(groups=[12345678901, 45678901234, 3 * 2**35 - 58024580135]), [2**35] * 3),
    ("/hanoi", dict(disks=127), [[], [], list(range(127, 0, -1))]),
    ("/hanoi", dict(disks=1000, pegs=10), [[]] * 9 + [list(range(1000, 0, -1))]),
    ("/hanoi", dict(disks=1000, pegs=4), [[]] * 3 + [list(range(1000, 0, -1))]),
]


@pytest.mark.parametrize("path, puzzle, goal", LONG)
def test_pages_replay_and_join(server, path, puzzle, goal):
    length = int(server.ask(path, **puzzle, limit=0)["move_count"])
    for offset in (0, length // 3, max(0, length - 900), length + 5):
        page = server.ask(path, **puzzle, offset=offset, limit=900)
        after = server.ask(path, **puzzle, offset=str(offset + 900), limit=0)
        assert replay(puzzle, page) == after["state"]
        assert len(page["moves"]) == max(0, min(900, length - offset))
        follows = after["offset"] if offset + 900 < length else None
        assert page["next_offset"] == after["next_offset"] == follows
    assert page["state"] == goal


def test_all_streams_a_whole_solution(server):
    for path, puzzle, goal in [
        ("/jugs2", dict(capacities=[9999, 10000], target=[0, 5000]), [0, 5000]),
        ("/hanoi", dict(disks=14), [[], [], list(range(14, 0, -1))]),
    ]:
        reply = server.post(path, {**puzzle, "limit": "all"})
        assert reply.headers["Transfer-Encoding"] == "chunked"
        assert replay(puzzle, reply.json) == goal and reply.json["next_offset"] is None
        assert server.ask(path, **puzzle)["moves"] == reply.json["moves"][:10000]


def test_the_query_wins_over_the_body(server):
    page = server.ask("/hanoi?LIMIT=1&offset=3&other=x", n=3, limit=5, offset=1)
    assert page["moves"] == [{"disk": 3, "from": 1, "to": 3}]


@pytest.mark.parametrize("pegs", [3, 9, 10])
def test_long_text_and_json_list_the_same_moves(server, pegs):
    page = dict(disks=127 if pegs == 3 else 1000, pegs=pegs, offset=77, limit=9000)
    lines = server.post("/hanoi?format=text", page).text.splitlines()
    assert lines[1:] == [f"{m['from']} {m['to']}" for m in server.ask("/hanoi", **page)["moves"]]


def test_three_jugs_have_no_size_limit(server):
    assert (
        server.ask("/jugs", capacities=[618033989, 1000000007, 1618033995], limit=0)["count"]
        == 1000000008
    )


@pytest.mark.parametrize("disks, pegs", [(7, 10), (9, 10), (7, 8)])
def test_a_tower_with_fewer_disks_than_pegs_is_proven(server, disks, pegs):
    reply = server.ask("/hanoi", disks=disks, pegs=pegs)
    assert (reply["move_count"], reply["proven_optimal"]) == (2 * disks - 1, True)
