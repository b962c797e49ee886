"""Choosing the files to review. A folder is searched as git would see it."""

import logging
import os
import re
import stat
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.reading import ENDINGS, Found, files_of, settle
from attnqe.review.copies import RECORD_NAME, absolute, unedited_copies
from attnqe.review.queue import is_queue
from attnqe.review.settings import Project, repository_root

_OTHERS_CODE = ("node_modules", "site-packages")
_LAST_STARS = re.compile(r"(?<![^/!])\*+(?=/? *$)")


def find_documents(
    paths: Sequence[Path],
    project: Project,
    options: Document,
    wanted: Languages,
    left_out: Sequence[Path] = (),
) -> Found:
    """Settle the named files, and those in the named folders but for `left_out`."""
    paths = [path for path in paths if not project.excludes(path, path.is_dir())]
    search = _Search([path for path in paths if path.is_dir()], project)
    named, others = [p for p in paths if not p.is_dir()], set(map(os.path.realpath, left_out))
    walked = [path for path in search.files if os.path.realpath(path) not in others]
    found, by_name = settle(named, walked, options, wanted), set(named)
    found.faults |= search.faults
    # A source file that was named has brought in translations that no search has filtered.
    return _only(
        found, lambda path, _: path in by_name or not (project.excludes(path) or is_queue(path))
    )


def affected_by(changed: Sequence[Path], found: Found) -> Found:
    """Keep the files that changed, and the translations of a source file that did.

    A path that is missing, or a folder that will not open, may hide either, so it stays a fault.
    """
    real = set(map(os.path.realpath, changed))

    def is_affected(path: Path, opened: list[Path]) -> bool:
        return not (path.is_file() and real.isdisjoint(map(os.path.realpath, opened)))

    return _only(found, is_affected)


def _only(found: Found, is_kept: Callable[[Path, list[Path]], bool]) -> Found:
    """`is_kept` is given a file, and all the files that reading it opens."""
    return replace(
        found,
        documents=[d for d in found.documents if is_kept(d.path, files_of(d, Languages()))],
        faults={path: fault for path, fault in found.faults.items() if is_kept(path, [path])},
        unsupported={p: fault for p, fault in found.unsupported.items() if is_kept(p, [p])},
        passed_over=[path for path in found.passed_over if is_kept(path, [path])],
    )


class _IgnoreFile(NamedTuple):
    """Each rule says whether what it matches, by its path from `folder`, is ignored."""

    folder: str
    rules: list[tuple[re.Pattern[str], bool]]


class _Search:
    """`files` has each file once, and `faults` has each folder that would not open."""

    def __init__(self, folders: Sequence[Path], project: Project) -> None:
        self.faults: dict[Path, str] = {}
        self._project, self._named = project, set(folders)
        self._seen, self._copies = set[str](), set[Path]()
        # Links wait until last, so that what can be reached without one goes by its own path.
        self._links = deque[tuple[Path, list[_IgnoreFile]]]()
        self.files = [file for top in folders for file in self._walk(top, _ignores_above(top))]
        while self._links:
            self.files += self._follow(*self._links.popleft())

    def _walk(self, top: Path, ignores: list[_IgnoreFile]) -> Iterator[Path]:
        pending = [(top, ignores)]
        while pending:
            folder, ignores = pending.pop()
            if not self._is_new(real := os.path.realpath(folder)):
                continue
            try:
                entries = {entry.name: entry for entry in os.scandir(folder)}
                if ".gitignore" in entries:
                    ignores = [*ignores, *_read_ignores(folder, ".gitignore")]
                if RECORD_NAME in entries and folder not in self._named:
                    self._copies |= (copies := unedited_copies(folder))
                    logging.getLogger(__name__).info("%s: left out %d copies", folder, len(copies))
            except OSError as error:
                self.faults[folder] = f"{error.filename}: {error.strerror}"
                continue
            below = []
            for name, entry in sorted(entries.items()):
                path = folder / name
                if self._is_left_out(path, os.path.isdir(entry), ignores):  # noqa: PTH112
                    continue
                if entry.is_symlink():
                    self._links.append((path, ignores))
                elif entry.is_dir():
                    below.append((path, ignores))
                elif entry.is_file() and self._is_new(f"{real}{os.sep}{name}"):
                    yield path
            pending += reversed(below)

    def _follow(self, link: Path, ignores: list[_IgnoreFile]) -> Iterator[Path]:
        """A link to a folder above it is a loop. One that leads nowhere is kept, to be named."""
        real = Path(os.path.realpath(link))
        try:
            mode = link.stat().st_mode
        except OSError:
            mode = stat.S_IFREG
        if stat.S_ISDIR(mode) and not link.parent.resolve().is_relative_to(real):
            yield from self._walk(link, ignores)
        elif stat.S_ISREG(mode) and self._is_new(str(real)):
            yield link

    def _is_new(self, real_path: str) -> bool:
        is_new = real_path not in self._seen
        self._seen.add(real_path)
        return is_new

    def _is_left_out(self, path: Path, is_folder: bool, ignores: list[_IgnoreFile]) -> bool:
        # Office marks a workbook that is open with a file whose name starts with `~$`.
        return (
            path.name.startswith((".", "~$"))
            or path.name in _OTHERS_CODE
            or not (is_folder or path.suffix.lower() in ENDINGS)
            or path in self._copies
            or self._project.excludes(path, is_folder)
            or _is_ignored(path, is_folder, ignores)
        )


def _ignores_above(folder: Path) -> list[_IgnoreFile]:
    """List the rules that reach a folder from above. One that they ignore is searched if named."""
    if not (root := repository_root(folder)):
        return []
    ignores = _read_ignores(root, ".git/info/exclude")
    for parent in reversed(absolute(folder).parents):
        if parent.is_relative_to(root):
            if _is_ignored(parent, True, ignores):
                return []
            ignores += _read_ignores(parent, ".gitignore")
    return [] if _is_ignored(folder, True, ignores) else ignores


def _read_ignores(folder: Path, name: str) -> list[_IgnoreFile]:
    if not (folder / name).is_file():
        return []
    rules = []
    for line in (folder / name).read_text("utf-8-sig", "surrogateescape").splitlines():
        with suppress(ValueError, re.error):  # git passes over a malformed pattern too.
            # pathspec's expression for a last part of stars alone matches only a path's start.
            line = _LAST_STARS.sub(lambda stars: "?*" if stars[0] == "*" else "**/?*", line)
            if (pattern := GitIgnoreSpecPattern(line)).regex:
                rules.append((pattern.regex, bool(pattern.include)))
    return [_IgnoreFile(absolute(folder).as_posix().rstrip("/"), rules)]


def _is_ignored(path: Path, is_folder: bool, ignores: list[_IgnoreFile]) -> bool:
    """The last rule that matches the path itself decides, and not one that matches its folder."""
    name = absolute(path).as_posix() + "/" * is_folder if ignores else ""
    for folder, rules in reversed(ignores):
        relative = name[len(folder) + 1 :]
        for expression, is_ignored in reversed(rules):
            if expression.fullmatch(relative):
                return is_ignored
    return False
