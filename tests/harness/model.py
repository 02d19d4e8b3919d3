"""A stand-in for an OpenAI-compatible endpoint. It solves Hanoi prompts, and slips now and then."""
import json
import random
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

SLIP_CHANCE = {"careful": 0.01, "hasty": 0.05}
WASTE_CHANCE = {"careful": 0.05, "hasty": 0.3}


def answer(server, model, prompt):
    start, target = map(json.loads, re.findall(r"\[\[\S*\]\]", prompt))
    moves = server.ask("/hanoi", start=start, target=target)["moves"]
    chance = random.Random(model + prompt)
    kept = [move for move in moves if chance.random() > SLIP_CHANCE[model]]
    if chance.random() < WASTE_CHANCE[model] and kept:
        kept[1:1] = [{**kept[0], "from": kept[0]["to"], "to": kept[0]["from"]}, kept[0]]
    lines = ["move disk {disk} from peg {from} to peg {to}".format(**move) for move in kept]
    return "Here it is.\n<answer>\n" + "\n".join(lines) + "\n</answer>"


@contextmanager
def stand_in_model(server, statuses=()):
    """`statuses` gives the status of each reply. When it runs out they are 200."""
    statuses = iter(statuses)

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_POST(self):
            assert self.path == "/v1/chat/completions"
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            content = answer(server, request["model"], request["messages"][0]["content"])
            self.send_response(next(statuses, 200))
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as endpoint:
        threading.Thread(target=endpoint.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{endpoint.server_port}"
        finally:
            endpoint.shutdown()
