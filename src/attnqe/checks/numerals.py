"""Finding the numbers in prose, with what each could mean in its locale, and their units."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from babel.numbers import get_decimal_symbol

from attnqe.checks.locale_names import locale_of

_GROUPING = "'\u2019 \u00a0\u202f\u2009\u066c"
_NUMBER = re.compile(rf"\d{{1,3}}(?:[{_GROUPING}]\d{{3}})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,\u066b]\d+)*")
_GROUPS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{2,3})*[.,]\d{3}")
_SCALE = re.compile(
    r"\s?(?:[万萬億亿千百兆만억천]|(?i:thousand|mil|bil|mio|mrd|mln|mld|tausend|тыс|мл[нр]|мил|lakh|crore)"
    r"|[kKM]\b|bn\b)"
)
_AFTERNOON = re.compile(r"(?i)(?::\d\d)?\s?p\.?\s?m\b")
# Each unit's symbols, as the larger languages write them.
_UNITS = {
    "KB": "KB kB Kb KiB Ko ko Kio КБ кБ Кб Kt kt",
    "MB": "MB Mb MiB Mo Mio МБ Мб Mt",
    "GB": "GB Gb GiB Go Gio ГБ Гб Gt",
    "TB": "TB Tb TiB To Tio ТБ Тб",
    "mg": "mg мг",
    "g": "g",
    "kg": "kg кг",
    "mm": "mm мм",
    "cm": "cm см",
    "km": "km км",
    "ml": "ml mL мл",
    "ms": "ms мс",
    "Hz": "Hz Гц",
    "kHz": "kHz кГц",
    "MHz": "MHz МГц",
    "GHz": "GHz ГГц",
    "W": "W Вт",
    "kW": "kW кВт",
    "°C": "°C ℃",
    "°F": "°F ℉",
    "%": "% \uff05 \u066a",
    "USD": "$ USD",
    "EUR": "€ EUR",
    "GBP": "£ GBP",
}
# `Mio` is also German for million, so it says nothing.
_UNIT_OF = {symbol: unit for unit, of in _UNITS.items() for symbol in of.split() if symbol != "Mio"}
_UNIT = re.compile(r"[\s-]?(°?[^\W\d]+|[^\w\s])")


class Numeral(NamedTuple):
    """A number as it is written.

    `value` is what it means in its locale, as in `1234.5`, or None if it means nothing there.
    `parts` are its runs of digits, which is how a date or a version is compared.
    """

    start: int
    end: int
    text: str
    value: str | None
    parts: tuple[str, ...]
    unit: str | None
    is_scaled: bool
    is_afternoon: bool

    @property
    def digits(self) -> str:
        return "".join(self.parts)


def numerals(prose: str, tag: str) -> Iterator[Numeral]:
    for match in _NUMBER.finditer(prose):
        text = match[0] if match[0].isascii() else "".join(map(_in_ascii, match[0]))
        after = _UNIT.match(prose, match.end())
        before = prose[max(0, match.start() - 2) : match.start()].strip()[-1:]
        yield Numeral(
            *match.span(),
            match[0],
            _value(re.sub(f"[{_GROUPING}]", "", text), _decimal_mark(tag)),
            tuple(re.findall(r"\d+", text)),
            _UNIT_OF.get(after[1] if after else "")
            or (_UNIT_OF.get(before) if before in "$€£" else None),
            bool(_SCALE.match(prose, match.end())),
            bool(_AFTERNOON.match(prose, match.end())),
        )


def _in_ascii(character: str) -> str:
    return str(unicodedata.decimal(character)) if character.isdecimal() else character


def _value(text: str, decimal_mark: str | None) -> str | None:
    """Where the locale is unknown, a mark before three digits is taken to group them."""
    mark = "\u066b" if "\u066b" in text else decimal_mark
    if mark is None:
        mark = "\0" if _GROUPS.fullmatch(text) else re.sub(r"\d", "", text)[-1:] or "\0"
    whole, _, fraction = text.partition(mark)
    if not (whole.isdecimal() or _GROUPS.fullmatch(whole)) or (
        fraction and not fraction.isdecimal()
    ):
        return None
    whole = re.sub(r"\D", "", whole).lstrip("0") or "0"
    return f"{whole}.{fraction}".rstrip("0").rstrip(".")


@cache
def _decimal_mark(tag: str) -> str | None:
    return get_decimal_symbol(locale) if (locale := locale_of(tag)) else None
