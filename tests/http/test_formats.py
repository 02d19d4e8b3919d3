"""Steps, CSV, statement lines, and answers to GET."""
import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.server import Reply, Server

ORDERS = [
    ("/jugs", dict(jugs=4, tap=True, max_capacity=9)),
    ("/jugs", dict(goal="amount")),
    ("/jugs2", dict(min_moves=0)),
    ("/stones", {}),
    ("/hanoi", {}),
    ("/hanoi", dict(pegs=10, disks=3, links="star")),
]


@given(st.sampled_from(ORDERS), st.integers(0, 10**6), st.sampled_from(["steps", "csv"]))
def test_verify_reads_back_what_solve_writes(server, order, seed, form):
    path, size = order
    entry = server.ask(path + "/generate", seed=seed, **size)["puzzles"][0]
    text = server.post(f"{path}?format={form}", entry).text
    verdict = server.ask(path + "/verify", **entry, moves=text)
    assert (verdict["outcome"], verdict["move_count"]) == ("optimal", entry["move_count"])


def test_steps_say_what_is_left_out_or_not_known(server):
    assert server.get("/hanoi?n=3&format=steps&offset=2&limit=1").text == (
        "After step 2: [3] [2] [1]\n3. Move disk 1 from peg 3 to peg 2: [3] [2 1] []\n"
        "... and 4 more\n"
    )
    assert server.get("/hanoi?n=30&pegs=5&format=steps").text.startswith("# Not proven")
    text = server.post("/jugs2?format=steps", "4 6 3").text
    assert "multiple of 2" in text
    assert (
        server.ask("/jugs2/verify", a=4, b=6, target=3, moves=text)["outcome"] == "right_impossible"
    )
    wide = server.get("/hanoi?n=1000&pegs=10&format=steps&limit=40").text
    assert wide.count(" 999 ") == 41


def test_csv_has_the_moves_of_json(server):
    path = "/jugs2?capacities=9999,10000&target=5000&limit=all"
    rows = list(csv.DictReader(server.get(path + "&format=csv").text.splitlines()))
    moves = server.get(path).json["moves"]
    assert len(rows) > 10000 and [[int(x["A"]), int(x["B"])] for x in rows] == [
        x["state"] for x in moves
    ]
    assert server.post("/jugs?format=csv", "1 2 10").text == "amount\n8\n9\n10\n"


@pytest.mark.parametrize("path", ["/jugs2?", "/jugs2?goal=amount&", "/stones?"])
def test_generated_lines_are_statements(server, path):
    query = path.replace("?", "/generate?") + "seed=1&count=3"
    lines = server.get(query + "&format=text").text.splitlines()
    solved = [server.post(path + "format=json", line).json["move_count"] for line in lines]
    assert solved == [entry["move_count"] for entry in server.get(query).json["puzzles"]]
    assert server.get("/hanoi/generate?format=text").refusal == (422, "out_of_range")


def test_the_query_is_the_request(server):
    query = "/jugs?capacities=3,5,7&tap&target=4,null,0&id=a+b&meta=%5B1%5D&utm=x"
    body = dict(capacities=[3, 5, 7], tap=True, target=[4, None, 0], id="a b", meta=[1])
    assert server.get(query).text == server.post(query, "").text == server.post("/jugs", body).text
    assert server.post("/hanoi?pegs=4&limit=0", "10").text == "49\n"
    assert server.get("/hanoi").refusal == (422, "missing_field")
    assert server.get("/hanoi?start=[[1]").refusal == (422, "wrong_type")


def test_tags(server):
    def tag(client, path="/hanoi?n=3", **headers):
        return client.get(path, headers).headers["ETag"]

    reply = server.get("/hanoi?n=3")
    assert (reply.headers["Vary"], reply.headers["Cache-Control"]) == (
        "Accept",
        "public, max-age=3600",
    )
    with Server() as twin, Server("--request-memory", "1M") as other:
        assert tag(twin) == tag(server)
        tags = [
            tag(server),
            tag(other),
            tag(server, "/hanoi?n=4"),
            tag(server, Accept="text/plain"),
        ]
        assert (
            len({*tags, tag(server, "/hanoi/explore?n=3"), tag(server, "/hanoi/generate?seed=3")})
            == 6
        )
    random = server.get("/hanoi/generate")
    assert (random.headers["ETag"], random.headers["Cache-Control"]) == (None, "no-store")
    assert server.get("/hanoi?n=x", {"If-None-Match": "*"}).status == 422
    for condition, status in [(f'"x", W/{tags[0]}', 304), ("*", 304), (tags[2], 200)]:
        head = f"GET /hanoi?n=3 HTTP/1.1\r\nHost: a\r\nIf-None-Match: {condition}\r\n\r\n"
        with server.connect(head.encode()) as connection:
            reply = Reply.read(connection)
            assert reply.headers["Transfer-Encoding"] is None
            assert reply.headers["Content-Length"] == (str(len(reply.body)) if reply.body else None)
            assert (reply.status, reply.headers["ETag"]) == (status, tags[0])


def test_there_is_one_vary_header():
    with Server("--cors-origins", "https://a.example") as server:
        assert server.get("/hanoi?n=2").headers.get_all("Vary") == ["Accept, Origin"]
