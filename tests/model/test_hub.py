"""Downloads, against a hub on loopback."""

import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tiny import labelled_folder
from zoomnext.weights.hub import HUB_ENCODERS

pytestmark = pytest.mark.slow


@pytest.fixture
def own_hub(tiny_weights, tmp_path):
    """It answers every request with the tiny weights, and notes it. The cache is empty."""
    content, requests = tiny_weights.read_bytes(), []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append((self.path, self.headers["User-Agent"]))
            self.send_response(200)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", '"b1"')
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        server.requests = requests
        address = f"http://127.0.0.1:{server.server_port}"
        yield server, {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(tmp_path / "hub")}
        server.shutdown()


def test_a_download_happens_once_and_no_network_says_how_to_work_offline(own_hub, cli):
    server, env = own_hub
    assert "Downloading me/tiny" in cli("info", "--weights", "hf:me/tiny", env=env).stderr
    server.shutdown()
    server.server_close()
    assert "test_resnet" in cli("info", "--weights", "hf:me/tiny", env=env).stdout
    error = cli("info", env=env, status=2).stderr.splitlines()[-1]
    assert "facebook/dinov2-small could not be downloaded" in error
    assert "To work offline" in error


def test_load_model_asks_for_the_file_alone_though_the_client_was_imported_first(own_hub):
    server, env = own_hub
    plain = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    script = "import huggingface_hub.constants, zoomnext; zoomnext.load_model('hf:me/tiny')"
    subprocess.run([sys.executable, "-c", script], env=plain | env, check=True)
    assert {path for path, _ in server.requests} == {"/me/tiny/resolve/main/model.safetensors"}
    assert not [agent for _, agent in server.requests if "torch" in agent or "agent/" in agent]


@pytest.mark.parametrize("encoder", HUB_ENCODERS)
def test_an_encoder_is_asked_for_by_its_commit_and_checked(encoder, own_hub):
    server, env = own_hub
    script = f"from zoomnext.weights.hub import *; encoder_tensors(HUB_ENCODERS[{encoder!r}])"
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True)
    assert "its checksum differs" in done.stderr
    (revision,) = {path.split("/")[4] for path, _ in server.requests}
    assert len(revision) == 40


def test_a_proxy_that_refuses_is_explained(own_hub, cli, tmp_path):
    class Proxy(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            self.send_error(407)

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy, socket.socket() as hub:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        hub.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{proxy.server_port}"
        env = own_hub[1] | {"HF_ENDPOINT": f"https://127.0.0.1:{hub.getsockname()[1]}"}
        env |= {"https_proxy": address, "HTTPS_PROXY": address, "no_proxy": "", "NO_PROXY": ""}
        data = labelled_folder(tmp_path / "data", 4)
        words = "train", data, "--recipe", "resnet50", "--out", tmp_path / "run"
        message = cli(*words, env=env, status=2).stderr.splitlines()[-1]
        proxy.shutdown()
    assert "407" in message
    assert "any proxy" in message
