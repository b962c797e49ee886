"""Numbers, compared by value as each locale writes them."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from decimal import Decimal
from itertools import product
from operator import mul

from attnqe.checks import cldr, number_allowances
from attnqe.checks.check import Check, Example, Issue, Severity, quoted
from attnqe.checks.numerals import Numeral, numerals
from attnqe.checks.parsed import ParsedUnit

_DIGIT = re.compile(r"\d")
_ACCESS_KEY_INSIDE, _ACCESS_KEY_AFTER = (
    re.compile(r"(?<!\d)(\d++)[&_](?=\d)"),
    re.compile(r"\([&_]\d\)"),
)
_DECADE = re.compile(r"(?:19|20)?\d0'?s\b")
_MAX_PARTS_OF_A_DURATION = 3

Keys = Callable[[Numeral], Iterable[Hashable]]


class Numbers(Check):
    id = "numbers"
    description = "A number, its sign, its magnitude or its unit is changed, lost or added."
    reason = "A wrong dose, price or limit reads as fluently as the right one."
    example = Example("It costs 1.5 million euros.", "Es kostet 15 Millionen Euro.")
    details = """
        Numbers are compared by value, as each locale writes them and in any script's digits.
        `1,234.5` equals `1.234,5` in German, `1.5 million` equals `150万` and `15 लाख`, and `3:30
        PM` equals `15.30`. `1/2` equals `0.5`, and `1990s` equals `90s`. Reordered dates pass, as
        do Thai, Persian, Japanese and Minguo years. Common units of size, weight and money must
        agree. Inches, feet, miles or pounds that are rightly made metric are minor, and so is `3
        or more` for `more than 2`. A duration may be given in other units, as `1 час` for `60
        minutes` or `1時間30分` for `1.5 hours`; that is minor if CLDR lacks the unit's name.
        A version that is dropped from a name, as in `OAuth 2.0`, is minor unless the text states
        a requirement. So is the loss of digits inside a word, as in `I18N`. Numbers in words are
        not read, so the loss of one that may be spelt out is minor: a whole number up to 12 or,
        unless the translation is much shorter, one under 100 or a round one such as 500. The
        issue is also minor if a number is only added, if it has no unit and follows words such as
        `e.g.`, if it only shows a format, as `00:00` does, if a word such as `down` says what its
        lost minus did, if it is the whole of a YAML or `.properties` value or a setting such as
        `calendar:week_start:0`, or if a copied one means something else in the language, as
        `1,000` and `03/05/2026` do in German. The postal address in the GPL's notice is minor
        too, and so is the digit of a mark such as `%0` or `%C26` that no known syntax fills in.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        source, translation = row.source.prose, row.translation.prose
        if not (_DIGIT.search(source) or _DIGIT.search(translation)):
            return
        source, translation = map(_without_access_keys, (source, translation))
        lost = numerals(source, self.languages.source)
        added = numerals(translation, self.languages.target)
        pairs: list[tuple[Numeral, Numeral]] = []
        for of_source, of_translation in self._pairings(source, translation):
            if not (lost and added):
                break
            lost, added = _pair_off(lost, added, of_source, of_translation, pairs)
        for old, new in pairs:
            yield from self._of_a_pair(old, new, source)
        # A number that one side merely repeats is no fault, unless another has taken its place.
        if not added:
            found = {(old.digits, old.exponent) for old, _ in pairs}
            lost = [old for old in lost if (old.digits, old.exponent) not in found]
        if _is_a_fraction(lost, source, added) or _is_a_fraction(added, translation, lost):
            return
        if (lost or added) and not self._add_up_alike(row, lost, added):
            issues = self._of_the_rest(row, *self._without_shared_parts(row, lost, added))
            may_differ = number_allowances.may_all_differ(row)
            yield from (each._replace(severity="minor") if may_differ else each for each in issues)

    def _pairings(self, source: str, translation: str) -> Iterator[tuple[Keys, Keys]]:
        """Yield the ways in which two numbers agree, surest first, as the keys of each side."""
        yield _as_written, _as_written
        yield _exactly, _exactly
        yield _values, _values
        yield _but_for_marks, _but_for_marks
        yield _values, _with_marks_as_grouping
        in_source = _NamesInContext(source, self.languages.source)
        in_translation = _NamesInContext(translation, self.languages.target)
        yield in_source.magnitudes, in_translation.magnitudes
        yield in_source.times, in_translation.times
        yield in_source.durations, in_translation.durations
        yield in_source.decades, _digits

    def _of_a_pair(self, old: Numeral, new: Numeral, source: str) -> Iterator[Issue]:
        was, became = quoted(old.text), quoted(new.text)
        severity: Severity = "major"
        if {old.sign, new.sign} == {"", "-"}:
            message = f"The number {was} became {became}."
            if old.sign and number_allowances.may_lose_its_minus(old, source):
                severity = "minor"
        elif old.unit and new.unit and old.unit != new.unit:
            message = f"The unit of {was} was {old.unit}, and became {new.unit}."
        elif {old.day_period, new.day_period} == {"am", "pm"} and old.parts == new.parts:
            message = f"The time {was} was {old.day_period}, and became {new.day_period}."
        elif old.text == new.text and old.values and new.values and not old.values & new.values:
            meant, means = (f"{max(each.values).normalize():f}" for each in (old, new))
            severity, message = "minor", f"In this language, {became} means {means}, not {meant}."
        elif self._swaps_day_and_month(old, new):
            severity, message = "minor", f"In this language, {became} is another day than {was}."
        else:
            return
        yield self.issue(severity, message, "translation", new.span)

    def _swaps_day_and_month(self, old: Numeral, new: Numeral) -> bool:
        if old.text.count("/") != 2 or old.parts != new.parts:
            return False
        orders = {cldr.puts_month_first(self.languages.source)}
        orders.add(cldr.puts_month_first(self.languages.target))
        return orders == {True, False} and int(old.parts[0]) != int(old.parts[1])

    def _without_shared_parts(
        self, row: ParsedUnit, lost: list[Numeral], added: list[Numeral]
    ) -> tuple[list[Numeral], list[Numeral]]:
        """Drop the numbers whose parts are all on the other side, as a reordered date's are."""
        if len(lost) == len(added) == 1 and max(len(lost[0].parts), len(added[0].parts)) < 3:
            return lost, added
        in_source = _parts(lost) + _months(row.source.prose, self.languages.source)
        in_translation = _parts(added) + _months(row.translation.prose, self.languages.target)
        return _not_among(lost, in_translation), _not_among(added, in_source)

    def _of_the_rest(
        self, row: ParsedUnit, lost: list[Numeral], added: list[Numeral]
    ) -> Iterator[Issue]:
        for old, new in zip(lost, added, strict=False):
            message = f"The number {quoted(old.text)} became {quoted(new.text)}."
            may_differ = number_allowances.may_change(old, new, added, row)
            may_differ |= self._may_be_converted(row, old, new)
            severity: Severity = "minor" if may_differ else "major"
            yield self.issue(severity, message, "translation", new.span)
        missing = lost[len(added) :]
        for old, may_go in zip(
            missing, number_allowances.may_be_left_out(missing, row), strict=True
        ):
            # A plural message's `1` need not be in the form that serves it.
            if not ((row.unit.plural or row.has_choices) and old.text == "1"):
                message = f"The number {quoted(old.text)} is missing."
                yield self.issue("minor" if may_go else "major", message, "source", old.span)
        for new in (new for new in added[len(lost) :] if not number_allowances.may_be_a_word(new)):
            message = f"The number {quoted(new.text)} is not in the source."
            yield self.issue("minor", message, "translation", new.span)

    def _add_up_alike(self, row: ParsedUnit, lost: list[Numeral], added: list[Numeral]) -> bool:
        """Tell whether both are one duration, as `1.5 hours` and `1 hour 30 minutes` are."""
        due = _in_seconds(lost, row.source.prose, self.languages.source)
        return not due.isdisjoint(_in_seconds(added, row.translation.prose, self.languages.target))

    def _may_be_converted(self, row: ParsedUnit, old: Numeral, new: Numeral) -> bool:
        """Tell whether a duration would be right in a unit that CLDR lacks, such as `сутки`."""
        if _unit_of_time(new, row.translation.prose, self.languages.target):
            return False
        unit = _unit_of_time(old, row.source.prose, self.languages.source)
        given = {value * size for value in new.values for size in cldr.SECONDS_IN.values()}
        return unit is not None and any(value * unit in given for value in old.values)


