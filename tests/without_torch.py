"""`pytest --without-torch`: the tests that the slim install can run, with none of them skipping.

A test is left out for what its own file says, and never for an import that fails, so a part of
the package that comes to need torch fails here.
"""

import re

_FULL_INSTALL = r"torch|timm|lightning|matplotlib|zoomnext\.(model|export|training)"
_ORACLES = r"skimage|cv2|metrics\.oracle"  # scikit-image has no wheel for the newest Python
# These are about the network or plots.
_FOLDERS = {"backends", "evaluation", "export", "model", "reference", "training"}
_FIXTURES = {"tiny_weights", "tiny_video_weights", "red_finder"}


def leaves_out_path(path):
    if path.is_dir():
        return path.name in _FOLDERS
    source = path.read_text(encoding="utf-8") if path.match("test_*.py") else ""
    if 'importorskip("playwright' in source:  # a browser's tests are all slow
        return True
    return bool(re.search(rf"^(import|from) ({_FULL_INSTALL}|{_ORACLES})\b", source, re.MULTILINE))


def leaves_out_test(item):
    return bool(item.get_closest_marker("torch") or _FIXTURES & set(item.fixturenames))
