"""Rows as spreadsheets save them: in a body, in a batch and on the command line."""
import os
import pty
import subprocess

import pytest

from harness.program import PROGRAM, json_lines, run

ERRORS = "#N/A #DIV/0! #VALUE! #REF! #NAME? #NUM! #NULL!".split()


@pytest.fixture(params=["body", "batch", "command"])
def solve(request, server):
    """Gives the replies to some rows of /jugs2."""

    def by_http(text):
        kind = "application/jsonl" if request.param == "batch" else "text/plain"
        return json_lines(server.post("/jugs2?format=json", text, {"Content-Type": kind}).text)

    def by_command(text):
        return json_lines(run("solve", "jugs2", "--format", "json", stdin=text).stdout)

    return by_command if request.param == "command" else by_http


@pytest.mark.parametrize(
    "text, moves",
    [
        ("3, 7, 3, 2", 9),
        ("3,5,4,", 6),
        (",,3,5,4", 6),
        ("\t3\t5\t4\t\r\n", 6),
        ("3,\t\t5,\t\t4", 6),
        ("3,7;3,2", 9),
        ("3 7, 3 2", 9),
        ("003 005 004", 6),
        ("3.000,5.000,4.000", 6),
        ("300,500,400", 6),
        ('"3","5","4"', 6),
        ('\ufeff"3";"5";"4";""', 6),
        ("a,b,c,d\n3,7,3,2", 9),
        ("a,b,c\r\n3,5,4\r\n", 6),
        ("A B T\n3 5 4", 6),
        ('\ufeff"d";"c";"b";"a"\n2;3;7;3;', 9),
        ("target,b,a\n4,5,3", 6),
        ("\ta\tb\ttarget\n0\t3\t5\t4", 6),
        ("# a {comment\n#NAME of mine\n,,,\n\n3 5 4", 6),
    ],
)
def test_a_row_gives_the_clean_rows_answer(solve, text, moves):
    assert [reply.get("move_count") for reply in solve(text)] == [moves]


@pytest.mark.parametrize(
    "text, cause",
    [
        *[(row, "empty cell") for row in ["3,7,,2", "3;7; ;2", "3\t7\t\t2", '3,7,"",2']],
        *[(row, "empty cell") for row in ["a,b,c,d\n3,5,4,", "a\tb\tc\td\n\t3\t5\t4"]],
        *[(row, "thousands") for row in ["3;5;4,0", "3;1.000;4", "3\t1 000\t4", "3;1 200;4"]],
        *[(row, "thousands") for row in ["3,1,000,4", "3 1\u202f200 4", "a;b;c\n3;1.000;4"]],
        ('"3","1,000","4"', '"1,000" is not a number'),
        *[(f"{error},11,2", f'"{error}" is not a number') for error in ERRORS],
        ("a;b;target\n3;5;4,0", "4,0"),
        ("a,b,target\n3,5,4,1", "more cells"),
        ("goal,a,b\n4,3,5", '"goal"'),
    ],
)
def test_an_unclear_row_is_refused_with_its_cause(solve, text, cause):
    (reply,) = solve(text)
    assert cause in reply["detail"]


@pytest.mark.parametrize("kind", ["ndjson", "jsonlines", "x-jsonlines"])
def test_replies_stay_aligned_with_rows(server, kind):
    text = "id,a,b,target\n1,3,5,4\n,,,\n#N/A,3,,4\n3,3,5,2\ntarget,a,b\n3,3,5\n"
    replies = json_lines(server.post("/jugs2", text, {"Content-Type": f"application/{kind}"}).text)
    assert [reply.get("move_count") for reply in replies] == [6, None, 2, 1]
    assert json_lines(run("solve", "jugs2", "--format", "json", stdin=text).stdout) == replies
    assert "second row" in server.post("/jugs2", text).json["detail"]


def test_the_command_says_what_its_flags_lack():
    command = [PROGRAM, "solve", "jugs2", "--capacities", "3,5"]
    keyboard, terminal = pty.openpty()
    for source in (terminal, subprocess.DEVNULL):
        done = subprocess.run(command, stdin=source, capture_output=True, text=True, timeout=60)
        assert "target is required" in done.stdout
    os.close(keyboard)
    os.close(terminal)
    assert "body" not in json_lines(run("solve", "jugs2").stdout)[0]["detail"]
    assert "--pegs?" in run("solve", "hanoi", 4, "--peg", 4).stderr
