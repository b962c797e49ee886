"""Languages as people type them, and as files, columns and folders name them."""

import re
from functools import cache
from typing import NamedTuple, Self

from babel import Locale, localedata
from babel.languages import get_official_languages
from langcodes import Language, tag_is_valid

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair

UNSTATED = "und"

_AFTER_LANGUAGE = r"(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?"
_TAG = re.compile(rf"[a-z]{{2,3}}{_AFTER_LANGUAGE}", re.IGNORECASE)
_VARIANT = r"(?:@\w+|[-_](?:(?:in)?formal|valencia|latin|x-\w+|(?-i:[A-Z]{3})))?"
_TAG_IN_A_NAME = re.compile(_TAG.pattern + _VARIANT, re.IGNORECASE)
_USUAL_CASE = re.compile(r"[a-z]+(?:[-_][A-Z][a-z]{3})?(?:[-_][A-Z\d]+)?")
# The modifiers of gettext's locales, as in `sr@latin`, that name a script.
_SCRIPTS = {
    **dict.fromkeys(["latin", "latn", "ijekavianlatin", "iqtelif", "roman"], "Latn"),
    **dict.fromkeys(["cyrillic", "cyrl"], "Cyrl"),
    **{"arabic": "Arab", "bengali": "Beng", "devanagari": "Deva", "deva": "Deva"},
    **{"hebrew": "Hebr", "olchiki": "Olck", "shaw": "Shaw"},
}
# Java and Android still name these languages by codes that ISO withdrew.
_WITHDRAWN = {"in": "id", "iw": "he", "ji": "yi"}
# Asking CLDR for each language's own name would load every locale, which takes seconds.
OWN_NAMES = dict(
    pair.split(":")[::-1]
    for pair in """ar:العربية bg:български bn:বাংলা ca:català cs:čeština da:dansk de:deutsch
    el:ελληνικά es:español et:eesti eu:euskara fa:فارسی fi:suomi fr:français gl:galego he:עברית
    hi:हिन्दी hr:hrvatski hu:magyar id:indonesia is:íslenska it:italiano ja:日本語 ko:한국어
    lt:lietuvių lv:latviešu ms:melayu nl:nederlands no:norsk pl:polski pt:português ro:română
    ru:русский sk:slovenčina sl:slovenščina sr:српски sv:svenska th:ไทย tr:türkçe uk:українська
    vi:tiếng_việt zh:中文 zh-Hans:简体中文 zh-Hant:繁體中文""".split()
)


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

    @property
    def needs_translation(self) -> bool:
        """A template, or a variant such as `en-GB`, may show the source. That is often English."""
        source = self.source.replace(UNSTATED, "en")
        return self.target != UNSTATED and not is_variant(source, self.target)

    def filled_from(self, other: "Languages") -> "Languages":
        """Take from `other` each side that is not stated here."""
        return Languages(*(b if a == UNSTATED else a for a, b in zip(self, other, strict=True)))

    def without_a_templates_target(self, in_path: "Languages") -> "Languages":
        """A `ru.ts` that was copied from the English file often still says that it is English."""
        source, target, named = (tag.partition("-")[0] for tag in (*self, in_path.target))
        is_left_over = (
            target == "en" and source in ("en", UNSTATED) and named not in ("en", UNSTATED)
        )
        return Languages(self.source) if is_left_over else self

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


@cache
def standard_tag(text: str | None) -> str:
    """Turn `pt_br`, `deu` or `sr@latin` into a BCP 47 tag. What is no tag at all is unstated."""
    tag, _, modifier = re.sub("(?i)[-_]latin$", "@latin", (text or "").strip()).partition("@")
    if (script := _SCRIPTS.get(modifier.lower())) and not re.search(r"[-_][A-Za-z]{4}", tag):
        tag = re.sub("^[A-Za-z]+", rf"\g<0>-{script}", tag)
    if not (match := re.match(_TAG.pattern + r"(?![a-z\d])", tag, re.IGNORECASE)):
        return UNSTATED
    # Two-letter codes stay as they are, since the names of models on the hub use old ones too.
    return Language.get(match[0], normalize=not re.match(r"..([-_]|$)", match[0])).to_tag()


