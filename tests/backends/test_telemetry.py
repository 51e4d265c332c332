import os
import subprocess
import sys

import pytest

SCRIPT = """
import os, sys

def forbid_traffic(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
        os.write(2, f"{event} {arguments}".encode())
        os._exit(3)
    if event == "import" and arguments[0] == "onnxruntime":  # its client is native code
        if os.environ.get("ORT_DISABLE_TELEMETRY") != "1":
            os._exit(4)

sys.addaudithook(forbid_traffic)
import numpy, zoomnext

picture = numpy.random.default_rng(0).integers(0, 256, (64, 64, 3), numpy.uint8)
for settings in ({"backend": "onnx"}, {"precision": "int8", "calibration": [picture]}):
    zoomnext.Segmenter(sys.argv[1], **settings).predict(picture)
assert {"onnxruntime", "openvino", "nncf"} <= set(sys.modules)
assert not [name for name in sys.modules if name.startswith("openvino_telemetry.")]
"""


@pytest.mark.slow
def test_no_runtime_calls_home_or_leaves_an_identifier(tiny_weights, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    # These would silence the clients by themselves.
    unset = ("CI", "ORT_DISABLE_TELEMETRY", "NNCF_CI", "XDG_CACHE_HOME")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, tiny_weights],
        env=env | {"HOME": str(home)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert [path for path in home.rglob("*") if path.is_file()] == []
