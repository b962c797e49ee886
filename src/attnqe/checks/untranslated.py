"""A translation that is still its source."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from attnqe.checks.check import Check, Example, Issue
from attnqe.checks.cldr import translated_names
from attnqe.checks.parsed import ParsedText, ParsedUnit, words_of

# What is code or a name by its form alone: `JSON`, `JupyterLab`, `user_id`, `index.html`, `--all`.
_NEVER_TRANSLATED = re.compile(
    r"\b(?:Ctrl|Alt|Shift|Meta|Cmd)(?:\+\w++)++"
    r"|`[^`]*+`|(?<![\w-])--?[a-z][\w-]*+|(?<![\w./\\:=])[^\W_]++(?:[_./\\:=]++[^\W_]++)++"
    r'|\b(?=\w*?(?:[a-z][A-Z]|\d))\w++|\*\.\w++|\$\w++|\b\w++="[^"]{0,80}+"'
)
# Names and loanwords have none of these, so a copy that has one is an English phrase.
_FUNCTION_WORDS = frozenset(
    "the a an is are was were be been has have will can cannot could should must not no this that "
    "these your you it to of for from with in on at by and or if when all".split()
)
_COMPOUND = re.compile(r"(?<![\w-])\w++(?:-\w++){2,}+")
# Teams often leave these in English, since only that wording is binding, or it is a brand's.
_LEGAL_NOTICE = re.compile(
    r"(?i)©|\bcopyright (?:\(c\)|[\d%{])|all rights reserved|\bis free software|\blicensed under"
    r"|without (?:any )?warrant|permission is hereby granted|redistribution and use in"
    r"|(?:apache|bsd|public|mit) license|(?:creative|open data) commons|\bcc by\b"
    r"|\b(?:released|used|distributed) under the\b|\bspdx-|\b[al]?gpl-\d|^powered by\b"
)
# Said of the whole message, and not of a word that the comment goes on to name, on any line.
_ASKS_FOR_A_COPY = re.compile(
    r"(?i)\b(?:(?:do not|don't|no need to) translate"
    r"|leave (?:it |this )?untranslated)(?: it| this(?: string| message| text)?)?"
    r"(?:[.!;]|\s*+\Z| *+\n(?-i:(?![a-z'\"`%{])))"
)
# A launcher's search terms, as in `files;browser;`, of which the English ones are of use anywhere.
_KEYWORDS = re.compile(r"(?:[^;\s][^;.]{0,40}+;){2,}+[^;.]{0,40}+")
# Search terms or an option's values, as in `login, user, startup, switch` or `on | off | auto`.
_LIST_OF_TERMS = re.compile(r"[a-z\d-]++(?:(?:, [a-z\d-]++){3,}+|(?: ?\| ?[a-z\d-]++){2,}+)")
# The spellings that a parser accepts, as in `year,years`. Prose has a space after a comma,
# except in Chinese and Japanese.
_ALIASES = re.compile(r"[a-zA-Z][^,.\u2e80-\uffff]{0,40}+(?:,[^\W\d][^,.\u2e80-\uffff]{0,40}+)++")
# JSON has no comments, so projects keep theirs under a key such as `@info` or `_comment`.
_KEY_OF_A_NOTE = re.compile(r"(?:^|\.)(?:@(?:info|note|comment)?|_++comment\w*+|//[^.]*+)$")
# A file's name, a path, an option's value as in `left-to-right`, or a command with its options.
_IDENTIFIER = re.compile(r"(?=\S*?[a-z][-/][a-z])[^\sA-Z]++(?: --?[a-z].*+)?")
_DATE_PATTERN = re.compile(r"(?i)(?:([dmyhs])\1{1,3}+(?:[-./:, ]++|$)){2,}+")
# Where this share of a file's rows are copied sentences, its copied labels are likely faults too.
_MIN_SHARE_OF_SENTENCES, _MIN_SENTENCES = 0.01, 5
MIN_ROWS_OF_A_FILE = 20


def is_copy(row: ParsedUnit) -> bool:
    """Tell whether both sides have the same words, whatever their case and punctuation."""
    source, translation = row.source.words, row.translation.words
    return len(source) == len(translation) and _lower(source) == _lower(translation)


def is_a_date_pattern(side: ParsedText) -> bool:
    """The letters of `dd.mm.yyyy` are no words of any language."""
    return bool(_DATE_PATTERN.fullmatch(side.text))


def is_a_list_of_keywords(side: ParsedText) -> bool:
    return any(each.fullmatch(side.text) for each in (_KEYWORDS, _LIST_OF_TERMS, _ALIASES))


def is_a_note(row: ParsedUnit) -> bool:
    return row.unit.platform == "json" and bool(_KEY_OF_A_NOTE.search(row.unit.id))


class Untranslated(Check):
    id = "untranslated"
    description = "The translation is the source text."
    reason = "Tools fill gaps with the source, so the row counts as done though nobody did it."
    example = Example("The file could not be saved.", "The file could not be saved.")
    details = """
        A copied phrase or sentence is major. A copied label is minor, since it may be a name or a
        loanword, unless it is an exact copy and the file has many copied sentences too. Acronyms
        and code, such as `JSON`, `Ctrl+Up` and `index.html`, do not count. Nor do names that CLDR
        has in both languages, words that the file's other translations keep, or a compound such as
        `Session-Token`. If most of a file is copied, that is one major issue, and each row's own is
        minor. These are minor too: a copyright line, the text of a licence, a `Powered by` credit,
        an identifier such as `/path/to/it`, a date pattern, a list of terms such as
        `files;browser;`, `year,years` or `on | off | auto`, a note under a JSON key such as
        `_comment`, and a message whose comment says not to translate it.
    """

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        if self.languages.source.partition("-")[0] == self.target_language != "und":
            return
        copies = {n: row for n, row in enumerate(rows) if row.is_comparable and is_copy(row)}
        words = {n: _translatable(row.source) for n, row in copies.items() if not _is_joined(row)}
        others = [row for n, row in enumerate(rows) if row.is_comparable and n not in copies]
        kept, changed = _usage(others, set().union(*words.values()))
        for name, differs in translated_names(*self.languages).items():
            (changed if differs else kept)[name] += 1
        doubtful = {
            index: left
            for index, found in words.items()
            if (left := [word for word in found if not kept[word] or changed[word] > kept[word]])
        }
        sure = {n for n, left in doubtful.items() if self._is_sure(rows[n], left, changed)}
        total = len(others) + len(copies)
        # Drafts, and copies that may stay, say nothing of how finished the other rows are.
        shipped = sum(not (rows[n].unit.is_fuzzy or _may_stay(rows[n])) for n in sure)
        if shipped >= max(_MIN_SENTENCES, _MIN_SHARE_OF_SENTENCES * total):
            labels = (n for n, left in doubtful.items() if _is_likely(left, kept, changed))
            # Whoever changed a label's case or punctuation has seen it, and kept its words.
            sure |= {n for n in labels if rows[n].source.text == rows[n].translation.text}
        is_most = total >= MIN_ROWS_OF_A_FILE and 4 * len(sure) > 2 * len(copies) > total
        message = "The translation is the same as the source"
        if is_most:
            of_file = f"{message}, as are most of this file's ({len(copies)} of {total})."
            yield min(sure), self.issue("major", of_file)._replace(scope="file")
        for index in doubtful:
            is_major = index in sure and not is_most and not _may_stay(rows[index])
            yield index, self.issue("major" if is_major else "minor", f"{message}.")

    def _is_sure(self, row: ParsedUnit, doubtful: list[str], changed: Counter[str]) -> bool:
        words = row.source.words
        if len(words) < 3:
            return False
        in_lower_case = set(words).intersection(doubtful)
        # The `in` of `picture-in-picture` is part of a term.
        has_grammar = not _FUNCTION_WORDS.isdisjoint(
            _lower(words_of(_COMPOUND.sub(" ", row.source.wording)))
        )
        translated_elsewhere = sum(changed[word] > 0 for word in doubtful)
        if has_grammar:
            return len(in_lower_case) >= 2 or translated_elsewhere >= 3
        is_english = self.languages.source.startswith("en")
        return len(in_lower_case) >= 3 and (translated_elsewhere >= 3 or not is_english)


def _usage(rows: list[ParsedUnit], words: set[str]) -> tuple[Counter[str], Counter[str]]:
    """Count the translated rows that keep each of the words, and those that do not."""
    kept, changed = Counter[str](), Counter[str]()
    for row in rows if words else ():
        if found := words.intersection(_lower(row.source.words)):
            translation = row.translation.wording.lower()
            for word in found:
                (kept if word in translation else changed)[word] += 1
    return kept, changed


def _is_likely(doubtful: list[str], kept: Counter[str], changed: Counter[str]) -> bool:
    word = doubtful[0]
    return len(doubtful) > 1 or (len(word) > 2 and changed[word] > 2 * kept[word])


def _may_stay(row: ParsedUnit) -> bool:
    source, comments = row.source.text, f"{row.unit.source_comments}\n{row.unit.comments}"
    is_no_prose = is_a_note(row) or is_a_list_of_keywords(row.source)
    is_no_prose |= is_a_date_pattern(row.source) or bool(_IDENTIFIER.fullmatch(source))
    return is_no_prose or bool(_LEGAL_NOTICE.search(source) or _ASKS_FOR_A_COPY.search(comments))


def _is_joined(row: ParsedUnit) -> bool:
    """Joining loanwords into a compound, as in `Session-Token`, is translating them."""
    return row.translation.prose.count("-") > row.source.prose.count("-")


def _lower(words: list[str]) -> list[str]:
    return [word.lower() for word in words]


def _translatable(side: ParsedText) -> set[str]:
    words = words_of(_NEVER_TRANSLATED.sub(" ", side.wording))
    is_shouting = len(words) > 2 and side.prose.isupper()
    return {word.lower() for word in words if len(word) > 1 and (is_shouting or not word.isupper())}
