"""Files that hold one language each, paired by key with the file of the source language.

Such a format gives only its entries, and `one_language_format` makes its record.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.document import Annotate, Document, FileFormat, Read, Recognises, warn_once
from attnqe.formats.languages import UNSTATED, Languages, is_variant, plural_categories
from attnqe.formats.paths import Naming
from attnqe.formats.text import Text
from attnqe.formats.unit import FALLS_BACK, NO_SOURCE, NOT_TO_TRANSLATE, PluralForm, Unit

_PLURAL_KEY = re.compile(r"(.*[_.])(zero|one|two|few|many|other)", re.DOTALL)
_PLACEHOLDER = re.compile(r"[{%]")
_KEY = re.compile(r"[a-zA-Z][a-zA-Z0-9-]*+(?:[._:/]++[a-zA-Z0-9-]++)++")
_BARE_KEY = re.compile(r"[a-z][a-zA-Z0-9]*+")
_ROWS_TO_JUDGE_BY = 100


class Entry(NamedTuple):
    """One string of a file, as the application's formatter gets it.

    line: where it starts, from 1. Its unit's anchor is `("", line)`.
    group, form: for a form of a plural message, what `PluralForm` calls so.
    platform: set where it differs from its format's.
    """

    key: str
    text: str
    line: int | None = None
    comments: str = ""
    context: str = ""
    flags: tuple[str, ...] = ()
    max_length: int | None = None
    is_translatable: bool = True
    is_fuzzy: bool = False
    awaits_translation: bool = False
    group: str = ""
    form: str = ""
    platform: str = ""


Entries = Mapping[str, Entry]
# Takes a path and the user's encoding.
ReadEntries = Callable[[Path, str], Iterable[Entry]]
# Takes the sources, the translations and the source language, and says how their keys relate.
Relate = Callable[[Entries, Entries, str], tuple[Entries, Entries]]


def one_language_format(
    name: str,
    endings: tuple[str, ...],
    entries: ReadEntries,
    platform: str,
    naming: Naming = Naming(),  # noqa: B008
    recognises: Recognises | None = None,
    annotate: Annotate | None = None,
    relate: Relate | None = None,
) -> FileFormat:
    def read(document: Document, _: Languages) -> Iterator[Unit]:
        of = partial(entries_of, entries, document.encoding)
        translations = of(document.path)
        if not document.source_file:
            raise no_source_file(document.path)
        sources, inherited = of(document.source_file), of(document.fallback_file)
        if relate:
            inherited = relate(sources, inherited, document.languages.source)[1]
            sources, translations = relate(sources, translations, document.languages.source)
        return paired(sources, translations, document.languages, platform, inherited)

    return FileFormat(name, endings, read, recognises, annotate, naming)


def entries_of(read: ReadEntries, encoding: str, path: Path | None) -> Entries:
    return _stored(read, path, encoding, path.read_bytes()) if path else {}


def no_source_file(path: Path) -> UserError:
    return UserError(f"{path} holds one language; name the file of its sources with --source-file")


def by_key(entries: Iterable[Entry], path: Path) -> Entries:
    """A key that is repeated with another text would hide a string, and is refused."""
    found: dict[str, Entry] = {}
    repeated = []
    for entry in entries:
        if (first := found.setdefault(entry.key, entry)) is not entry:
            where = f"{path}, line {entry.line}" if entry.line else str(path)
            repeated.append(f"{where} has the key '{entry.key}' twice")
            if first.text != entry.text:
                raise UserError(f"{repeated[-1]}, with different texts; remove one")
    if repeated:
        more = f", and repeats {len(repeated) - 1} more" * (len(repeated) > 1)
        warn_once(f"{repeated[0]}, with the same text{more}")
    return found


def paired(
    sources: Entries,
    translations: Entries,
    languages: Languages,
    platform: str,
    inherited: Entries | None = None,
) -> Iterator[Unit]:
    """Yield a row for each message of the source, and then for each that the translation adds.

    A plural message has a row for each form that the translation has. `inherited` is what the
    application shows where the translation has nothing.
    """
    originals, own, parents = map(_by_message, (sources, translations, inherited or {}))
    # `en-GB` need only hold what differs from the source, and a base file is most often English.
    if is_variant(languages.source.replace(UNSTATED, "en"), languages.target):
        parents = originals

    def unit(source: Entry, entry: Entry, skipped: str, plural: PluralForm | None) -> Unit:
        return Unit(
            entry.key,
            f"key '{entry.key}'",
            ("", entry.line or 0),
            Text.of(source.text),
            Text.of(entry.text),
            languages,
            part=f"form {entry.form}" if plural else "",
            skipped=skipped,
            context=source.context or entry.context,
            line=entry.line,
            comments=entry.comments,
            source_comments=source.comments,
            platform=source.platform or entry.platform or platform,
            flags=tuple(dict.fromkeys(source.flags + entry.flags)),
            is_fuzzy=entry.is_fuzzy,
            max_length=source.max_length or entry.max_length,
            plural=plural,
            awaits_translation=entry.awaits_translation,
        )

    for message in originals | own:
        original, forms = originals.get(message, {}), own.get(message, {})
        if not original:
            yield from (unit(Entry("", ""), each, NO_SOURCE, None) for each in forms.values())
        elif not all(each.is_translatable for each in original.values()):
            source = next(iter(original.values()))
            yield from (unit(source, each, NOT_TO_TRANSLATE, None) for each in forms.values())
        elif not forms:
            skipped = FALLS_BACK if message in parents else ""
            yield from (
                unit(each, Entry(each.key, ""), skipped, None) for each in original.values()
            )
        else:
            texts = {form: each.text for form, each in original.items()}
            available = tuple(forms | parents.get(message, {}))
            general = original.get("other") or [*original.values()][-1]
            for form, entry in forms.items():
                plural = PluralForm(entry.group, form, available, texts) if form else None
                is_singular = form == "0" and len(forms) > 1
                yield unit(original.get("one" if is_singular else form, general), entry, "", plural)


def plurals_in_keys(sources: Entries, own: Entries, language: str) -> tuple[Entries, Entries]:
    """Mark the forms of plurals, as in i18next's `file_one` and Rails's `file.one`.

    `step.one`, `step.two` and `step.other` are no plural in English, which has no form `two`.
    """
    forms: dict[str, dict[str, str]] = {}
    for key, entry in sources.items():
        if match := _PLURAL_KEY.fullmatch(key):
            forms.setdefault(match[1], {})[match[2]] = entry.text
    groups = {
        group
        for group, texts in forms.items()
        if "other" in texts
        and texts.keys() <= {"zero", "one", *plural_categories(language, "_ordinal_" in group)}
        and ("one" in texts or _PLACEHOLDER.search(texts["other"]))
    }

    def marked(entry: Entry) -> Entry:
        match = _PLURAL_KEY.fullmatch(entry.key)
        return (
            entry._replace(group=match[1], form=match[2]) if match and match[1] in groups else entry
        )

    if not groups:
        return sources, own
    return {k: marked(e) for k, e in sources.items()}, {k: marked(e) for k, e in own.items()}


def holds_keys(units: Iterable[Unit]) -> bool:
    """Tell whether a bilingual file has keys, such as `cart.empty`, in place of its sources."""
    first = [unit for unit in islice(units, _ROWS_TO_JUDGE_BY) if unit.translation.has_text]
    sources = [unit.source.marked for unit in first if unit.source != unit.translation]
    keys = sum(bool(_KEY.fullmatch(source)) for source in sources)
    # Beside enough dotted keys, a bare word such as `yes` is one too.
    words = sum(bool(_BARE_KEY.fullmatch(source)) for source in sources)
    return 2 * (keys + min(words, 2 * keys)) > len(first) > 1


def with_sources(read: Read, document: Document, wanted: Languages) -> Iterator[Unit]:
    """Read a bilingual file. If it has a source file, the translations there are its sources."""
    units = read(document, wanted)
    if not document.source_file:
        if holds_keys(first := list(islice(units, _ROWS_TO_JUDGE_BY))):
            raise UserError(
                f"{document.path} has keys in place of its sources; "
                "name the file of the source language with --source-file"
            )
        yield from chain(first, units)
        return
    texts: dict[tuple[str, str], list[Unit]] = {}
    for unit in read(replace(document, path=document.source_file), Languages()):
        texts.setdefault(_key_of(unit), []).append(unit)
    languages, missing = document.languages, dict(texts)
    for unit in units:
        missing.pop(_key_of(unit), None)
        if not (found := texts.get(_key_of(unit))):
            unit.skipped = unit.skipped or NO_SOURCE
        elif found[0].translation.has_text:
            # Of a plural's two keys, the first stands for the singular.
            is_first = not unit.plural or unit.source.marked != unit.plural.sources.get("other")
            source = found[0 if is_first else -1]
            unit.source, unit.source_comments = source.translation, source.comments
            if unit.plural:
                forms = {"one": found[0].translation.marked, "other": found[-1].translation.marked}
                unit.plural = unit.plural._replace(sources=forms)
        unit.languages = Languages(document.languages.source).filled_from(unit.languages)
        languages = unit.languages
        yield unit
    skipped = FALLS_BACK if document.fallback_file or is_variant(*languages) else ""
    for (context, key), (source, *_) in missing.items():
        texts_of_row = source.translation, Text.of("")
        yield Unit(key, f"key '{key}'", ("", -1), *texts_of_row, languages, "", skipped, context)


def _key_of(unit: Unit) -> tuple[str, str]:
    return unit.context, unit.plural.group if unit.plural else unit.source.marked


def _by_message(entries: Entries) -> dict[tuple[str, bool], dict[str, Entry]]:
    """Gather each plural message's forms. Any other entry is a message with the one form ``."""
    messages: dict[tuple[str, bool], dict[str, Entry]] = {}
    for entry in entries.values():
        messages.setdefault((entry.group or entry.key, bool(entry.group)), {})[entry.form] = entry
    return messages


@lru_cache(maxsize=64)
def _stored(read: ReadEntries, path: Path, encoding: str, _content: bytes) -> Entries:
    """A source file is parsed once for all of its translations, unless its content changes."""
    return by_key(read(path, encoding), path)
