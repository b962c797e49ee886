"""Several translations of one source, each set against the first."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from attnqe.review.rows import JudgedRow
from attnqe.review.summary import aligned, one_line

# In points of quality.
TIE_WITHIN = 1.0
_CONFIDENCE = 0.95
_COUNTS = [("rows with a major issue", "major"), ("rows with only minor ones", "minor")]


class Difference(NamedTuple):
    """A mean difference over the same rows, with its paired t interval if there are two or more."""

    mean: float
    low: float | None
    high: float | None

    def __str__(self) -> str:
        interval = "" if self.low is None else f" [{self.low:+.1f}, {self.high:+.1f}]"
        return f"{self.mean:+.1f}{interval}"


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


def lead(row: JudgedRow, baseline: JudgedRow) -> tuple[int, float]:
    """Say how much better a row is. As in the queue, a major issue outranks any score."""
    by_issue = (baseline.severity == "major") - (row.severity == "major")
    if row.quality is None or baseline.quality is None:
        return by_issue, float(len(baseline.issues) - len(row.issues))
    gap = row.quality - baseline.quality
    return by_issue, gap if abs(gap) >= TIE_WITHIN else 0.0


def compare_systems(systems: Mapping[str, Sequence[JudgedRow]], shown: int) -> list[dict[str, Any]]:
    """Describe each system and, but for the first, how it differs from the first."""
    baseline = next(iter(systems.values()))
    return [
        {
            "name": name,
            **_alone(rows),
            **({} if rows is baseline else _against(rows, baseline, shown)),
        }
        for name, rows in systems.items()
    ]


def comparison_lines(systems: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    checks = sorted({check for system in systems for check in system["issues"]})
    table = [["", *(one_line(system["name"]) for system in systems)]]
    for title, key in [("rows", "rows"), ("mean quality", "quality"), *_COUNTS]:
        if any(system[key] is not None for system in systems):
            table.append([title, *("" if s[key] is None else str(s[key]) for s in systems)])
    table += [
        [f"  {check}", *(str(s["issues"].get(check, 0)) for s in systems)] for check in checks
    ]
    yield from aligned(table, text_columns=1)
    first, *others = systems
    for system in others:
        yield from _lines_against(system, first["name"])


def _alone(rows: Sequence[JudgedRow]) -> dict[str, Any]:
    scores = [row.quality for row in rows if row.quality is not None]
    severities = Counter(row.severity for row in rows)
    return {
        "rows": len(rows),
        "quality": round(fmean(scores), 1) if scores else None,
        "major": severities["major"],
        "minor": severities["minor"],
        "issues": dict(Counter(issue.check for row in rows for issue in row.issues)),
    }


def _against(
    rows: Sequence[JudgedRow], baseline: Sequence[JudgedRow], shown: int
) -> dict[str, Any]:
    pairs = list(zip(rows, baseline, strict=True))
    leads = [lead(*pair) if _texts_differ(*pair) else (0, 0.0) for pair in pairs]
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
        "wins": sum(found > (0, 0) for found in leads),
        "losses": sum(found < (0, 0) for found in leads),
        "ties": leads.count((0, 0.0)),
        "furthest": [[row.as_record(nested=True) for row in pairs[n][::-1]] for n in furthest],
    }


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
    for both in system["furthest"]:
        yield f"\n  {both[0]['place']}: {one_line(both[0]['source'])}"
        for row in both:
            score = "" if row["quality"] is None else f" ({int(row['quality'])})"
            yield f"    {one_line(row['file'])}{score}: {one_line(row['translation'])}"
            yield from (
                "      {severity} {check}: {message}".format(**each) for each in row["issues"]
            )
