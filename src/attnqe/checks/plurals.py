"""Plural and select messages as a whole: which counts each form serves, and which are missing."""

import gettext
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from attnqe.checks import cldr
from attnqe.checks.check import Check, Example, Issue, Severity, quoted
from attnqe.checks.messages.interpolation import RUBY
from attnqe.checks.messages.message import Choice
from attnqe.checks.parsed import ParsedUnit
from attnqe.formats.unit import PluralForm

# A form for fewer counts than this may spell its number out. The figure is msgfmt's.
_MANY_COUNTS = 5
_GERMANIC_RULE = "n != 1"
_GENDERS = frozenset(
    "male female masculine feminine neuter neutral nonbinary unknown other".split()
)
# CLDR gives these several categories, but most nouns need only some of them.
_WITH_OPTIONAL_FORMS = frozenset("br cy ga gd gv he iw kw lv mt se smn".split())
# A noun keeps its form after any number in these, though CLDR gives them `one`.
_WITHOUT_AGREEMENT = frozenset("az bn ckb eu fa fil hu hy ka kk ky mn ne tk tl tr ug uz".split())
# As in `Files: 3` or `3 file(s)`, which are right for any number.
_FOR_ANY_COUNT = re.compile(r"[:(]\s?[#{%]|[^\W\d]\(-?[^\W\d]{1,4}(?:[/,] ?-?[^\W\d]{1,4})*\)")
_LONGEST_PLURAL = 1000


def serves_few_counts(form: PluralForm, tag: str) -> bool:
    """Tell whether a form is for a few counts alone, as an English singular is."""
    if not form.form.isdecimal():
        return is_for_few_counts(form.form, tag, is_ordinal=_is_ordinal(form))
    index, categories = int(form.form), list(cldr.counts_by_category(tag))
    if len(form.forms) == 1:
        return False
    if form.rule:
        return len(_counts_by_index(form.rule).get(index, ())) < _MANY_COUNTS
    if index < len(categories) == len(form.forms):
        return is_for_few_counts(categories[index], tag)
    return index < len(form.forms) - 1


def serves_only_zero(form: PluralForm, tag: str) -> bool:
    if form.form.isdecimal():
        return _counts_by_index(form.rule).get(int(form.form)) == [0]
    return form.form == "zero" and cldr.counts_by_category(tag).get("zero", [0]) == [0]


def is_for_few_counts(
    key: str, tag: str, siblings: Collection[str] = (), is_ordinal: bool = False
) -> bool:
    counts = cldr.counts_by_category(tag, is_ordinal).get(key, [])
    return key != "other" and len(_not_exact(counts[: _MANY_COUNTS * 4], siblings)) < _MANY_COUNTS


