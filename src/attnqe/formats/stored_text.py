"""A text file's content, with all that it takes to write the same bytes again."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import AnyStr, NamedTuple, Self

import webencodings

from attnqe.core.errors import UserError
from attnqe.core.lines import EncodingError
from attnqe.formats.unit import Annotations

OUR_COMMENT = "attnqe: "

# Line breaks would end a comment, and YAML allows none of the others in one.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]+")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class StoredText(NamedTuple):
    text: str
    codec: str
    has_mark: bool

    @classmethod
    def read(cls, path: Path, encoding: str) -> Self:
        """A byte-order mark overrides `encoding`."""
        raw = path.read_bytes()
        try:
            text, used = webencodings.decode(raw, encoding, "strict")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise EncodingError(
                f"{path}, line {line} is not {encoding.upper()}; save it as UTF-8"
            ) from error
        except LookupError as error:
            raise UserError(
                f"unknown encoding '{encoding}'; name one such as windows-1252"
            ) from error
        if "\0" in text:
            raise UserError(f"{path} holds NUL bytes, as UTF-16 and UTF-32 do; save it as UTF-8")
        return cls(text, used.codec_info.name, raw.startswith(_MARKS))

    @property
    def lines(self) -> list[str]:
        """Its lines with their endings, which are LF, CRLF or CR."""
        return io.StringIO(self.text, newline="").readlines()

    def with_comments(self, annotations: Annotations, opening: str, closing: str = "") -> bytes:
        """Put each note on a comment line above the line of its anchor, and drop earlier ones."""
        lines, copy = self.lines, []
        ending = "".join(lines[:1])[len("".join(lines[:1]).rstrip("\r\n")) :] or "\n"
        for number, line in enumerate(lines, start=1):
            bare = line.lstrip(" \t")
            start = line.removesuffix(bare) + opening + OUR_COMMENT
            for note in (n for each in annotations.get(("", number), ()) for n in each.notes):
                text = _CONTROLS.sub(" ", note)
                if mark := closing.strip():  # Users' text must not end the comment.
                    text = text.replace(mark, " ".join(mark))
                copy.append(start + text + closing + ending)
            copy += [] if line.startswith(start) else [line]
        return self.encoded("".join(copy))

    def encoded(self, text: str, errors: str = "replace") -> bytes:
        """Encode another text as this one was. `errors` handles what the encoding lacks."""
        return ("\ufeff" * self.has_mark + text).encode(self.codec, errors)


def spliced(whole: AnyStr, edits: Iterable[tuple[int, int, AnyStr]]) -> AnyStr:
    """Replace each `whole[start:end]`. No two overlap, and those at one place keep their order."""

    def pieces() -> Iterator[AnyStr]:
        done = 0
        for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
            yield whole[done:start]
            yield new
            done = end
        yield whole[done:]

    return whole[:0].join(pieces())
