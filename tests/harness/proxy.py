"""Real nginx with the shipped configuration. Only its addresses and folders are replaced."""
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager

from harness.program import ROOT
from harness.server import Client, free_port, wait_for


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def make_public(folder, tls_port):
    shutil.copytree(ROOT / "docker/public", folder / "public")
    server = folder / "public/server.conf"
    text = server.read_text().replace("listen 8443", f"listen 127.0.0.1:{tls_port}")
    server.write_text(text.replace("/etc/nginx/tls/", f"{folder}/"))
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem"
    command += " -out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


@contextmanager
def nginx(folder, replica_ports):
    port, text = free_port(), (ROOT / "docker/nginx.conf").read_text()
    text = re.sub(r"puzzled-(\d):8080", lambda m: f"127.0.0.1:{replica_ports[int(m[1]) - 1]}", text)
    text = text.replace("listen 8080", f"listen 127.0.0.1:{port}").replace("/tmp/", f"{folder}/")
    (folder / "nginx.conf").write_text(text.replace("/etc/nginx/", f"{folder}/"))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    options = ["-c", folder / "nginx.conf", "-e", "stderr", "-g", "daemon off; user root;"]
    with (folder / "access.log").open("w") as log:
        with subprocess.Popen([program, *options], stdout=log) as process:
            try:
                wait_for(lambda: process.poll() is not None or is_listening(port))
                yield Client("127.0.0.1", port)
            finally:
                process.terminate()
