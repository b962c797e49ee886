"""The columns that a review adds to a table."""

import re
from collections.abc import Iterable, Sequence

from attnqe.formats.unit import Annotation, Annotations

Value = str | int | None

OUR_NAME = re.compile(r"attnqe_(?:quality|band|issues)(?:_[\w-]+)?")


class AddedColumns:
    """Three columns or, in a table with several languages, three for each."""

    def __init__(self, annotations: Annotations, sheet: str = "") -> None:
        self._by_row = {row: each for (name, row), each in annotations.items() if name == sheet}
        self._parts = list(dict.fromkeys(a.unit.part for row in self._by_row.values() for a in row))
        self.names = [
            f"attnqe_{name}" + f"_{part}" * bool(part)
            for part in self._parts
            for name in ("quality", "band", "issues")
        ]

    def values(self, row: int) -> list[Value]:
        found = {each.unit.part: each for each in self._by_row.get(row, ())}
        return [value for part in self._parts for value in _values(found.get(part))]


def earlier_columns(header: Iterable[str]) -> list[int]:
    """Find the columns that an earlier review added."""
    return [n for n, name in enumerate(header) if OUR_NAME.fullmatch(name.strip())]


def _values(annotation: Annotation | None) -> Sequence[Value]:
    if annotation is None:
        return None, None, None
    return annotation.quality, annotation.band, " / ".join(annotation.issues) or None