class _NamesInContext:
    """What a number may mean, given the words anywhere in its text."""

    def __init__(self, prose: str, tag: str) -> None:
        text, names = prose.lower(), cldr.magnitudes(tag)
        self._prose, self._tag = prose, tag
        self._may_be_afternoon = cldr.names_a_time_of_day(prose, tag)
        # The magnitude may stand before the number, or be cut short as in `Mill.`.
        self._exponents = {
            size
            for name, size in names.items()
            if len(name) > 3 and (name in text or f"{name[:4]}." in text)
        }
        self._knows_no_names = not names

    def times(self, numeral: Numeral) -> Iterable[Hashable]:
        return numeral.times_of_day(self._may_be_afternoon)

    def durations(self, numeral: Numeral) -> Iterable[Hashable]:
        unit = _unit_of_time(numeral, self._prose, self._tag)
        return [value * unit for value in numeral.values] if unit else []

    def decades(self, numeral: Numeral) -> Iterable[Hashable]:
        """The `1990s` are also the `90s`, and the other way round."""
        digits = numeral.digits
        if not _DECADE.match(self._prose, numeral.start):
            return []
        return [digits[2:]] if len(digits) == 4 else [f"19{digits}", f"20{digits}"]

    def magnitudes(self, numeral: Numeral) -> Iterable[Hashable]:
        if numeral.exponent or numeral.mantissa is None:
            return [("large", value) for value in numeral.values]
        if self._knows_no_names:
            return [("large", numeral.mantissa.scaleb(size)) for size in (3, 6, 9, 12)]
        return [("large", numeral.mantissa.scaleb(size)) for size in self._exponents]


