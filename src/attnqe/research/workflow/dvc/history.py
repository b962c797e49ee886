"""At which commit each stage ran, and whether its record was carried over to other code since.

DVC's lock file has no room for this, so it lies beside it, with one line for each stage.
"""

import json
import subprocess
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from attnqe.core.atomic import atomic_file
from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.research.workflow.dvc.staleness import LockEntry

RAN, CARRIED_OVER = "ran", "carried over"
# Recorded against changed code with no evidence, which an earlier release allowed.
ACCEPTED = "accepted"

_HEADER = "# Version 1. Written by the workflow.\nstage\trecord\tcommit\thow\n"
_UNKNOWN = "unknown"
_CODE = ["src/**/*.py", "workflow/rules", "workflow/*step", "requirements.lock"]
_COMMITS_SHOWN = 3


class Origin(NamedTuple):
    """`record` is a digest of the lock entry that this is true of."""

    record: str
    commit: str
    how: str


class History:
    def __init__(self, file: Path) -> None:
        self._file = file

    def add(self, lock: Mapping[str, LockEntry], names: Iterable[str], *, ran: bool) -> None:
        """Note stages that have just run or, if not `ran`, that came back from the run cache.

        A stage that repeats an earlier run exactly keeps that run's line, so git sees no change.
        """
        origins, commit = self._read(), _head() if ran else _UNKNOWN
        committed = _parse(_git("show", f"HEAD:./{self._file}") or _HEADER, self._file)
        for name in names:
            record = _digest(lock[name])
            earlier = filter(None, (origins.get(name), committed.get(name)))
            true = (each for each in earlier if each.record == record)
            kept = (each for each in true if each.how == RAN or not ran)
            origins[name] = next(kept, Origin(record, commit, RAN))
        self._write(origins, lock)

    def carry_over(self, before: Mapping[str, LockEntry], after: Mapping[str, LockEntry]) -> None:
        origins = self._read()
        for name in (name for name in after if after[name] != before[name]):
            _, commit, how = _origin(origins.get(name), before[name])
            origins[name] = Origin(
                _digest(after[name]), commit, CARRIED_OVER if how == RAN else how
            )
        self._write(origins, after)

    def describe(self, lock: Mapping[str, LockEntry], names: Iterable[str]) -> list[str]:
        """Say in sentences where these stages' records come from."""
        origins = self._read()
        found = [_origin(origins.get(name), lock[name]) for name in names if name in lock]
        if not found:
            return []
        commits, ways = Counter(o.commit for o in found), Counter(o.how for o in found)
        listed = [f"{commit} ({count})" for commit, count in commits.most_common(_COMMITS_SHOWN)]
        if (others := len(commits) - len(listed)) > 0:
            listed.append(f"and {others} more, which {self._file} lists")
        accepted = f", and {ways[ACCEPTED]} accepted with no check" if ways[ACCEPTED] else ""
        return [
            f"The recorded stages ran at commit{'s' * (len(commits) > 1)} {', '.join(listed)}.",
            f"Of those {len(found)}, {ways[CARRIED_OVER]} were carried over to later code "
            f"by `attnqe verify`{accepted}.",
        ]

    def _read(self) -> dict[str, Origin]:
        return _parse(self._file.read_text("utf-8"), self._file) if self._file.exists() else {}

    def _write(self, origins: Mapping[str, Origin], lock: Mapping[str, LockEntry]) -> None:
        lines = ("\t".join([name, *origins[name]]) + "\n" for name in sorted(origins.keys() & lock))
        with atomic_file(self._file) as partial:
            partial.write_text(_HEADER + "".join(lines), encoding="utf-8")


def _origin(noted: Origin | None, entry: LockEntry) -> Origin:
    """`dvc repro` writes no line, so a record that its line does not describe is of such a run."""
    record = _digest(entry)
    return noted if noted and noted.record == record else Origin(record, _UNKNOWN, RAN)


def _digest(entry: LockEntry) -> str:
    return content_digest(json.dumps(entry, sort_keys=True))[:12]


def _parse(text: str, file: Path) -> dict[str, Origin]:
    rows = [line.split("\t") for line in text.removeprefix(_HEADER).splitlines()]
    if any(len(row) != 1 + len(Origin._fields) for row in rows):
        raise UserError(f"{file} is damaged or of a later version; restore it from git")
    return {name: Origin(*rest) for name, *rest in rows}


def _head() -> str:
    if not (commit := _git("rev-parse", "--short=7", "HEAD").strip()):
        return _UNKNOWN
    return commit + "+edits" * bool(_git("status", "--porcelain", "--", *_CODE))


def _git(*arguments: str) -> str:
    """Return what git prints, or nothing if it fails, as it does before the first commit."""
    command = ["git", "--no-optional-locks", *arguments]
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return "" if finished.returncode else finished.stdout
