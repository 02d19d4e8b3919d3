"""Requests, streams and latency over HTTP."""
import json
import select
import socket
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Event

from rig import (
    PROGRAM,
    Load,
    Plan,
    Server,
    bare,
    figure,
    nginx,
    puzzled,
    ratio,
    row,
    table,
    verdict,
)

# Speeds on a shared machine drift within seconds, so many short runs pair up best.
TURNS = 60

# Each request, and something that its right answer holds.
SAMPLES = {
    "/jugs": ('{"a":8,"b":9,"c":10}', '"amounts":[1,2,8,9,10]'),
    "/jugs2": ('{"a":3,"b":7,"c":3,"d":2}', '"move_count":9,'),
    "/stones": ('{"a":10,"b":15,"c":35}', '"move_count":2,'),
    "/hanoi": ('{"n":2}', '"move_count":3,'),
}
LARGE = {
    "/jugs2": (
        '{"a":618033988749895,"b":999999999999999,"c":0,"d":500000000000000,"limit":0}',
        '"solvable":true',
        "count near 10^15",
    ),
    "/hanoi": (
        f'{{"n":100,"offset":"{2**99}","limit":10}}',
        '"state":[[],[99,98,',
        "ten moves at 2^99",
    ),
}


def checked_reply(server: Server, path: str, body: str, part: str) -> str:
    reply = server.post(path, body)
    assert part in reply, reply
    return reply


def rates(loads: list[Load]) -> list[float]:
    return [load.rate / 1000 for load in loads]


def compare_with_baselines(plan: Plan, ours: Server, path: str) -> None:
    body, reply = SAMPLES[path][0], checked_reply(ours, path, *SAMPLES[path])
    with bare(reply) as library, nginx(plan.folder, {path: reply}) as constant:
        servers = [ours, library, constant]
        runs = [partial(server.load, path, body, reply) for server in servers]
        loads = plan.interleave(*runs, turns=TURNS)
        calls = [
            server.system_calls(run, plan.folder / "calls") for server, run in zip(servers, runs)
        ]
    costs = [statistics.median(load.cpu_microseconds for load in each) for each in loads]
    row(
        f"`{path}`",
        figure(rates(loads[0]), 0),
        *ratio(rates(loads[0]), rates(loads[1]), 0.9),
        *ratio(rates(loads[0]), rates(loads[2]), 1),
        " / ".join(f"{cost:.1f}" for cost in costs),
        " / ".join(f"{count:.2f}" for count in calls),
    )


def requests(plan: Plan) -> None:
    with puzzled() as ours:
        table(
            "Sample",
            "k/s",
            "Of the library",
            "Target",
            "Of nginx",
            "Aim",
            "CPU, µs",
            "System calls",
        )
        for path in SAMPLES:
            compare_with_baselines(plan, ours, path)
        table("Large request", "k/s", "Of its route's sample", "Target")
        for path, (body, part, name) in LARGE.items():
            runs = [
                partial(ours.load, path, given, checked_reply(ours, path, given, holds))
                for given, holds in [(body, part), SAMPLES[path]]
            ]
            large, small = map(rates, plan.interleave(*runs, turns=TURNS))
            row(f"`{path}` {name}", figure(large, 0), *ratio(large, small, 0.7))


def save_reply(file: Path, path: str, body: str) -> None:
    with file.open("wb") as output:
        command = [PROGRAM, "solve", path[1:], "--limit", "all"]
        subprocess.run(command, input=body.encode(), stdout=output, check=True)
        output.flush()
    subprocess.run(["sync", str(file)], check=True)


def streams(plan: Plan) -> None:
    disks, capacity = (18, 50_001) if plan.smoke else (25, 5_000_001)
    two_jugs = json.dumps(dict(a=capacity, b=capacity + 1, c=0, d=(capacity + 1) // 2))
    cases = [
        (f"{disks} disks, JSON", "/hanoi", f'{{"n":{disks}}}', 0.7),
        (f"{disks} disks, text", "/hanoi", str(disks), 0.7),
        (f"{2 * capacity // 1000 * 1000:,} `/jugs2` moves, JSON", "/jugs2", two_jugs, 0.4),
    ]
    table("Stream", "MB", "puzzled, GB/s", "nginx, GB/s", "Ratio", "Target")
    file = plan.folder / "reply"
    with puzzled("--max-reply-moves", "1e8") as ours, nginx(plan.folder, {}) as theirs:
        idle = ours.mebibytes("VmRSS")
        for name, path, body, target in cases:
            save_reply(file, path, body)
            speeds = plan.interleave(
                lambda: ours.download(f"{path}?limit=all", file, body),
                lambda: theirs.download("/reply", file),
                turns=TURNS,
            )
            size = f"{file.stat().st_size / 1e6:.0f}"
            row(
                name,
                size,
                figure(speeds[0]),
                figure(speeds[1]),
                *ratio(speeds[0], speeds[1], target),
            )
        growth = ours.mebibytes("VmHWM") - idle
    table("Resident memory", "MiB", "Target")
    row("Idle", f"{idle:.1f}", f"< 10: {verdict(idle < 10)}")
    row("More at the peak of those streams", f"{growth:.1f}", f"< 4: {verdict(growth < 4)}")


def under_pressure(server: Server, file: Path, reply: str) -> Load:
    """The searches outlast the run, and stop when their connections close."""
    search = b"POST /jugs HTTP/1.0\r\nContent-Length: 48\r\n\r\n"
    search += b"500000000000001 500000000000003 1000000000000000"
    done = Event()

    def stream() -> None:
        while not done.is_set():
            server.download("/hanoi?limit=all", file, '{"n":22}')

    with ExitStack() as stack, ThreadPoolExecutor(1) as thread:
        searchers = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            for _ in range(8)
        ]
        for searcher in searchers:
            searcher.sendall(search)
        streaming = thread.submit(stream)
        try:
            load = server.load("/jugs2", SAMPLES["/jugs2"][0], reply, 1)
        finally:
            done.set()
        streaming.result()
        assert not select.select(searchers, [], [], 0)[0], "a search ended early"
    return load


def latency(plan: Plan) -> None:
    file = plan.folder / "reply"
    save_reply(file, "/hanoi", '{"n":22}')
    with puzzled(
        "--total-memory", "512G", "--request-memory", "256G", "--solve-timeout", "60"
    ) as server:
        body, reply = SAMPLES["/jugs2"][0], checked_reply(server, "/jugs2", *SAMPLES["/jugs2"])
        loads = plan.interleave(
            lambda: under_pressure(server, file, reply),
            lambda: server.load("/jugs2", body, reply, 1),
            turns=TURNS,
        )
    busy, idle = ([load.p99_milliseconds for load in runs] for runs in loads)
    table("99th percentile, ms", "Beside searches and a stream", "Idle server", "Ratio", "Target")
    target = f"< 20 ms: {verdict(statistics.median(busy) < 20)}"
    row("`/jugs2` sample", figure(busy, 1), figure(idle, 1), ratio(busy, idle, 0)[0], target)
