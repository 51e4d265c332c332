"""The manual's commands, run as written on tiny files, with a tiny model as the default."""

import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
import typer
from PIL import Image

from tiny import boxed_cameras, labelled_folder, scene, tiny_network
from zoomnext.cli.main import app
from zoomnext.media.videos import writing_video

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCE = ROOT / "src/zoomnext"
TOP_FOLDERS = (
    ".ci",
    ".github",
    "benchmarks",
    "docs",
    "examples",
    "frontend",
    "slim",
    "src",
    "tests",
)
ABOUT_THE_SOURCE = ("architecture.md", "paper.md")  # elsewhere, `labels/` is a user's folder


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def commands(page, language):
    lines = "".join(blocks(page, language)).replace("\\\n", " ").splitlines()
    if language == "text":  # these blocks also hold listings
        lines = [line for line in lines if line.startswith("zoomnext ")]
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def repository_paths(page):
    text = page.read_text(encoding="utf-8")
    tops = "|".join(map(re.escape, TOP_FOLDERS))
    paths = re.findall(rf"(?<![\w./-])(?:{tops})/[\w./-]*", text)
    if page.name in ABOUT_THE_SOURCE:
        paths += re.findall(r"`([a-z_]+/[\w./-]*)`", text)
    return {path.rstrip(".") for path in paths}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def desk(tmp_path, tiny_weights, monkeypatch):
    """A folder with everything that the pages name."""
    from zoomnext.model.checkpoints import write_weights

    (tmp_path / "bundled").mkdir()
    shutil.copy(tiny_weights, tmp_path / "bundled/small.safetensors")
    write_weights(tiny_network(presence=True, context=4), tmp_path / "bundled/trap.safetensors")
    monkeypatch.setattr("zoomnext.weights.names.BUNDLED", tmp_path / "bundled")
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    sets = ("my-labels", "my-test-set", "TestDataset/CAMO", "sequences/a", "sequences/b")
    for number, name in enumerate(sets):
        labelled_folder(Path(name), 4, first_seed=10 * number)
    boxed_cameras(Path("boxed-cameras"), 2)
    for name in ("photos", "frames", "cards/river"):
        shutil.copytree("my-labels/Imgs", name)
    for name in ("maps/ours/CAMO", "maps/AINet/CAMO"):
        shutil.copytree("TestDataset/CAMO/GT", name)
    Image.fromarray(scene(0)[0]).save("photo.jpg")
    with writing_video(Path("clip.mp4"), (96, 72), 0.5) as add:
        for number in range(4):
            add(Image.fromarray(scene(number)[0]), number / 2)


@pytest.mark.slow
@each([page for page in PAGES if blocks(page, "sh") or blocks(page, "python")])
def test_the_pages_commands_work(page, desk, tiny_weights, run):
    if "--out run" not in page.read_text(encoding="utf-8"):
        Path("run").mkdir()
        shutil.copy(tiny_weights, "run/best.safetensors")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for program, *words in commands(page, "sh"):
        if program == "make":
            subprocess.run(["make", "--dry-run", *words], cwd=ROOT, check=True)
        elif program == "pip":
            extras = re.findall(r"[\[,](\w+)", words[-1])
            assert set(extras) <= set(project["optional-dependencies"])
        elif program == "zoomnext" and words[0] not in ("app", "review"):  # tests/app serves these
            run(*words)
        else:
            assert program in ("python3", "zoomnext")
    for code in blocks(page, "python"):
        exec(code, {})


@each([page for page in PAGES if commands(page, "text")])
def test_commands_too_large_to_run_are_at_least_well_formed(page):
    group = typer.main.get_command(app)
    for _, name, *words in commands(page, "text"):
        assert group.commands[name].make_context(name, words).params


@each(PAGES)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", x).lower().replace(" ", "-") for x in titles]


@each([page for page in PAGES if repository_paths(page)])
def test_repository_paths_exist(page):
    def exists(path):
        return any(x.exists() for x in (ROOT / path, SOURCE / path, SOURCE / f"{path}.py"))

    assert {path for path in repository_paths(page) if not exists(path)} == set()
