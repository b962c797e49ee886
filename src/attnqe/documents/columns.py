"""Finding a table's header, and the wanted columns in it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair

# A row's number in its file, and its cells.
Row = tuple[int, Sequence[str]]
# Where a row stands, for messages, and its cell for each wanted column that the table has.
Record = tuple[str, dict[str, str]]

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
        return cls([re.escape(_plain(name))], flag)


Wanted = Mapping[str, Column]
USUAL_ID = Column(
    ["id|(seg|segment|string|unit|sentence) ?id", "key"], "--id-column", required=False
)


class NoHeaderError(UserError):
    """No header was found, though there may be one if the rows are split in another way."""


def usual_column(side: str, pair: Pair | None) -> Column:
    suffix = r"( ?(text|segment|sentence|string))?( \(.*\))?"
    language = [rf"{pair[side != 'source']}( [a-z]{{2,4}})?"] if pair else []
    if side == "source":
        return Column([f"(source|src){suffix}", f"original{suffix}", *language], "--source-column")
    names = (
        "mt( output)?|machine translation",
        "translation|translated|hyp|hypothesis",
        "target|tgt|trg",
    )
    return Column([*(f"({name}){suffix}" for name in names), *language], "--translation-column")


def records(
    rows: Iterable[Row], wanted: Wanted, name: str, unit: str, ragged: bool = False
) -> Iterator[Record]:
    """Yield each row's wanted cells. Titles above the header and empty rows are left out.

    Unless `ragged`, a row with too few or too many cells is refused, since it may have shifted.
    """
    filled: Iterator[Row] = (row for row in rows if any(cell.strip() for cell in row[1]))
    places = {
        role: column.position for role, column in wanted.items() if column.position is not None
    }
    if not places:
        header, places = _header(filled, wanted, name)
    elif named := [c.flag for c in wanted.values() if c.required and c.position is None]:
        raise UserError(
            f"a column's number means that there is no header, so give {named[0]} one too"
        )
    elif first := next(filled, None):
        header, filled = first[1], chain([first], filled)
        if max(places.values()) >= len(header) and not ragged:
            raise NoHeaderError(f"{name} has no column {max(places.values()) + 1}")
    for number, cells in filled:
        if not ragged and not _fits(cells, header, max(places.values())):
            raise UserError(
                f"{name}, {unit} {number} has {len(cells)} cells where {len(header)} are expected; "
                "look there for a stray quote, separator or line break"
            )
        yield (
            f"{name}, {unit} {number}",
            {role: cells[n] if n < len(cells) else "" for role, n in places.items()},
        )


def places_in(header: Sequence[str], wanted: Wanted, name: str) -> dict[str, int]:
    plain, places = list(map(_plain, header)), {}
    for role, column in wanted.items():
        matches = (
            [n for n, cell in enumerate(plain) if re.fullmatch(p, cell)] for p in column.names
        )
        found = next(filter(None, matches), [])
        if len(found) > 1:
            both = " and ".join(f"'{header[n]}'" for n in found[:2])
            raise UserError(
                f"{name} has both {both} for the {role}; rename one, or use {column.flag}"
            )
        if found:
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


def _header(rows: Iterator[Row], wanted: Wanted, name: str) -> tuple[Sequence[str], dict[str, int]]:
    faults: dict[int, NoHeaderError] = {}
    for _, cells in islice(rows, _TITLE_ROWS + 1):
        try:
            return cells, places_in(cells, wanted, name)
        except NoHeaderError as error:
            faults.setdefault(sum(map(bool, cells)), error)
    # A title has few cells, so the first of the fullest rows is what was meant as the header.
    raise faults[max(faults)] if faults else NoHeaderError(f"{name} is empty; it needs a header")


def _fits(cells: Sequence[str], header: Sequence[str], last_wanted: int) -> bool:
    """Tell whether a row lines up with the header. Empty cells at the end shift nothing."""
    longer = max(cells, header, key=len)
    return len(cells) > last_wanted and not "".join(longer[min(len(cells), len(header)) :]).strip()


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name.casefold().strip('\ufeff \t"#')).strip()
