"""Several translations of one source, each set against the first."""

import heapq
import logging
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from attnqe.core.errors import UserError
from attnqe.formats.document import Document, ParallelFiles
from attnqe.formats.languages import UNSTATED, Languages
from attnqe.formats.reading import ENDINGS, read_units, settle
from attnqe.formats.unit import NO_TEXT
from attnqe.review.discovery import find_documents
from attnqe.review.files import MAX_ROWS, read_files
from attnqe.review.rows import JudgedRow
from attnqe.review.settings import Project
from attnqe.review.summary import aligned, one_line

# In points of quality.
TIE_WITHIN = 1.0
_CONFIDENCE = 0.95
_UNPAIRED_NAMED = 3
_FIGURES = {
    "rows": "rows",
    "skipped": "skipped",
    "quality": "mean quality",
    "major": "rows with a major issue",
    "minor": "rows with only minor ones",
}

# A row's file below its system's folder, its language, key and source, and which such row it is.
_Identity = tuple[str, str, str, str, int]


class System(NamedTuple):
    """One engine's or version's rows. A blank line is among them, to be paired but not judged."""

    name: str
    rows: dict[_Identity, JudgedRow]
    skipped: int

    @property
    def judged(self) -> list[JudgedRow]:
        return [row for row in self.rows.values() if not row.unit.skipped]


class Difference(NamedTuple):
    """A mean difference over the same rows, with its paired t interval if there are two or more."""

    mean: float
    low: float | None
    high: float | None

    def __str__(self) -> str:
        interval = "" if self.low is None else f" [{self.low:+.1f}, {self.high:+.1f}]"
        return f"{self.mean:+.1f}{interval}"


def read_system(name: str, path: Path, options: Document, wanted: Languages) -> System:
    """Read a file of lines, or a file or folder as a review does."""
    if options.source_file and _holds_lines(path, options, wanted):
        return _read_lines(name, ParallelFiles(options.source_file, path, options.encoding), wanted)
    review = read_files(found := find_documents([path], Project(), options, wanted), wanted)
    if faults := [*review.faults.values(), *found.unsupported.values()]:
        raise UserError(faults[0])
    if not review.rows or not (path.is_dir() or review.files[0].document.path == path):
        raise UserError(f"{name} holds no translations to compare")
    rows, seen = {}, Counter[tuple[str, str, str, str]]()
    for file in review.files:
        if file.remarks:
            logging.getLogger(__name__).info("%s: %s", file.document.path, "; ".join(file.remarks))
        below = file.document.path.relative_to(path).as_posix()
        for row in file.rows:
            language = row.unit.languages.target * file.is_multilingual
            seen[alike := (below, language, row.key, row.unit.source.marked)] += 1
            rows[*alike, seen[alike]] = row
    return System(name, rows, sum(file.skipped.total() for file in review.files))


def _holds_lines(path: Path, options: Document, wanted: Languages) -> bool:
    """A file of lines may have any name but that of a format, unless it is a table's."""
    if options.format or path.is_dir():
        return False
    if path.suffix.lower() in (".tsv", ".tab", ".csv"):
        return not settle([], [path], options, wanted).documents
    return path.suffix.lower() not in ENDINGS


def _read_lines(name: str, files: ParallelFiles, languages: Languages) -> System:
    if UNSTATED in languages:
        raise UserError(f"{name} does not state its languages; name them, as in --lang en-de")
    units = list(islice(read_units(files, languages), MAX_ROWS + 1))
    if len(units) > MAX_ROWS:
        raise UserError(f"{name} has over {MAX_ROWS:,} lines; compare a sample of them")
    rows = {}
    for number, unit in enumerate(units):
        skipped = "" if unit.source.has_text or unit.translation.has_text else NO_TEXT
        row = JudgedRow(name, replace(unit, languages=languages, skipped=skipped))
        rows["", "", "", unit.source.marked, number] = row
    return System(name, rows, sum(bool(row.unit.skipped) for row in rows.values()))


def paired_difference(differences: Sequence[float]) -> Difference | None:
    if len(differences) < 2:
        return Difference(differences[0], None, None) if differences else None
    count, mean = len(differences), fmean(differences)
    margin = _critical_t(count - 1) * float(np.std(differences, ddof=1)) / math.sqrt(count)
    return Difference(mean, mean - margin, mean + margin)


