"""The one way from a path to data sets, for scoring and for training."""

import os
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Literal

from zoomnext.core.console import counted, listed
from zoomnext.core.errors import ZoomNextError
from zoomnext.core.files import is_job_folder
from zoomnext.labels import benchmarks
from zoomnext.labels.assembly import Draft, LabelOptions, assemble
from zoomnext.labels.catalogues import is_document
from zoomnext.labels.classes import names_in
from zoomnext.labels.dataset import Dataset
from zoomnext.labels.documents import read_yaml
from zoomnext.labels.drawings import Drawing
from zoomnext.labels.folder_names import is_picture, part_named
from zoomnext.labels.label_studio import BRUSH_FILE
from zoomnext.labels.layouts import LayoutSearch, Source, joined
from zoomnext.labels.meanings import fits
from zoomnext.labels.set_list import read_set_list
from zoomnext.labels.yolo import is_data_yaml
from zoomnext.media.listing import walk_files

ReadAs = Literal["images", "video", "bursts"] | None

_LOOKED_FOR = (
    "Looked for: pictures in images/, Imgs/ or JPEGImages/ with labels of the same names in "
    "masks/, GT/, labels/ or Annotations/; masks, LabelMe, YOLO or Pascal VOC files beside their "
    "pictures; a COCO, CVAT, Label Studio, MegaDetector or SpeciesNet file; a Camtrap DP package; "
    "folders such as animal/ and empty/; and a dataset.yaml. Arrange the set in one of these ways, "
    "or say what a folder holds, as with --label fox=animal"
)
_FILES_DESCRIBED = 10_000
_MOST_PLACES = 6


def read_datasets(
    path: Path,
    read_as: ReadAs = None,
    *,
    invert: bool = False,
    for_training: bool = False,
    options: LabelOptions | None = None,
) -> list[Dataset]:
    """Every set at `path`. A label that cannot be read fails when it is used, not here.

    `for_training` takes the training part where there are several, and keeps COD10K's pictures
    without an object. `invert` is for mask files whose object is black.
    """
    options, as_video = options or LabelOptions(), read_as == "video"
    search = LayoutSearch("train" if for_training else "test", options.classes, as_video=as_video)
    return _assembled(_drafts(path, read_as, search), options, invert, for_training)


def read_split(
    path: Path,
    read_as: ReadAs = None,
    *,
    invert: bool = False,
    options: LabelOptions | None = None,
) -> tuple[list[Dataset], list[Dataset]]:
    """The sets to train on, and the validation parts that they came with, if any."""
    options, as_video = options or LabelOptions(), read_as == "video"
    search = LayoutSearch("train", options.classes, as_video=as_video)
    training = _drafts(path, read_as, search, takes_validation=True)
    validation = []
    if search.has_listed_validation or "val" in search.passed.values():
        trained = {frame.picture for draft in training for frame in draft.frames}
        # Without a labelled validation part, the search falls back on the others.
        search = LayoutSearch("val", options.classes, as_video=as_video)
        validation = [
            replace(draft, notes=[])
            for draft in _drafts(path, read_as, search)
            if trained.isdisjoint(frame.picture for frame in draft.frames)
        ]
    held = [assemble(draft, options, invert, for_training=False) for draft in validation]
    return _assembled(training, options, invert, True), [x for x in held if x.labelled]


def _assembled(
    drafts: list[Draft], options: LabelOptions, invert: bool, for_training: bool
) -> list[Dataset]:
    """Those that have a label left, once their classes are understood."""
    datasets = [assemble(draft, options, invert, for_training) for draft in drafts]
    notes = [f"{x.name}: {note}" for x in datasets if not x.labelled for note in x.notes[1:]]
    kept = [dataset for dataset in datasets if dataset.labelled]
    if not kept:
        raise ZoomNextError(f"No picture of {drafts[0].place} can be used.{listed(notes)}")
    if options.classes.meanings.chosen:
        names = {name for draft in drafts for name in names_in(draft.frames)}
        notes += [
            f"Warning: --label names {pattern!r}, and {kept[0].name} has no such class or folder."
            for pattern, _ in options.classes.meanings.chosen
            if names and not any(fits(name, pattern) for name in names)
        ]
    return [replace(kept[0], notes=(*kept[0].notes, *notes)), *kept[1:]]


