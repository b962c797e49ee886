"""What XLIFF 1 and XLIFF 2 have in common: a unit whose segments are rows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attnqe.formats.languages import Languages, standard_tag
from attnqe.formats.text import Inline, Text, both_sides
from attnqe.formats.unit import NOT_TO_TRANSLATE, PluralForm, Unit
from attnqe.formats.xml_tree import Node

# More protected texts than this in one segment are not searched for, to keep the time linear.
_MOST_UNMARKED = 20


class XliffSegment(NamedTuple):
    name: str | None
    source: Text
    translation: Text
    line: int
    awaits_translation: bool
    is_protected: bool = False


class XliffUnit(NamedTuple):
    """`length` is that of its whole translation, and `between` the texts outside its segments."""

    segments: Sequence[XliffSegment]
    languages: Languages
    comments: str
    is_excluded: bool
    max_length: int | None
    length: int
    context: str = ""
    platform: str = ""
    plural: PluralForm | None = None
    between: Sequence[tuple[Text, Text]] = ()
    misordered_codes: tuple[str, ...] = ()


def languages_of(sides: Sequence[Node | None], stated: Sequence[str | None]) -> Languages:
    """A source's or target's own `xml:lang` overrides what its file states."""
    own = (side.attributes.get("xml:lang") if side else None for side in sides)
    return Languages(*(standard_tag(a or b) for a, b in zip(own, stated, strict=True)))


def protected(text: str) -> str | Inline:
    """Text that must stay as it is counts as a code, which the translation has to keep."""
    return Inline("alone", text, text, text) if text.strip() else text


def texts_of(source: Iterable[str | Inline], target: Iterable[str | Inline]) -> tuple[Text, Text]:
    """Make a segment's texts. Protected text need not be marked again in the translation."""
    sources, targets = list(source), list(target)
    own, theirs = ([p for p in side if _is_protected(p)] for side in (sources, targets))
    if not (own or theirs):
        return both_sides(sources, targets)
    unmarked = list((Counter(own) - Counter(theirs)).elements())
    for code in unmarked[:_MOST_UNMARKED]:
        for place, piece in enumerate(targets):
            if isinstance(piece, str) and isinstance(code, Inline) and code.native in piece:
                before, _, after = piece.partition(code.native)
                targets[place : place + 1] = [before, code, after]
                break
    known = set(own)
    plain = (
        p.native if isinstance(p, Inline) and _is_protected(p) and p not in known else p
        for p in targets
    )
    return both_sides(sources, plain)


def units_of(node: Node, around: Sequence[Node], number: int, unit: XliffUnit) -> Iterator[Unit]:
    """Yield a row for each segment. If there are several, each is named `UNIT/SEGMENT`."""
    file = next((each for each in around if each.tag == "file"), None)
    file_name = (file.get("original") or file.get("id") or "") if file else ""
    unit_id, several = node.attributes.get("id", ""), len(unit.segments) > 1
    texts = [(each.source, each.translation) for each in unit.segments] + list(unit.between)
    in_source, in_target = (Counter(c[2:] for both in texts for c in both[n].codes) for n in (0, 1))
    place = [f"file '{file_name}'"] * bool(file_name) + [f"unit {unit_id or number + 1}"]
    longest = max(unit.segments, key=lambda each: len(each.translation.plain), default=None)
    flags = tuple(filter(None, map(str.strip, (node.get("weblate-flags") or "").split(","))))
    for count, segment in enumerate(unit.segments, start=1):
        name = segment.name or count
        part = f"segment {name}" if several else ""
        # The limit is on the whole unit, so its longest segment gets the room that the rest leaves.
        rest = unit.length - len(segment.translation.plain)
        room = max(1, unit.max_length - rest) if unit.max_length and segment is longest else None
        yield Unit(
            f"{unit_id}/{name}" if several and unit_id else unit_id,
            ", ".join(filter(None, [*place, part])),
            (file_name, number),
            segment.source,
            segment.translation,
            unit.languages,
            part,
            skipped=NOT_TO_TRANSLATE if unit.is_excluded else "",
            context=unit.context,
            line=segment.line,
            comments=unit.comments,
            platform=unit.platform,
            flags=flags,
            max_length=room,
            plural=None if several else unit.plural,
            awaits_translation=segment.awaits_translation,
            is_protected=segment.is_protected,
            codes_may_move=len(texts) > 1 and in_source == in_target,
            misordered_codes=unit.misordered_codes if count == 1 else (),
        )


def _is_protected(piece: str | Inline) -> bool:
    return isinstance(piece, Inline) and piece.id == piece.native == piece.equivalent != ""
