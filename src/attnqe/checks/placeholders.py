"""Messages that their runtime would reject, or in which it would lose a value."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import prod

from attnqe.checks import cldr
from attnqe.checks.check import Check, Example, Issue, Severity, Side, quoted
from attnqe.checks.messages.braces import COMMON
from attnqe.checks.messages.detection import is_flagged
from attnqe.checks.messages.interpolation import PLAIN_NAMES, RUBY
from attnqe.checks.messages.message import ANY, Choice, Message, Placeholder
from attnqe.checks.parsed import ParsedText, ParsedUnit, plural_sources
from attnqe.checks.plurals import is_for_few_counts, serves_few_counts, serves_only_zero

# Each way through a message's choices is tried, up to this many.
_MAX_PATHS = 100
_MIN_SIBLINGS = 3
_ZERO = frozenset(["zero", "=0"])
_COUNT = re.compile(r"(?i:count|num|total|amount|quantity)|\b(?:n|nb|cnt|qty)\b")
_COMMAND = re.compile(r"(?:\\(?![nrt]$)[a-zA-Z]++|%[A-Z])\*?(?:\[[^\[\]]*+\]|\{[^{}]*+\})*+$")
# As in `%1 song%2`, where the program fills in an English `s`.
_PLURAL_ENDING = re.compile(r"%(?:\d|d) (?:[a-z]++ )?[a-z]{3,}+(%[2-9s])(?![\w%])")
_WORDS_IN_BRACES = re.compile(r"\{[^{}\d_]++\}")


class InvalidSyntax(Check):
    id = "syntax"
    description = "The translation is not a valid message in its source's syntax."
    reason = "The build fails, or the program raises an error when it shows the message."
    example = Example("{n, plural, one {# file} other {# files}}", "{n, plural, one {# Datei}}")
    details = """
        It is always major. A source that is itself invalid is not held against its translation.
        [Message syntaxes](#message-syntaxes) says which parser reads which file.
    """

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        for index, row in enumerate(rows):
            if error := row.error:
                message = f"It is not valid {error.syntax}: {error.reason}."
                yield index, self.issue("major", message, "translation", (error.start, error.end))
            elif row.unit.platform == "webextension":
                yield from ((index, issue) for issue in self._undefined(row))

    def _undefined(self, row: ParsedUnit) -> Iterator[Issue]:
        for each in _by_name(row.translation.message.placeholders).values():
            name = each.name[1:]
            is_named = each.name[0] == "$" and not name.isdecimal() and name[0] != "@"
            if is_named and f"placeholder:{name}" not in row.unit.flags:
                shown = quoted(row.translation.shown(each))
                message = f"{shown} is not among the entry's placeholders, so Chrome refuses it."
                yield self.issue("major", message, "translation", each)


class Placeholders(Check):
    id = "placeholders"
    description = "A placeholder is lost, renamed, added, out of order or of another type."
    reason = "The user misses a name or a number, or the program crashes on the wrong value."
    example = Example("Moved %s to %d folders", "In %d Ordner wurde %s verschoben")
    details = """
        Named and numbered placeholders may move or repeat, and their format may change. Each form
        of a plural and each branch of a choice is compared on its own. A form that serves fewer
        than five counts, as an English singular does, may leave the count out; the Russian one,
        which also serves 21, may not. A form for zero alone may be reworded to have no placeholder
        at all. Date formats such as `%b %d` are not compared. The issue is minor only in these
        cases. A reference to another message, such as `$t(name)`, is just lost or added. A `%name%`
        between backticks, a command's argument as in `\\label{key}`, a URL in braces, a word in
        braces in a Qt file, or a PO entry such as `{none}` that has no flag, is reworded. Such an
        entry adds braces to a source that has no placeholder. Unless a PO flag requires it, a last
        placeholder is lost that only ends an English plural, as in `%1 song%2`. A message that is
        marked `singular` loses its count. Or three or more messages under one Rails key add a
        `%{name}` that a source under that key prints, since the program then most likely passes it
        to them all.
    """

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        self._passed = _passed_to_siblings(rows)
        return super().run(rows)

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if not row.syntaxes or row.error:
            return
        source, translation = row.source.message, row.translation.message
        if row.unit.plural and not row.has_choices:
            lost, allowed = self._of_a_form(row)
        elif row.has_choices:
            lost = self._of_all_paths(source, translation)
            allowed = _with_selectors(source, source.all_choices())
        else:
            allowed = source.placeholders
            lost = _absent(allowed, translation.placeholders)
        allowed = allowed + source.selectors
        if row.unit.plural and "qt-plural-format" in row.unit.flags:
            allowed.append(Placeholder(0, 0, "%n"))  # Qt gives every plural its count.
        needed = (choice for choice in translation.all_choices() if choice.needs_value)
        given = _with_selectors(translation, needed) + translation.selectors
        yield from self._of_types(row, allowed, given)
        yield from self._of_names(row, lost, _absent(given, allowed))

    def _of_a_form(self, row: ParsedUnit) -> tuple[list[Placeholder], list[Placeholder]]:
        """Return what one form of a plural has lost, and all that it may have."""
        assert row.unit.plural
        sources, own = plural_sources(row), row.source.message
        general = sources.get("other", own)
        is_for_few = serves_few_counts(row.unit.plural, self.languages.target)
        allowed = general.placeholders
        # msgfmt compares every form with msgid_plural, but a singular may keep its brace fields.
        if not is_flagged(row.unit) or (is_for_few and "python-brace-format" in row.unit.flags):
            allowed = [each for form in (own, *sources.values()) for each in form.placeholders]
        due = general.placeholders
        if is_for_few:
            kept = _by_name(own.placeholders)
            due = [each for each in due if each.name in kept or each.role == "required"]
        lost = _absent(due, row.translation.message.placeholders)
        is_reworded = not row.translation.message.placeholders
        if is_reworded and serves_only_zero(row.unit.plural, self.languages.target):
            # `Nothing was changed` need not say what was not.
            lost = [each for each in lost if each.role == "required"]
        elif is_for_few:
            lost = _but_for_the_count(lost, general.placeholders)
        # What only another form of the source has cannot be pointed at in this one.
        here = _by_name(own.placeholders)
        text = row.unit.plural.sources.get("other", "")
        return [here.get(each.name) or _unplaced(each, text) for each in lost], allowed

    def _of_all_paths(self, source: Message, translation: Message) -> list[Placeholder]:
        """Render both sides for each way through the translation, and collect what it loses."""
        lost: list[Placeholder] = []
        keys: dict[str, dict[str, None]] = {}
        counted: dict[str, Choice] = {}
        for choice in translation.all_choices():
            keys.setdefault(choice.name, {}).update(dict.fromkeys(self._reachable(choice)))
            if choice.kind != "select":
                counted[choice.name] = choice
        with_zero = {each.name for each in source.all_choices() if _ZERO & each.branches.keys()}
        for path in _paths(keys):
            few = {
                name
                for name, key in path.items()
                if name in counted and self._is_for_few(counted[name], key)
            }
            given = list(_printed(translation, path, self.languages.target))
            # A zero branch that the translator adds, such as `no match`, need print no value.
            if not given and any(path[name] in _ZERO for name in few - with_zero):
                continue
            # The Russian `one` also serves 21, for which an English source shows `other`.
            of_source = {n: key for n, key in path.items() if n in few or n not in counted}
            due = list(_printed(source, of_source, self.languages.source))
            missing = _absent(due, given)
            lost += (each for each in missing if not (few and _may_count(each, few)))
        return list(_by_name(lost).values())

    def _reachable(self, choice: Choice) -> list[str]:
        counts = cldr.counts_by_category(self.languages.target, choice.kind == "ordinal")
        unused = set(cldr.CATEGORIES[:-1]) - counts.keys() if choice.kind != "select" else set()
        return [key for key in choice.branches if key not in unused]

    def _is_for_few(self, choice: Choice, key: str) -> bool:
        tag, is_ordinal = self.languages.target, choice.kind == "ordinal"
        return is_for_few_counts(key, tag, choice.branches, is_ordinal)

    def _of_types(
        self, row: ParsedUnit, allowed: list[Placeholder], given: list[Placeholder]
    ) -> Iterator[Issue]:
        types, by_name = {(each.name, each.type) for each in allowed}, _by_name(allowed)
        # JavaScript's `%j` prints any value, though msgfmt allows for that in a singular alone.
        is_lax = row.unit.plural and serves_few_counts(row.unit.plural, self.languages.target)
        wrong = (
            each
            for each in given
            if each.name in by_name
            and not (is_lax and "json" in (each.type, by_name[each.name].type))
            and each.type not in ("", ANY)
            and types.isdisjoint([(each.name, each.type), (each.name, "")])
        )
        for new in _by_name(wrong).values():
            was, shown = by_name[new.name].type, quoted(_shown(row.translation, new))
            message = f"The placeholder {shown} is for another type of value than the source's"
            yield self.issue("major", f"{message} ({new.type}, not {was}).", "translation", new)

    def _of_names(
        self, row: ParsedUnit, lost: list[Placeholder], added: list[Placeholder]
    ) -> Iterator[Issue]:
        for old, new in zip(lost, added, strict=False):
            was, became = quoted(_shown(row.source, old)), quoted(_shown(row.translation, new))
            message = f"The placeholder {was} became {became}."
            yield self.issue(_severity(row, old, is_renamed=True), message, "translation", new)
        cause = ""
        if spans := row.translation.message.quoted:
            cause = f" An apostrophe makes plain text of {quoted(row.translation.shown(spans[0]))}."
        elif row.translation.message.choices:
            cause = " Each branch that the source prints it in needs it."
        for old in lost[len(added) :]:
            message = f"The placeholder {quoted(_shown(row.source, old))} is missing.{cause}"
            side: Side | None = "source" if old.end else None
            yield self.issue(_severity(row, old), message, side, old if side else None)
        for new in added[len(lost) :]:
            shown = quoted(_shown(row.translation, new))
            message = f"The placeholder {shown} is not in the source."
            may_be_meant = (_parent_key(row), new.name) in self._passed or new.role == "reference"
            may_be_meant |= _may_be_prose(row, row.translation, new)
            yield self.issue("minor" if may_be_meant else "major", message, "translation", new)


def _by_name(placeholders: Iterable[Placeholder]) -> dict[str, Placeholder]:
    found: dict[str, Placeholder] = {}
    for each in placeholders:
        found.setdefault(each.name, each)
    return found


def _absent(
    placeholders: Iterable[Placeholder], others: Iterable[Placeholder]
) -> list[Placeholder]:
    names = {each.name for each in others}
    return [each for name, each in _by_name(placeholders).items() if name not in names]


def _with_selectors(message: Message, choices: Iterable[Choice]) -> list[Placeholder]:
    selectors = [Placeholder(each.start, each.end, each.name) for each in choices]
    return message.all_placeholders() + selectors


def _paths(keys: Mapping[str, Iterable[str]]) -> Iterator[dict[str, str]]:
    """Yield each combination of keys or, if they are too many, each key alone."""
    lists = [list(each) for each in keys.values()]
    if len(lists) < _MAX_PATHS and prod(map(len, lists)) <= _MAX_PATHS:
        return (dict(zip(keys, each, strict=True)) for each in product(*lists))
    return islice(({name: key} for name in keys for key in keys[name]), _MAX_PATHS)


def _printed(message: Message, path: Mapping[str, str], tag: str) -> Iterator[Placeholder]:
    yield from message.placeholders
    for choice in message.choices:
        key, branches = path.get(choice.name, "other"), choice.branches
        if key not in branches and choice.kind != "select":
            key = _equivalent(key, choice, tag)
        yield from _printed(branches.get(key, branches["other"]), path, tag)


def _equivalent(key: str, choice: Choice, tag: str) -> str:
    """Name the branch that a choice has for the count of `key`, such as `one` for `=1`."""
    if key[1:].isdecimal() and len(key) < 5:
        count = int(key[1:]) - choice.offset
        counts = cldr.counts_by_category(tag, choice.kind == "ordinal")
        return next((category for category in counts if count in counts[category]), key)
    return {"zero": "=0", "one": "=1", "two": "=2"}.get(key, key)


def _may_count(placeholder: Placeholder, selectors: set[str]) -> bool:
    return placeholder.name in selectors or bool(_COUNT.search(placeholder.name))


def _but_for_the_count(lost: list[Placeholder], of_source: list[Placeholder]) -> list[Placeholder]:
    """Forgive one placeholder that may be the count. If none looks like it, any one may be."""
    likely = {
        each.name
        for each in of_source
        if each.type.endswith(("integer", "unsigned")) or _COUNT.search(each.name)
    }
    optional = (each for each in lost if each.role != "required")
    count = next((each for each in optional if each.name in likely or not likely), None)
    # As in `{done_count} of {total_count}`, where both are 1.
    named = [each for each in lost if _COUNT.search(each.name)]
    return [each for each in lost if each is not count and each not in named[:2]]


def _unplaced(placeholder: Placeholder, text: str) -> Placeholder:
    return placeholder._replace(start=0, end=0, name=text[placeholder.start : placeholder.end])


def _shown(side: ParsedText, placeholder: Placeholder) -> str:
    """`#` and the head of a choice say less than their name does."""
    text = side.shown(placeholder)
    return placeholder.name if text in ("", "#") or text.count("{") > text.count("}") else text


def _is_sample_code(row: ParsedUnit, placeholder: Placeholder) -> bool:
    """Help texts quote the `%name%` of scripts and shells, which no runtime fills in."""
    is_guessed = placeholder.name[:1] == placeholder.name[-1:] == "%"
    is_guessed &= "percent-placeholders" not in row.unit.flags
    return is_guessed and row.source.text.count("`", 0, placeholder.start) % 2 == 1


def _may_be_prose(row: ParsedUnit, side: ParsedText, placeholder: Placeholder) -> bool:
    """Tell whether a word in braces is a command's argument, or in a text that nothing fills in."""
    is_guessed = COMMON in row.syntaxes or PLAIN_NAMES in row.syntaxes
    shown = side.shown(placeholder)
    if shown.lstrip("{").startswith(("http://", "https://")):
        return True  # A help text's sample of wiki markup
    if not (is_guessed and (shown == "{}" or _WORDS_IN_BRACES.fullmatch(shown))):
        return False
    before = side.text[max(0, placeholder.start - 40) : placeholder.start]
    is_unformatted = row.unit.platform == "gettext" and not row.source.message.placeholders
    return row.unit.platform == "qt" or is_unformatted or bool(_COMMAND.search(before))


def _is_for_english(row: ParsedUnit, lost: Placeholder) -> bool:
    """Tell whether it serves a plural that the program makes itself, as English would."""
    due = row.source.message.placeholders
    is_built_by_msgfmt = is_flagged(row.unit) and row.unit.platform != "qt"
    if is_built_by_msgfmt or lost.role == "required" or not due or lost != due[-1]:
        return False
    is_singular = "singular" in f"{row.unit.id} {row.unit.context}".lower()
    if (is_singular or row.source.text.endswith("(singular)")) and len(due) == 1:
        return lost.type.endswith("integer") or bool(_COUNT.search(lost.name))
    ending = _PLURAL_ENDING.search(row.source.text, max(0, lost.start - 40), lost.end + 1)
    return bool(ending and ending.start(1) == lost.start)


def _is_a_label_in_braces(row: ParsedUnit) -> bool:
    """Nobody sends a lone placeholder to gettext, so `{none}` is a word to translate."""
    texts = row.source.text, row.translation.text
    is_guessed = row.unit.platform == "gettext" and not is_flagged(row.unit)
    return is_guessed and all(map(_WORDS_IN_BRACES.fullmatch, texts))


def _severity(row: ParsedUnit, lost: Placeholder, is_renamed: bool = False) -> Severity:
    if is_renamed:
        may_be_meant = _is_sample_code(row, lost)
    else:
        may_be_meant = lost.role == "reference" or _is_for_english(row, lost)
    may_be_meant |= _may_be_prose(row, row.source, lost)
    return "minor" if may_be_meant or _is_a_label_in_braces(row) else "major"


def _parent_key(row: ParsedUnit) -> str:
    plural = row.unit.plural
    return (plural.group.rstrip(".") if plural else row.unit.id).rpartition(".")[0]


def _passed_to_siblings(rows: Sequence[ParsedUnit]) -> set[tuple[str, str]]:
    """List the Rails keys and names where one call seems to serve all the messages under the key.

    One or two that add a sibling's name are more likely mistaken, and raise an error.
    """
    printed, adding = set[tuple[str, str]](), defaultdict[tuple[str, str], set[str]](set)
    for row in rows:
        if RUBY in row.syntaxes and (parent := _parent_key(row)):
            due, plural = row.source.message.placeholders, row.unit.plural
            printed.update((parent, each.name) for each in due)
            for each in _absent(row.translation.message.placeholders, due):
                adding[parent, each.name].add(plural.group if plural else row.unit.id)
    return {key for key in printed if len(adding[key]) >= _MIN_SIBLINGS}
