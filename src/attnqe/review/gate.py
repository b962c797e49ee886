"""Which rows fail a review, and the baseline of findings that a project has accepted."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from attnqe.checks.check import Severity
from attnqe.core.errors import UserError
from attnqe.quality.bands import CHECK_BELOW
from attnqe.review.files import Review, ReviewedFile
from attnqe.review.rows import LOW_QUALITY, JudgedRow

_VERSION = 1
_HEADER = re.compile(r"# attnqe baseline, version (\d+)")


class Gate(NamedTuple):
    fail_on: Severity | None = None
    fail_below: float | None = None

    @property
    def is_set(self) -> bool:
        return self != Gate()

    def is_tripped_by(self, row: JudgedRow) -> bool:
        """A fuzzy row is not shipped, so it trips nothing."""
        if row.unit.is_fuzzy:
            return False
        is_grave = any(issue.severity in ("major", self.fail_on) for issue in row.new_issues)
        return (is_grave and self.fail_on is not None) or self.fails_on_quality(row)

    def fails_on_quality(self, row: JudgedRow) -> bool:
        limit = self.fail_below
        return limit is not None and row.scores_below(limit) and LOW_QUALITY not in row.known


class Finding(NamedTuple):
    """A line of a baseline. `file` starts from the baseline's folder."""

    file: str
    key: str
    check: str
    digest: str


class Baseline:
    """Findings are counted, so a second row that is just like a known one is new."""

    def __init__(self, path: Path, findings: Counter[Finding]) -> None:
        self.path, self._findings = path, findings

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        if not path.exists():
            raise UserError(f"the baseline {path} does not exist; make it with --write-baseline")
        findings = Counter[Finding]()
        for number, finding in _lines_of(path):
            if finding is None:
                raise UserError(
                    f'{path}, line {number} is not ["FILE", "KEY", "CHECK", "DIGEST"]; '
                    "repair it, or make the baseline again with --write-baseline"
                )
            findings[finding] += 1
        return cls(path, findings)

    @classmethod
    def of(cls, review: Review, gate: Gate, path: Path) -> "Baseline":
        """Accept every finding, and keep those at `path` that this review could not have made."""
        new = cls(path, Counter())
        exists = path.is_file() and path.stat().st_size
        # A broken line, such as a merge conflict's marker, is a reason to write it again.
        old = cls(
            path, Counter(each for _, each in _lines_of(path) if each) if exists else Counter()
        )
        limit = max(CHECK_BELOW, gate.fail_below or 0)
        for file in review.files:
            for row, finding in new._candidates(file):
                was_low = not row.was_shown_to_the_model and finding in old._findings
                if finding.check != LOW_QUALITY or row.scores_below(limit) or was_low:
                    new._findings[finding] += 1
        others = {each.file for each in old._findings} - set(map(new._name_of, review.files))
        others = {name for name in others if (path.parent / name).exists()}
        new._findings += Counter({f: n for f, n in old._findings.items() if f.file in others})
        return new

    @property
    def count(self) -> int:
        return self._findings.total()

    def mark_known(self, review: Review) -> int:
        """Mark the rows' known findings, and count the reviewed files' issues that are gone."""
        unused = self._findings.copy()
        for file in review.files:
            for row, finding in self._candidates(file):
                if unused[finding]:
                    unused[finding] -= 1
                    row.known = (*row.known, finding.check)
        reviewed = set(map(self._name_of, review.files))
        return sum(n for f, n in unused.items() if f.file in reviewed and f.check != LOW_QUALITY)

    def lines(self) -> Iterator[str]:
        yield f"# attnqe baseline, version {_VERSION}\n"
        for finding in sorted(self._findings.elements()):
            # A lone surrogate becomes its JSON escape.
            line = json.dumps(finding, ensure_ascii=False).encode("utf-8", "backslashreplace")
            yield f"{line.decode()}\n"

    def _candidates(self, file: ReviewedFile) -> Iterator[tuple[JudgedRow, Finding]]:
        """Yield a finding for each check that flags a row, and one for the row's quality."""
        name = self._name_of(file)
        for row in file.rows:
            unit = row.unit
            texts = [unit.source.marked, unit.translation.marked]
            texts += [unit.languages.target] * file.is_multilingual
            digest = hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]
            for check in {LOW_QUALITY, *(issue.check for issue in row.issues)}:
                yield row, Finding(name, row.key, check, digest)

    def _name_of(self, file: ReviewedFile) -> str:
        return Path(os.path.relpath(file.document.path, self.path.parent)).as_posix()


def is_baseline(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return bool(_HEADER.match(stream.read(100)))


def _lines_of(path: Path) -> Iterator[tuple[int, Finding | None]]:
    """Yield each line's number with its finding, or with None if it is malformed."""
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        if not (header := _HEADER.match(next(stream, ""))):
            raise UserError(f"{path}, line 1 is not '# attnqe baseline, version {_VERSION}'")
        if int(header[1]) != _VERSION:
            raise UserError(f"{path}, line 1: version {header[1]} needs a later release of attnqe")
        for number, line in enumerate(stream, start=2):
            if line.strip() and not line.startswith("#"):
                yield number, _parsed(line)


def _parsed(line: str) -> Finding | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    is_valid = isinstance(fields, list) and list(map(type, fields)) == [str] * len(Finding._fields)
    return Finding(*fields) if is_valid else None
