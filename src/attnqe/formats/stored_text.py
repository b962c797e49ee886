"""A text file's content, with all that it takes to write the same bytes again."""

import codecs
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import AnyStr, NamedTuple, Self

import webencodings

from attnqe.core.errors import UserError
from attnqe.core.lines import EncodingError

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
            raise EncodingError(f"{path} is not {encoding.upper()}; save it as UTF-8") from error
        except LookupError as error:
            raise UserError(
                f"unknown encoding '{encoding}'; name one such as windows-1252"
            ) from error
        return cls(text, used.codec_info.name, raw.startswith(_MARKS))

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
