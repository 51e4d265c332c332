"""What a second look gains and costs on a run's held-out photos, by the object's size.

    python benchmarks/second_look.py WEIGHTS DATASET...

WEIGHTS lies in the run's folder.
"""

import sys
import time
from collections import defaultdict

from held_out import held_out_pairs

from made_results import result_of
from zoomnext.backends.selection import open_backend
from zoomnext.metrics import ScoreAverage, score_map
from zoomnext.metrics.levels import to_levels
from zoomnext.objects.prediction import Prediction
from zoomnext.predict.second_look import look_again

LARGEST_SHARES = (0.02, 0.05, 1)


def main(weights: str, *datasets: str) -> None:
    backend = open_backend(weights, workload=100, streams=1)
    scores = defaultdict(lambda: (ScoreAverage(), ScoreAverage()))
    seconds = defaultdict(list)
    for number, (picture, mask) in enumerate(held_out_pairs(weights, datasets)):
        group = next(share for share in LARGEST_SHARES if mask.mean() / 255 <= share)
        start = time.process_time()
        first = backend.maps_of([backend.views_of(picture)])[0]
        between = time.process_time()
        close_ups = look_again(backend, first, picture.view)
        second = Prediction(first, mask.shape[::-1], close_ups=close_ups).merged_map
        seconds[group].append((between - start, time.process_time() - start))
        for average, network_map in zip(scores[group], (first, second), strict=True):
            probability = result_of(network_map, mask.shape[::-1]).probability
            average.add(score_map(to_levels(probability, mask.shape), mask), number)
    for group in sorted(scores):
        once, twice = (average.mean().metrics for average in scores[group])
        changes = (f"{x} {once[x]:.3f} to {twice[x]:.3f}" for x in ("s_measure", "weighted_f"))
        one_pass, both = map(sum, zip(*seconds[group], strict=True))
        print(
            f"objects up to {group:.0%}, {len(seconds[group])} photos: {', '.join(changes)}, "
            f"{both / one_pass:.2f}x the CPU time"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