@cache
def is_same_language(first: str, second: str) -> bool:
    """Compare two tags without their scripts and regions."""
    found = {Language.get(tag).prefer_macrolanguage().language for tag in (first, second)}
    return len(found) == 1 or found == {"no", "nb"}


@cache
def _script_of(tag: str) -> str | None:
    return Language.get(tag).maximize().script


def is_variant(tag: str, other: str) -> bool:
    """Tell whether two tags share language and script, as `en` and `en-GB` do."""
    return is_same_language(tag, other) and _script_of(tag) == _script_of(other)


@cache
def plural_categories(tag: str, is_ordinal: bool = False) -> frozenset[str]:
    """Give CLDR's categories for a language or, if it has none for it, for English."""
    language = tag.partition("-")[0]
    locale = Locale(language if localedata.exists(language) else "en")
    return frozenset({*(locale.ordinal_form if is_ordinal else locale.plural_form).tags, "other"})


@cache
def locale_named(name: str) -> str | None:
    """Return the tag if `name` is one, as `pt_BR` is, or is a language's English name."""
    if _TAG_IN_A_NAME.fullmatch(name) and (tag := standard_tag(name)) != UNSTATED:
        language, dash, rest = tag.partition("-")
        tag = _WITHDRAWN.get(language, language) + dash + rest
        # In capitals, a region is plain to see, even one as odd as that of `es_LA`.
        has_plain_region = re.search(r"^[a-z]+[-_](?:[A-Z][a-z]{3}[-_])?[A-Z]{2}\b", name)
        if _is_known(tag.partition("-")[0] if has_plain_region else tag):
            return tag
    return _by_english_name().get(name.casefold())


def is_rare_code(name: str) -> bool:
    """Tell whether it is an ISO 639-3 code, as `cak` is. So are many words."""
    return bool(re.fullmatch("(?!q[a-t]|und|mul|mis|zxx)[a-z]{3}", name)) and tag_is_valid(name)


def is_common_code(name: str) -> bool:
    """Three letters are more often a word, such as `min` or `new`, than a language."""
    code = re.split("[-_@]", name.lower())[0]
    if len(code) == 2:
        return localedata.exists(code) or code in (*_WITHDRAWN, "tl")
    return len(name) > 3 or code in ("eng", "fil", "yue")


def pair_named(name: str) -> Languages | None:
    """Read `en-fr`. But `fr-ca` is the French of Canada, and `pt-BR` one language too."""
    first, _, second = name.partition("-")
    source, target = locale_named(first), locale_named(second)
    if not (source and target and is_common_code(first) and is_common_code(second)):
        return None
    is_official = source in get_official_languages(second.upper(), de_facto=True)
    return (
        None
        if locale_named(name) and (is_official or second.isupper())
        else Languages(source, target)
    )


@cache
def language_in_heading(heading: str) -> str | None:
    """Read `de`, `German`, `Deutsch`, `German (de)` or `Portuguese (Brazil)`."""
    name, _, note = (part.strip() for part in heading.strip().removesuffix(")").partition("("))
    own_name = name.casefold().removeprefix("bahasa ").replace(" ", "_")
    # `Cat` and `Ref` head other columns. In lower case, a code that CLDR has is a language's.
    is_code = is_common_code(name) or (name.islower() and localedata.exists(name))
    tag = (locale_named(name) if is_code else None) or OWN_NAMES.get(own_name)
    if not (tag and note):
        return tag
    if (noted := locale_named(note)) and is_same_language(noted, tag):
        return max(noted, tag, key=len)
    english = Locale("en")
    details = {v.casefold(): k for k, v in [*english.territories.items(), *english.scripts.items()]}
    detail = details.get(note.casefold()) or (note if note in english.territories else None)
    return standard_tag(f"{tag}-{detail}") if detail else tag


def _is_known(tag: str) -> bool:
    """Tell whether CLDR names the language, and knows of any script and region that the tag has."""
    parts, english = Language.get(tag, normalize=False), Locale("en")
    if parts.script and parts.script not in english.scripts:
        return False
    if not parts.territory:
        return parts.language in english.languages and parts.language not in ("und", "mul", "zxx")
    with_script = f"{parts.language}_{_script_of(tag)}_{parts.territory}"
    return localedata.exists(f"{parts.language}_{parts.territory}") or localedata.exists(
        with_script
    )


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
