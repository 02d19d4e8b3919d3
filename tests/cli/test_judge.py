import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from harness.program import PROGRAM, ROOT, run
from harness.server import wait_for


@pytest.fixture(scope="module")
def solution(tmp_path_factory):
    program = tmp_path_factory.mktemp("judge") / "solution"
    subprocess.run(["cc", "-O2", ROOT / "tests/cli/solution.c", "-o", program], check=True)
    return program


def judge(puzzle, *command, flags=""):
    return run("judge", puzzle, "--time-limit", 60, *flags.split(), "--", *command)


@pytest.mark.parametrize(
    "puzzle, cases", [("jugs", 500), ("jugs2", 500), ("stones", 500), ("hanoi", 20)]
)
def test_right_programs_are_accepted_whatever_their_spacing(solution, puzzle, cases):
    done = judge(puzzle, solution, puzzle, "spacing")
    assert done.returncode == 0 and done.stdout.startswith(f"accepted: {cases} cases")
    assert done.stderr == ""


@pytest.mark.parametrize(
    "puzzle, fault, report",
    [
        ("jugs", "no-zero", ["1 1 1", "0 1", "1"]),
        ("jugs2", "no-zero", ["1 2 0 0", "0", "-1"]),
        ("stones", "divisible", ["1 4 4", "0", "1"]),
        ("hanoi", "peg", ["3", "7 1 3 1 2 3 2 1 3 2 1 2 3 1 3", "7 1 2 1 3 2 3 1 2 3 1 3 2 1 2"]),
    ],
)
def test_a_wrong_answer_shows_a_small_input(solution, puzzle, fault, report):
    done = judge(puzzle, solution, puzzle, fault)
    headline, *lines = done.stdout.splitlines()
    assert done.returncode == 1 and headline.startswith("wrong answer")
    assert [line.split(maxsplit=1)[1] for line in lines[:3]] == report


def test_a_late_difference_is_shown_in_its_place(solution):
    done = judge("hanoi", "sh", "-c", f"{solution} hanoi | sed '$s/3/2/'")
    assert "expected: ... 2 1 2 3 1 3\n" in done.stdout and "token 15" in done.stdout
    assert "actual:   ... 2 1 2 3 1 2\n" in done.stdout


def test_a_table_of_all_pairs_is_too_large(solution):
    done = judge("jugs2", solution, "jugs2", "table", flags="--cases 20")
    assert done.returncode == 1 and done.stdout.startswith(("memory limit", "crash"))
    assert " 100000 " in done.stdout


@pytest.mark.parametrize(
    "script, flags, words",
    [
        ("echo 1; kill -SEGV $$", "", "crash on case 1 of 500: signal 11"),
        ("echo 1; echo oops >&2; exit 3", "", "stderr:   oops"),
        ("true", "", "(nothing)"),
        ("echo 1 1", "", "token 2"),
        ("exec >&- 2>&-; sleep 600", "--time-limit 0.2", "time limit"),
        ("yes", "", "output limit"),
        (
            f"{sys.executable} -c 'x = b\"x\" * (99 << 20); import time; time.sleep(600)' & wait",
            "--memory-limit 64M",
            "memory limit",
        ),
    ],
)
def test_failures(script, flags, words):
    done = judge("stones", "sh", "-c", script, flags=flags)
    assert done.returncode == 1 and words in done.stdout and "10 15 35" in done.stdout


def test_reserved_memory_does_not_count():
    script = "import mmap; room = mmap.mmap(-1, 8 << 30, mmap.MAP_PRIVATE, prot=0); print(1)"
    assert judge("stones", sys.executable, "-c", script, flags="--cases 1").returncode == 0


@pytest.mark.parametrize(
    "puzzle, low, high", [("jugs", 1, 200), ("jugs2", 0, 100000), ("stones", 1, 500)]
)
def test_inputs_are_distinct_growing_and_within_the_statement(
    solution, tmp_path, puzzle, low, high
):
    judge(puzzle, "sh", "-c", f"tee -a {tmp_path}/seen | {solution} {puzzle}", flags="--cases 150")
    inputs = [
        tuple(map(int, line.split())) for line in (tmp_path / "seen").read_text().splitlines()
    ]
    sizes = list(map(max, inputs[1:]))
    assert len(set(inputs)) == 150 and sizes == sorted(sizes)
    assert (min(map(min, inputs)), sizes[-1]) == (low, high)
    assert puzzle != "jugs2" or all(1 <= a < b and c <= a and d <= b for a, b, c, d in inputs)


def test_progress_shows_on_a_terminal(solution):
    ours, theirs = pty.openpty()
    command = [PROGRAM, "judge", "jugs", "--cases", "3", "--", solution, "jugs"]
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    os.close(theirs)
    shown = b""
    while b"case 3 of 3" not in shown:
        shown += os.read(ours, 1000)
    assert b"case 1 of 3" in shown


def is_gone(pid):
    try:
        return ") Z" in Path(f"/proc/{pid}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_ending_the_judge_ends_the_program(tmp_path):
    note = tmp_path / "pid"
    script = f"sleep 600 & echo $! > {note}; wait"
    with subprocess.Popen(
        [PROGRAM, "judge", "jugs", "--time-limit", "600", "--", "sh", "-c", script]
    ) as judging:
        wait_for(lambda: note.exists() and note.read_text().strip())
        judging.terminate()
    wait_for(lambda: is_gone(note.read_text().strip()))
