"""What was labelled against what was answered."""

from collections import Counter
from dataclasses import dataclass

MISSED, UNNAMED = "not found", "unnamed"


@dataclass(frozen=True)
class Confusion:
    dataset: str
    method: str
    subject: str  # "categories" or "species"
    caption: str
    counts: Counter[tuple[str, str]]  # by label and answer

    @property
    def labels(self) -> list[str]:
        return sorted({label for label, _ in self.counts})

    @property
    def answers(self) -> list[str]:
        """The labels first, so that the right answers lie on the diagonal."""
        others = {answer for _, answer in self.counts}.difference(labels := self.labels)
        return labels + sorted(others, key=lambda x: (x in (MISSED, UNNAMED), x))

    def total(self, label: str) -> int:
        return sum(count for (true, _), count in self.counts.items() if true == label)

    @property
    def right(self) -> float:
        return sum(self.counts[label, label] for label in self.labels) / self.counts.total()

    def as_document(self) -> dict[str, object]:
        matrix = {
            label: {x: self.counts[label, x] for x in self.answers if self.counts[label, x]}
            for label in self.labels
        }
        return {"count": self.counts.total(), "right": self.right, "confusion": matrix}
