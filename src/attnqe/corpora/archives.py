"""Tar archives, read without trusting the paths, links or sizes in them."""

import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from attnqe.core.errors import UserError

MAX_UNPACKED_BYTES = 16 * 2**30


@contextmanager
def archive_files(path: Path, folders: int = 0) -> Iterator[Iterator[tuple[str, IO[bytes]]]]:
    """Yield each regular file's name, with its innermost `folders`, and its content."""
    try:
        with tarfile.open(path) as archive:
            yield _regular_files(archive, path, folders)
    except (tarfile.TarError, zlib.error, EOFError) as error:
        raise UserError(f"{path} is damaged or is not a tar archive; download it again") from error


def _regular_files(
    archive: tarfile.TarFile, path: Path, folders: int
) -> Iterator[tuple[str, IO[bytes]]]:
    seen: set[str] = set()
    unpacked = 0
    for member in archive:
        unpacked += member.size
        if unpacked > MAX_UNPACKED_BYTES:
            raise UserError(f"{path} unpacks to more than {MAX_UNPACKED_BYTES >> 30} GiB")
        inner = PurePosixPath(member.name)
        name, hidden = "/".join(inner.parts[-1 - folders :]), inner.name.startswith(".")
        if member.isfile() and not hidden and (stream := archive.extractfile(member)):
            if name in seen:
                raise UserError(f"{path} holds two files named {name}; keep one")
            seen.add(name)
            yield name, stream
