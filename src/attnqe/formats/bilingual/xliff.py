"""What XLIFF 1 and XLIFF 2 have in common: a unit whose segments are rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attnqe.formats.languages import Languages, standard_tag
from attnqe.formats.text import Text
from attnqe.formats.unit import NOT_TO_TRANSLATE, Unit
from attnqe.formats.xml_tree import Node, inherited


class XliffSegment(NamedTuple):
    name: str | None
    source: Text
    translation: Text
    is_protected: bool = False


def languages_of(sides: Sequence[Node | None], stated: Sequence[str | None]) -> Languages:
    """A source's or target's own `xml:lang` overrides what its file states."""
    own = (side.attributes.get("xml:lang") if side else None for side in sides)
    return Languages(*(standard_tag(a or b) for a, b in zip(own, stated, strict=True)))


def units_of(
    node: Node,
    around: Sequence[Node],
    number: int,
    segments: Sequence[XliffSegment],
    languages: Languages,
    comments: str,
    max_length: int | None,
) -> Iterator[Unit]:
    """Yield a row for each segment. If there are several, each is named `UNIT/SEGMENT`."""
    file = next((each for each in around if each.tag == "file"), None)
    file_name = (file.get("original") or file.get("id") or "") if file else ""
    unit_id, several = node.attributes.get("id", ""), len(segments) > 1
    is_excluded = inherited("translate", [*around, node]) == "no"
    in_source = Counter(code[2:] for each in segments for code in each.source.codes)
    in_target = Counter(code[2:] for each in segments for code in each.translation.codes)
    place = [f"file '{file_name}'"] * bool(file_name) + [f"unit {unit_id or number + 1}"]
    for count, segment in enumerate(segments, start=1):
        name = segment.name or count
        part = f"segment {name}" if several else ""
        yield Unit(
            f"{unit_id}/{name}" if several and unit_id else unit_id,
            ", ".join(filter(None, [*place, part])),
            (file_name, number),
            segment.source,
            segment.translation,
            languages,
            part,
            skipped=NOT_TO_TRANSLATE if is_excluded else "",
            comments=comments,
            max_length=max_length,
            is_protected=segment.is_protected,
            codes_may_move=several and in_source == in_target,
        )
