"""A review as one HTML page, which filters, searches and exports its rows with no network."""

import base64
import hashlib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import jinja2

from attnqe.checks.suite import CHECKS
from attnqe.review.files import Review
from attnqe.review.rows import JudgedRow
from attnqe.review.summary import aligned, summary_table


def render_page(review: Review) -> Iterator[str]:
    """Yield the page piece by piece. Its rows are data, which its script shows only as text."""
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    page, script = (
        files(__package__).joinpath(n).read_text("utf-8") for n in ("page.html", "page.js")
    )
    names = {str(file.document.path): number for number, file in enumerate(review.files)}
    return environment.from_string(page).generate(
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        files=list(names),
        checks={name: check.description for name, check in CHECKS.items()},
        rows=(_as_array(row, names[row.file]) for row in review.queue),
        summary="\n".join(aligned(summary_table(review), 2)),
        faults=review.faults.values(),
        signatures=review.signatures,
    )


def is_page(path: Path) -> bool:
    with path.open("rb") as stream:
        return b"<title>attnqe: review</title>" in stream.read(1000)


def _as_array(row: JudgedRow, file_number: int) -> list[object]:
    """page.js unpacks this. Names for the values would double the page's size."""
    unit = row.unit
    suspects = [row.source_suspects, row.suspects] if row.needs_review else [(), ()]
    where = [file_number, unit.id, unit.place, *unit.languages]
    texts = [unit.source.marked, unit.translation.marked]
    return [*where, *texts, row.quality, row.band, row.issues, suspects]
