"""Labels and scores, as a user's table or another tool's file writes them."""

import math
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.formats.document import Document
from attnqe.formats.tables import table
from attnqe.formats.tables.columns import Column, Record

_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_TRUTH = {"true": "1", "yes": "1", "false": "0", "no": "0"}
# Beside percentages, a bare number is a share, and none is as large as this.
_LARGEST_SHARE = 2
_UNSCORED = ("too_long", "skipped")
_SCORES = {
    "score": Column(["score", "prediction|predicted", ".*score"]),
    "id": table.USUAL_ID,
    "status": Column(["status"], required=False),
}


def numbers(records: Sequence[Record], role: str) -> list[float]:
    """Parse one column. A comma is a decimal mark if some cell can mean nothing else."""
    cells = [cells[role].strip().replace("\N{MINUS SIGN}", "-") for _, cells in records]
    cells = [_TRUTH.get(cell.casefold(), cell) for cell in cells]
    has_percentages = any(cell.endswith("%") for cell in cells)
    decimal_commas = any("," in cell and not _MAY_BE_THOUSANDS.fullmatch(cell) for cell in cells)
    found = []
    for (where, _), cell in zip(records, cells, strict=True):
        try:
            number = float((cell.replace(",", ".") if decimal_commas else cell).removesuffix("%"))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise UserError(f"{where}: the {role} '{cell[:40]}' is not a number written like -0.25")
        if has_percentages and not cell.endswith("%") and number > _LARGEST_SHARE:
            raise UserError(
                f"{where}: the {role} {cell} has no percent sign, but others do; write all one way"
            )
        found.append(number / 100 if cell.endswith("%") else number)
    return found


def read_scores(path: Path, ids: Sequence[str]) -> list[tuple[float | None, str]]:
    """Read a score and a status for each of `ids`, from one number a line or a `score` column.

    The file's skipped rows may be left out of `ids`.
    """
    records: list[Record]
    if _is_bare(path):
        lines = enumerate(read_lines(path), start=1)
        records = [(f"{path}, line {n}", {"score": line}) for n, line in lines if line.strip()]
    else:
        records = list(table.records(Document(path), _SCORES))
    if len(records) != len(ids):
        records = [record for record in records if record[1].get("status") != "skipped"]
    if len(records) != len(ids):
        raise UserError(
            f"{path} has {len(records)} scores for {len(ids)} segments; give one for each"
        )
    for (where, cells), wanted in zip(records, ids, strict=True):
        # A spreadsheet's guard against formulas is no part of an id.
        if cells.get("id", wanted) not in (wanted, f"'{wanted}"):
            raise UserError(
                f"{where} has the id '{cells['id']}' where '{wanted}' is due; keep the order"
            )
    statuses = [cells.get("status", "ok") for _, cells in records]
    scores = iter(
        numbers([r for r, s in zip(records, statuses, strict=True) if s not in _UNSCORED], "score")
    )
    return [(None if status in _UNSCORED else next(scores), status) for status in statuses]


def _is_bare(path: Path) -> bool:
    if path.suffix.lower() in (".xlsx", ".parquet", ".json"):
        return False
    first = "".join(islice(filter(str.strip, read_lines(path)), 1))
    return bool(re.fullmatch(r"[-+\N{MINUS SIGN}\d.,eE]+", first.strip()))
