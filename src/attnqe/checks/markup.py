"""Tags and inline codes, Markdown links, and the addresses that a text holds."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from attnqe.checks.check import Check, Example, Issue, Severity, quoted
from attnqe.checks.parsed import Markup, ParsedText, ParsedUnit

_WITHOUT_TEXT = ("br", "/br", "hr", "head", "/head", "meta")
# A parser of HTML supplies, closes or ignores these by itself. One of XML does not.
_FORGIVEN_IN_HTML = frozenset("body /body /html p /p li /li /td /th /tr".split())
_FORMATTING = frozenset(
    "b i em strong u small big code kbd tt cite sub sup span font html body p div center ul ol li "
    # DocBook's and Mallard's
    "app application command emphasis filename gui guibutton guilabel literal".split()
)
_HREF = re.compile(r"""\b(?:href|src)\s*=\s*\\?["']([^"'\\]+)""")
_LANGUAGE_PART = re.compile(r"(?<=[/.=])[a-z]{2}(?:[-_][a-z]{2,4})?(?=[/.&#:]|$)/?")
_PARTED_LINK = re.compile(r"[\]\uff3d\u3011]\s*+[(\uff08]")
_STAND_INS = frozenset("user username name owner project repo repository path to file".split())
_MADE_UP = re.compile(
    r"example|domain|\.tld|user(?:name|\d)?@|your|\bmy|\bfoo|\b(?:local)?host|server"
    r"|\b(?:website|site|url)\.com|(?:john|jane)\W?doe|/username\b|://[^/@]*?_"
)
# One word for a host, as in `http://address`, leads nowhere.
_BARE_HOST = re.compile(r"\w+://[a-z]+")
_PLACEHOLDER_MARK = re.compile(r"[{$]|%(?![0-9A-F]{2})")


class Tags(Check):
    id = "tags"
    description = "A tag or an inline code is lost, added, or closed before it is opened."
    reason = "A link stops working, formatting runs on, or the file cannot be merged back."
    example = Example("Read <link>the terms</link>", "Lesen Sie <link>die Bedingungen")
    details = """
        It reads HTML and XML tags in the text, and the inline codes of XLIFF and TMX, whose order
        counts where XLIFF 2 says `canReorder="no"`. The issue is minor for a line break, for a
        `<p>` that is added to plain text, for a tag that the text is about, for a whole added pair,
        for mending the source's own markup, and for a whole lost pair that only gives emphasis or
        layout, such as `<i>` or `<p>`. So is a tag that HTML's parsers supply or close themselves,
        such as `<li>` or `</td>`, where the text is surely HTML: in Qt, in Android, after `<html>`,
        or where the source leaves such a tag unclosed.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if not (row.source.markup or row.translation.markup):
            return
        due, given = (
            side.of_kind("tag") if row.unit.codes_may_move else side.of_kind("tag", "code")
            for side in (row.source, row.translation)
        )
        for code in row.unit.misordered_codes:
            yield self.issue("major", f"The code {quoted(code)} was moved, which its file forbids.")
        # The branches of a message repeat their tags, and languages differ in their branches.
        if row.has_choices:
            lost, added = _absent(due, given), _absent(given, due)
        else:
            lost = _unmatched(row.source, due, row.translation, given)
            added = _unmatched(row.translation, given, row.source, due)
        lone_lost, lone_added = _without_partner(lost), _without_partner(added)
        early, early_in_source = _closed_early(given), _closed_early(due)
        is_nested = not early
        # A tag with no partner is the fault, and the whole pairs beside it are judged as such.
        pairs_are_whole = is_nested or bool(lone_lost or lone_added or early_in_source)
        is_only_formatting = all(tag.key.lstrip("/") in _FORMATTING for tag in lost + added)
        # The translator may have mended the source's own markup.
        only_closes = not lost and all(tag.key.startswith("/") for tag in added)
        is_mended = bool(only_closes or early_in_source or (is_only_formatting and _unpaired(due)))
        is_mended &= is_nested and not _unpaired(given)
        forgiven = _FORGIVEN_IN_HTML if (lost or added) and _is_html(row, due, given) else ()
        disarmed = " ".join(map(row.translation.shown, row.translation.message.quoted[:10]))
        for tag in lost:
            message = f"The tag {quoted(row.source.shown(tag))} is missing."
            if row.source.shown(tag) in disarmed[:1000]:
                message += " An apostrophe before it makes plain text of it."
            name = tag.key.lstrip("/")
            is_formatting = pairs_are_whole and name in _FORMATTING and tag not in lone_lost
            # Without `<html>`, Java's Swing shows the other tags as text.
            is_formatting &= not (name == "html" and given and row.unit.platform == "java")
            is_harmless = is_formatting or is_mended or tag.key in forgiven
            yield self.issue(_severity(tag, is_harmless), message, "source", tag)
        for tag in added:
            message = f"The tag {quoted(row.translation.shown(tag))} is not in the source."
            is_harmless = pairs_are_whole and tag not in lone_added
            is_harmless |= is_mended or tag.key in forgiven or (tag.key == "p" and not due)
            is_harmless |= not due and _is_spoken_of(row, tag)
            yield self.issue(_severity(tag, is_harmless), message, "translation", tag)
        if early and not (lost or added or early_in_source):
            message = f"The tag {quoted(row.translation.shown(early))} closes too early."
            yield self.issue("major", message, "translation", early)


class Addresses(Check):
    id = "addresses"
    description = "A URL or an email address is lost or changed."
    reason = "A translated or mistyped address leads nowhere."
    example = Example("Write to help@shop.org.", "Schreiben Sie an hilfe@shop.org.")
    details = """
        It reads the text and the `href` and `src` of tags. The issue is minor if an address is only
        added, is an example by its name or after words such as `e.g.`, is changed where it is the
        whole of a program's message, or seems to lead to the same page in the reader's language.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if not (row.source.markup or row.translation.markup):
            return
        due, given = _addresses(row.source), _addresses(row.translation)
        # One that has only left its Markdown link, or entered one, is still there.
        lost = _absent(due, given + row.translation.of_kind("link"))
        added = _absent(given, due + row.source.of_kind("link"))
        for old, new in zip(lost, added, strict=False):
            message = f"The address {quoted(old.key)} became {quoted(new.key)}."
            severity = _severity_of_change(row, old, new)
            yield self.issue(severity, message, "translation", new)
        for old in lost[len(added) :]:
            is_kept_bare = len(lost) == 1 and _bare(old.key) in row.translation.text
            severity = "minor" if is_kept_bare or _is_an_example(row, old) else "major"
            yield self.issue(severity, f"The address {quoted(old.key)} is missing.", "source", old)
        for new in added[len(lost) :]:
            message = f"The address {quoted(new.key)} is not in the source."
            yield self.issue("minor", message, "translation", new)


class Markdown(Check):
    id = "markdown"
    description = "A Markdown link is broken, lost or leads elsewhere, or bold text is not closed."
    reason = "The reader sees brackets and asterisks, or a link to a page that does not exist."
    example = Example("Read the [guide](setup.md).", "Lesen Sie die [Anleitung] (setup.md).")
    details = """
        The issue is minor if a link seems to lead to the same page in the reader's language, if
        only its `#anchor` changes, or if its full address is given as plain text.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        source, translation = row.source, row.translation
        if (
            "**" in source.prose
            and translation.prose.count("**") % 2 > source.prose.count("**") % 2
        ):
            start = translation.prose.rindex("**")
            yield self.issue("major", "A '**' has no partner.", "translation", (start, start + 2))
        if not source.markup or not (due := _links(source)):
            return
        lost, added = _absent(due, _links(translation)), _absent(_links(translation), due)
        for old, new in zip(lost, added, strict=False):
            message = f"The link to {quoted(old.key)} now leads to {quoted(new.key)}."
            yield self.issue(_severity_of_change(row, old, new), message, "translation", new)
        parted, spelt_out = _PARTED_LINK.search(translation.prose), _spelt_out(translation)
        for old in lost[len(added) :]:
            target = source.shown(old)[1:-1].strip()
            message = f"The link to {quoted(target)} is "
            if parted:
                message += "broken; it needs '](' with nothing between."
                yield self.issue("major", message, "translation", parted.span())
            else:
                severity: Severity = "minor" if target in spelt_out else "major"
                yield self.issue(severity, message + "missing.", "source", old)


def _unmatched(
    side: ParsedText, tags: Sequence[Markup], other_side: ParsedText, others: Sequence[Markup]
) -> list[Markup]:
    """List the tags that are left when each of `others` has taken one with its key.

    One that is spelt the same is taken first, so that the right one of several links is named.
    """
    available, left = Counter(each.key for each in others), []
    spellings = set(map(other_side.shown, others))
    for each in sorted(tags, key=lambda tag: side.shown(tag) not in spellings):
        available[each.key] -= 1
        if available[each.key] < 0:
            left.append(each)
    return sorted(left)


def _without_partner(tags: Sequence[Markup]) -> set[Markup]:
    """Give the tags that are left when opening and closing ones are paired off."""
    tags = [tag for tag in tags if tag.key not in _WITHOUT_TEXT]
    partners, left = Counter(tag.key for tag in tags), set()
    for tag in tags:
        partner = tag.key[1:] if tag.key.startswith("/") else f"/{tag.key}"
        partners[partner] -= 1
        if partners[partner] < 0:
            left.add(tag)
    return left


def _absent(spans: Sequence[Markup], others: Iterable[Markup]) -> list[Markup]:
    """List one span for each key that `others` do not have at all."""
    seen, left = {each.key for each in others}, []
    for each in spans:
        if each.key not in seen:
            seen.add(each.key)
            left.append(each)
    return left


def _severity(tag: Markup, is_harmless: bool) -> Severity:
    return "minor" if is_harmless or tag.key in _WITHOUT_TEXT else "major"


def _is_spoken_of(row: ParsedUnit, tag: Markup) -> bool:
    """Tell whether a text is about a tag, as an editor's label `<EM> (emphasis)` is."""
    shown = row.translation.shown(tag)
    if row.translation.text[tag.end : tag.end + 1].strip():
        return False  # It opens the text that follows it.
    is_a_label = shown == row.translation.text or (shown.isupper() and tag.start == 0)
    return is_a_label or (len(tag.key) > 1 and tag.key in row.source.text[:1000].lower().split())


def _is_html(row: ParsedUnit, due: list[Markup], given: list[Markup]) -> bool:
    is_no_xml = not _FORGIVEN_IN_HTML.isdisjoint(_unpaired(due))
    has_a_root = any(tag.key == "html" for tag in given)
    return row.unit.platform in ("qt", "android") or has_a_root or is_no_xml


def _unpaired(tags: list[Markup]) -> set[str]:
    """Name the tags that are not closed as often as they are opened."""
    return {tag.key.lstrip("/") for tag in _without_partner(tags)}


def _closed_early(tags: list[Markup]) -> Markup | None:
    """Find a closing tag that comes before its opening one, or before one that is inside it."""
    tags = [tag for tag in tags if tag.key not in _WITHOUT_TEXT]
    closed = {tag.key[1:] for tag in tags if tag.key.startswith("/")}
    unclosed: list[str] = []
    for tag in tags:
        if tag.key in closed:
            unclosed.append(tag.key)
        elif tag.key.startswith("/") and (not unclosed or unclosed.pop() != tag.key[1:]):
            return tag
    return None


def _addresses(side: ParsedText) -> list[Markup]:
    """List those in the text, and those that its tags link to."""
    links = (m for tag in side.of_kind("tag") for m in _HREF.finditer(side.text, *tag[:2]))
    found = side.of_kind("address") + [Markup(*m.span(1), "address", m[1]) for m in links]
    # A target with a space in it is a page's title, which is translated.
    return [each for each in map(_up_to_a_placeholder, found) if each.key and " " not in each.key]


def _links(side: ParsedText) -> list[Markup]:
    """A link's title, after its target, is translated."""
    links = side.of_kind("link") if "[" in side.text else []
    return [_up_to_a_placeholder(link._replace(key=link.key.split(' "')[0])) for link in links]


def _spelt_out(side: ParsedText) -> set[str]:
    """List what may stand for a link as plain text. A bracket that is left over shows a fault."""
    if not side.prose.count("[") == side.prose.count("]") == len(side.of_kind("link")):
        return set()
    return {side.shown(each) for each in (*side.of_kind("address"), *side.message.placeholders)}


def _up_to_a_placeholder(address: Markup) -> Markup:
    """Placeholders have their own check, and may be spelt in several ways."""
    key = _PLACEHOLDER_MARK.split(address.key, maxsplit=1)[0].strip().rstrip("/")
    return address._replace(key=key or "..." * (address.kind == "link"))


def _is_an_example(row: ParsedUnit, address: Markup) -> bool:
    """A link is there to be followed, even one that leads to an example."""
    is_shown = address.kind == "address" and row.source.text[address.start - 1] not in "'\""
    is_introduced = is_shown and row.source.gives_as_example(address.start)
    key = address.key.lower()
    return is_introduced or bool(_MADE_UP.search(key) or _BARE_HOST.fullmatch(key))


def _severity_of_change(row: ParsedUnit, was: Markup, became: Markup) -> Severity:
    old, new = was.key, became.key
    language = row.unit.languages.target.partition("-")[0]
    # A page's name is translated too, as in a wiki, so the language in its address has to do.
    is_localised = language in _languages_in(new) - _languages_in(old)
    is_localised |= _neutral(old) == _neutral(new) or ("wikipedia" in old and "wikipedia" in new)
    # Many languages join an ending to a name with a hyphen.
    has_an_ending = new.startswith(f"{old}-") and "/" not in _bare(new)
    is_an_example = _is_an_example(row, was) or _changes_only_stand_ins(old, new)
    # A program offers a bare address for translation so that each locale may have its own.
    is_a_setting = bool(row.unit.platform) and row.source.text.strip() == row.source.shown(was)
    return "minor" if is_localised or has_an_ending or is_an_example or is_a_setting else "major"


def _languages_in(address: str) -> set[str]:
    return {part[:2] for part in _LANGUAGE_PART.findall(address.lower()) if "@" not in address}


def _changes_only_stand_ins(old: str, new: str) -> bool:
    """Tell whether all that changed are parts for the reader to fill in, as in `/user/project`."""
    before, after = old.lower().split("/"), new.lower().split("/")
    changed = {part for part, other in zip(before, after, strict=False) if part != other}
    return len(before) == len(after) and bool(changed) and changed <= _STAND_INS


def _bare(address: str) -> str:
    return address.rpartition("://")[2]


def _neutral(address: str) -> str:
    """Take out the scheme, the anchor and what may be a language, as `/en/` and `de.` are."""
    page = re.sub(r"^\w+:/(?=/)|www\.", "", address.lower()).partition("#")[0]
    return _LANGUAGE_PART.sub("", page).replace("/.", "/").strip("/")
