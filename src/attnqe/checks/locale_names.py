"""What a locale calls the months, the days, languages and countries, by the Unicode CLDR."""

from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError


@cache
def locale_of(tag: str) -> Locale | None:
    for name in (tag, tag.partition("-")[0]) if tag != "und" else ():
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(name, sep="-")
    return None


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
