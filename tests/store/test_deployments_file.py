"""The deployments file, as people and spreadsheets save it."""

from datetime import datetime
from pathlib import Path

import pytest

from zoomnext import ZoomNextError
from zoomnext.store.deployments_file import as_csv, read_deployments
from zoomnext.survey.deployments import Deployments, placed

SAMPLE = Path(__file__).parents[1] / "formats/deployments-1.csv"
TEXT = SAMPLE.read_text("utf-8")


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "deployments.csv").write_bytes(text.encode(encoding))
    return read_deployments(path)


def test_version_1_and_what_the_page_gives_back(tmp_path):
    spring, _, ridge = rows = read_deployments(SAMPLE)
    assert spring == {
        "folder": "river",
        "deployment": "river-spring",
        "site": "Ford",
        "start": "2024-04-28 09:30:00",
        "end": "2024-05-13 23:59:59",
        "latitude": "48.4047",
        "longitude": "2.7016",
        "time_zone": "Europe/Paris",
        "clock_offset": "-1:00:00",
        "habitat": "reed bed",
    }
    assert (ridge["time_zone"], ridge["clock_offset"]) == ("-05:00", "+365d 0:10:00")
    assert read(tmp_path, as_csv(rows)) == rows


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT.replace("\n", "\r\n"), "utf-8-sig"),
        (TEXT.replace(",", ";").replace(".", ","), "cp1252"),
        (TEXT.replace(",", "\t"), "utf-16"),
        ("sep=,\nOur cameras,,\n\n" + TEXT.replace("\n", "\n,,,\n"), "utf-8"),
        (TEXT.replace("time_zone", "Time Zone").replace("latitude", "Lat (WGS84)"), "utf-8"),
        (TEXT.replace("2024-04-28", "4/28/24").replace("2024-06-20", "6/20/2024"), "utf-8"),
        (TEXT.replace("2024-04-28", "28.04.2024").replace("2024-06-20", "20-Jun-24"), "utf-8"),
        (
            TEXT.replace("2024-05-13 14:00", "5/13/2024 2:00 PM").replace("2024-06-20", "45463"),
            "utf-8",
        ),
        (TEXT.replace("48.4047", "4.84047E+01") + "Total,,,,,87.6638\n", "utf-8"),
        (TEXT.replace("-9.1521", "9.1521° S").replace("-05:00", "UTC−5"), "utf-8"),
        (
            TEXT.replace("\nriver,", "\n.\\river\\,").replace("Europe/Paris", "europe/paris"),
            "utf-8",
        ),
    ],
)
def test_other_spellings_give_the_same_rows(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == read_deployments(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2024-04-28", "04/05/2024", "line 2: start .* day cannot be told from its month"),
        ("2024-06-20", "June 2024", "line 3: end"),
        ("2024-06-20", "2024-04-20", "line 3: it ends before it starts"),
        ("2024-05-13 14:00", "2024-05-02", "line 3: another row covers river"),
        ("river-summer", "river-spring", "another row is called river-spring"),
        ("48.4047", "148.4", "line 2: latitude"),
        ("48.4047", "48,4047", "line 2 has more cells"),
        ("Europe/Paris", "CET", "line 2: time_zone"),
        ("-1:00:00", "-1", "line 2: clock_offset"),
        ("folder", "directory", "no column called folder"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(tmp_path, old, new, message):
    with pytest.raises(ZoomNextError, match=message):
        read(tmp_path, TEXT.replace(old, new, 1))


def test_a_file_belongs_to_the_row_of_its_folder_and_true_time():
    rows = Deployments(read_deployments(SAMPLE))

    def place(folder, *time):
        camera = folder.partition("/")[0]
        name, true = placed(
            rows.of_folder(folder, camera), camera, datetime(*time) if time else None
        )
        return name, true and true.timetuple()[:5]

    assert place("river/DCIM", 2024, 5, 13, 12) == ("river-spring", (2024, 5, 13, 11, 0))
    assert place("river/DCIM", 2024, 5, 13, 15) == ("river-summer", (2024, 5, 13, 15, 0))
    assert place("river", 2024, 4, 28, 10)[0] == place("river")[0] == ""
    assert place("ridge", 2023, 1, 1) == ("ridge", (2024, 1, 1, 0, 10))
    assert place("ridge") == ("ridge", None)
    assert place("riverbank", 2024, 5, 1) == ("riverbank", (2024, 5, 1, 0, 0))