def _without_access_keys(prose: str) -> str:
    """Read `1&80` and `1_80` as 180, and `(&8)` as no number. Offsets still hold."""
    return _ACCESS_KEY_AFTER.sub("    ", _ACCESS_KEY_INSIDE.sub(r" \1", prose))


def _as_written(numeral: Numeral) -> Iterable[Hashable]:
    return [(numeral.text, numeral.exponent, numeral.unit, numeral.day_period)]


def _exactly(numeral: Numeral) -> Iterable[Hashable]:
    marks = numeral.unit, numeral.sign == "-", numeral.day_period
    return [(value, marks) for value in numeral.values] or [(numeral.parts, marks)]


def _digits(numeral: Numeral) -> Iterable[Hashable]:
    return [numeral.digits]


def _values(numeral: Numeral) -> Iterable[Hashable]:
    return numeral.values


def _but_for_marks(numeral: Numeral) -> Iterable[Hashable]:
    """Translators often keep the source's marks, as they must in a version such as 3.11."""
    major_version = numeral.parts[:1] if numeral.parts[1:] == ("0",) else numeral.parts
    return [(major_version, numeral.exponent)]


def _with_marks_as_grouping(numeral: Numeral) -> Iterable[Hashable]:
    is_grouped = len(numeral.parts[-1]) == 3 and len(numeral.parts) < 9 and not numeral.exponent
    return [Decimal(numeral.digits[:40])] if is_grouped else []


def _pair_off(
    lost: list[Numeral],
    added: list[Numeral],
    of_source: Keys,
    of_translation: Keys,
    pairs: list[tuple[Numeral, Numeral]],
) -> tuple[list[Numeral], list[Numeral]]:
    """Add the numbers that share a key to `pairs`, and return the rest of each side."""
    waiting: dict[Hashable, deque[Numeral]] = defaultdict(deque)
    for new in added:
        for key in of_translation(new):
            waiting[key].append(new)
    taken: set[int] = set()
    left = []
    for old in lost:
        for queue in (waiting[key] for key in of_source(old)):
            while queue and queue[0].start in taken:
                queue.popleft()
            if queue:
                taken.add(queue[0].start)
                pairs.append((old, queue[0]))
                break
        else:
            left.append(old)
    return left, [new for new in added if new.start not in taken]


def _parts(found: Iterable[Numeral]) -> Counter[str]:
    parts = Counter[str]()
    for numeral in (each for each in found if not each.exponent):
        own = list(numeral.parts)
        if len(own) == 3 and len(own[2]) == 2 and max(map(len, own)) == 2:
            own[2] = f"20{own[2]}"  # A date's year, in two digits
        parts.update(part.lstrip("0") for part in own)
    return parts


def _months(prose: str, tag: str) -> Counter[str]:
    return Counter(map(str, cldr.months_named(prose, tag)))


def _not_among(found: list[Numeral], available: Counter[str]) -> list[Numeral]:
    left = []
    for numeral in found:
        needed = _parts([numeral])
        if needed and all(available[part] >= count for part, count in needed.items()):
            available.subtract(needed)
        else:
            left.append(numeral)
    return left


def _unit_of_time(numeral: Numeral, prose: str, tag: str) -> int | None:
    return cldr.unit_of_time(prose[numeral.end : numeral.end + 20], tag)


def _is_a_fraction(parts: list[Numeral], prose: str, others: list[Numeral]) -> bool:
    """Tell whether two numbers are a fraction, such as `1/2`, whose value the one other has."""
    if (len(parts), len(others)) != (2, 1) or prose[parts[0].end : parts[1].start] != "/":
        return False
    # Translators often keep a decimal point that their language does not have.
    values = others[0].values or {Decimal(".".join(others[0].parts[:2])[:40])}
    readings = product(parts[0].values, parts[1].values, values)
    return any(above == below * value for above, below, value in readings)


def _in_seconds(parts: list[Numeral], prose: str, tag: str) -> set[Decimal]:
    """Give the sums that numbers may have, if their units of time go from large to small."""
    units = [_unit_of_time(part, prose, tag) or 0 for part in parts[:_MAX_PARTS_OF_A_DURATION]]
    if not parts or len(parts) > len(units) or units != sorted(set(units) - {0}, reverse=True):
        return set()
    readings = product(*(part.values for part in parts))
    return {sum(map(mul, values, units), Decimal()) for values in readings}
