"""The guard: memory, overload, and small jobs beside large ones."""
import json
import statistics
import time
import urllib.error
from concurrent.futures import ThreadPoolExecutor

from rig import Plan, Server, figure, puzzled, row, table

SMALL_SEARCH = '{"capacities":[31,41,53,100],"limit":0}'
LONG_SEARCH = '{"capacities":[501,631,773,1750],"limit":0}'
FAR_DISKS = [list(range(1000, 0, -2)), list(range(999, 0, -2)), [], []]
LARGE_JOBS = [
    (2, "/stones/generate", dict(seed=1, count=9999, max_stones=10**15, min_moves=60)),
    (8, "/hanoi", dict(start=FAR_DISKS)),
]


def timed(server: Server, path: str, body: str) -> tuple[int, float]:
    """The status, and the seconds that it took."""
    started, status = time.perf_counter(), 200
    try:
        server.post(path, body)
    except urllib.error.HTTPError as error:
        status = error.code
    return status, time.perf_counter() - started


def resident_peak() -> float:
    body = json.dumps(dict(disks=3, moves={str(key): "A->C" for key in range(400000)}))
    with puzzled("--threads", "8", "--total-memory", "64M") as server:
        assert {timed(server, "/hanoi/verify", body)[0] for _ in range(16)} == {422}
        return server.mebibytes("VmHWM")


def overload(seconds: float) -> tuple[float, float]:
    """Answers as a share of capacity, and the median seconds until a refusal."""
    with puzzled("--threads", "1", "--solve-timeout", "2") as server:
        each = statistics.median(timed(server, "/jugs", LONG_SEARCH)[1] for _ in range(7))
        started, calls = time.perf_counter(), []
        with ThreadPoolExecutor(200) as clients:
            for number in range(int(2.5 * seconds / each)):
                time.sleep(max(0, started + number * each / 2.5 - time.perf_counter()))
                calls.append(clients.submit(timed, server, "/jugs", LONG_SEARCH))
        elapsed = time.perf_counter() - started
    refusals = [call.result()[1] for call in calls if call.result()[0] != 200]
    return (len(calls) - len(refusals)) * each / elapsed, statistics.median(refusals or [0])


def slowest_small_job(threads: int, path: str, large: object) -> float:
    with puzzled("--threads", str(threads), "--solve-timeout", "3") as server:
        with ThreadPoolExecutor(3) as clients:
            calls = [clients.submit(timed, server, path, json.dumps(large)) for _ in range(3)]
            waits = []
            while not all(call.done() for call in calls):
                status, seconds = timed(server, "/jugs", SMALL_SEARCH)
                assert status == 200
                waits.append(seconds)
                time.sleep(0.1)
    return max(waits)


def pressure(plan: Plan) -> None:
    table("Load", "Measure", "Result")
    peaks = plan.interleave(resident_peak, turns=3)[0]
    load = "Objects of 400,000 keys, 8 threads, 64 MiB in all"
    row(load, "Peak resident MiB", figure(peaks, 0))
    shares, waits = zip(*plan.interleave(lambda: overload(1 if plan.smoke else 10), turns=3)[0])
    row("Searches at 2.5 times capacity", "Answers / capacity", figure(shares))
    row("The same", "Median seconds to a refusal", figure(waits, 3))
    for job in LARGE_JOBS:
        slowest = plan.interleave(lambda: slowest_small_job(*job), turns=3)[0]
        row(
            f"Three large `{job[1]}` on {job[0]} threads",
            "Slowest small search, seconds",
            figure(slowest, 3),
        )