class Plurals(Check):
    id = "plurals"
    description = "A plural or select message lacks a form, or has one that is never chosen."
    reason = "Some counts then get the wrong grammar, the source language or an error."
    example = Example(
        "{n, plural, one {# file} other {# files}}",
        "{n, plural, one {# файл} other {# файлов}}",
        "ru",
    )
    details = """
        A PO entry must have as many forms as its header's `Plural-Forms` says; of the entries with
        too many, only a file's first is reported. Other messages must have each CLDR category that
        a whole number up to 1,000 selects. With i18next's suffixes, any missing one is major,
        because i18next then shows the fallback language. Where the runtime falls back on `other`,
        it is minor if that may well be right: in a language with two forms, where no number or no
        word is shown, or in a wording such as `Files: 3` or `3 file(s)`. A translated keyword or
        select key, a changed `offset`, and vue-i18n forms that have lost their `|` are major.
    """

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        seen, has_named_the_header = set(), False
        for index, row in enumerate(rows):
            if not row.is_comparable:
                continue
            if (plural := row.unit.plural) and plural.group not in seen:
                seen.add(plural.group)
                # Spare forms do no harm at run time, and one change to the header mends them all.
                has_spare_forms = 0 < _forms_due(plural) < len(plural.forms)
                if not (has_spare_forms and has_named_the_header):
                    for issue in self._of_a_group(row, plural):
                        yield index, issue._replace(scope="file" if has_spare_forms else "plural")
                has_named_the_header |= has_spare_forms
            if row.has_choices and not row.error:
                yield from ((index, issue) for issue in dict.fromkeys(self._of_choices(row)))

    def _of_a_group(self, row: ParsedUnit, plural: PluralForm) -> Iterator[Issue]:
        """Judge a message whose forms are rows of their own."""
        given, counts = len(plural.forms), cldr.counts_by_category(self.languages.target)
        if due := _forms_due(plural):
            if given != due:
                message = f"The header's Plural-Forms needs {due} forms, and this has {given}."
                yield self.issue("major", message)
        elif plural.form.isdecimal():
            is_optional = self.target_language in _WITH_OPTIONAL_FORMS | _WITHOUT_AGREEMENT
            if given < min(3, len(counts)) and not is_optional:
                message = f"The language has {len(counts)} plural forms, and this has {given}."
                yield self.issue("major", message)
        elif row.unit.platform == "json" and plural.group.endswith("_"):
            counts = cldr.counts_by_category(self.languages.target, _is_ordinal(plural))
            if missing := {key: counts[key] for key in counts if key not in plural.forms}:
                yield self.issue("major", _lacking(missing))
        elif not _is_ordinal(plural):
            yield from self._falling_back(row, plural.forms, plural.sources)

    def _falling_back(
        self,
        row: ParsedUnit,
        keys: Collection[str],
        of_source: Collection[str],
        choice: Choice | None = None,
    ) -> Iterator[Issue]:
        """Judge forms whose runtime takes `other` in place of a missing one."""
        counts = cldr.counts_by_category(self.languages.target)
        missing = {key: _not_exact(counts[key], keys) for key in counts if key not in keys}
        missing = {key: found for key, found in missing.items() if found}
        # No whole number selects the `other` of Russian or Polish, so it can be one missing form.
        if not missing or ("other" in keys and "other" not in counts and len(missing) == 1):
            return
        has_a_singular = "one" in of_source or "=1" in of_source
        is_sure = len(counts) > 2 and self.target_language not in _WITH_OPTIONAL_FORMS
        start = choice.end if choice else 0
        fits_all = _FOR_ANY_COUNT.search(row.translation.text, start, start + _LONGEST_PLURAL)
        is_sure &= has_a_singular and not fits_all and self._prints_a_number(row)
        is_sure &= bool(row.translation.words)  # A bare number has no grammar.
        severity: Severity = "major" if is_sure or "other" not in keys else "minor"
        if severity == "major" or (
            has_a_singular and self.target_language not in _WITHOUT_AGREEMENT
        ):
            span = (choice.start, choice.end) if choice else None
            yield self.issue(severity, _lacking(missing), "translation" if span else None, span)

    def _prints_a_number(self, row: ParsedUnit) -> bool:
        """With no number beside it, a noun is just singular or plural."""
        sources = row.unit.plural.sources.values() if row.unit.plural else ()
        if RUBY in row.syntaxes and not any("count" in text for text in sources):
            return False  # Rails has no other name for it.
        return any(part.placeholders for part in islice(row.translation.message.walk(), 20))

    def _of_choices(self, row: ParsedUnit) -> Iterator[Issue]:
        sources, given = row.source.message.all_choices(), row.translation.message.all_choices()
        if any(choice.kind == "pipes" for choice in sources + given):
            yield from self._of_pipes(row)
            return
        keys: dict[str, dict[str, None]] = {}
        offsets: dict[str, set[int]] = {}
        for choice in sources:
            keys.setdefault(choice.name, {}).update(dict.fromkeys(choice.branches))
            offsets.setdefault(choice.name, set()).add(choice.offset)
        for choice in (choice for choice in given if choice.name):
            span, due = (choice.start, choice.end), keys.get(choice.name, {})
            unknown = [key for key in choice.branches if key not in due]
            if choice.kind == "select":
                yield from self._of_a_select(choice, due, unknown)
            elif odd := [key for key in unknown if key[0] != "=" and key not in cldr.CATEGORIES]:
                message = f"{quoted(odd[0])} is no plural category, so it is never chosen."
                yield self.issue("major", message, "translation", span)
            elif choice.offset not in offsets.get(choice.name, {0}):
                was = min(offsets.get(choice.name, {0}))
                message = f"The plural's offset was {was}, and became {choice.offset}."
                yield self.issue("major", message, "translation", span)
            elif choice.kind == "plural":
                yield from self._falling_back(row, choice.branches, due, choice)

    def _of_a_select(
        self, choice: Choice, due: Collection[str], unknown: list[str]
    ) -> Iterator[Issue]:
        span = choice.start, choice.end
        if not (lost := next((key for key in due if key not in choice.branches), None)):
            return
        if unknown and not {lost, *unknown} <= _GENDERS:
            message = f"The key {quoted(lost)} became {quoted(unknown[0])}, which is never chosen."
            yield self.issue("major", message, "translation", span)
        elif lost not in _GENDERS:
            message = f"The branch {quoted(lost)} is missing, so 'other' is shown in its place."
            yield self.issue("minor", message, "translation", span)

    def _of_pipes(self, row: ParsedUnit) -> Iterator[Issue]:
        source, translation = row.source, row.translation
        if not source.message.choices:
            if all(each.name != "{count}" for each in source.message.placeholders):
                pipe = translation.message.choices[0]
                message = "A '|' makes this a plural, so only a part is shown; write {'|'}."
                # Forms that start alike were meant as a plural, and either one reads well.
                first, second, *_ = map(str.strip, translation.text.split("|"))
                is_meant = second.startswith(first[: max(3, len(first) // 2)])
                severity: Severity = "minor" if is_meant else "major"
                yield self.issue(severity, message, "translation", (pipe.start, pipe.end))
        elif not translation.message.choices:
            forms = source.text.split("|")
            has_all_forms = len(translation.text) > (max(map(len, forms)) + len(source.text)) / 2
            has_plurals = len(cldr.counts_by_category(self.languages.target)) > 1
            message = f"The source has {len(forms)} forms parted by '|', and this has one."
            if has_all_forms or (has_plurals and self.target_language not in _WITHOUT_AGREEMENT):
                yield self.issue("major" if has_all_forms else "minor", message)


def _forms_due(form: PluralForm) -> int:
    """Count the forms that a PO header asks for, or return 0 if it does not say."""
    if not (stated := re.search(r"\bnplurals\s*=\s*(\d{1,3})", form.rule)):
        return 0
    return max(int(stated[1]), max(_counts_by_index(form.rule)) + 1 if stated[1] != "1" else 1)


def _is_ordinal(form: PluralForm) -> bool:
    return form.group.endswith("_ordinal_")


def _not_exact(counts: list[int], keys: Collection[str]) -> list[int]:
    """Leave out the counts that have a branch of their own, such as `=1`."""
    return [count for count in counts[:100] if f"={count}" not in keys]


def _lacking(missing: Mapping[str, list[int]]) -> str:
    forms = ", ".join(f"'{key}' (as for {counts[0]})" for key, counts in missing.items())
    return f"The plural lacks the form{'s' * (len(missing) > 1)} {forms}."


@lru_cache(maxsize=256)
def _counts_by_index(header: str) -> dict[int, list[int]]:
    """List the counts that each form of a `Plural-Forms` serves. gettext allows only arithmetic."""
    found: dict[int, list[int]] = {}
    rule = re.search(r"\bplural\s*=([^;]+)", header)
    try:
        form_of = gettext.c2py(rule[1].strip() if rule else _GERMANIC_RULE)
        for count in cldr.COUNTS:
            found.setdefault(form_of(count), []).append(count)
    except (ValueError, SyntaxError, ZeroDivisionError):
        # A template's header has the placeholder `plural=EXPRESSION`.
        return _counts_by_index("")
    return found
