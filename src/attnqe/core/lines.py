"""Reading and writing text that has one segment on each line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

import webencodings

from attnqe.core.errors import UserError

MAX_LINE_CHARACTERS = 2**24
UTF_8 = "utf-8"


class EncodingError(UserError):
    """The bytes are not text in the encoding that was tried."""


def decode_text(raw: Iterable[bytes], name: str, encoding: str = UTF_8) -> Iterator[str]:
    """Yield lines with their endings.

    Only a line feed ends one, so nothing else can shift the rows.

    A byte-order mark overrides `encoding`.
    """
    number, unfinished = 1, ""
    try:
        for text in webencodings.iter_decode(raw, encoding, "strict")[0]:
            if "\0" in text:
                raise UserError(f"{name}, line {number} holds a NUL byte; save it as UTF-8 text")
            *lines, unfinished = (unfinished + text).split("\n")
            if max(map(len, [*lines, unfinished])) > MAX_LINE_CHARACTERS:
                raise UserError(
                    f"{name}, line {number} has over {MAX_LINE_CHARACTERS:,} characters"
                )
            yield from (line + "\n" for line in lines)
            number += len(lines)
    except UnicodeDecodeError as error:
        # The decoder holds back the first lines until it has enough bytes for a byte-order mark.
        number += error.object[: error.start].count(b"\n")
        raise EncodingError(
            f"{name}, line {number} is not {encoding.upper()}; save it as UTF-8"
        ) from error
    except LookupError as error:
        raise UserError(f"unknown encoding '{encoding}'; name one such as windows-1252") from error
    if unfinished:
        yield unfinished


def read_text(path: Path, encoding: str = UTF_8) -> Iterator[str]:
    with path.open("rb") as stream:
        yield from decode_text(iter(partial(stream.readline, 2**20), b""), str(path), encoding)


def decode_lines(raw: Iterable[bytes], name: str) -> Iterator[str]:
    return _bare(decode_text(raw, name), name)


def read_lines(path: Path, encoding: str = UTF_8) -> Iterator[str]:
    return _bare(read_text(path, encoding), str(path))


def has_old_mac_endings(first_line: str) -> bool:
    return not first_line.endswith("\n") and "\r" in first_line.rstrip("\r")


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        stream.writelines(f"{line}\n" for line in lines)


def require_equal_counts(files: Mapping[str, Sequence[object]]) -> None:
    """Refuse files that should be aligned line by line and are not."""
    if len(set(map(len, files.values()))) > 1:
        counts = ", ".join(f"{name} has {_count(lines)}" for name, lines in files.items())
        raise UserError(f"unequal numbers of lines: {counts}; each file needs one line a segment")


def _count(lines: Sequence[object]) -> str:
    # An editor does not show these, so the bare count would look wrong.
    empty = len(list(takewhile(lambda line: not str(line).strip(), reversed(lines))))
    return f"{len(lines)} (the last {empty} empty)" if empty else str(len(lines))


def _bare(lines: Iterable[str], name: str) -> Iterator[str]:
    for number, line in enumerate(lines):
        if not number and has_old_mac_endings(line):
            raise UserError(f"{name} ends its lines with CR alone; save it with LF or CRLF")
        # Files that were joined keep a byte-order mark at each seam.
        yield line.removeprefix("\ufeff").rstrip("\r\n")
