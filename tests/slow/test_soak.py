"""A million mixed requests, with bad bodies and clients that leave at the worst moment."""
import collections
import json
import os
import random
import re
from concurrent.futures import ProcessPoolExecutor

import pytest

from harness.program import run
from harness.server import ENDLESS, Client, Server, post_bytes, wait_for

pytestmark = pytest.mark.slow
REQUESTS, CALLERS = int(os.environ.get("SOAK_REQUESTS", 1_000_000)), 4
WALKOUTS = [
    post_bytes("/hanoi/verify", b" " * 200000)[:-9],
    post_bytes("/hanoi", b"3")[:25],
    post_bytes("/jugs", ENDLESS),
    post_bytes("/hanoi?limit=all", b'{"n":22}'),
]


def make_script():
    """Requests with their right replies, which come from the command line."""
    script = []
    for name in ("jugs", "jugs2", "stones", "hanoi"):
        entries = run("generate", name, "--seed", 1, "--count", 100).stdout.splitlines()
        puzzles = [json.loads(entry)["puzzle"] for entry in entries]
        bodies = [json.dumps(puzzle) for puzzle in puzzles] + ["x", "1 2 3 4 5", '{"q":1}', "[1]"]
        bodies += ['{"a":50001,"b":50003,"c":100000,"limit":3}', '{"n":9}']
        attempts = [json.dumps({**puzzle, "moves": "A->C\nC->B"}) for puzzle in puzzles[:30]]
        for command, path, lines in [
            ("solve", f"/{name}", bodies),
            ("verify", f"/{name}/verify", attempts),
        ]:
            replies = run(command, name, stdin="\n".join(lines)).stdout.encode().splitlines(True)
            assert len(replies) == len(lines)
            # Over HTTP each is a body of its own.
            replies = [re.sub(rb"At line \d+", b"At line 1", reply) for reply in replies]
            script += [
                (post_bytes(path, line.encode()), reply) for line, reply in zip(lines, replies)
            ]
    return script


def read_reply(stream):
    status, length = int(stream.readline().split()[1]), None
    while (line := stream.readline()) != b"\r\n":
        if line.startswith(b"Content-Length"):
            length = int(line.split()[1])
    if length is not None:
        return status, stream.read(length)
    body = b""
    while chunk := stream.read(int(stream.readline(), 16) + 2)[:-2]:
        body += chunk
    return status, body


def call(port, script, seed):
    client, dice, outcomes = Client("127.0.0.1", port), random.Random(seed), collections.Counter()
    while outcomes.total() < REQUESTS / CALLERS:
        with client.connect() as connection, connection.makefile("rb") as stream:
            for request, right in dice.choices(script, k=99):
                connection.sendall(request)
                status, body = read_reply(stream)
                outcomes["right" if body == right else "busy" if status == 503 else body] += 1
            walkout = dice.choice(WALKOUTS)
            connection.sendall(walkout)
            if walkout is WALKOUTS[-1]:
                stream.read(50000)
            outcomes["left"] += 1
    return outcomes


def test_soak():
    script = make_script()
    with Server() as server:
        descriptors, memory = server.descriptors(), server.mebibytes("RssAnon")
        with ProcessPoolExecutor(CALLERS) as callers:
            counts = callers.map(call, [server.port] * CALLERS, [script] * CALLERS, range(CALLERS))
            outcomes = sum(counts, collections.Counter())
        assert set(outcomes) <= {"right", "busy", "left"} and outcomes["right"] > 0.9 * REQUESTS
        wait_for(lambda: server.descriptors() == descriptors)
        assert server.metric("memory_charged_bytes") == 0
        assert server.metric('refusals_total{cause="internal_error"}') == 0
        if "TEST_SANITIZED" not in os.environ:
            # glibc keeps about 1.3 MiB in heaps and thread stacks, however many requests came.
            wait_for(lambda: server.mebibytes("RssAnon") < memory + 2)
        print(dict(outcomes), "heap MiB:", memory, "then", server.mebibytes("RssAnon"))
