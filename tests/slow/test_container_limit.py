"""The server, with no flags, in a control group of 128 MiB."""
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from harness.program import PROGRAM
from harness.server import Server, allow_many_sockets, post_bytes, wait_for

pytestmark = pytest.mark.slow
LIMIT = 128 << 20


@pytest.fixture
def group():
    """A new group inside our own, so that it can only tighten our limits."""
    lines = [line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines()]
    paths = {controllers: path for _, controllers, path in lines}
    version_1 = "memory" in paths
    parent = (
        f"/sys/fs/cgroup/memory{paths['memory']}" if version_1 else f"/sys/fs/cgroup{paths.get('')}"
    )
    folder = Path(parent) / f"puzzled-test-{os.getpid()}"
    try:
        folder.mkdir()
        (folder / ("memory.limit_in_bytes" if version_1 else "memory.max")).write_text(str(LIMIT))
    except OSError as error:
        with suppress(OSError):
            folder.rmdir()
        pytest.skip(f"no control group can be made here: {error}")
    yield folder
    folder.rmdir()


def test_nothing_that_clients_do_gets_it_killed(group):
    allow_many_sockets()
    search = post_bytes(
        "/jugs", b'{"capacities":[100003,100019,100043,100049],"tap":true,"target":50021}'
    )
    habits = [
        b"GET /health HTTP/1.1\r\nHost: test\r\n\r\n",
        b"GET / HTTP/1.1\r\nX: " + b"x" * 30000,
        post_bytes("/hanoi?limit=all", b'{"n":22}') + b"x" * 30000,
        post_bytes("/hanoi/verify", b" " * (2 << 20))[:-1],
        post_bytes("/hanoi/generate", b'{"count":10000,"disks":60}'),
        search,
    ]
    enter = ["sh", "-c", f"echo $$ > {group}/cgroup.procs && exec {PROGRAM}"]
    with Server(command=enter, env={"PUZZLED_THREADS": ""}) as server, ExitStack() as clients:
        assert server.metric("memory_limit_bytes") == LIMIT / 2

        def misbehave(number):
            connection = clients.enter_context(server.connect())
            with suppress(ConnectionError):
                connection.sendall(habits[number // 500 if number < 3000 else number % len(habits)])

        with ThreadPoolExecutor(32) as callers:
            list(callers.map(misbehave, range(4000)))
        clients.close()
        wait_for(lambda: server.metric("memory_charged_bytes") == 0)
        assert server.post("/jugs2", "3 7 3 2").text == "9\n"
        print("peak resident MiB:", server.mebibytes("VmHWM"))
        assert server.mebibytes("VmHWM") < 100
