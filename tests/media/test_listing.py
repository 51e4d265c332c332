from zoomnext.media.listing import walk_files


def listed(root):
    return [path.relative_to(root).as_posix() for path in walk_files(root)]


def make(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def test_natural_order_without_system_files(tmp_path):
    make(tmp_path, "frame10.jpg", "Frame2.jpg", "frame².jpg", "sub/1.jpg")
    make(tmp_path, "Thumbs.db", ".DS_Store", "._frame10.jpg", "__MACOSX/a.jpg", ".Trashes/a.jpg")
    assert listed(tmp_path) == ["Frame2.jpg", "frame10.jpg", "frame².jpg", "sub/1.jpg"]


def test_links_lead_out_but_never_round(tmp_path):
    make(tmp_path, "card/z/a.jpg", "other/b.jpg", "neighbour/c.jpg")
    card = tmp_path / "card"
    for link, target in {"a": "z", "z/loop": "..", "up": "..", "linked": "../other"}.items():
        (card / link).symlink_to(target)
    (tmp_path / "other/again").symlink_to(".")
    assert listed(card) == ["linked/b.jpg", "z/a.jpg"]


def test_bins_snapshots_and_timelapses_own_folders_are_passed_over(tmp_path):
    bins = ["RECYCLER/S-1-5", "$RECYCLE.BIN", "#recycle", "@Recycle", "Network Trash Folder"]
    copies = ["#snapshot/GMT-1", "@Recently-Snapshot", "~snapshot", "DeletedFiles", "Backups"]
    kept = ["recycling yard/a.jpg", "river/Backups/a.jpg", "snapshot/a.jpg", "TimelapseData.ddb"]
    make(tmp_path, *kept, *(f"{folder}/a.jpg" for folder in bins + copies))
    assert listed(tmp_path) == kept