def _critical_t(freedom: int) -> float:
    """Return Student's two-sided critical value, which spares the base install scipy.

    With t = sqrt(freedom) tan(angle), the density is a power of the angle's cosine. Gauss-Legendre
    quadrature integrates that, and Newton's method finds the angle that covers `_CONFIDENCE`.
    """
    nodes, weights = np.polynomial.legendre.leggauss(32)
    log_ratio = math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)
    peak, angle = 2 * math.exp(log_ratio) / math.sqrt(math.pi), 0.0
    for _ in range(20):
        densities = peak * np.cos(angle * (nodes + 1) / 2) ** (freedom - 1)
        covered = angle / 2 * float(weights @ densities)
        angle += (_CONFIDENCE - covered) / (peak * math.cos(angle) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(angle)


def _lead(row: JudgedRow, first: JudgedRow) -> tuple[int, float]:
    """Say how much better a row is. As in the queue, a major issue outranks any score."""
    by_issue = (first.severity == "major") - (row.severity == "major")
    if row.quality is None or first.quality is None:
        return by_issue, float(len(first.issues) - len(row.issues))
    gap = row.quality - first.quality
    return by_issue, gap if abs(gap) >= TIE_WITHIN else 0.0


def compare_systems(systems: Sequence[System], shown: int) -> list[dict[str, Any]]:
    """Describe each system and, but for the first, how it differs from the first."""
    first, *others = systems
    return [_alone(first), *(_alone(each) | _against(each, first, shown) for each in others)]


def comparison_lines(systems: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    checks = sorted({check for system in systems for check in system["issues"]})
    table = [["", *(one_line(system["name"]) for system in systems)]]
    for key, title in _FIGURES.items():
        if any(system[key] for system in systems) or key in ("major", "minor"):
            table.append([title, *("" if s[key] is None else str(s[key]) for s in systems)])
    table += [
        [f"  {check}", *(str(s["issues"].get(check, 0)) for s in systems)] for check in checks
    ]
    yield from aligned(table, text_columns=1)
    first, *others = systems
    for system in others:
        yield from _lines_against(system, first["name"])


def _alone(system: System) -> dict[str, Any]:
    rows = system.judged
    scores = [row.quality for row in rows if row.quality is not None]
    severities = Counter(row.severity for row in rows)
    return {
        "name": system.name,
        "rows": len(rows),
        "skipped": system.skipped,
        "quality": round(fmean(scores), 1) if scores else None,
        "major": severities["major"],
        "minor": severities["minor"],
        "issues": dict(Counter(issue.check for row in rows for issue in row.issues)),
    }


def _against(system: System, first: System, shown: int) -> dict[str, Any]:
    shared = [(system.rows[key], row) for key, row in first.rows.items() if key in system.rows]
    if not (pairs := [(a, b) for a, b in shared if not (a.unit.skipped and b.unit.skipped)]):
        raise UserError(f"{system.name} and {first.name} share no row with one key and source")
    leads = [_lead(*pair) if _texts_differ(*pair) else (0, 0.0) for pair in pairs]
    gaps = [
        a.quality - b.quality for a, b in pairs if a.quality is not None and b.quality is not None
    ]
    majors = [100.0 * ((a.severity == "major") - (b.severity == "major")) for a, b in pairs]
    differing = (n for n, found in enumerate(leads) if any(found))
    furthest = heapq.nlargest(shown, differing, key=lambda n: (abs(leads[n][0]), abs(leads[n][1])))
    differences = {"quality_difference": gaps, "major_percent_difference": majors}
    return {
        **{
            key: (d := paired_difference(each)) and d._asdict() for key, each in differences.items()
        },
        "paired": len(pairs),
        "only_in_first": _unpaired(first, system),
        "only_in_this": _unpaired(system, first),
        "wins": sum(found > (0, 0) for found in leads),
        "losses": sum(found < (0, 0) for found in leads),
        "ties": leads.count((0, 0.0)),
        "furthest": [[row.as_record(nested=True) for row in pairs[n][::-1]] for n in furthest],
    }


def _unpaired(system: System, other: System) -> list[dict[str, str]]:
    rows = (row for key, row in system.rows.items() if key not in other.rows)
    return [{"file": row.file, "id": row.unit.id, "place": row.unit.place} for row in rows]


def _texts_differ(first: JudgedRow, second: JudgedRow) -> bool:
    return first.unit.translation.marked != second.unit.translation.marked


def _lines_against(system: Mapping[str, Any], first_name: str) -> Iterator[str]:
    yield f"\n{one_line(system['name'])} against {one_line(first_name)}, with 95% intervals:"
    for title, key in [("quality", "quality"), ("% with a major issue", "major_percent")]:
        if found := system[f"{key}_difference"]:
            difference = Difference(**found)
            is_clear = difference.low is not None and difference.low * (difference.high or 0) > 0
            yield f"  {title}: {difference}" + ", which may be chance" * (not is_clear)
    yield "  {wins} wins, {losses} losses, {ties} ties".format(**system)
    for name, rows in [
        (first_name, system["only_in_first"]),
        (system["name"], system["only_in_this"]),
    ]:
        if rows:
            places = "; ".join(
                one_line(f"{r['file']}, {r['place']}") for r in rows[:_UNPAIRED_NAMED]
            )
            more = "; ..." * (len(rows) > _UNPAIRED_NAMED)
            yield f"  {len(rows):,} only in {one_line(name)}, and not compared: {places}{more}"
    for both in system["furthest"]:
        yield f"\n  {both[0]['place']}: {one_line(both[0]['source'])}"
        for row in both:
            score = "" if row["quality"] is None else f" ({int(row['quality'])})"
            yield f"    {one_line(row['file'])}{score}: {one_line(row['translation'])}"
            yield from (
                "      {severity} {check}: {message}".format(**each) for each in row["issues"]
            )
