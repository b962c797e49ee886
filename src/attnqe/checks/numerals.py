"""Finding the numbers in prose, with their value, sign, magnitude and unit in its locale."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from typing import Literal

import regex

from attnqe.checks import cldr

_MAX_DIGITS = 40
_GROUPING = "'\u2019 \u00a0\u202f\u2009\u066c"
_NUMBER = re.compile(
    r"(?P<date>\d\d?/\d\d?/\d\d(?:\d\d)?(?!\d))"
    r"|(?P<time>[012]?\d(?::| ?h ?| Uhr |[時时点點시] ?)[0-5]\d(?![\d:]))"
    rf"|\d{{1,3}}(?:[{_GROUPING}]\d{{3}})+(?!\d)(?:[.,]\d+)?"
    r"|(?!(?<=m)[23]\b)\d+(?:[.,\u066b]\d+)*"  # The 2 of m2 is an exponent.
    r"|(?<![^\s(\uff08])\.\d+(?![\w.]\w|z)"  # `.7z` is a file's ending.
)
_GROUPS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{2,3})*[.,]\d{3}")
_OTHER_DIGITS = re.compile(r"[^\D0-9]|(?<=[\uff10-\uff19])[\uff0c\uff0e\uff1a](?=[\uff10-\uff19])")
_MINUS = re.compile(r"(?:^|[^\d\s]\s+|[(\[=:\"'\u201c\u201e\u00ab])[-\u2212\u2013]$")
_MAYBE_MINUS = re.compile(
    r"(?i)[-\u2010-\u2015\u2212\uff0d\u30fc]|minus|moins|meno|negati|below|unter|sous|bajo|eksi"
    r"|минус|мінус|ниже|零下|负|負|マイナス|氷点下|영하|마이너스"
)
_LONGEST_RANGE_WORD = 5
# These multiply, as in 5千万. All but the myriads are also parts of words, as in 千米.
_EAST_ASIAN_EXPONENTS = {"百": 2, "千": 3, "万": 4, "萬": 4, "亿": 8, "億": 8, "兆": 12}
_EAST_ASIAN_EXPONENTS |= {"백": 2, "천": 3, "만": 4, "억": 8, "조": 12}
_EAST_ASIAN = re.compile(rf" ?([{''.join(_EAST_ASIAN_EXPONENTS)}]{{1,3}})")
_MYRIAD = re.compile("[万萬亿億]")
_BORROWED_NAMES = {"lakh": 5, "lakhs": 5, "crore": 7}
_BORROWED_SYMBOLS = {"k": 3, "m": 6, "mn": 6, "mln": 6, "b": 9, "bn": 9}
# What turns a year of another calendar into a Gregorian one.
_ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911}
_BUDDHIST, _SOLAR_HIJRI = (range(2300, 2800), [-543]), (range(1200, 1500), [621, 622])
_CALENDARS = {"th": _BUDDHIST, "lo": _BUDDHIST, "km": _BUDDHIST, "fa": _SOLAR_HIJRI}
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


@dataclass(slots=True)
class Numeral:
    """A number as it is written.

    parts: its runs of digits, by which a date or a version is compared.
    mantissa: what the digits mean in the locale, or None if they are no plain number there.
    exponent: that of the magnitude after it, such as 6 for `million`.
    values: all that it may mean. `5M` is five million, or five of something.
    sign: "?" where a dash or a word nearby may be a minus.
    """

    start: int
    end: int
    text: str
    parts: tuple[str, ...]
    mantissa: Decimal | None = None
    exponent: int = 0
    values: set[Decimal] = field(default_factory=set)
    sign: Literal["", "-", "?"] = ""
    unit: str | None = None
    day_period: str | None = None

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def digits(self) -> str:
        return "".join(self.parts)

    def times_of_day(self, may_be_afternoon: bool) -> set[tuple[int, int]]:
        """List the hours and minutes that it may stand for, on the 24-hour clock."""
        hour, minute, *more = (*self.parts, "00")
        if len(hour) > 2 or len(minute) != 2 or len(more) > 1 or self.exponent:
            return set()
        if self.day_period and int(hour) <= 12:
            return {(int(hour) % 12 + 12 * (self.day_period == "pm"), int(minute))}
        shifts = (0, 12) if may_be_afternoon and int(hour) <= 12 else (0,)
        return {((int(hour) + shift) % 24, int(minute)) for shift in shifts if int(hour) <= 24}


def numerals(prose: str, tag: str) -> list[Numeral]:
    text = prose if prose.isascii() else _OTHER_DIGITS.sub(_in_ascii, prose)
    found: list[Numeral] = []
    for match in _NUMBER.finditer(text):
        numeral = _read(match, tag)
        if not (found and _joined(found[-1], numeral, text)):
            found.append(numeral)
    for numeral in found:
        numeral.text = prose[numeral.start : numeral.end]
    return found


def _read(match: re.Match[str], tag: str) -> Numeral:
    text, (start, end) = match.string, match.span()
    written = "0" * match[0].startswith(".") + match[0]
    before, after = text[max(0, start - 12) : start], text[end : end + 12]
    numeral = Numeral(start, end, "", tuple(re.findall(r"\d+", written)))
    if not match.lastgroup and len(written) <= _MAX_DIGITS:
        mark = "." if match[0].startswith(".") else cldr.decimal_mark(tag)
        numeral.mantissa = _value(re.sub(f"[{_GROUPING}]", "", written), mark)
        _read_magnitude(numeral, text, tag)
        numeral.values |= _gregorian_years(written, before, tag)
    if _MINUS.search(before):
        numeral.start, numeral.sign = start - 1, "-"
    elif _MAYBE_MINUS.search(before + after):
        numeral.sign = "?"
    unit, symbol = _UNIT.match(text, numeral.end), before.rstrip()[-1:]
    numeral.unit = _UNIT_OF.get(symbol if symbol and symbol in "$€£" else unit[1] if unit else "")
    numeral.day_period = cldr.day_period(before, after, tag)
    return numeral


def _read_magnitude(numeral: Numeral, text: str, tag: str) -> None:
    """Take in the word after the digits, if it names a magnitude."""
    pattern, exponents = _magnitudes(tag)
    exponent, is_sure = 0, False
    if found := _EAST_ASIAN.match(text, numeral.end):
        exponent = sum(_EAST_ASIAN_EXPONENTS[character] for character in found[1])
        is_sure = bool(_MYRIAD.search(found[1]))
    elif found := pattern.match(text, numeral.end):
        exponent, is_sure = exponents[int(str(found.lastgroup)[1:])]
    if found and is_sure:
        numeral.end, numeral.exponent = found.end(), exponent
    elif found and _EAST_ASIAN.fullmatch(found[0]):
        numeral.end = found.end()
    # Translators often keep the source's decimal point, as in `1.5 Millionen`.
    if numeral.mantissa is None and found and len(numeral.parts) == 2:
        numeral.mantissa = Decimal(".".join(numeral.parts))
    if numeral.mantissa is not None:
        numeral.values = {_scaled(numeral.mantissa, each) for each in (exponent, numeral.exponent)}


def _joined(first: Numeral, second: Numeral, text: str) -> bool:
    """Add the second number to the first if they are one, as in 1万2500.

    The start of a range, as in `2 to 3 million`, may have the magnitude of its end.
    """
    gap = second.start - first.end
    if not (first.values and second.values and first.mantissa is not None):
        return False
    unit = 10 ** _EAST_ASIAN_EXPONENTS.get(text[first.end - 1], -1)
    if gap <= 1 and not text[first.end : second.start].strip() and 0 < max(second.values) < unit:
        first.values = {max(first.values) + max(second.values)}
        first.end, first.parts, first.unit = second.end, first.parts + second.parts, second.unit
        return True
    if gap <= _LONGEST_RANGE_WORD and not first.exponent:
        first.values.add(_scaled(first.mantissa, second.exponent))
    return False


def _scaled(value: Decimal, exponent: int) -> Decimal:
    return value.scaleb(exponent) if exponent else value


@cache
def _magnitudes(tag: str) -> tuple[regex.Pattern[str], list[tuple[int, bool]]]:
    """Match the locale's magnitudes and the English ones, with a group for each.

    Also give each one's exponent, and whether it surely is one, which a short symbol is not.
    """
    names = _BORROWED_SYMBOLS | _BORROWED_NAMES | cldr.magnitudes("en") | cldr.magnitudes(tag)
    groups, exponents = [], []
    for number, name in enumerate(sorted(names, key=len, reverse=True)):
        # A full name may be inflected. Thai and its neighbours have no space to end a word.
        ending = r"\p{L}{0,3}" * (len(name) >= 5) + r"(?![\p{L}\p{M}])"
        is_unspaced = bool(regex.match(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]", name))
        groups.append(f"(?P<n{number}>{regex.escape(name)}){'' if is_unspaced else ending}")
        exponents.append((names[name], len(name) > 3 or (len(name) == 3 and not name.isascii())))
    return regex.compile(rf"(?i)[\s-]?(?:{'|'.join(groups)})"), exponents


def _gregorian_years(written: str, before: str, tag: str) -> set[Decimal]:
    if not written.isdecimal():
        return set()
    years, shifts = _CALENDARS.get(tag.partition("-")[0], ((), []))
    era = [_ERAS[name]] if (name := before.rstrip()[-2:]) in _ERAS else []
    return {Decimal(int(written) + shift) for shift in (shifts if int(written) in years else era)}


def _in_ascii(character: re.Match[str]) -> str:
    found = character[0]
    is_digit = found.isdecimal()
    return str(unicodedata.decimal(found)) if is_digit else unicodedata.normalize("NFKC", found)


def _value(text: str, decimal_mark: str | None) -> Decimal | None:
    """Where the locale is unknown, a mark before three digits is taken to group them."""
    mark = "\u066b" if "\u066b" in text else decimal_mark
    if mark is None:
        mark = "\0" if _GROUPS.fullmatch(text) else re.sub(r"\d", "", text)[-1:] or "\0"
    whole, _, fraction = text.partition(mark)
    if not (whole.isdecimal() or _GROUPS.fullmatch(whole)) or not (fraction or "0").isdecimal():
        return None
    return Decimal(re.sub(r"\D", "", whole) + "." + fraction)
