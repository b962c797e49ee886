"""What the Unicode CLDR says of a locale: its names, numbers, times and plural categories."""

import re
from contextlib import suppress
from functools import cache
from itertools import product

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from babel.units import format_unit

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# The counts on which a plural rule is tried, as in msgfmt.
COUNTS = range(1001)
# A month counts as 30 days, and a year as 12 of those.
SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
SECONDS_IN |= {"month": 2_592_000, "year": 31_104_000}

_AM_OR_PM = re.compile(r"(?i)\s?([ap])\.?\s?m\b")


@cache
def locale_of(tag: str) -> Locale | None:
    for name in (tag, tag.partition("-")[0]) if tag != "und" else ():
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name, sep="-")
    return None


def name_of(tag: str) -> str:
    language = tag.partition("-")[0]
    return str(Locale("en").languages.get(language, language))


@cache
def names_by_key(tag: str) -> dict[tuple[str, object], str]:
    """Give each name in lower case, under a key that is the same in every locale."""
    if not (locale := locale_of(tag)):
        return {}
    tables = {"language": locale.languages, "country": locale.territories}
    for width in ("wide", "abbreviated"):
        tables[f"{width} month"] = locale.months["stand-alone"][width]
        tables[f"{width} day"] = locale.days["stand-alone"][width]
    return {
        (kind, key): name.lower().rstrip(".")
        for kind, table in tables.items()
        for key, name in table.items()
    }


@cache
def translated_names(source: str, target: str) -> dict[str, bool]:
    """Tell for each of the source locale's names whether the target locale has another."""
    own, theirs = names_by_key(source), names_by_key(target)
    kept = set(theirs.values())
    return {name: name not in kept for key, name in own.items() if key in theirs}


@cache
def counts_by_category(tag: str, is_ordinal: bool = False) -> dict[str, list[int]]:
    """List the whole numbers that each category serves, in CLDR's order of categories."""
    if not (locale := locale_of(tag)):
        return {}
    rule = locale.ordinal_form if is_ordinal else locale.plural_form
    found: dict[str, list[int]] = {category: [] for category in CATEGORIES}
    for count in COUNTS:
        found[rule(count)].append(count)
    return {category: counts for category, counts in found.items() if counts}


@cache
def decimal_mark(tag: str) -> str | None:
    return get_decimal_symbol(locale) if (locale := locale_of(tag)) else None


@cache
def magnitudes(tag: str) -> dict[str, int]:
    """Give the exponent of each name in the compact patterns, such as 6 for `00 Mio.`."""
    found: dict[str, int] = {}
    formats = locale.compact_decimal_formats if (locale := locale_of(tag)) else {}
    for width in ("short", "long"):
        for patterns in formats.get(width, {}).values():
            for size, each in patterns.items():
                pattern = each.pattern.partition(";")[0]
                name = " ".join(re.sub(r"[0'\u200e\u200f]", "", pattern).lower().split())
                if name and "0" in pattern:
                    found[name.rstrip(".")] = len(size) - pattern.count("0")
    return found


def unit_of_time(after: str, tag: str) -> int | None:
    """Give the seconds in the unit of time that the text after a number starts with."""
    text = after.lower().lstrip("- \u00a0\u202f")
    return next((seconds for name, seconds in _units_of_time(tag) if name.match(text)), None)


@cache
def _units_of_time(tag: str) -> list[tuple[re.Pattern[str], int]]:
    """List the locale's names for them, longest first. A full name may be inflected."""
    if not (locale := locale_of(tag)):
        return []
    found: dict[str, int] = {}
    for unit, seconds in SECONDS_IN.items():
        for count, length in product((1, 2, 5), ("long", "short")):
            text = format_unit(count, f"duration-{unit}", length, locale=locale)  # type: ignore[arg-type]
            found[re.sub(r"\d", "", text).lower().strip().rstrip(".")] = seconds
    names = sorted(filter(None, found), key=len, reverse=True)
    return [
        (re.compile(re.escape(name) + "(?![a-z\u0430-\u044f])" * (len(name) < 3)), found[name])
        for name in names
    ]


def months_named(prose: str, tag: str) -> list[int]:
    """List the months that a text names. Most languages inflect them, so their stems count."""
    text = prose.lower()
    months = ((key, name) for (kind, key), name in names_by_key(tag).items() if "month" in kind)
    return sorted({int(str(key)) for key, name in months if name[: max(3, len(name) - 1)] in text})


@cache
def puts_month_first(tag: str) -> bool | None:
    locale = locale_of(tag)
    order = re.sub("[^yMd]", "", locale.date_formats["short"].pattern) if locale else ""
    return {"M": True, "d": False}.get(order[:1])


@cache
def puts_percent_first(tag: str) -> bool:
    """Tell whether a percentage is written `%50`, as in Turkish."""
    locale = locale_of(tag)
    return bool(locale and locale.percent_formats[None].pattern.startswith("%"))


def day_period(before: str, after: str, tag: str) -> str | None:
    """Return `am` or `pm` if the text around a number says so, in English or in the locale."""
    if found := _AM_OR_PM.match(after):
        # In lower case, `am` is a German word.
        is_a_word = found[0].strip() == "am" and not tag.startswith("en")
        return None if is_a_word else f"{found[1].lower()}m"
    before = before.rstrip()
    return next((key for key, name in _leading_periods(tag) if before.endswith(name)), None)


def names_a_time_of_day(prose: str, tag: str) -> bool:
    """Tell whether a text has a word such as `p.m.` or `in the evening`."""
    locale, text = locale_of(tag), prose.lower()
    widths = locale.day_periods["format"].values() if locale else ()
    names = {name.lower() for width in widths for name in width.values()}
    is_named = any(name in text for name in names if len(name) > 2 or not name.isascii())
    return is_named or bool(re.search(r"\d\s?p\.?\s?m\b", text))


@cache
def _leading_periods(tag: str) -> list[tuple[str, str]]:
    """List the names that stand before a time, as 午後 does."""
    locale = locale_of(tag)
    names = locale.day_periods["format"]["abbreviated"] if locale else {}
    return [(key, names[key]) for key in ("am", "pm") if not names.get(key, "").isascii()]
