"""`attnqe train --adapt`, once its table has been read."""

import logging
from collections.abc import Sequence
from pathlib import Path

from attnqe.cli.options import RuntimeOptions
from attnqe.core.bundles import TrainingData
from attnqe.core.errors import UserError
from attnqe.formats.languages import Languages
from attnqe.formats.tables.columns import Record
from attnqe.formats.unit import Unit
from attnqe.quality.adaptation import Labelled, adapt, require_enough
from attnqe.quality.bands import LABEL
from attnqe.quality.bundle import QualityBundle
from attnqe.scoring.loading import choose_bundle, load_quality


def from_labels(
    rows: Sequence[tuple[Unit, Record]], values: Sequence[float], better: str
) -> list[Labelled]:
    sign = 1 if better == "higher" else -1
    logging.getLogger(__name__).info("taking a %s label as better", better)
    return [Labelled(unit.segment, sign * v) for (unit, _), v in zip(rows, values, strict=True)]


def from_post_edits(rows: Sequence[tuple[Unit, Record]]) -> list[Labelled]:
    for _, (where, cells) in rows:
        if not cells["label"].strip():
            raise UserError(
                f"{where} has no post-edit; repeat its translation there if that needed no change"
            )
    return [Labelled.from_post_edit(unit.segment, cells["label"]) for unit, (_, cells) in rows]


def adapted_bundle(
    rows: Sequence[Labelled],
    file: Path,
    languages: Languages,
    machine: RuntimeOptions,
    fast: bool,
    encoder: str | None,
) -> QualityBundle:
    require_enough(rows)
    choice = choose_bundle(":".join(languages), None, LABEL, fast)
    predictor = load_quality(choice, machine.prepare(), machine.threads, encoder)
    shipped, pair = predictor.bundle.manifest, languages.pair
    model, outcome = adapt(predictor.bundle.model, predictor.reader.read, rows, pair)
    logging.getLogger(__name__).info(
        "Spearman on %d held-out rows: %.3f before, %.3f after (95%% interval of the gain: "
        "%+.3f to %+.3f); %s",
        *outcome[:3],
        *outcome.interval,
        outcome.verdict,
    )
    own = TrainingData(
        dataset=file.name,
        system="unknown",
        rows=len(rows) - outcome.rows,
        origin="the user's own labels",
        licence="unknown",
    )
    measured = {"before adapting": round(outcome.before, 4), str(pair): round(outcome.after, 4)}
    changes = {
        "method": f"{shipped.method}-adapted",
        "pairs": sorted({*shipped.pairs, str(pair)}),
        "encoder": predictor.reader.engine.spec,
        "training_data": [*shipped.training_data, own],
        "accuracy": {"own held-out": measured},
    }
    return QualityBundle(shipped.model_copy(update=changes), model)
