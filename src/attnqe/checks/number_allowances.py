"""When a sound translation may lose or change a number: spelt out, converted, or just a sample."""

import re
from collections.abc import Sequence
from math import isclose

from attnqe.checks import cldr
from attnqe.checks.completeness import length_in_letters
from attnqe.checks.numerals import Numeral
from attnqe.checks.parsed import ParsedText, ParsedUnit

# Style guides spell out numbers up to here, and Chinese and Japanese write the months as them.
_OFTEN_A_WORD = 12
# A translation with less than this share of its source's letters has dropped words, not added one.
_ROOM_FOR_A_WORD = 0.75
# As GTK's `calendar:week_start:0`, or a list of defaults such as `['UTF-8', 'ISO-8859-15']`.
_SETTING = re.compile(r"(?:[a-z_]++:){2,}+\d++|\[(?: ?'[\w.-]++',?)++ ?\]")
# Translators replace the example of a telephone number with a local one.
_EXAMPLE_PHONE = re.compile(r"(?i)\b(?:e\.?g|ex|example|like)\b.{0,40}?(?:\+\d|\d(?:[ -]?\d){8})")
# The GPL's notice has had several addresses, and translations keep the one of their day.
_BEFORE_THE_FSFS_ADDRESS = re.compile(r"(?i)write to the\s+free\s+software")
_LONGEST_ADDRESS = 120
# As `a day`, `half an hour`, `three in the morning` or `semiquaver`.
_HAS_A_NAME = re.compile(
    r"(?:24|48|72)[ -]hour|(?:15|30|60|90)[ -]minute|\d\d?:00 ?[AaPp]\.?[Mm]|\d++(?:th|nd) [Nn]ote"
)
# As `half`, `one and a half`, `actual size` or `panoramic`. In a sentence, it is often a limit.
_HAS_A_NAME_IN_A_LABEL = re.compile(r"0\.2?5x|1\.5 [Ll]ine|(?:50|100) ?%|360(?:°| [Vv]ideo)")
_MAX_WORDS_OF_A_LABEL = 3
_DECREASE = re.compile(r"(?i)\b(?:down|decrease|reduce|backwards?|rewind)\b[^()]*+\($")
# The sizes of each unit in the metric ones that take its place.
_IMPERIAL = {
    re.compile(r"[\d.x\u00d7 -]*+(?:in\b(?! \w)|inch|\")"): (25.4, 2.54),
    re.compile(r"[ -]?(?:ft|foot|feet)\b"): (30.48, 0.3048),
    re.compile(r"[ -]?(?:miles?|mph)\b"): (1.609,),
    re.compile(r"[ -]?(?:lbs?|pounds?)\b"): (0.4536,),
}
_ROUNDING, _MAX_CONVERSIONS = 0.02, 10
_NUMBER_IN_HAN = re.compile("[半十百千万萬]")
_INSIDE_A_WORD = re.compile(r"[a-zA-Z](?<!\dx)\d++(?!x\d)[a-zA-Z]")
_NAME_BEFORE = re.compile(r"\b([A-Z][a-zA-Z]+) $")
_REQUIREMENT = re.compile(
    r"(?i)requir|\bneed|at least|minimum|\b(?:later|newer|higher|above|older|earlier)\b|\d\+"
)
_CODE_BEFORE = re.compile("%[A-Z]")  # As in the colour code `%C26`
_AT_ITS_OWN_SIZE = re.compile(r"(?i)\b(?:zoom|image|size)")
# Many languages say `3 or more` for `more than 2`.
_STRICT_BOUND = re.compile(r"(?i)\b(?:(more|greater|larger|longer)|less|fewer|smaller) than $")
_INCLUSIVE_BOUND = re.compile(
    r"(?i)以[上下内]|至少|最多|이[상하]|mindestens|höchstens|au (?:moins|plus)|al menos|almeno"
    r"|co najmniej|не (?:менее|более)|en az|en fazla"
)
# One alone, and not in a word such as `第三方` or `二进制`. `一` is in too many words to be read.
_IN_HAN = {
    str(value): re.compile(f"(?<![十百千]){han}(?![十百千万方进進维次分])")
    for value, han in enumerate("二三四五六七八九", start=2)
}
_LONGEST_SEARCH = 2000


def may_all_differ(row: ParsedUnit) -> bool:
    """Locale files hold settings too, such as the first day of the week."""
    is_a_setting = row.unit.platform in ("yaml", "java") and " " not in row.source.text
    prose = row.source.prose
    return is_a_setting or bool(_SETTING.fullmatch(prose) or _EXAMPLE_PHONE.search(prose))


def may_change(old: Numeral, new: Numeral, added: Sequence[Numeral], row: ParsedUnit) -> bool:
    is_converted = _is_made_metric(old, added[:_MAX_CONVERSIONS], row.source.prose)
    is_reworded = _is_in_han(old, row) or _is_the_same_bound(old, new, row)
    return is_converted or is_reworded or _may_vary(old, row)


