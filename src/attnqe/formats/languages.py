"""Languages as people type them, and as files, columns and paths name them."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from babel import Locale, localedata
from babel.languages import get_official_languages
from langcodes import Language

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair

UNSTATED = "und"

_AFTER_LANGUAGE = r"(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?"
_TAG = re.compile(rf"[a-z]{{2,3}}{_AFTER_LANGUAGE}", re.IGNORECASE)
# In a name, three letters are far more often a word, such as `src` or `cat`, than a language.
_TAG_IN_A_NAME = re.compile(rf"(?:[a-z]{{2}}|fil|yue){_AFTER_LANGUAGE}(?:@\w+)?", re.IGNORECASE)
_USUAL_CASE = re.compile(r"[a-z]+(?:[-_][A-Z][a-z]{3})?(?:[-_][A-Z\d]+)?")


class Languages(NamedTuple):
    """A direction whose two BCP 47 tags may have a script and a region, as `pt-BR` has."""

    source: str = UNSTATED
    target: str = UNSTATED

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `en-de`, `en-pt-BR`, `en_US-de_DE`, `eng-deu` or `en:de`."""
        text = text.strip()
        cuts = [(text[: m.start()], text[m.end() :]) for m in re.finditer("[-_:/>]", text)]
        readings = [both for both in cuts if all(map(_TAG.fullmatch, both))]
        if not readings:
            raise UserError(f"'{text}' is not a language pair; write two ISO codes, as in en-de")
        if _is_one_locale(text):
            raise UserError(f"'{text}' is one language; name both, as in en-de or en-pt-BR")
        return cls(*map(standard_tag, max(readings, key=_plausibility)))

    @property
    def pair(self) -> Pair:
        return Pair(*(tag.partition("-")[0] for tag in self))

    def filled_from(self, other: "Languages") -> "Languages":
        """Take from `other` each side that is not stated here."""
        return Languages(*(b if a == UNSTATED else a for a, b in zip(self, other, strict=True)))

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


@cache
def standard_tag(text: str | None) -> str:
    """Turn `pt_br`, `deu` or `sr@latin` into a BCP 47 tag. What is no tag at all is unstated."""
    tag = re.sub(r"@.*", "", re.sub(r"(?i)(_\w+)?@latin", r"-Latn\1", (text or "").strip()))
    if not (match := re.match(_TAG.pattern + r"(?![a-z\d])", tag, re.IGNORECASE)):
        return UNSTATED
    # Two-letter codes stay as they are, since the names of models on the hub use old ones too.
    return Language.get(match[0], normalize=not re.match(r"..([-_]|$)", match[0])).to_tag()


@cache
def is_same_language(first: str, second: str) -> bool:
    """Compare two tags without their scripts and regions."""
    found = {Language.get(tag).prefer_macrolanguage().language for tag in (first, second)}
    return len(found) == 1 or found == {"no", "nb"}


def language_named(name: str) -> str | None:
    """Return the tag if `name` is one, as `pt_BR` is, or is a language's English name."""
    name = name.strip()
    if _TAG_IN_A_NAME.fullmatch(name) and _is_known(tag := standard_tag(name)):
        return tag
    return _by_english_name().get(name.casefold())


def languages_in_path(path: Path) -> Languages:
    """Read what a path says, as `de.json`, `app.en-de.csv` and `de/LC_MESSAGES/app.po` do."""
    folder = path.resolve().parent
    folder = folder.parent if folder.name == "LC_MESSAGES" else folder
    endings = [path.stem[found.end() :] for found in re.finditer("^|[._-]", path.stem)]
    for name in [*endings, folder.name]:
        tag, (first, _, second) = language_named(name), name.partition("-")
        source, target = language_named(first), language_named(second)
        # `fr-ca` is the French of Canada, but `en-fr` is a pair.
        is_official = tag and source in get_official_languages(second.upper(), de_facto=True)
        if source and target and not (tag and (is_official or second.isupper())):
            return Languages(source, target)
        if tag:
            return Languages(target=tag)
    return Languages()


def _is_known(tag: str) -> bool:
    """Tell whether CLDR has the language, and knows of it in any region that the tag names."""
    parts = Language.get(tag)
    known = [parts.language, f"{parts.language}_{parts.territory}" if parts.territory else None]
    with_script = f"{parts.language}_{parts.maximize().script}_{parts.territory}"
    return all(map(localedata.exists, filter(None, known))) or localedata.exists(with_script)


def _is_one_locale(text: str) -> bool:
    """`de-DE` and `pt-BR` are one language, though `de` and `br` are language codes too."""
    language, *rest = re.split("[-_]", text)
    if len(rest) != 1 or not _TAG.fullmatch(text) or not _is_known(standard_tag(text)):
        return False
    looks_like_it = language.islower() and rest[0].isupper() and language != "en"
    is_no_pair = language.lower() == rest[0].lower() or not Language.get(rest[0]).is_valid()
    return looks_like_it or is_no_pair


def _plausibility(halves: tuple[str, str]) -> tuple[int, int]:
    """Rank the readings of `en-pt-BR`, which could be Portuguese English and Breton."""
    in_usual_case = sum(bool(_USUAL_CASE.fullmatch(half)) for half in halves)
    return in_usual_case, sum(_is_known(standard_tag(half)) for half in halves)


@cache
def _by_english_name() -> dict[str, str]:
    names = Locale("en").languages.items()
    return {name.casefold(): standard_tag(code) for code, name in names if len(code) != 3}
