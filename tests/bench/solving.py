"""Three jugs through the command line, beside a plain breadth-first search in C."""
import subprocess
import time
from dataclasses import dataclass

from rig import BUILD, ON_SERVER_CORE, PROGRAM, Plan, figure, ratio, row, table


@dataclass
class Cost:
    milliseconds: float
    mebibytes: float
    output: bytes


def measure(plan: Plan, *command: str) -> Cost:
    """A whole process, from its start to its end."""
    sink = plan.folder / "output"
    with sink.open("w") as writer:
        started = time.perf_counter()
        timed = [*ON_SERVER_CORE, "/usr/bin/time", "-qf", "%M", *command]
        done = subprocess.run(timed, stdout=writer, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - started
    assert done.returncode == 0, done.stderr
    return Cost(1000 * seconds, int(done.stderr) / 1024, sink.read_bytes())


def search(plan: Plan) -> None:
    table(
        "All amounts of `/jugs`",
        "ms",
        "Plain search, ms",
        "Times as fast",
        "Peak MiB, and the plain search's",
    )
    programs = [[PROGRAM, "solve", "jugs"], [str(BUILD / "tests/plain_search")]]
    for jugs in ["500001 500003 1000000", "381967 618035 1000000"][: 1 if plan.smoke else 2]:
        ours, theirs = plan.interleave(
            lambda: measure(plan, *programs[0], *jugs.split()),
            lambda: measure(plan, *programs[1], *jugs.split()),
        )
        assert all(cost.output == theirs[0].output for cost in ours)
        own, plain = ([cost.milliseconds for cost in costs] for costs in (ours, theirs))
        memory = f"{ours[0].mebibytes:.0f}, {theirs[0].mebibytes:.0f}"
        row(f"`{jugs}`", figure(own, 0), figure(plain, 0), ratio(plain, own), memory)
