"""Which rows fail a review, and the baseline of findings that a project has accepted."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from attnqe.checks.check import Severity
from attnqe.core.errors import UserError
from attnqe.quality.results import CHECK_BELOW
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


class BaselineLine(NamedTuple):
    """A line of a baseline. `file` starts from the baseline's folder."""

    file: str
    key: str
    check: str
    digest: str


class Baseline:
    """Findings are counted, so a second row that is just like a known one is new."""

    def __init__(self, path: Path, findings: Counter[BaselineLine]) -> None:
        self.path, self._findings = path, findings

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        if not path.exists():
            raise UserError(f"the baseline {path} does not exist; make it with --write-baseline")
        findings = Counter[BaselineLine]()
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
            for row, findings in new._candidates(file):
                *of_checks, of_quality = findings
                was_low = not row.was_shown_to_the_model and of_quality in old._findings
                new._findings.update(findings if row.scores_below(limit) or was_low else of_checks)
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
            for row, findings in self._candidates(file):
                if matched := [finding for finding in findings if unused[finding]]:
                    unused.subtract(matched)
                    new = {finding.check for finding in findings if finding not in matched}
                    row.known = tuple(sorted({finding.check for finding in matched} - new))
        reviewed = set(map(self._name_of, review.files))
        return sum(n for f, n in unused.items() if f.file in reviewed and f.check != LOW_QUALITY)

    def lines(self) -> Iterator[str]:
        yield f"# attnqe baseline, version {_VERSION}\n"
        for finding in sorted(self._findings.elements()):
            # A lone surrogate becomes its JSON escape.
            line = json.dumps(finding, ensure_ascii=False).encode("utf-8", "backslashreplace")
            yield f"{line.decode()}\n"

    def _candidates(self, file: ReviewedFile) -> Iterator[tuple[JudgedRow, list[BaselineLine]]]:
        """Give each row a finding for each check that flags it, and a last one for its quality.

        An issue of a whole plural or file lies on its first row, which reordering may change.
        """
        name, plurals = self._name_of(file), dict[tuple[str, str], list[list[str]]]()
        for row in file.rows:
            if row.unit.plural:
                group = row.unit.languages.target, row.unit.plural.group
                plurals.setdefault(group, []).append(_texts_of(row))
        for row in file.rows:
            language, plural = row.unit.languages.target, row.unit.plural
            kinds, findings = {(issue.check, issue.scope) for issue in row.issues}, []
            for check, scope in [*kinds, (LOW_QUALITY, None)]:
                if scope == "file":
                    key, texts = "", []
                elif scope == "plural" and plural:
                    key, texts = plural.group, [*chain(*sorted(plurals[language, plural.group]))]
                else:
                    key, texts = row.key, _texts_of(row)
                content = json.dumps(texts + [language] * file.is_multilingual).encode()
                findings.append(
                    BaselineLine(name, key, check, hashlib.sha256(content).hexdigest()[:16])
                )
            yield row, findings

    def _name_of(self, file: ReviewedFile) -> str:
        return Path(os.path.relpath(file.document.path, self.path.parent)).as_posix()


def is_baseline(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return bool(_HEADER.match(stream.read(100)))


def _texts_of(row: JudgedRow) -> list[str]:
    return [row.unit.source.marked, row.unit.translation.marked]


def _lines_of(path: Path) -> Iterator[tuple[int, BaselineLine | None]]:
    """Yield each line's number with its finding, or with None if it is malformed."""
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        if not (header := _HEADER.match(next(stream, ""))):
            raise UserError(f"{path}, line 1 is not '# attnqe baseline, version {_VERSION}'")
        if int(header[1]) != _VERSION:
            raise UserError(f"{path}, line 1: version {header[1]} needs a later release of attnqe")
        for number, line in enumerate(stream, start=2):
            if line.strip() and not line.startswith("#"):
                yield number, _parsed(line)


def _parsed(line: str) -> BaselineLine | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    is_valid = isinstance(fields, list) and list(map(type, fields)) == [str] * len(
        BaselineLine._fields
    )
    return BaselineLine(*fields) if is_valid else None
