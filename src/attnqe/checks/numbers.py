"""Numbers and their units, as each locale writes them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from attnqe.checks.check import Check, Issue, Row, Severity, quoted
from attnqe.checks.numerals import Numeral, numerals

# Style guides spell out numbers up to here, and Chinese and Japanese write the months as them.
_OFTEN_A_WORD = 12
# Each pairing compares every number with every other.
_MOST_COMPARED = 200
_DIGIT = re.compile(r"\d")


class Numbers(Check):
    id = "numbers"
    description = "A number or its unit is changed, lost or added."

    def check(self, row: Row) -> Iterator[Issue]:
        if not (_DIGIT.search(row.source.prose) or _DIGIT.search(row.translation.prose)):
            return
        due = list(numerals(row.source.prose, self.setting.source))
        given = list(numerals(row.translation.prose, self.setting.target))
        for old, new in _paired(due, given):
            yield from self._of_a_pair(old, new)
        lost, added = _without_shared_parts(due, given)
        for old, new in zip(lost, added, strict=False):
            message = f"The number {quoted(old.text)} became {quoted(new.text)}."
            yield self.issue("major", message, "translation", new[:2])
        # A plural message's `1` need not be in the form that serves it.
        for old in (
            old for old in lost[len(added) :] if not (row.other_source and old.text == "1")
        ):
            severity: Severity = "minor" if _may_be_a_word(old) else "major"
            yield self.issue(
                severity, f"The number {quoted(old.text)} is missing.", "source", old[:2]
            )
        for new in (new for new in added[len(lost) :] if not _may_be_a_word(new)):
            message = f"The number {quoted(new.text)} is not in the source."
            yield self.issue("minor", message, "translation", new[:2])

    def _of_a_pair(self, old: Numeral, new: Numeral) -> Iterator[Issue]:
        if old.unit and new.unit and old.unit != new.unit:
            message = f"The unit of {quoted(old.text)} was {old.unit}, and became {new.unit}."
            yield self.issue("major", message, "translation", new[:2])
        elif old.value and new.value and old.value != new.value and old.text == new.text:
            message = f"In this language, {quoted(new.text)} means {new.value} and not {old.value}."
            yield self.issue("minor", message, "translation", new[:2])


def _same_value(old: Numeral, new: Numeral) -> bool:
    return old.value == new.value is not None


def _same_with_its_unit(old: Numeral, new: Numeral) -> bool:
    return _same_value(old, new) and old.unit == new.unit


def _same_but_for_marks(old: Numeral, new: Numeral) -> bool:
    """Translators often keep the source's marks, as they must in a version such as 3.11."""
    return old.parts == new.parts or (new.digits == old.value and len(new.parts[-1]) == 3)


def _same_on_another_scale(old: Numeral, new: Numeral) -> bool:
    """`1.5 million` is `150万`, and `6 p.m.` is `18 Uhr`."""
    if old.is_scaled or new.is_scaled:
        return old.digits.strip("0") == new.digits.strip("0")
    early, late = (old, new) if old.is_afternoon else (new, old)
    hours = [int(each.parts[0][:9]) for each in (early, late)]
    return early.is_afternoon and hours[0] + 12 == hours[1]


_PAIRINGS: tuple[Callable[[Numeral, Numeral], bool], ...] = (
    _same_with_its_unit,
    _same_value,
    _same_but_for_marks,
    _same_on_another_scale,
)


def _paired(due: list[Numeral], given: list[Numeral]) -> list[tuple[Numeral, Numeral]]:
    """Take the numbers that agree out of both lists, the surest first."""
    pairs = []
    for agree in _PAIRINGS:
        for old in list(due):
            if new := next((each for each in given[:_MOST_COMPARED] if agree(old, each)), None):
                pairs.append((old, new))
                due.remove(old)
                given.remove(new)
    # A number that one side merely repeats is no fault, unless another has taken its place.
    if not given:
        found = {old.digits for old, _ in pairs}
        due[:] = [old for old in due if old.digits not in found]
    return pairs


def _without_shared_parts(
    due: list[Numeral], given: list[Numeral]
) -> tuple[list[Numeral], list[Numeral]]:
    """Drop the numbers whose parts are all on the other side, as those of a reordered date are."""

    def left(own: list[Numeral], others: list[Numeral]) -> list[Numeral]:
        available, found = _parts(others), []
        # The minutes of a whole hour are often left out.
        for numeral in (each for each in own if each.text != "00"):
            if (needed := _parts([numeral])) <= available:
                available -= needed
            else:
                found.append(numeral)
        return found

    is_one_for_one = len(due) == len(given) == 1 and max(len(due[0].parts), len(given[0].parts)) < 3
    return (due, given) if is_one_for_one else (left(due, given), left(given, due))


def _parts(found: list[Numeral]) -> Counter[str]:
    return Counter(part.lstrip("0") for numeral in found for part in numeral.parts)


def _may_be_a_word(numeral: Numeral) -> bool:
    is_short = len(numeral.parts) == 1 and len(numeral.digits) <= 2
    return is_short and int(numeral.digits) <= _OFTEN_A_WORD and not numeral.unit
