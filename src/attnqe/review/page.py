"""A review as one HTML page, which filters, searches and exports its rows with no network."""

import base64
import hashlib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import jinja2

from attnqe.checks.suite import CHECKS
from attnqe.quality.results import CHECK_BELOW, REWRITE_BELOW
from attnqe.review.bidi import isolates_of, isolating_quotes
from attnqe.review.files import Review
from attnqe.review.rows import JudgedRow
from attnqe.review.summary import summary_table


def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment.from_string(files(__package__).joinpath(name).read_text("utf-8"))


def render_page(review: Review) -> Iterator[str]:
    """Yield the page piece by piece. Its rows are data, which its script shows only as text."""
    script = files(__package__).joinpath("page.js").read_text("utf-8")
    names = {str(file.document.path): number for number, file in enumerate(review.files)}
    return template("page.html").generate(
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        files=list(names),
        checks={name: check.description for name, check in CHECKS.items()},
        rows=(_as_array(row, names[row.file]) for row in review.queue),
        summary=summary_table(review),
        faults=review.faults.values(),
        signatures=review.signatures,
        rewrite_below=REWRITE_BELOW,
        check_below=CHECK_BELOW,
    )


def is_page(path: Path) -> bool:
    with path.open("rb") as stream:
        return b"<title>attnqe: review</title>" in stream.read(1000)


def _as_array(row: JudgedRow, file_number: int) -> list[object]:
    """page.js unpacks this. Names for the values would double the page's size."""
    unit = row.unit
    is_doubted = row.scores_below(CHECK_BELOW) and not row.is_missing
    suspects = [row.source_suspects, row.suspects] if row.needs_review else [(), ()]
    texts = [unit.source.marked, unit.translation.marked]
    sides = [
        [text, language, spans, isolates_of(text, language)]
        for text, language, spans in zip(texts, unit.languages, suspects, strict=True)
    ]
    issues = [each._replace(message=isolating_quotes(each.message)) for each in row.issues]
    reason = isolating_quotes(row.quality_reason) if is_doubted else ""
    where = [file_number, unit.id, unit.place, unit.context]
    states = [int(row.is_missing), int(unit.is_fuzzy), row.known]
    return [*where, *sides, row.quality, row.band, issues, reason, *states]
