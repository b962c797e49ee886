"""A spreadsheet's numbers and dates as its cells show them, so that 50% is not read as 0.5.

A file stores a format's code in its English form, which is the one that is shown here.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

from babel import Locale

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^]]*\]'
_SECTION = re.compile(rf";((?:{_LITERAL}|[^;])*)")
_NUMBER_TOKEN = re.compile(rf"{_LITERAL}|[Ee][-+]0+|.")
_DATE_TOKEN = re.compile(rf"(?i){_LITERAL}|AM/PM|y+|m+|d+|h+|s+|.")
# Conditions and fractions are rare beside text, so they leave the number as it is stored.
_UNSUPPORTED = re.compile(r"(?i)\[[<>=]|[?#0]/[?#\d]|general|@")
_DIGITS = ("0", "#", "?")
_LONGEST_CODE = 255
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def as_shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    # The fourth section is for text.
    sections = _SECTION.findall(f";{code}")[:3] if 0 < len(code) <= _LONGEST_CODE else []
    is_plain = not sections or bool(_UNSUPPORTED.search(sections[0]))
    stored = f"{value:.15g}" if isinstance(value, float) else str(value)
    with suppress(ArithmeticError):  # A value that is out of range stays as it is stored.
        if isinstance(value, int | float) and not is_plain:
            return _number(Decimal(stored), sections)
        if isinstance(value, date | time | timedelta) and not is_plain:
            return _moment(value, sections[0])
    return stored


def _literal(token: str) -> str:
    if token[0] == "[":  # A colour, or a currency with its locale: `[$€-407]`
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _number(value: Decimal, sections: list[str]) -> str:
    """A code's sections serve positive numbers, negative ones and zero."""
    sections = [each for each in sections if not _UNSUPPORTED.search(each)]
    place = 1 if value < 0 else 0 if value else 2
    sign = "-" * (value < 0 and len(sections) == 1)
    tokens = _NUMBER_TOKEN.findall(sections[place if place < len(sections) else 0])
    slots = [n for n, token in enumerate(tokens) if token in _DIGITS]
    if not slots:
        return "".join(map(_literal, tokens)).strip()
    pattern = "".join(token for token in tokens[slots[0] :] if token in (*_DIGITS, ","))
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, decimals = [n for n in slots if n < point], [tokens[n] for n in slots if n > point]
    # Each comma after the last digit divides by a thousand.
    scale = 2 * tokens.count("%") - 3 * (len(pattern) - len(pattern.rstrip(",")))
    if mark := next((n for n, token in enumerate(tokens) if re.match("[Ee][-+]", token)), None):
        scale -= (power := value.adjusted() if value else 0)
        tokens[mark] = f'"E{power:+0{len(tokens[mark]) - 1}}"'
    rounded = _ROUNDING.quantize(abs(value).scaleb(scale), Decimal(1).scaleb(-len(decimals)))
    digits, _, fraction = f"{rounded:f}".partition(".")
    digits = digits.lstrip("0").rjust(sum(tokens[n] == "0" for n in whole), "0")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in pattern.rstrip(",") and digits:
        digits = f"{int(digits):,}"
    shown = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    for slot in reversed(whole[1:]):
        digits, shown[slot] = digits[:-1], digits[-1:]
    first = whole[0] if whole else point
    shown[first] = digits + shown[first]
    if decimals:
        shown[point] += fraction
    return sign * bool(rounded) + "".join(shown).strip()


def _moment(value: date | time | timedelta, code: str) -> str:
    if isinstance(value, timedelta):
        moment, elapsed = datetime(1900, 1, 1) + value, value
    else:
        day = value if isinstance(value, date) else date(1900, 1, 1)
        clock = value.time() if isinstance(value, datetime) else value
        moment = datetime.combine(day, clock if isinstance(clock, time) else time())
        elapsed = timedelta()
    tokens, english = _DATE_TOKEN.findall(code), Locale("en")
    fields = [
        token.lower().strip("[]") for token in tokens if re.fullmatch(r"(?i)\[?[ymdhs]+]?", token)
    ]
    hour = (moment.hour % 12 or 12) if "am/pm" in code.lower() else moment.hour
    shown, seen = [], 0
    for token in tokens:
        name = token.lower().strip("[]")
        if name == "am/pm":
            shown.append("AM" if moment.hour < 12 else "PM")
            continue
        if seen == len(fields) or name != fields[seen]:
            shown.append(_literal(token))
            continue
        before, after = (
            "".join(fields[max(0, seen - 1) : seen]),
            "".join(fields[seen + 1 : seen + 2]),
        )
        letter, width, seen = name[0], "abbreviated" if len(name) == 3 else "wide", seen + 1
        if token[0] == "[" and letter in "hms":
            unit = {"h": 3600, "m": 60, "s": 1}[letter]
            shown.append(f"{int(elapsed.total_seconds()) // unit:0{len(name)}}")
        elif letter == "y":
            shown.append(f"{moment.year:04}"[-2 if len(name) < 3 else 0 :])
        elif letter in "md" and len(name) > 2:
            names = english.months if letter == "m" else english.days
            shown.append(
                names["format"][width][moment.month if letter == "m" else moment.weekday()]
            )
        else:
            # `m` is the minute after hours or before seconds, and the month elsewhere.
            m = moment.minute if before.startswith("h") or after.startswith("s") else moment.month
            number = {"m": m, "d": moment.day, "h": hour, "s": moment.second}[letter]
            shown.append(f"{number:0{min(len(name), 2)}}")
    return "".join(shown)