def _drafts(
    path: Path, read_as: ReadAs, search: LayoutSearch, *, takes_validation: bool = False
) -> list[Draft]:
    path = Path(os.path.abspath(path.expanduser()))  # noqa: PTH100 (a link keeps its own name)
    if not path.exists():
        raise ZoomNextError(f"{path} does not exist. Check the path")
    if search.wanted != "test" and is_job_folder(path):
        raise ZoomNextError(
            f"{path} holds the results of `predict`, which are no labels. Give labels that a "
            "person has corrected, such as its labelme folder after editing"
        )
    is_list = path.is_file() and path.suffix.casefold() in (".yaml", ".yml")
    if is_list and is_data_yaml(read_yaml(path)):
        path, is_list = path.parent, False
    drafts = [] if is_list else _searched(path, read_as, search)
    set_list = path if is_list else path / "dataset.yaml"
    if drafts:
        drafts[0].notes += search.notes + [
            f"Passed over {passed}. Give that path itself to read it."
            for passed, part in search.passed.items()
            if not (takes_validation and part == "val")
        ]
    elif set_list.is_file() and not is_data_yaml(document := read_yaml(set_list)):
        for entry in read_set_list(set_list, document, search.wanted != "test"):
            kind = read_as or ("images" if "" in entry.sequences else "video")
            place = set_list.parent
            drafts.append(
                Draft(entry.name, place, kind, entry.sequences, entry.scored, entry.notes)
            )
    else:
        raise ZoomNextError(f"{path} holds no labelled pictures. {_seen(path)}\n{_LOOKED_FOR}")
    uses = Counter(draft.name for draft in drafts)
    for draft in drafts:
        draft.benchmark = draft.benchmark or benchmarks.benchmark_named(draft.name)
        if uses[draft.name] > 1:
            draft.name = "-".join((*draft.place.relative_to(path).parts[:-1], draft.name))
    return drafts


def _searched(path: Path, read_as: ReadAs, search: LayoutSearch) -> list[Draft]:
    drafts: dict[tuple[Path, str], Draft] = {}
    for source in _gathered(search.sources_at(path), read_as):
        moca = benchmarks.moca_part(source.folder.parent)
        cad = source.pairs.by_number and any(map(benchmarks.is_cad_frame, source.pairs.frames))
        kind = read_as or ("video" if moca or cad else "images")
        is_video = kind == "video"
        nested = any("/" in frame.name for frame in source.pairs.frames)
        is_sequence = is_video and not nested and not source.part and path in source.folder.parents
        place = source.folder.parent if is_sequence else source.folder
        name = moca if moca and is_sequence else _set_name(place, source)
        base = path if path.is_dir() else place
        draft = drafts.setdefault((place, name), Draft(name, place, kind, camera_base=base))
        draft.groups[source.folder.name if is_sequence else ""] = source.pairs
        if is_video and moca == "MoCA-Mask-TE":
            draft.scored = slice(-benchmarks.MOCA_UNSCORED_FRAMES)
        if is_video and cad:
            draft.benchmark = "CAD"
    return list(drafts.values())


def _gathered(sources: list[Source], read_as: ReadAs) -> list[Source]:
    """Cameras' folders and sorted folders make one set. Folders of outlines are a set each."""
    loose = [source for source in sources if source.is_loose or read_as == "bursts"]
    labels = [frame.label for source in loose for frame in source.pairs.frames if frame.label]
    shapes = [shape for x in labels if isinstance(x, Drawing) for shape in x.objects]
    in_the_field = (
        read_as == "bursts"
        or any(label.kind == "presence" for label in labels)
        or any(not shape.paint for shape in shapes)
    )
    if len(loose) < 2 or read_as == "video" or not in_the_field:
        return sources
    folder = Path(os.path.commonpath([source.folder for source in loose]))
    others = [] if read_as == "bursts" else [source for source in sources if not source.is_loose]
    return [joined(loose, folder), *others]


def _set_name(place: Path, source: Source) -> str:
    if source.part:
        return f"{place.name}-{source.part}"
    return f"{place.parent.name}-{place.name}" if part_named(place.name) else place.name


def _seen(path: Path) -> str:
    """What is there, for a refusal."""
    if not path.is_dir():
        return "It is not a file that lists a set's labels."
    files = list(islice(walk_files(path), _FILES_DESCRIBED))
    if any(BRUSH_FILE.fullmatch(file.stem) for file in files):
        return (
            "Its masks are Label Studio's, whose names do not say which picture they belong to. "
            "Export the project as JSON too, and put that file here."
        )
    if hollow := [x for x in files if is_document(x) and not x.stat().st_size]:
        return f"{hollow[0].relative_to(path)} is empty. Export it again."
    places: dict[tuple[Path, str], list[Path]] = {}
    for file in files:
        noun = "picture" if is_picture(file) else f"{file.suffix.casefold()} file".strip()
        places.setdefault((file.parent, noun), []).append(file)
    seen = [
        f"{counted(len(alike), noun)} such as {alike[0].relative_to(path)}"
        for (_, noun), alike in sorted(places.items(), key=lambda item: -len(item[1]))
    ]
    more = "; and more" if len(seen) > _MOST_PLACES else ""
    return f"It has {'; '.join(seen[:_MOST_PLACES]) or 'no files'}{more}."
