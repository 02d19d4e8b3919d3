"""grade.py PUZZLED_URL MODELS_URL MODEL... grades models on Hanoi puzzles, and plots them.

Each answer is saved in answers.jsonl as it comes. Run it again to go on after an interruption.
"""
import json
import math
import os
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import urllib3
from matplotlib.figure import Figure  # type: ignore[import]

ORDER = dict(seed=7, count=300, disks=5, min_moves=6, max_moves=30, spread="even", split="test")
BANDS = range(6, 31, 5)
ANSWERS = Path("answers.jsonl")
BATCH = 100
RETRY = urllib3.Retry(
    8, allowed_methods=["POST"], status_forcelist=[429, 500, 502, 503, 504], backoff_factor=1
)
HTTP: Any = urllib3.PoolManager(retries=RETRY, timeout=900)
Json = dict[str, Any]


class TooLarge(Exception):
    pass


def post(url: str, body: str, kind: str = "application/json", key: str = "") -> str:
    headers = {"Content-Type": kind} | ({"Authorization": f"Bearer {key}"} if key else {})
    reply = HTTP.request("POST", url, body=body.encode(), headers=headers)
    text = str(reply.data.decode())
    if reply.status != 200:
        raise (TooLarge if reply.status == 413 else OSError)(f"{url}: {reply.status} {text}")
    return text


def saved_answers() -> dict[tuple[str, str], Json]:
    saved = {}
    for line in ANSWERS.read_text().splitlines() if ANSWERS.exists() else []:
        with suppress(ValueError):  # An interruption can leave half a line.
            answer = json.loads(line)
            saved[answer["model"], answer["prompt"]] = answer["message"]
    return saved


def ask(url: str, model: str, prompt: str) -> Any:
    body = json.dumps(dict(model=model, messages=[dict(role="user", content=prompt)]))
    reply = post(f"{url}/chat/completions", body, key=os.environ.get("OPENAI_API_KEY", ""))
    message = {"role": "assistant", **json.loads(reply)["choices"][0]["message"]}
    with ANSWERS.open("a") as file:
        file.write("\n" + json.dumps(dict(model=model, prompt=prompt, message=message)))
    return message


def verify(url: str, answers: list[Json]) -> list[Json]:
    """Halves the list until it fits the server's limit on a body."""
    try:
        if len(answers) <= BATCH:
            batch = "\n".join(json.dumps(answer | {"reading": "strict"}) for answer in answers)
            reply = post(f"{url}/hanoi/verify", batch, "application/x-ndjson")
            return [json.loads(line) for line in reply.splitlines()]
    except TooLarge:
        if len(answers) == 1:
            raise
    half = len(answers) // 2
    return verify(url, answers[:half]) + verify(url, answers[half:])


def share(verdicts: list[Json], key: str = "correct") -> tuple[float, float, float]:
    """The share for which the key is true, and its 95% Wilson interval."""
    n, z = len(verdicts), 1.96
    p = sum(verdict[key] is True for verdict in verdicts) / n
    half = z * math.sqrt(p * (1 - p) / n + z**2 / (4 * n**2))
    low, high = ((p + z**2 / (2 * n) + side) / (1 + z**2 / n) for side in (-half, half))
    return p, low, high


def report(model: str, verdicts: list[Json]) -> None:
    shares = [
        "{:.0%} ({:.0%} to {:.0%})".format(*share(verdicts, x)) for x in ("correct", "optimal")
    ]
    outcomes = dict(Counter(verdict["outcome"] for verdict in verdicts).most_common())
    print(f"{model}: {shares[0]} correct, {shares[1]} shortest\n{outcomes}")


def main(puzzled: str, endpoint: str, *models: str) -> None:
    order = json.dumps(ORDER | {"prompt": True})
    entries, saved = (
        json.loads(post(f"{puzzled}/hanoi/generate", order))["puzzles"],
        saved_answers(),
    )
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.add_subplot(xlabel="Moves in the shortest solution", ylabel="Correct")
    for model in models:
        answers = [
            entry
            | {
                "moves": saved.get((model, entry["prompt"]))
                or ask(endpoint, model, entry["prompt"])
            }
            for entry in entries
        ]
        verdicts = verify(puzzled, answers)
        if refusals := [verdict["detail"] for verdict in verdicts if "code" in verdict]:
            sys.exit(f"{len(refusals)} answers were not graded: {refusals[0]}")
        report(model, verdicts)
        bands = [[v for v in verdicts if 0 <= v["optimal_move_count"] - b < 5] for b in BANDS]
        shares, lows, highs = zip(*map(share, bands))
        axes.plot([b + 2 for b in BANDS], shares, marker="o", label=model)
        axes.fill_between([b + 2 for b in BANDS], lows, highs, alpha=0.2)
    axes.legend()
    figure.savefig("accuracy.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
