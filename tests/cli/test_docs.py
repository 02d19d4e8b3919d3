"""Runs every `console` example in the docs, and follows their links."""
import os
import re
import subprocess

import pytest

from harness.program import BUILD, ENVIRONMENT, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    """A command starts with "$ " and goes on over indented lines. Its output follows."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield re.fullmatch(r"(.*\n(?:  .*\n)*)((?s:.*))", example).groups()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if list(examples(page))], ids=lambda page: page.name
)
def test_examples_print_what_they_show(server, tmp_path, page):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    env = {**ENVIRONMENT, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    for command, output in examples(page):
        command = command.replace("localhost:8080", server.url)
        done = subprocess.run(
            ["bash", "-c", command], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert done.stdout == output and (output or done.returncode == 0), done.stderr


def test_links_lead_somewhere():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    ]
    assert len(links) > 10 and [link for link in links if not link.exists()] == []


@pytest.mark.parametrize("page", ["operating.md", "puzzled.1"])
def test_every_flag_is_documented(page):
    flags = re.findall(r"^  -(-[a-z-]+) ", run("--help").stdout, re.M)
    assert (
        flags and [flag for flag in flags if flag not in (ROOT / "docs" / page).read_text()] == []
    )
