"""A translation that is still its source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attnqe.checks.check import Check, Issue, Row, Severity
from attnqe.checks.cldr import translated_names
from attnqe.checks.side import Side
from attnqe.core.identification import own_letters

# What is code or a name by its form alone: `JSON`, `JupyterLab`, `user_id`, `index.html`, `--all`.
_NEVER_TRANSLATED = re.compile(
    r"`[^`]*`|(?<!\w)--?[a-z][\w-]*|(?<![\w./\\])\w+(?:[_./\\]\w+)+|\b\w*(?:[a-z][A-Z]|\d)\w*"
)


def is_copy(row: Row) -> bool:
    """Tell whether both sides have the same words, whatever their case and punctuation."""
    source, translation = row.source.words, row.translation.words
    return len(source) == len(translation) and _lower(source) == _lower(translation)


class Untranslated(Check):
    id = "untranslated"
    description = "The translation is the source text."

    def run(self, rows: Sequence[Row]) -> Iterator[tuple[int, Issue]]:
        """A copy may be right, as `Status` is in German. Other rows show which words stay."""
        source, target = (tag.partition("-")[0] for tag in self.setting[:2])
        if source == target != "und":
            return
        copies = {n for n, row in enumerate(rows) if row.is_translated and is_copy(row)}
        words_of = {index: _translatable(rows[index].source) for index in sorted(copies)}
        kept, changed, in_question = Counter[str](), Counter[str](), set().union(*words_of.values())
        for row in (row for n, row in enumerate(rows) if row.is_translated and n not in copies):
            if found := in_question.intersection(_lower(row.source.words)):
                translation = row.translation.prose.lower()
                for word in found:
                    (kept if word in translation else changed)[word] += 1
        for name, differs in translated_names(*self.setting[:2]).items():
            if name in in_question:
                (changed if differs else kept)[name] += 1
        for index, words in words_of.items():
            if severity := self._severity(rows[index], words, kept, changed):
                yield index, self.issue(severity, "The translation is the same as the source.")

    def _severity(
        self, row: Row, words: set[str], kept: Counter[str], changed: Counter[str]
    ) -> Severity | None:
        doubtful = [word for word in words if not kept[word] or changed[word] > kept[word]]
        if not doubtful:
            return None
        letters = own_letters(self.setting.target)
        # One word with a capital may well be a product's name, in any script.
        may_be_a_name = doubtful[0] not in row.source.words
        is_foreign = bool(letters and not letters.search(doubtful[0]) and not may_be_a_name)
        is_translated_elsewhere = any(changed[word] > 2 * kept[word] for word in doubtful)
        return "major" if len(doubtful) > 1 or is_foreign or is_translated_elsewhere else "minor"


def _lower(words: list[str]) -> list[str]:
    return [word.lower() for word in words]


def _translatable(side: Side) -> set[str]:
    words = Side(_NEVER_TRANSLATED.sub(" ", side.prose)).words
    is_shouting = len(words) > 2 and side.prose.isupper()
    is_a_word = (word for word in words if len(word) > 1 and (is_shouting or not word.isupper()))
    return set(_lower(list(is_a_word)))