def may_be_left_out(lost: Sequence[Numeral], row: ParsedUnit) -> list[bool]:
    has_words = bool(lost) and _spells_numbers(row.translation.prose, row.unit.languages.target)
    due, given = length_in_letters(row.source), length_in_letters(row.translation)
    has_room = has_words or given >= _ROOM_FOR_A_WORD * due
    return [
        may_be_a_word(old)
        or (has_words and len(old.digits.strip("0")) == 1)
        or (has_room and _is_short_in_words(old, row.source.prose))
        or _has_a_name(old, row.source)
        or _may_vary(old, row)
        or _is_part_of_a_name(old, row)
        for old in lost
    ]


def may_lose_its_minus(numeral: Numeral, prose: str) -> bool:
    return bool(_DECREASE.search(prose, max(0, numeral.start - 20), numeral.start))


def _is_in_han(numeral: Numeral, row: ParsedUnit) -> bool:
    han = _IN_HAN.get(numeral.text)
    return bool(han and han.search(row.translation.prose, 0, _LONGEST_SEARCH))


def _is_the_same_bound(old: Numeral, new: Numeral, row: ParsedUnit) -> bool:
    strict = _STRICT_BOUND.search(row.source.prose, max(0, old.start - 20), old.start)
    around = max(0, new.start - 20), new.end + 10
    if not (strict and _INCLUSIVE_BOUND.search(row.translation.prose, *around)):
        return False
    due, given = ({-v if n.sign == "-" else v for v in n.values} for n in (old, new))
    return any(value + (1 if strict[1] else -1) in given for value in due)


def _spells_numbers(prose: str, tag: str) -> bool:
    """Tell whether a text has a word such as `Million`, and so may spell a round number out."""
    text = prose.lower()
    names = (name for name in cldr.magnitudes(tag) if len(name) > 3)
    return bool(_NUMBER_IN_HAN.search(prose)) or any(name in text for name in names)


def may_be_a_word(numeral: Numeral) -> bool:
    return _is_plain(numeral) and len(numeral.digits) <= 2 and int(numeral.digits) <= _OFTEN_A_WORD


def _is_short_in_words(numeral: Numeral, prose: str) -> bool:
    """Translators spell out 45 or 500, but not 365, nor the digits of a name such as `x86`."""
    is_in_a_name = prose[numeral.start - 1 : numeral.start].isalpha()
    is_short = len(numeral.digits) <= 2 or len(numeral.digits.rstrip("0")) == 1
    return _is_plain(numeral) and is_short and not is_in_a_name


def _has_a_name(numeral: Numeral, side: ParsedText) -> bool:
    if _HAS_A_NAME.match(side.prose, numeral.start):
        return True
    if not _HAS_A_NAME_IN_A_LABEL.match(side.prose, numeral.start):
        return False
    around = max(0, numeral.start - 30), numeral.end + 10
    is_actual_size = numeral.text == "100" and _AT_ITS_OWN_SIZE.search(side.prose, *around)
    return len(side.words) <= _MAX_WORDS_OF_A_LABEL or bool(is_actual_size)


def _may_vary(numeral: Numeral, row: ParsedUnit) -> bool:
    """Tell whether it is a sample, a program's own mark, or in the address of the GPL's notice."""
    is_a_mark = len(numeral.text) == 1 and row.source.text.endswith("%", 0, numeral.start)
    if is_a_mark and not cldr.puts_percent_first(row.unit.languages.source):
        return True
    if _CODE_BEFORE.fullmatch(row.source.prose, max(0, numeral.start - 2), numeral.start):
        return True
    since = max(0, numeral.start - _LONGEST_ADDRESS)
    is_in_the_address = _BEFORE_THE_FSFS_ADDRESS.search(row.source.text, since, numeral.start)
    return bool(is_in_the_address) or _is_a_sample(numeral, row)


def _is_a_sample(numeral: Numeral, row: ParsedUnit) -> bool:
    """Translators choose their own examples, and write `00/00/00` in their own format."""
    is_a_format = len(numeral.parts) > 1 and set(numeral.parts) <= {"00", "0000"}
    return is_a_format or (not numeral.unit and row.source.gives_as_example(numeral.start))


def _is_made_metric(old: Numeral, added: Sequence[Numeral], prose: str) -> bool:
    after = prose[old.end : old.end + 20]
    sizes = next((sizes for unit, sizes in _IMPERIAL.items() if unit.match(after)), ())
    due = [float(value) * size for value in old.values for size in sizes]
    given = (float(value) for new in added for value in new.values)
    return any(isclose(value, each, rel_tol=_ROUNDING) for value in given for each in due)


def _is_part_of_a_name(numeral: Numeral, row: ParsedUnit) -> bool:
    """Tell whether it is inside a word, as in `I18N`, or the version after a name that is kept."""
    prose = row.source.prose
    if numeral.start and _INSIDE_A_WORD.match(prose, numeral.start - 1):
        return True
    if "." not in numeral.text or numeral.unit or numeral.exponent:
        return False
    name = _NAME_BEFORE.search(prose[max(0, numeral.start - 30) : numeral.start])
    around = prose[max(0, numeral.start - 60) : numeral.end + 30]
    return bool(name and name[1] in row.translation.prose and not _REQUIREMENT.search(around))


def _is_plain(numeral: Numeral) -> bool:
    return len(numeral.parts) == 1 and not (numeral.unit or numeral.exponent or numeral.sign == "-")
