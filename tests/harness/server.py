"""A real server on a free loopback port, and clients for it."""
import http.client
import json
import os
import resource
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from harness import contract
from harness.program import ENVIRONMENT, PROGRAM

PATIENCE = 120

# With ROOMY this search runs for a minute or more, in about 100 MiB.
ENDLESS = b'{"capacities":[8009,10007,12203,28000]}'
ROOMY = ("--total-memory", "512G", "--request-memory", "256G", "--solve-timeout", "600")


def wait_for(condition, pause=0.02):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(pause)


def allow_many_sockets():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def post_bytes(path, body, headers=""):
    head = f"POST {path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def is_closed(connection):
    """Reads to the end. A connection that stays open fails by its timeout."""
    try:
        while connection.recv(1 << 20):
            pass
    except ConnectionResetError:
        pass
    return True


class Reply:
    def __init__(self, response):
        self.status, self.headers, self.body = response.status, response.headers, response.read()
        self.type = self.headers.get_content_type()

    @classmethod
    def read(cls, connection):
        with http.client.HTTPResponse(connection) as response:
            response.begin()
            return cls(response)

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        return self.status, self.json["code"]


class Client:
    def __init__(self, host, port):
        self.host, self.port = host, port

    def connect(self, data=b""):
        connection = socket.create_connection((self.host, self.port), PATIENCE)
        connection.sendall(data)
        return connection

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            reply = Reply(connection.getresponse())
        finally:
            connection.close()
        contract.check(method, path, reply)
        return reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, body, headers=None):
        body = json.dumps(body) if isinstance(body, dict) else body
        return self.request("POST", path, body.encode() if isinstance(body, str) else body, headers)

    def ask(self, path, **fields):
        reply = self.post(path, fields)
        assert reply.status == 200, reply.text
        return reply.json

    def metric(self, name):
        lines = self.get("/metrics").text.splitlines()
        return next(float(x.split()[-1]) for x in lines if x.startswith(f"puzzled_{name} "))


class Server(Client):
    def __init__(self, *flags, env=None, command=(PROGRAM,)):
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen(
            [*command, *map(str, flags)],
            stdout=subprocess.PIPE,
            stderr=self.errors,
            env={**ENVIRONMENT, "PORT": "0", "PUZZLED_THREADS": "2", **(env or {})},
            text=True,
        )
        with self.process.stdout as output:
            self.banner = output.readline()
        assert self.banner.startswith("listening on "), self.log
        self.url = self.banner.split()[-1]
        super().__init__(urlsplit(self.url).hostname, urlsplit(self.url).port)

    @property
    def log(self):
        # The server shares this file's offset, so a seek would make it overwrite its own lines.
        file = self.errors.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode()

    def mebibytes(self, kind="VmRSS"):
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024

    def descriptors(self):
        return len(os.listdir(f"/proc/{self.process.pid}/fd"))

    def stop(self):
        self.process.terminate()
        try:
            assert self.process.wait(PATIENCE) == 0, self.log
        finally:
            self.process.kill()
        assert "Sanitizer" not in self.log and "runtime error" not in self.log, self.log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
