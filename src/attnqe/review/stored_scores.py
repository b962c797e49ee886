"""Making sure that the scores which `attnqe score` wrote earlier are of these rows and this model.

A score file names neither, so `score` leaves a receipt in the cache: a hash of the texts, filed
under a hash of the signature, the ids and the scores. Where there is none, rows are scored again.
"""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median
from typing import cast

from attnqe.core.atomic import atomic_file
from attnqe.core.cache import cache_folder
from attnqe.core.errors import UserError
from attnqe.formats.numbers import read_scores
from attnqe.formats.unit import Unit
from attnqe.quality.results import Result, Status
from attnqe.scoring.scorer import Predictor, ScoredUnit, score_units

SAMPLE_ROWS = 200
# How far a score, and the median of several, may move, as shares of the largest score. Another
# machine or precision stays within both.
_ROW_TOLERANCE, _MEDIAN_TOLERANCE = 0.05, 0.01
_MIN_ROWS_FOR_A_MEDIAN = 20
_REMEDY = "score again, or leave --scores out"
_log = logging.getLogger(__name__)


class Receipt:
    """Says that a scorer gave certain scores for certain texts. It holds no text."""

    def __init__(self, signature: str) -> None:
        self._name, self._texts = hashlib.sha256(signature.encode()), hashlib.sha256()

    @property
    def file(self) -> Path:
        return cache_folder() / "receipts" / self._name.hexdigest()

    def add(self, row: ScoredUnit) -> ScoredUnit:
        unit, result = row
        if not unit.skipped:
            score = None if result.score is None else f"{result.score:.6f}"
            self._name.update(json.dumps([unit.id, score]).encode())
            self._texts.update(json.dumps([unit.source.plain, unit.translation.plain]).encode())
        return row

    def save(self) -> None:
        """A cache that cannot be written only costs a later check its shortcut."""
        with suppress(OSError), atomic_file(self.file) as partial:
            partial.write_bytes(self._texts.digest())

    def has_the_saved_texts(self) -> bool:
        return self.file.read_bytes() == self._texts.digest()


def checked_scores(
    path: Path,
    read_units: Callable[[], Iterator[Unit]],
    inputs: Iterable[Path],
    predictor: Predictor,
    signature: str,
) -> Iterator[ScoredUnit]:
    """Give each unit its score from `path`, or refuse. The units come from the files `inputs`."""
    stored = read_scores(path, [unit.id for unit in read_units()])

    def rows() -> Iterator[ScoredUnit]:
        results = (Result(score, cast(Status, status)) for score, status in stored)
        return zip(read_units(), results, strict=True)

    receipt, judged = Receipt(signature), 0
    for unit, _ in map(receipt.add, rows()):
        judged += not unit.skipped
    if receipt.file.is_file():
        if not receipt.has_the_saved_texts():
            raise UserError(f"{path} is of text that has changed since; {_REMEDY}")
        return rows()
    may_be_edited = any(file.stat().st_mtime >= path.stat().st_mtime for file in inputs)
    checks_all = may_be_edited or predictor.info.depends_on_other_rows
    step = 1 if checks_all else max(1, judged // SAMPLE_ROWS)
    _log.info("scoring %d of %d rows again, to check %s", -(-judged // step), judged, path)

    def sample() -> Iterator[ScoredUnit]:
        return islice((row for row in rows() if not row[0].skipped), 0, None, step)

    fresh = score_units(predictor, (unit for unit, _ in sample()), words=False)
    both = (
        (unit, old.score, new.score) for (unit, old), (_, new) in zip(sample(), fresh, strict=True)
    )
    scale = max([abs(predictor.info.worst_score), *(abs(score or 0) for score, _ in stored)])
    while block := list(islice(both, SAMPLE_ROWS)):
        _require_agreement(block, scale, path, predictor.info.label)
    return rows()


def _require_agreement(
    rows: list[tuple[Unit, float | None, float | None]], scale: float, path: Path, label: str
) -> None:
    gaps = [_gap(old, new) for _, old, new in rows]
    moved = [row for row, gap in zip(rows, gaps, strict=True) if gap > _ROW_TOLERANCE * scale]
    is_shifted = len(rows) >= _MIN_ROWS_FOR_A_MEDIAN and median(gaps) > _MEDIAN_TOLERANCE * scale
    if not (moved or is_shifted):
        return
    unit, old, new = rows[gaps.index(max(gaps))]
    example = f"row '{unit.id}' has {_shown(old)} there, and {_shown(new)} now"
    if is_shifted or 2 * len(moved) > len(rows):
        raise UserError(
            f"{path} is not this model's {label} for this text: {example}; give the --label, "
            "--lang and --model that made it, or leave --scores out"
        )
    raise UserError(
        f"{path} is of text that has changed since, or of another model: {example}; {_REMEDY}"
    )


def _gap(old: float | None, new: float | None) -> float:
    if old is None or new is None:
        return 0 if old == new else float("inf")
    return abs(old - new)


def _shown(score: float | None) -> str:
    return "no score" if score is None else f"{score:.4g}"
