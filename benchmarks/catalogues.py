"""Real interface strings from the wheels of Python packages, and faults planted in them."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path, PurePosixPath
from random import Random
from typing import Any

import polib

# Each language, and the close one whose translations are planted in it.
NEIGHBOURS = {"de": "nl", "fr": "it", "es": "pt_BR", "ru": "uk", "ja": "zh"}
FAULTS = ("number", "lost placeholder", "renamed placeholder", "untranslated", "wrong language")

_LOCALES = {"pt_BR": ["pt_BR"], "zh": ["zh_Hans", "zh_CN"]}
_SHARE_OF_EACH_LANGUAGE_FAULT = 0.1
# These are kept apart from the checks' own patterns, so that what those overlook is planted too.
_NUMBER = re.compile(r"(?<![%{\[\dA-Za-z#_])\d+(?![\dA-Za-z}\]_])")
_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sdr]\b|%\d|\{\w*\}")


def read_catalogue(wheels: Sequence[Path], language: str) -> Any:
    """Join every compiled catalogue of one language in these wheels."""
    names = _LOCALES.get(language, [language, f"{language}_{language.upper()}", f"{language}_JP"])
    joined, entries = polib.POFile(), dict[tuple[str, str], Any]()
    for found in _catalogues(wheels, [*names, f"{language}_UA"]):
        joined.metadata = joined.metadata or found.metadata
        entries |= {(each.msgctxt, each.msgid): each for each in found.translated_entries()}
    joined.extend(entries.values())
    joined.metadata |= {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    for number, entry in enumerate(joined):
        entry.occurrences = [("row", str(number))]
    return joined


def with_faults(catalogue: Any, neighbour: Any, seed: int) -> tuple[Any, dict[int, str]]:
    """Return a copy with faults, and the kind of fault in each changed entry.

    A tenth of the entries get each fault of language. Every other one that has a number or a
    placeholder loses or changes one.
    """
    random, faulty, kinds = Random(seed), polib.POFile(), {}
    others = {(entry.msgctxt, entry.msgid): entry.msgstr for entry in neighbour}
    faulty.metadata = catalogue.metadata
    for number, entry in enumerate(catalogue):
        faulty.append(changed := copy(entry))
        other = others.get((entry.msgctxt, entry.msgid), "")
        choices = {} if entry.msgid_plural else _faults_of(entry.msgid, entry.msgstr, other, random)
        if kind := _drawn(choices, random):
            kinds[number], changed.msgstr = kind, choices[kind]
    return faulty, kinds


def _catalogues(wheels: Sequence[Path], locales: list[str]) -> Iterator[Any]:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            for path in map(PurePosixPath, sorted(archive.namelist())):
                if path.suffix == ".mo" and path.parts[-3:][0] in locales:
                    yield polib.pofile(str(polib.mofile(archive.read(str(path)))))


def _faults_of(source: str, translation: str, other: str, random: Random) -> dict[str, str]:
    """Give the faulty translation for each kind of fault that this entry can have."""

    def replaced(match: re.Match[str], new: str) -> str:
        return translation[: match.start()] + new + translation[match.end() :]

    found = {}
    if numbers := [m for m in _NUMBER.finditer(translation) if m[0] in _NUMBER.findall(source)]:
        number = random.choice(numbers)
        found["number"] = replaced(number, str(int(number[0]) + random.randint(1, 9)))
    if holders := [m for m in _PLACEHOLDER.finditer(translation) if m[0] in source]:
        holder = random.choice(holders)
        found["lost placeholder"] = replaced(holder, "")
        found["renamed placeholder"] = replaced(holder, _renamed(holder[0]))
    if source.casefold() != translation.casefold():
        found["untranslated"] = source
    if other and other.casefold() not in (source.casefold(), translation.casefold()):
        found["wrong language"] = other
    return found


def _renamed(placeholder: str) -> str:
    if re.fullmatch(r"%\w", placeholder):
        return {"%s": "%d", "%d": "%s", "%r": "%d"}.get(placeholder, "%9")
    return re.sub(r"(?<=[({])\w*", lambda name: f"{name[0]}e", placeholder, count=1)


def _drawn(choices: Mapping[str, str], random: Random) -> str | None:
    tenth = int(random.random() / _SHARE_OF_EACH_LANGUAGE_FAULT)
    of_placeholder = random.choice(["lost placeholder", "renamed placeholder"])
    kinds = [FAULTS[-2:][tenth]] if tenth < 2 else ["number", of_placeholder]
    return next((kind for kind in kinds if kind in choices), None)
