"""What the tests of `predict` share."""

import json
import os
import resource
import signal
import sys

import numpy as np
from PIL import Image

from tiny import scene


def save_scenes(folder, *names, first_seed=0):
    for seed, name in enumerate(names, first_seed):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(scene(seed)[0]).save(folder / name)
    return folder


def files_in(folder):
    """Every file but the job's own bookkeeping."""
    files = (x for x in folder.rglob("*") if x.is_file() and ".zoomnext" not in str(x))
    return sorted(path.relative_to(folder).as_posix() for path in files)


def contents(folder):
    return {name: (folder / name).read_bytes() for name in files_in(folder)}


def pixels_of(path):
    with Image.open(path) as image:
        return np.array(image)


def entries(out):
    return {x["file"]: x for x in json.loads((out / "results.json").read_text())["images"]}


def command_in_child(arguments, largest_file=None):
    """For a forked process. Past `largest_file` bytes a write fails, as on a full disk."""
    from zoomnext.cli.main import main
    from zoomnext.jobs import saving

    saving._LONGEST_UNSAVED = 0  # on a slow disk, one save would hold all of a small job
    if largest_file:
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        sys.dont_write_bytecode = True  # Python would keep a cut-off .pyc, and fail on it later
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    sys.argv = ["zoomnext", *map(str, arguments)]
    main()
