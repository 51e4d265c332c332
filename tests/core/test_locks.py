import errno
import os
import subprocess
import sys

import pytest
from filelock import Timeout

from zoomnext.core.locks import file_lock

fcntl = pytest.importorskip("fcntl")
HOLDER = """
import fcntl, pathlib, sys
from zoomnext.core.locks import file_lock
def refuse(*_):
    raise OSError(int(sys.argv[2]), "refused")
if int(sys.argv[2]):
    fcntl.flock = refuse
with file_lock(pathlib.Path(sys.argv[1]), 0):
    print(flush=True)
    input()
"""


@pytest.mark.parametrize("refusal", [0, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOLCK])
def test_a_lock_keeps_others_out_until_its_holder_is_killed(tmp_path, monkeypatch, refusal):
    def refuse(*_):
        raise OSError(refusal, os.strerror(refusal))

    path = tmp_path / ".lock"
    path.touch()  # as a computer with flock leaves it
    if refusal:
        monkeypatch.setattr(fcntl, "flock", refuse)
    command = [sys.executable, "-c", HOLDER, path, str(refusal)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        with pytest.raises(Timeout), file_lock(path, 0):
            pass
        holder.kill()
    for _ in range(2):
        with file_lock(path, 0) as lock:
            assert lock.is_locked
