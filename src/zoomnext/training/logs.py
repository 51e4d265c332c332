"""A run's numbers, as CSV and for TensorBoard."""

import csv

from torch.utils.tensorboard import SummaryWriter

from zoomnext.files import write_text
from zoomnext.training.run_folder import RunFolder

_COLUMNS = ("step", "loss", "learning_rate", "ual_weight", "s_measure", "weighted_f", "mae")


class RunLog:
    """Opens at a step, and forgets what a stopped run logged after its last save."""

    def __init__(self, folder: RunFolder, step: int) -> None:
        earlier = folder.log.read_text(encoding="utf-8") if folder.log.is_file() else ""
        whole_lines = earlier[: earlier.rfind("\n") + 1].splitlines(keepends=True)[1:]
        kept = [line for line in whole_lines if step and int(line.partition(",")[0]) <= step]
        write_text(folder.log, ",".join(_COLUMNS) + "\n" + "".join(kept))
        self._path = folder.log
        self._board = SummaryWriter(str(folder.tensorboard), purge_step=step + 1)

    def add(self, step: int, values: dict[str, float]) -> None:
        row = {name: f"{value:.6g}" for name, value in values.items()} | {"step": str(step)}
        with self._path.open("a", encoding="utf-8") as file:
            csv.DictWriter(file, _COLUMNS, lineterminator="\n").writerow(row)
        for name, value in values.items():
            self._board.add_scalar(name, value, step)

    def close(self) -> None:
        self._board.close()
