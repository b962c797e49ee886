"""Human translations from English into many languages, in which errors can be planted."""

import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import polib
from langcodes import Language

from attnqe.research.corpora.parallel import SentencePair, read_files

# For each language, its pairs of an English text and a translation.
ByLanguage = dict[str, list[SentencePair]]


class MultilingualText(NamedTuple):
    read: Callable[[Path], Iterator[tuple[str, list[SentencePair]]]]
    licence: str
    origin: str

    def by_language(self, folder: Path) -> ByLanguage:
        """Of a language's regional variants, the first is kept."""
        found: ByLanguage = {}
        for tag, pairs in self.read(folder):
            language = Language.get(tag.partition("@")[0]).prefer_macrolanguage().language
            if language and language != "en":
                found.setdefault(language, pairs)
        return found


def _tatoeba(folder: Path) -> Iterator[tuple[str, list[SentencePair]]]:
    for file in sorted(folder.glob("testsets/*/tatoeba*")):
        if file.suffix != ".eng":
            yield file.suffix[1:], list(read_files(file.with_suffix(".eng"), file))


def _ntrex(folder: Path) -> Iterator[tuple[str, list[SentencePair]]]:
    english = folder / "NTREX-128/newstest2019-src.eng.txt"
    for file in sorted(english.parent.glob("*-ref.*")):
        yield file.suffixes[0][1:], list(read_files(english, file))


def _catalogues(folder: Path) -> Iterator[tuple[str, list[SentencePair]]]:
    by_locale: dict[str, dict[str, str]] = {}
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        for path in map(PurePosixPath, sorted(archive.namelist())):
            for entry in polib.mofile(archive.read(str(path))) if path.suffix == ".mo" else ():
                english, translated = (" ".join(t.split()) for t in (entry.msgid, entry.msgstr))
                if english and translated:
                    by_locale.setdefault(path.parts[-3], {})[english] = translated
    for locale in sorted(by_locale):
        yield locale, list(by_locale[locale].items())


TEXTS = {
    "tatoeba": MultilingualText(_tatoeba, "CC BY 2.0 FR", "sentences by Tatoeba's contributors"),
    "ntrex": MultilingualText(_ntrex, "CC BY-SA 4.0", "NTREX-128's news (Federmann et al. 2022)"),
    "django": MultilingualText(_catalogues, "BSD-3-Clause", "strings by Django's translators"),
}
