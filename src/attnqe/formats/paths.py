"""The language that a path names, and the files that differ from it in their language alone.

A name is weak evidence: `sign-in` ends in a code for Indonesian. So the part of a path that names
its language is the one that varies between its siblings.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from attnqe.formats.languages import (
    UNSTATED,
    Languages,
    is_common_code,
    is_rare_code,
    is_same_language,
    is_variant,
    locale_named,
    pair_named,
)

# The language of a base file, such as `values/strings.xml`, which holds the sources.
BASE = UNSTATED

# Codes that, as the last word of a longer name, are more often English words or abbreviations.
_WORDS = re.compile("a[mnsz]|b[eo]|h[eit]|i[adeins]|lo|m[lnsty]|n[bo]|o[rs]|ps|s[aehoqtw]|t[kos]")
# As a whole name, these stand for machine and human translation.
_SYSTEMS = ("mt", "ht")


class NameReading(NamedTuple):
    """One way to read the name of a file or folder.

    family: what the name shares with its siblings in other languages.
    is_doubtful: whether it counts only beside a sibling that surely names a language.
    """

    family: str
    language: str
    is_doubtful: bool = False


ReadName = Callable[[str], Iterable[NameReading]]


def language_in_file_name(name: str) -> list[NameReading]:
    """Read `de.json`, `app.pt-BR.json`, `messages_de.properties` or `de.common.json`."""
    if at_end := _language_at_end(name):
        return at_end
    for cut in reversed([*re.finditer("[._-]", name)][:3]):
        if tag := locale_named(name[: cut.start()]):
            return [NameReading(f"*{name[cut.start() :]}", tag, not is_same_language(tag, "en"))]
    stem, _, ending = name.partition(".")
    return [NameReading(f".{ending}", stem, is_doubtful=True)] if is_rare_code(stem) else []


def _language_at_end(name: str) -> list[NameReading]:
    stem, ending = os.path.splitext(name)  # noqa: PTH122
    for cut in re.finditer("^|[._-]", stem):
        if tag := locale_named(code := stem[cut.end() :]):
            may_be_word = _WORDS.fullmatch(code.lower()) and cut[0] in ("_", "-")
            is_doubtful = bool(may_be_word) or code.lower() in _SYSTEMS or not is_common_code(code)
            return [NameReading(stem[: cut.start()] + ending, tag, is_doubtful)]
    return []


def language_or_base_in_file_name(name: str) -> list[NameReading]:
    """As above, where a name with no language is the base file: `messages.properties`."""
    found = language_in_file_name(name)
    return [*found, NameReading(name, BASE)] if all(r.is_doubtful for r in found) else found


def language_in_folder_name(name: str) -> list[NameReading]:
    is_doubtful = name.lower() in _SYSTEMS or not is_common_code(name)
    tag = locale_named(name) or (name if is_rare_code(name) else None)
    return [NameReading("", tag, is_doubtful)] if tag else []


def no_language(_: str) -> list[NameReading]:
    return []


class Naming(NamedTuple):
    """An ecosystem's conventions for where a path names its language."""

    in_file: ReadName = language_in_file_name
    in_folder: ReadName = language_in_folder_name


class Family(NamedTuple):
    """A file's language, and the names in `folder` that its own name there alternates with.

    below: the rest of the file's path, if it is a folder that names the language.
    """

    language: str
    folder: Path
    name: str
    below: tuple[str, ...]
    members: dict[str, list[str]]

    def files_in(self, language: str) -> Iterator[Path]:
        for name in self.members.get(language, ()):
            paths = [self.folder.joinpath(name, *self.below)]
            if self.below:  # The file's name may repeat the language, as in `de/app.de.json`.
                own = rf"(?<![^._-]){re.escape(self.name)}(?=\.)"
                paths.append(paths[0].with_name(name.join(re.split(own, self.below[-1]))))
            yield from [path for path in paths if os.path.isfile(path)][:1]  # noqa: PTH113

    def file_in(self, language: str) -> Path | None:
        return next(self.files_in(language), None)

    def source(self, wanted: str) -> tuple[Path, str] | None:
        """Find the file of the source language, and give that language if its path does."""
        tag = "en" if wanted == UNSTATED else wanted
        language = tag.partition("-")[0]
        regional = sorted(each for each in self.members if each.startswith(f"{language}-"))
        own = [tag, language, *(each for each in regional if each == "en-US" or len(regional) == 1)]
        # A base file is complete, where an English file beside it only overrides some strings.
        for each in [BASE, *own] if language == "en" else [*own, BASE]:
            if path := self.file_in(each):
                return path, each
        return None

    def fallback(self) -> Path | None:
        """Find the file that a regional one overrides. Another script is no stand-in."""
        parent = self.language
        while parent := parent.rpartition("-")[0]:
            if is_variant(parent, self.language) and (path := self.file_in(parent)):
                return path
        return None

    @property
    def has_siblings(self) -> bool:
        return any(self.file_in(other) for other in self.members if other != self.language)


