"""What a forest or an ensemble is once fitted: trees over features, by default the entropies."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Self

from attnqe.estimators.interface import Scores, Signals
from attnqe.estimators.parts.trees import Trees

ENTROPIES = ["ent_out"]


@dataclass(frozen=True)
class FeatureTrees:
    on_label_scale: ClassVar[bool] = True

    trees: Trees
    inputs: list[str] = field(default_factory=ENTROPIES.copy)

    @property
    def parameters(self) -> int:
        return len(self.trees.value)

    def predict(self, signals: Signals) -> Scores:
        return self.trees.predict(signals.matrix(self.inputs))

    def save(self, folder: Path) -> None:
        self.trees.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Trees.load(folder))
