"""The tables of a job's database. docs/formats.md says what each holds."""

FORMAT_VERSION = 1
APPLICATION_ID = 0x5A4E5854  # "ZNXT"

_LISTED = """camera TEXT, position TEXT, start TEXT, end TEXT, status TEXT, reviewed INT,
    disputed INT, confidence REAL, doubt REAL, labels TEXT"""
_ORDERS = {"name": "position", "time": "start", "doubt": "doubt", "sure": "-confidence"}
_TOTALS = ("pictures", "with_finds", "finds", "checked", "failed")

TABLES = {
    "settings": "(name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
    "files": """(id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT, name TEXT, path TEXT, stamp TEXT,
        content TEXT, orientation INT, kind TEXT, stem TEXT, film TEXT, card INT, taken TEXT,
        utc_offset REAL, burst INT, place INT, weights TEXT, cut TEXT, failure TEXT, warning TEXT,
        frame_rate REAL, is_copy INT, camera TEXT, deployment TEXT, series TEXT, time TEXT,
        clock_issue TEXT, position TEXT, stem_key TEXT)""",
    "aliases": "(key TEXT, uid TEXT, orientation INT, PRIMARY KEY (key, uid)) WITHOUT ROWID",
    "frames": """(file INT, frame INT, width INT, height INT, seconds REAL, peak REAL,
        PRIMARY KEY (file, frame)) WITHOUT ROWID""",
    "detections": """(file INT, frame INT, number INT, shown INT, left INT, top INT, right INT,
        bottom INT, area INT, confidence REAL, track INT, category TEXT, species TEXT,
        species_confidence REAL, shape TEXT, camouflage TEXT, may_be_person INT,
        is_raised INT,
        PRIMARY KEY (file, frame, number)) WITHOUT ROWID""",
    "people": """(file INT, frame INT, left INT, top INT, right INT, bottom INT,
        PRIMARY KEY (file, frame, left, top, right, bottom)) WITHOUT ROWID""",
    "outlines": """(file INT, frame INT, number INT, outline TEXT,
        PRIMARY KEY (file, frame, number))""",
    "maps": "(file INT, frame INT, block BLOB, PRIMARY KEY (file, frame))",
    "thumbnails": "(file INT, frame INT, jpeg BLOB, PRIMARY KEY (file, frame))",
    "embeddings": """(file INT, frame INT, left INT, top INT, right INT, bottom INT, embedder TEXT,
        vector BLOB, PRIMARY KEY (file, frame, left, top, right, bottom, embedder))""",
    "examples": "(id TEXT, species TEXT, embedder TEXT, vector BLOB, PRIMARY KEY (id, embedder))",
    "suggestions": """(file INT, frame INT, species TEXT, confidence REAL,
        PRIMARY KEY (file, frame)) WITHOUT ROWID""",
    "outputs": """(name TEXT PRIMARY KEY, file INT, recipe TEXT, proof, earlier_proof)
        WITHOUT ROWID""",
    # The rest can be made again: these from the corrections' logs,
    "edits": """(number INTEGER PRIMARY KEY, id TEXT UNIQUE, at TEXT, by TEXT, tab TEXT,
        undoes TEXT)""",
    "statements": "(edit TEXT, uid TEXT, frame INT, orientation INT, subject TEXT, state TEXT)",
    "corrections": "(uid TEXT, frame INT, orientation INT, state TEXT, PRIMARY KEY (uid, frame))",
    "labels": "(is_tag INT, text TEXT, uid TEXT, PRIMARY KEY (is_tag, text, uid)) WITHOUT ROWID",
    # and these from all of the above.
    "summaries": f"(id INTEGER PRIMARY KEY, {_LISTED}, {', '.join(f'{x} INT' for x in _TOTALS)})",
    "totals": f"({', '.join(f'{x} INT' for x in ('files', 'done', *_TOTALS))})",
    "sightings": """(file INT, frame INT, series TEXT, moment REAL, PRIMARY KEY (file, frame))
        WITHOUT ROWID""",
    "counts": "(id TEXT, file INT, frame INT, PRIMARY KEY (id, file, frame)) WITHOUT ROWID",
    "events": f"(id TEXT PRIMARY KEY, {_LISTED}, series TEXT, first REAL, last REAL, event TEXT)",
    "repeats": "(id INTEGER PRIMARY KEY, camera TEXT, members TEXT)",
    "outdated_cameras": "(name TEXT PRIMARY KEY) WITHOUT ROWID",
    "outdated_files": "(id INTEGER PRIMARY KEY)",
    "outdated_spans": "(series TEXT, first REAL, last REAL)",
}
_INDEXES = {
    "files": ("name", "uid", "position", "burst", "camera", "stem_key"),
    "outputs": ("file",),
    "suggestions": ("species",),
    "edits": ("undoes",),
    "statements": ("uid, frame", "edit"),
    "labels": ("uid",),
    "sightings": ("series, moment",),
    "counts": ("file",),
    "outdated_spans": ("series",),
    "summaries": ("camera", *_ORDERS.values()),
    "events": ("series, last", "camera, start", *(f"{key}, id" for key in _ORDERS.values())),
}


def order_key(order: str) -> str:
    return _ORDERS[order]


def statements(*, without: tuple[str, ...] = ()) -> list[str]:
    made = [f"CREATE TABLE {name} {x}" for name, x in TABLES.items() if name not in without]
    made += [
        f"CREATE INDEX {table}_{number} ON {table} ({columns})"
        for table, indexes in _INDEXES.items()
        for number, columns in enumerate(indexes)
    ]
    for event, row, sign in (("INSERT", "new", "+"), ("DELETE", "old", "-")):
        sums = ", ".join(f"{x} = {x} {sign} {row}.{x}" for x in _TOTALS)
        for table, change in (("files", "files = files"), ("summaries", f"{sums}, done = done")):
            made.append(
                f"CREATE TRIGGER {table}_{event} AFTER {event} ON {table} "
                f"BEGIN UPDATE totals SET {change} {sign} 1; END"
            )
    return [*made, f"INSERT INTO totals VALUES (0, 0{', 0' * len(_TOTALS)})"]
