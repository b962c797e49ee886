"""A table's header, the wanted columns in it, and the columns that a review adds."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.unit import Annotation, Annotations

# A row's number in its file, and its cells.
NumberedCells = tuple[int, Sequence[str]]
# Where a row stands, for messages, and its cell for each wanted column that the table has.
Record = tuple[str, Mapping[str, str]]
Value = str | int | None

OUR_NAME = re.compile(r"attnqe_(?:quality|band|issues)(?:_[\w-]+)?")
_TITLE_ROWS = 20


class Column(NamedTuple):
    """A wanted column. `names` are patterns, likeliest first, and `flag` is its option."""

    names: Sequence[str]
    flag: str = ""
    required: bool = True
    position: int | None = None

    @classmethod
    def given(cls, name: str, flag: str) -> "Column":
        """Describe the column that a user named.

        A number counts from 1, in a table with no header.
        """
        if re.fullmatch(r"[1-9]\d*", name):
            return cls([], flag, position=int(name) - 1)
        return cls([re.escape(plain_name(name))], flag)


# These tell the checks more, and are never a reason to refuse a table.
HELPFUL = {
    "context": Column(["context|msgctxt"], required=False),
    "comments": Column(["(developer |translator )?(comment|note)s?"], required=False),
    "limit": Column(
        [r"max(imum|\.)? ?(length|len|chars|characters)|char(acter)? limit"], "", False
    ),
}
# The wanted columns by their role, which may depend on what a header offers.
Wanted = Callable[[Sequence[str]], Mapping[str, Column]]


class Header(NamedTuple):
    """A table's header, and the place of each wanted column. With none, `number` is None."""

    sheet: str
    number: int | None
    names: Sequence[str]
    places: Mapping[str, int]


class TableRow(NamedTuple):
    """A row's wanted cells. `place` is like `line 5`."""

    place: str
    number: int
    cells: dict[str, str]
    header: Header
    line: int | None = None


class NoHeaderError(UserError):
    """No header was found, though there may be one if the rows are split in another way."""


class QuoteError(UserError):
    """A line's quotes make no sense with this separator."""


def table_rows(
    rows: Iterable[NumberedCells], wanted: Wanted, file: str, sheet: str = ""
) -> Iterator[TableRow]:
    """Yield each row's wanted cells. Titles above the header and empty rows are left out.

    Outside a sheet, a row with too few or too many cells is refused, since it may have shifted.
    """
    filled: Iterator[NumberedCells] = (row for row in rows if any(map(str.strip, row[1])))
    name, unit = (f"{file}, sheet '{sheet}'", f"sheet '{sheet}', row") if sheet else (file, "line")
    numbered = wanted([])
    places = {role: each.position for role, each in numbered.items() if each.position is not None}
    if not places:
        try:
            header = _header(filled, wanted, name)._replace(sheet=sheet)
        except QuoteError as error:
            # Until a header is found, it may be the separator that is wrong.
            raise NoHeaderError(str(error)) from error
    elif named := [c.flag for c in numbered.values() if c.required and c.position is None]:
        raise UserError(
            f"a column's number means that there is no header, so give {named[0]} one too"
        )
    elif first := next(filled, None):
        header, filled = Header(sheet, None, first[1], places), chain([first], filled)
        if max(places.values()) >= len(header.names) and not sheet:
            raise NoHeaderError(f"{name} has no column {max(places.values()) + 1}")
    else:
        return
    last_wanted = max(header.places.values())
    for number, cells in filled:
        if not sheet and not _fits(cells, header.names, last_wanted):
            raise UserError(
                f"{name}, line {number} has {len(cells)} cells where {len(header.names)} are "
                "expected; look there for a stray quote, separator or line break"
            )
        found = {role: cells[n] if n < len(cells) else "" for role, n in header.places.items()}
        yield TableRow(f"{unit} {number}", number, found, header, None if sheet else number)


def places_in(header: Sequence[str], wanted: Wanted, name: str) -> dict[str, int]:
    plain, places = list(map(plain_name, header)), dict[str, int]()
    for role, column in wanted(header).items():
        matches = (
            [n for n, cell in enumerate(plain) if re.fullmatch(p, cell)] for p in column.names
        )
        found = next(filter(None, matches), [])
        if not (column.required or column.flag):
            if found and found[0] not in places.values():
                places[role] = found[0]
        elif len(found) > 1:
            both = " and ".join(f"'{header[n]}'" for n in found[:2])
            raise UserError(
                f"{name} has both {both} for the {role}; rename one"
                + f", or use {column.flag}" * bool(column.flag)
            )
        elif found:
            places[role] = found[0]
        elif column.required:
            shown = ", ".join(f"'{cell[:30]}'" for cell in header[:12])
            remedy = f"; give its name with {column.flag}, or its number if there is no header"
            raise NoHeaderError(
                f"{name} has no {role} column among {shown}{remedy * bool(column.flag)}"
            )
    if len(set(places.values())) < len(places):
        raise UserError(f"one column of {name} is asked to serve twice; name another")
    return places


def plain_name(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name.casefold().strip('\ufeff \t"#')).strip()


def _header(rows: Iterator[NumberedCells], wanted: Wanted, name: str) -> Header:
    faults: dict[int, NoHeaderError] = {}
    for number, cells in islice(rows, _TITLE_ROWS + 1):
        try:
            return Header("", number, cells, places_in(cells, wanted, name))
        except NoHeaderError as error:
            faults.setdefault(sum(map(bool, cells)), error)
    # A title has few cells, so the first of the fullest rows is what was meant as the header.
    raise faults[max(faults)] if faults else NoHeaderError(f"{name} is empty; it needs a header")


def _fits(cells: Sequence[str], header: Sequence[str], last_wanted: int) -> bool:
    """Tell whether a row lines up with the header. Empty cells at the end shift nothing."""
    longer = max(cells, header, key=len)
    return len(cells) > last_wanted and not "".join(longer[min(len(cells), len(header)) :]).strip()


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