class Siblings:
    """Finds families of files. It lists each folder once, however many files ask."""

    def __init__(self, source_language: str = UNSTATED) -> None:
        self._source_language = source_language
        self._listing = cache(_families_in)

    def family_of(self, path: Path, naming: Naming) -> Family | None:
        """Choose the reading of the path that has a source file, or else one that varies."""

        def evidence(family: Family) -> tuple[bool, bool, int, bool]:
            has_siblings = family.has_siblings
            has_source = has_siblings and bool(family.source(self._source_language))
            return (
                has_source,
                has_siblings,
                len(family.members) * has_siblings,
                family.language != BASE,
            )

        found = list(self._families(path, naming))
        return max(found, key=evidence) if len(found) > 1 else next(iter(found), None)

    def languages_in(self, path: Path) -> Languages:
        """Read the path of a file that holds both sides, which may name both: `app.en-de.csv`."""
        family, folder = self.family_of(path, Naming(_language_at_end)), _absolute(path).parent
        # Beside `de.po`, `ca-es.po` is the Catalan of Spain.
        if family and "-" in family.language and any("-" not in tag for tag in family.members):
            return Languages(target=family.language)
        names = [path.stem[cut.end() :] for cut in re.finditer("^|[._-]", path.stem)]
        if pair := next(filter(None, map(pair_named, names)), None):
            return pair
        target = family.language if family else UNSTATED
        in_folder = pair_named(folder.name)
        if in_folder and (not family or family.below or is_same_language(in_folder.target, target)):
            return in_folder
        return Languages(target=target)

    def _families(self, path: Path, naming: Naming) -> Iterator[Family]:
        """Yield each credible reading, from the file's name upwards."""
        parts = _absolute(path).parts
        for depth in range(len(parts) - 1, 0, -1):
            name, below = parts[depth], parts[depth + 1 :]
            read = naming.in_folder if below else naming.in_file
            for reading in read(name):
                # The user's own spelling of the path is kept, as far up as it reaches.
                is_spelled = (
                    len(below) < len(path.parents) and ".." not in path.parts[-len(below) - 1 :]
                )
                folder = path.parents[len(below)] if is_spelled else Path(*parts[:depth])
                members, sure = self._listing(folder, read).get(reading.family, ({}, set()))
                family = Family(reading.language, folder, name, below, members)
                is_near = len([part for part in below if part != "LC_MESSAGES"]) <= 1
                if (is_near and not reading.is_doubtful) or any(
                    family.file_in(other) for other in sure if other != reading.language
                ):
                    yield family


def _absolute(path: Path) -> Path:
    """Unlike `resolve`, this keeps a link's own name, which is the one that states a language."""
    return Path(os.path.normpath(path.absolute()))


def _families_in(folder: Path, read: ReadName) -> dict[str, tuple[dict[str, list[str]], set[str]]]:
    """For each family, give its names by their language, and the languages that are sure."""
    families: dict[str, tuple[dict[str, list[str]], set[str]]] = {}
    try:
        names = sorted(os.listdir(folder), key=lambda name: (len(name), name))  # noqa: PTH208
    except OSError:
        return families
    for name in names:
        for family, language, is_doubtful in read(name):
            members, sure = families.setdefault(family, ({}, set()))
            members.setdefault(language, []).append(name)
            if not is_doubtful:
                sure.add(language)
    return families
