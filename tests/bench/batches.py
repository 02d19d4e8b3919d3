"""Many small requests in one body, beside the same lines through the command line."""
import subprocess
import time
from functools import partial
from pathlib import Path

from rig import ON_SERVER_CORE, PROGRAM, Plan, client, figure, puzzled, ratio, row, table

LINES = 50_000
SIX_MOVES = r"fill B\nB->A\nempty A\nB->A\nfill B\nB->A"
KINDS = {
    "solve": ("/jugs2", '{"a":3,"b":7,"c":3,"d":2}', b'"move_count":9,'),
    "verify": ("/jugs2/verify", f'{{"a":3,"b":5,"target":4,"moves":"{SIX_MOVES}"}}', b'"optimal",'),
}


def by_command(operation: str, lines: Path, replies: Path) -> float:
    """Lines a second."""
    with lines.open("rb") as source, replies.open("wb") as sink:
        started = time.perf_counter()
        command = [*ON_SERVER_CORE, PROGRAM, operation, "jugs2"]
        subprocess.run(command, stdin=source, stdout=sink, check=True)
        return LINES / (time.perf_counter() - started)


def by_http(url: str, lines: Path, expected: Path) -> float:
    replies = expected.with_suffix(".http")
    seconds = client(
        *["curl", "-sf", "-w", "%{time_total}", "-H", "Content-Type: application/x-ndjson"],
        *["--data-binary", f"@{lines}", "-o", str(replies), url],
    )
    assert replies.read_bytes() == expected.read_bytes()
    return LINES / float(seconds)


def thousands(rates: list[float]) -> str:
    return figure([rate / 1000 for rate in rates], 0)


def batches(plan: Plan) -> None:
    table("Lines", "Command line, thousands a second", "HTTP", "HTTP / command line")
    lines, replies = plan.folder / "lines", plan.folder / "replies"
    with puzzled() as server:
        for operation, (path, line, part) in KINDS.items():
            lines.write_text(f"{line}\n" * LINES)
            command, http = plan.interleave(
                partial(by_command, operation, lines, replies),
                partial(by_http, f"http://127.0.0.1:{server.port}{path}", lines, replies),
                turns=15,
            )
            assert replies.read_bytes().count(part) == LINES
            row(f"`/jugs2` {operation}", thousands(command), thousands(http), ratio(http, command))
