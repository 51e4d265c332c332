"""Species on camera-trap bursts, from `trap`'s own finds; and their time.

    python benchmarks/naming.py species DATA CACHE [--test]
    python benchmarks/naming.py time DATA CACHE

DATA holds trap/ (train, test and bursts.csv). CACHE keeps finds and embeddings: empty it
when a model changes. Only --test reads trap/test.
"""

import argparse
import csv
import json
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import optimize

from zoomnext import Segmenter
from zoomnext.media.pictures import read_reduced
from zoomnext.predict.embedding import (
    EMBEDDER_NAME,
    Embedder,
    best_crops,
    enough_pixels,
    open_embedder,
)
from zoomnext.survey.species import ODDS, Odds, learn_species, pooled

SIZE = 640, 640  # of the trap pictures


@dataclass
class Burst:
    species: str
    finds: dict[Path, list]  # box, confidence and track

    def tracks(self) -> list[list[tuple[Path, list, float]]]:
        tracks = defaultdict(list)
        for path, finds in self.finds.items():
            for box, confidence, track in finds:
                tracks[track].append((path, box, confidence))
        return list(tracks.values())


def true_count(picture: Path) -> int:
    return len(picture.with_suffix(".txt").read_text().strip().splitlines())


def read_bursts(data: Path, cache: Path, part: str) -> list[Burst]:
    with (data / "trap/bursts.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["part"] == part]
    files = [sorted((data / "trap" / part / row["burst"]).glob("*.JPG")) for row in rows]
    if not (kept := cache / f"{part}.json").exists():
        model, finds = Segmenter("trap"), {}
        for burst in files:
            for path, result in zip(burst, model.predict_burst(burst), strict=True):
                finds[path.name] = [(x.box, x.confidence, x.track) for x in result.individuals]
        kept.write_text(json.dumps(finds))
    finds = json.loads(kept.read_text())
    return [
        Burst(row["species"].removeprefix("Coiban "), {x: finds[x.name] for x in burst})
        for row, burst in zip(rows, files, strict=True)
    ]


def embed_track(embedder: Embedder, track: list, size: tuple[int, int]) -> np.ndarray:
    vectors = []
    for path, box, _ in (track[x] for x in best_crops([x[1:] for x in track], size)):
        pixels, _ = read_reduced(path, enough_pixels([box], size))
        vectors.append(embedder.embed(pixels, [box], size)[0])
    return np.mean(vectors, 0, np.float32).astype(np.float16)


def track_embeddings(bursts: list[Burst], cache: Path, part: str) -> np.ndarray:
    if not (kept := cache / f"{part}-{EMBEDDER_NAME}.npy").exists():
        embedder = open_embedder()
        np.save(kept, [embed_track(embedder, x, SIZE) for burst in bursts for x in burst.tracks()])
    return np.load(kept)


def visits_of(data: Path, cache: Path, part: str) -> tuple[np.ndarray, np.ndarray]:
    bursts = read_bursts(data, cache, part)
    tracks = [(number, len(x)) for number, burst in enumerate(bursts) for x in burst.tracks()]
    visits = pooled(track_embeddings(bursts, cache, part), *np.transpose(tracks), len(bursts))
    return visits, np.array([burst.species for burst in bursts])


def species(data: Path, cache: Path, parts: list[str]) -> None:
    visits, names = visits_of(data, cache, "train")
    everything, kinds, random = np.arange(len(names)), np.unique(names), np.random.default_rng(0)

    def drawn(count: int, each: int, spare: int = 0) -> np.ndarray:
        chosen = [random.permutation(everything[names == x]) for x in random.permutation(kinds)]
        return np.concatenate([x[: max(1, min(each, len(x) - spare))] for x in chosen[:count]])

    def score(title: str, splits: list[np.ndarray], others: tuple | None = None) -> None:
        rows = []
        for known in splits:
            model = learn_species(visits[known], names[known])
            asked, true = others or (np.delete(visits, known, 0), np.delete(names, known))
            likeliest = np.array(model.names)[model.probabilities(asked)[:, :-1].argmax(1)]
            given, confidences = model.suggest(asked)
            is_known = np.isin(true, model.names)
            rows.append([is_known, true == np.array(given), true == likeliest, confidences])
        is_known, right, first, confidences = np.concatenate(rows, 1)
        known, sure = is_known > 0, confidences >= 0.9
        print(f"{title}:")
        for name, values in (
            ("named species, right", right[known]),
            ("  likeliest right, suggested or not", first[known]),
            ("other species, unnamed", confidences[~known] == 0),
            ("confidence .9 or more, right", right[sure]),
            ("confidence .5 to .9, right", right[~sure & (confidences >= 0.5)]),
            ("confidence under .5, right", right[(confidences > 0) & (confidences < 0.5)]),
        ):
            if len(values):
                print(f"  {name:38}{values.mean():5.0%}  {values.sum():.0f} of {len(values)}")

    draws = [
        drawn(random.choice([1, 2, 3, 5, 7, 9, 11, 11, 12, 12]), random.choice([1, 2, 2, 3, 9]), 1)
        for _ in range(400)
    ]
    print(f"in use {ODDS}\nfitted {fitted_odds(visits, names, draws)}")
    score("each burst from all the others", [np.delete(everything, x) for x in everything])
    score("each species left out", [everything[names != x] for x in kinds])
    for count, each in ((len(kinds), 1), (len(kinds), 2), (7, 2), (2, 1), (1, 1)):
        score(f"{count} species, {each} of each", [drawn(count, each) for _ in range(100)])
    if "test" in parts:
        test = visits_of(data, cache, "test")
        score("test", [everything], test)
        score("test, each species left out", [everything[names != x] for x in set(test[1])], test)


def fitted_odds(visits: np.ndarray, names: np.ndarray, draws: list[np.ndarray]) -> Odds:
    """By likelihood. Unnamed species weigh at most .3 of a draw, or .5 where few are named."""
    cases = []
    for known in draws:
        asked, true = np.delete(visits, known, 0), np.delete(names, known)
        models = [learn_species(visits[known], names[known], Odds(*x)) for x in np.eye(len(ODDS))]
        terms = np.stack([np.pad(asked @ x.weight, ((0, 0), (0, 1))) + x.bias for x in models], 2)
        answers = np.array([(*models[0].names, x).index(x) for x in true])
        is_new = answers == len(models[0].names)
        share = min(is_new.mean(), 0.5 if len(models[0].names) < 4 else 0.3)
        weights = np.where(is_new, share / max(is_new.sum(), 1), (1 - share) / max(sum(~is_new), 1))
        cases.append((terms, terms[range(len(true)), answers], weights))

    def loss(odds: np.ndarray) -> float:
        return sum(w @ (np.log(np.exp(x @ odds).sum(1)) - own @ odds) for x, own, w in cases)

    found = optimize.minimize(loss, np.ones(len(ODDS)), method="L-BFGS-B").x
    return Odds(*found.round(2).tolist())


def times(data: Path, cache: Path) -> None:
    """Of suggesting, in CPU seconds. card_speed.py has what the embeddings add to a job."""
    visits, _ = visits_of(data, cache, "train")
    many = np.resize(visits.astype(np.float16), (100_000, visits.shape[1]))
    for each in (8, 1):
        marks = [time.process_time()]
        together = pooled(many, np.arange(len(many)) // each)
        marks.append(time.process_time())
        learn_species(together[:2000], [str(x % 30) for x in range(2000)]).suggest(together)
        marks.append(time.process_time())
        pooling, naming = np.diff(marks)
        print(f"100,000 finds, {each} to a visit: pooling {pooling:.2f} s, naming {naming:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["species", "time"])
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--test", action="store_true")
    given = parser.parse_args()
    given.cache.mkdir(parents=True, exist_ok=True)
    if given.what == "time":
        times(given.data, given.cache)
    else:
        species(given.data, given.cache, ["train", "test"][: 1 + given.test])
