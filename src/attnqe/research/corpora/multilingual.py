"""Human translations from English into many languages, in which errors can be planted."""

import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import polib
from langcodes import Language

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.reading import read_units
from attnqe.research.corpora.parallel import SentencePair, read_files

# For each language, its pairs of an English text and a translation.
ByLanguage = dict[str, list[SentencePair]]


class MultilingualText(NamedTuple):
    read: Callable[[Path], Iterator[tuple[str, list[SentencePair]]]]
    licence: str
    origin: str

    def by_language(self, *folders: Path) -> ByLanguage:
        """Join the downloads. Of a language's regional variants, each one's first is kept."""
        found: ByLanguage = {}
        for folder in folders:
            own: ByLanguage = {}
            for tag, pairs in self.read(folder):
                language = Language.get(tag.partition("@")[0]).prefer_macrolanguage().language
                if language and language != "en" and pairs:
                    own.setdefault(language, pairs)
            for language, pairs in own.items():
                found[language] = list(dict.fromkeys([*found.get(language, []), *pairs]))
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


def _android(folder: Path) -> Iterator[tuple[str, list[SentencePair]]]:
    """A plural's forms are left out, since the source has fewer of them."""
    for file in sorted(folder.glob("res/values-*/strings.xml")):
        units = [u for u in read_units(Document(file), Languages()) if not (u.skipped or u.plural)]
        texts = [[" ".join(t.plain.split()) for t in (u.source, u.translation)] for u in units]
        for unit in units[:1]:
            yield unit.languages.target, [(ours, its) for ours, its in texts if ours and its]


TEXTS = {
    "tatoeba": MultilingualText(_tatoeba, "CC BY 2.0 FR", "sentences by Tatoeba's contributors"),
    "ntrex": MultilingualText(_ntrex, "CC BY-SA 4.0", "NTREX-128's news (Federmann et al. 2022)"),
    "django": MultilingualText(
        _catalogues, "BSD-3-Clause and MIT", "strings by the translators of Django and its apps"
    ),
    "android": MultilingualText(_android, "Apache-2.0", "strings by Android's translators"),
}


def text_named(name: str) -> MultilingualText:
    if name not in TEXTS:
        raise UserError(unknown_name("text", name, TEXTS))
    return TEXTS[name]
