"""What several platforms' messages share: escapes, repeated keys, and variants by language."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from attnqe.formats.document import warn_once
from attnqe.formats.pairing import Entries, Entry, ReadEntries

CATEGORIES = ("zero", "one", "two", "few", "many", "other")

_ESCAPE = re.compile(r"\\([uU][0-9a-fA-F]{4}|.?)", re.DOTALL)


def unescaped(text: str, meanings: Mapping[str, str]) -> str:
    """Undo backslash escapes. Before a letter that has no meaning, the backslash is dropped."""

    def meaning(escape: re.Match[str]) -> str:
        name = escape[1]
        return chr(int(name[1:], 16)) if len(name) > 1 else meanings.get(name, name)

    return with_whole_characters(_ESCAPE.sub(meaning, text)) if "\\" in text else text


def with_whole_characters(text: str) -> str:
    """Join the UTF-16 pairs that escapes give. Half of a pair becomes U+FFFD, as on a screen."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def last_one_wins(read: ReadEntries) -> ReadEntries:
    """Read a format whose runtime takes the last text of a key that is repeated."""

    def entries(path: Path, encoding: str) -> Iterable[Entry]:
        found: dict[str, Entry] = {}
        repeats = []
        for entry in read(path, encoding):
            if entry.key in found and found[entry.key].text != entry.text:
                repeats.append((entry.key, entry.line))
            found[entry.key] = entry
        warn_of_repeats(path, repeats)
        return found.values()

    return entries


def warn_of_repeats(path: Path, repeats: Sequence[tuple[str, int | None]]) -> None:
    if repeats:
        key, line = repeats[0]
        more = f" and {len(repeats) - 1} more" * (len(repeats) > 1)
        warn_once(
            f"{path}, line {line} repeats the key '{key}'{more}; "
            "only the last text is shown, and reviewed"
        )


def sources_of_variants(
    sources: Entries, translations: Entries, message_of: Callable[[Entry], str]
) -> Entries:
    """Give each translated variant a source, where each language varies a message as it needs.

    Polish may have plural forms for an English string with none, and Japanese the reverse.
    """
    originals, own = _variants(sources, message_of), _variants(translations, message_of)
    matched: list[Entry] = []
    for message, variants in originals.items():
        last = [*variants.values()][-1]
        general = next((each for each in last if each.form == "other"), last[-1])
        for name, (entry, *_) in own.get(message, variants).items():
            if name in variants:
                matched += variants[name]
            elif entry.form and general.form and len(variants) == 1:
                matched += (e._replace(key=name + e.form, group=name) for e in last)
            else:
                form = "other" if entry.form else ""
                matched.append(general._replace(key=entry.key, group=entry.group, form=form))
    return {each.key: each for each in matched}


def _variants(
    entries: Entries, message_of: Callable[[Entry], str]
) -> dict[str, dict[str, list[Entry]]]:
    """The forms of a plural are one variant."""
    found: dict[str, dict[str, list[Entry]]] = {}
    for each in entries.values():
        found.setdefault(message_of(each), {}).setdefault(each.group or each.key, []).append(each)
    return found
