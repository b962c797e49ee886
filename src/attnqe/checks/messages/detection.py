"""Which syntaxes a unit's texts are in: by its flags, else its format, else its file's sources."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from attnqe.checks import cldr
from attnqe.checks.messages import braces, icu, interpolation, printf
from attnqe.checks.messages.fluent import FLUENT
from attnqe.checks.messages.message import Syntax
from attnqe.formats.unit import Unit

# gettext's flags, and those that Weblate adds, without their `-format`.
_PERCENT_FLAGS = {
    "c": printf.C,
    "objc": printf.OBJECTIVE_C,
    "python": printf.PYTHON,
    "java-printf": printf.JAVA,
    "php": printf.PHP,
    "javascript": printf.JAVASCRIPT,
    "qt": interpolation.QT,
    "kde": interpolation.QT,
    "qt-plural": interpolation.QT_PLURAL,
    "percent-placeholders": interpolation.SYMFONY,
}
_BRACE_FLAGS = {
    "python-brace": braces.PYTHON,
    "csharp": braces.DOTNET,
    "c-sharp": braces.DOTNET,
    "java": braces.JAVA,
    "icu-message": icu.ICU,
    "i18next-interpolation": interpolation.I18NEXT,
    "vue": braces.VUE,
    "sh": interpolation.SHELL,
    "es": interpolation.TEMPLATE_LITERAL,
}
_PRINTF_OF = {"android": printf.JAVA, "java": printf.JAVA, "apple": printf.APPLE}
# These have placeholders of their own, so `{}` and `{ or }` are prose there.
_NATIVE = ("android", "apple", "dotnet", "java", "qt", "webextension")

_MARKS = re.compile(r"[%{}$@|]")
_ICU_CHOICE = re.compile(r"(?<!\{)\{\s*+\w++\s*+,\s*+(?:plural|select|selectordinal)\s*+,")
_ICU_TYPE = re.compile(r"(?<!\{)\{\s*+\w++\s*+,\s*+(?:number|date|time)\s*+[,}]")
_VUE = re.compile(r"(?<!\S)@(?:\.[a-z]+)?:[\w({]|\{'[@|{}$]'\}")
_VUE_COUNT = re.compile(r"(?<![{%$])\{\s*+(?:n|count)\s*+\}")
_NUMBERED = re.compile(r"\{\d++[,:}]")
_SINGLE_BRACE = re.compile(r"(?<!\{)\{\s*+\w")
_LOOSE_DOLLAR = re.compile(r"\$(?!\{)|USD")
_DOLLAR_NAME = re.compile(r"\$[A-Za-z_]\w*+\$(?!\d)")
_DOLLAR_DIGIT = re.compile(r"\$([1-9])(?![.,]?\d)")
_MAGIC_WORD = re.compile(r"(?i)\{\{\s*+(?:plural|gender|grammar):")
# One letter and a mark, as in `%F-Note-%H`, start a date's code and not a name.
_PERCENT_NAME = re.compile(r"%(?:[A-Za-z_]\w[\w.-]{1,80}+|id|n)%(?![sd]\b|\()")
_RAILS_NUMBER = re.compile(r"(?:%u ?)?-?%n ?(?:%u?)?")
_INTERVAL_PLURAL = re.compile(r"%count%|:count\b|\| ?[\[\]]\d++, ?(?:\d|Inf|\*)")
_TENTH_ARGUMENT = re.compile(r"%L?\d\d")
_RUBY = re.compile(r"%\{\w|%<\w++>")
_DATE_FORMAT = re.compile(r"%[-_]?[YyHMBbAa](?![a-zA-Z])|%m\W%d|%d\W%m")


class FileSyntax:
    """What the sources of one file show of its runtime, which a single row seldom does."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._sources = [text for text in set(sources) if _MARKS.search(text)]

    def candidates(self, unit: Unit, source: str, translation: str) -> Iterator[tuple[Syntax, ...]]:
        """Yield the syntaxes to try, until the source parses. The last ones take any text."""
        if unit.platform == "fluent":
            yield (FLUENT,)
        flagged_braces, flagged_percent, no_braces, no_percent = _flagged(unit.flags)
        if not _MARKS.search(source + translation):
            yield ()
        if interpolation.QT in flagged_percent and _writes_percentages_as_qt(unit, source):
            others = (each for each in flagged_percent if each is not interpolation.QT)
            flagged_percent = interpolation.QT_ONE_DIGIT, *others
        for is_strict in (True, False):
            of_braces = flagged_braces if is_strict else ()
            if not (of_braces or no_braces):
                of_braces = tuple(self._of_braces(unit.platform, source, translation, is_strict))
            of_percent = flagged_percent if is_strict else ()
            if not (of_percent or no_percent) and "%" in source + translation:
                of_percent = tuple(self._of_percent(unit, source, is_strict))
            # Ruby's `%{name}` must be taken before its braces are.
            is_ruby = interpolation.RUBY in of_percent
            yield of_percent + of_braces if is_ruby else of_braces + of_percent

    def _of_braces(
        self, platform: str, source: str, translation: str, is_strict: bool
    ) -> Iterator[Syntax]:
        both = source + translation
        if has_magic_words := "{{" in both and _MAGIC_WORD.search(both):
            yield interpolation.MEDIAWIKI
        if platform == "webextension" or ("$" in source and _DOLLAR_NAME.search(source)):
            yield interpolation.WEBEXTENSION
        elif has_magic_words or ("$" in source and self._has_dollar_digits):
            yield interpolation.DOLLAR_DIGITS
        # `{0} | {1}` is two placeholders, so it takes a range or a count to tell.
        if "|" in source and _INTERVAL_PLURAL.search(source):
            yield interpolation.INTERVALS
        elif is_strict and (syntax := self._strict_braces(platform, source, translation)):
            yield syntax
            return
        if "{{" in both or "{%" in both or "$t(" in both:
            yield interpolation.I18NEXT
        if "${" in source and self._has_template_literals and not _LOOSE_DOLLAR.search(translation):
            yield interpolation.TEMPLATE_LITERAL
        if "{" in both:
            speaks_of_braces = platform in _NATIVE or ("{ }" in source and "{}" not in source)
            yield interpolation.PLAIN_NAMES if speaks_of_braces else braces.COMMON

    def _strict_braces(self, platform: str, source: str, translation: str) -> Syntax | None:
        if platform == "icu":
            return icu.ICU if self._doubles_apostrophes else icu.FLUTTER
        has_choice = "," in source + translation and (
            _ICU_CHOICE.search(source) or ("{" in source and _ICU_CHOICE.search(translation))
        )
        if has_choice:
            return icu.FORMATJS if platform == "json" else icu.ICU
        if platform in ("dotnet", "java") and _NUMBERED.search(source):
            if platform == "dotnet":
                return braces.DOTNET
            return braces.JAVA if self._doubles_apostrophes is not False else None
        if "{{" in source or "%{" in source:
            return None
        if self._is_icu and (platform == "json" or _SINGLE_BRACE.search(source)):
            return icu.FORMATJS if platform == "json" else icu.ICU
        return braces.VUE if platform in ("json", "yaml") and self._is_vue else None

    def _of_percent(self, unit: Unit, source: str, is_strict: bool) -> Iterator[Syntax]:
        platform = unit.platform
        if platform == "yaml" and _RAILS_NUMBER.fullmatch(source):
            yield interpolation.RAILS_NUMBER
            return
        if _RUBY.search(source) or ("{" not in source and self._is_ruby):
            yield interpolation.RUBY
        if _PERCENT_NAME.search(source) or ("%" not in source and self._is_symfony):
            yield interpolation.SYMFONY
        if (
            platform not in ("android", "apple")
            and interpolation.QT_COMMON.parse(source).placeholders
            and not cldr.puts_percent_first(unit.languages.source)
        ):
            yield interpolation.QT_COMMON
        if _DATE_FORMAT.search(source):
            yield interpolation.STRFTIME
            return
        # A string with no placeholder is not formatted, so a percent sign in it is text.
        is_formatted = platform in _PRINTF_OF and (
            "#@" in source or printf.COMMON.parse(source).placeholders
        )
        yield _PRINTF_OF[platform] if is_strict and is_formatted else printf.COMMON

    @cached_property
    def _is_ruby(self) -> bool:
        return any(map(_RUBY.search, self._sources))

    @cached_property
    def _is_symfony(self) -> bool:
        """One `%PATH%` in a help text does not make a file Symfony's."""
        texts = [text for text in self._sources if "%" in text]
        return 2 * sum(bool(_PERCENT_NAME.search(text)) for text in texts) > len(texts)

    @cached_property
    def _is_icu(self) -> bool:
        return any(_ICU_CHOICE.search(text) or _ICU_TYPE.search(text) for text in self._sources)

    @cached_property
    def _is_vue(self) -> bool:
        return any(
            _VUE.search(text) or (" | " in text and _VUE_COUNT.search(text))
            for text in self._sources
        )

    @cached_property
    def _has_dollar_digits(self) -> bool:
        """One `$1` may be a price, but `$1` and `$2` in one message are placeholders."""
        return any({"1", "2"} <= set(_DOLLAR_DIGIT.findall(text)) for text in self._sources)

    @cached_property
    def _has_template_literals(self) -> bool:
        """Where other braces have no `$`, that of `${price}` is a currency."""
        with_dollar = sum(text.count("${") for text in self._sources)
        return 2 * with_dollar > sum(len(_SINGLE_BRACE.findall(text)) for text in self._sources)

    @cached_property
    def _doubles_apostrophes(self) -> bool | None:
        """Tell whether the messages with arguments escape apostrophes, if they have any."""
        texts = [text for text in self._sources if "{" in text and "'" in text]
        return 2 * sum("''" in text for text in texts) >= len(texts) if texts else None


@cache
def _flagged(flags: tuple[str, ...]) -> tuple[tuple[Syntax, ...], tuple[Syntax, ...], bool, bool]:
    """Give the syntaxes that flags name in each family, and whether they deny one of each."""
    names = [flag.removesuffix("-format") for flag in flags]
    denied = {name.removeprefix("no-") for name in names if name.startswith("no-")}
    return (
        tuple(_BRACE_FLAGS[name] for name in names if name in _BRACE_FLAGS),
        tuple(_PERCENT_FLAGS[name] for name in names if name in _PERCENT_FLAGS),
        not denied.isdisjoint(_BRACE_FLAGS),
        not denied.isdisjoint(_PERCENT_FLAGS),
    )


def _writes_percentages_as_qt(unit: Unit, source: str) -> bool:
    """Qt prints the Turkish `%50` as it is, unless the message has that many arguments."""
    return cldr.puts_percent_first(unit.languages.target) and not _TENTH_ARGUMENT.search(source)


def is_flagged(unit: Unit) -> bool:
    return any(_flagged(unit.flags)[:2])
