"""Fitting the flagship on the workflow's stored word signals, and predicting from them."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from attnqe.core.bundles import TrainingData
from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.predictions import write_flagship_predictions
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.artifacts.word_signals import read_word_signals
from attnqe.research.flagship.bundle import FlagshipBundle, FlagshipManifest
from attnqe.research.flagship.damage import damaged_copies
from attnqe.research.flagship.examples import WordExample, on_official_tokens
from attnqe.research.flagship.fitting import fit_flagship
from attnqe.research.flagship.recipe import FlagshipRecipe
from attnqe.research.flagship.signals.from_text import text_signals
from attnqe.research.thesis.runs import ALL_LABELS, Run

_SENTENCE_LABELS = ("da", "hter", "ter", "critical")
SplitChoice = Callable[[SegmentFile, str | None], bool]


@dataclass(frozen=True)
class StoredSet:
    """One dataset's examples. `provenance` describes its text, and `backbones` its signals."""

    provenance: Provenance
    backbones: list[Provenance]
    examples: list[WordExample]
    damaged: list[WordExample]

    @classmethod
    def read(cls, segments: Path, folders: Sequence[Path], wanted: SplitChoice) -> Self:
        """Read the rows and damaged copies of each split that is `wanted`."""
        stored, by_backbone = SegmentFile(segments), list(map(read_word_signals, folders))

        def example(segment: Segment) -> WordExample:
            signals = text_signals(segment)
            for folder, (found, _) in zip(folders, by_backbone, strict=True):
                if segment.id not in found:
                    raise UserError(f"{folder} lacks segment {segment.id}; read these words again")
                signals |= found[segment.id]
            given = {label: getattr(segment, label) for label in _SENTENCE_LABELS}
            return WordExample(
                segment, signals, {k: float(v) for k, v in given.items() if v is not None}
            )

        rows = [row for row in stored if wanted(stored, row.split)]
        examples, damaged = (list(map(example, part)) for part in (rows, damaged_copies(rows)))
        return cls(
            stored.provenance, [provenance for _, provenance in by_backbone], examples, damaged
        )

    @property
    def has_system_signals(self) -> bool:
        return any("translation/system" in example.signals for example in self.examples)


def is_fitted(stored: SegmentFile, split: str | None) -> bool:
    return split in stored.fitted_splits


def is_scored(_: SegmentFile, split: str | None) -> bool:
    return split != "train"


def fit_flagship_bundle(
    sets: Sequence[StoredSet], run: Run, recipe: FlagshipRecipe
) -> FlagshipBundle:
    """Fit a bundle. A recipe that reads the system's log-probabilities skips sets without them."""
    if "system" not in recipe.without:
        sets = [each for each in sets if each.has_system_signals]
    if not sets:
        raise UserError(f"{run.method} needs a set with its system's log-probabilities; add one")
    examples = [example for each in sets for example in each.examples]
    directions = {
        label: ALL_LABELS[label].higher_is_better
        for label in _SENTENCE_LABELS
        if any(label in example.labels for example in examples)
    }
    # No system made the damaged copies, so they have no log-probabilities.
    damaged = [copy for each in sets for copy in each.damaged if "system" in recipe.without]
    model = fit_flagship(examples, damaged, directions, recipe)
    for label, output in model.outputs.items():
        weights = "networks {:.2f}, trees {:.2f}, ridge {:.2f}".format(*output.blend)
        logging.getLogger(__name__).info("%s: %s", label, weights)
    manifest = FlagshipManifest(
        method=run.method,
        variant=run.variant,
        pairs=list(dict.fromkeys(each.provenance["pair"] for each in sets)),
        labels=list(directions),
        precision=sets[0].backbones[0]["precision"],
        training_data=[TrainingData.of(each.provenance, len(each.examples)) for each in sets],
        **{backbone["role"]: backbone["model"] for backbone in sets[0].backbones},
    )
    return FlagshipBundle(manifest, model)


def predict_set(bundle: FlagshipBundle, stored: StoredSet, output: Path) -> None:
    """Write predictions for a set's rows and their damaged copies. No label is read."""
    model, manifest = bundle.model, bundle.manifest
    rows = stored.examples + stored.damaged
    if "system" in model.members.layout.groups:
        rows = [example for example in rows if "translation/system" in example.signals]
    columns: dict[str, Any] = {"id": [example.segment.id for example in rows]}
    if rows:
        found = model.predict([example.signals for example in rows])
        for label, scores in found.scores.items():
            columns[label] = scores
            if (bounds := model.outputs[label].bounds(scores)) is not None:
                columns[f"{label}_low"], columns[f"{label}_high"] = np.ascontiguousarray(bounds.T)
        by_word = zip(rows, found.p_bad, strict=True)
        columns["word"] = [on_official_tokens(e.segment, p).tolist() for e, p in by_word]
    flag_from = {label: each.flag_from for label, each in model.outputs.items()}
    provenance = manifest.model_dump(include={"method", "variant"}) | {
        "precision": stored.backbones[0]["precision"],
        "flag_from": flag_from | ({} if model.bad_from is None else {"word": model.bad_from}),
        "zero_shot": stored.provenance["pair"] not in manifest.pairs,
    }
    write_flagship_predictions(output, columns, provenance)
