import random
import shutil
from pathlib import Path

import pytest

from zoomnext.core.ownership import CHECKSUMS, OwnFiles

FORMATS = Path(__file__).parents[1] / "formats"


def contents(folder):
    return {x.read_bytes() for x in folder.rglob("*") if x.is_file() and x.name != CHECKSUMS}


@pytest.mark.parametrize("seed", range(10))
def test_whatever_happens_nothing_of_the_users_is_lost(seed, tmp_path):
    rng, users = random.Random(seed), {}
    (tmp_path / "sub").mkdir()
    for turn in range(60):
        path = tmp_path / rng.choice(["a.txt", "a.kept-1.txt", "b", "sub/c.txt"])
        deed = rng.choice(["write", "write", "remove", "remove folder", "user", "damage"])
        if deed == "write":
            OwnFiles(tmp_path).write(path, f"ours {turn}")
            assert path.read_text() == f"ours {turn}"
        elif deed.startswith("remove"):
            gone = tmp_path / "sub" if deed == "remove folder" else path
            OwnFiles(tmp_path).remove(gone)
            assert not gone.exists()
        elif deed == "user" and not (path.exists() and path.read_bytes() in users):
            path.parent.mkdir(exist_ok=True)
            path.write_text(f"theirs {turn}")
            users[path.read_bytes()] = path
        elif deed == "damage":
            (tmp_path / CHECKSUMS).write_text(rng.choice(["", "[]", '{"format_version": 1}']))
        assert contents(tmp_path) >= set(users)


def test_own_files_are_replaced_and_removed_in_silence(tmp_path, capsys):
    for text in ("one", "two"):
        OwnFiles(tmp_path).write(tmp_path / "sub" / "page.html", text)
    assert contents(tmp_path) == {b"two"}
    OwnFiles(tmp_path).remove(tmp_path / "sub")
    assert [x.name for x in tmp_path.iterdir()] == [CHECKSUMS]
    assert not capsys.readouterr().err


def test_a_changed_file_is_set_aside_with_a_message(tmp_path, capsys):
    page = tmp_path / "index.html"
    OwnFiles(tmp_path).write(page, "one")
    page.write_text("One")
    OwnFiles(tmp_path).write(page, "two")
    assert (tmp_path / "index.kept-1.html").read_text() == "One"
    assert "index.html is kept as index.kept-1.html" in capsys.readouterr().err


def test_a_list_of_format_1_is_read(tmp_path):
    shutil.copy(FORMATS / "written-1.json", tmp_path / CHECKSUMS)
    (tmp_path / "index.html").write_text("one")
    assert OwnFiles(tmp_path).owns(tmp_path / "index.html")
