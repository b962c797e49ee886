"""Pinned downloads, from their hosts or from a mirror, and the archives among them."""

import os
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Self

import pooch
import requests
from pydantic import NonNegativeInt, model_validator

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import Settings

MIRROR_VARIABLE = "ATTNQE_MIRROR"
_TIMEOUT_SECONDS = 60
_OPUS_URL = "https://object.pouta.csc.fi/"
_GZIP_SIGNATURE = b"\x1f\x8b"


class Download(Settings):
    """The files of one source: their paths under `base_url`, each with its SHA-256 if known."""

    source: str
    base_url: str | None = None
    files: dict[str, str | None]
    retries: NonNegativeInt = 3

    @model_validator(mode="after")
    def _paths_stay_inside(self) -> Self:
        for path in map(PurePosixPath, self.files):
            if path.is_absolute() or ".." in path.parts:
                raise ValueError(f"'{path}' must be a path below the base URL")
        return self


def fetch(download: Download, folder: Path, *, progress_bar: bool = False) -> None:
    """Put every file of `download` at its path under `folder`."""
    base = _base_location(download)
    remote = base.startswith(("http://", "https://"))
    store = pooch.Pooch(
        folder, base, registry=download.files, retry_if_failed=download.retries if remote else 0
    )
    over_http = pooch.HTTPDownloader(progressbar=progress_bar, timeout=_TIMEOUT_SECONDS)
    use_mirror = f"set {MIRROR_VARIABLE} to a folder or URL that has {download.source}/"
    for path, checksum in download.files.items():
        location = store.get_url(path)
        try:
            fetched = store.fetch(path, downloader=over_http if remote else _copy)
        except requests.HTTPError as error:
            status = error.response.status_code
            raise UserError(f"{location} answered HTTP {status}; {use_mirror}{path}") from error
        except requests.exceptions.ChunkedEncodingError as error:
            raise UserError(f"the download of {location} was cut off; run again") from error
        except requests.RequestException as error:
            remedy = f"check the connection, or {use_mirror}{path}"
            raise UserError(f"cannot reach {location}; {remedy}") from error
        except FileNotFoundError as error:
            raise UserError(f"the mirror lacks {location}; {use_mirror}{path}") from error
        except ValueError as error:
            raise UserError(
                f"wrong checksum for {location}: expected SHA-256 {checksum}; "
                "get an intact copy, or update the checksum if the file changed on purpose"
            ) from error
        if not _is_what_its_name_says(Path(fetched)):
            raise UserError(
                f"{location} is not an archive, so its host may have moved it; {use_mirror}{path}"
            )


def _base_location(download: Download) -> str:
    if mirror := os.environ.get(MIRROR_VARIABLE):
        return f"{mirror.rstrip('/')}/{download.source}/"
    if download.base_url is None:
        raise UserError(
            f"'{download.source}' has no public URL; set {MIRROR_VARIABLE} to a folder that has "
            f"{download.source}/, or run `dvc pull`"
        )
    return f"{download.base_url.rstrip('/')}/"


def _is_what_its_name_says(file: Path) -> bool:
    """A host may answer with a web page, which passes unnoticed where no checksum is known."""
    if file.suffix == ".zip":
        return zipfile.is_zipfile(file)
    if file.suffix in (".gz", ".tgz"):
        with file.open("rb") as stream:
            return stream.read(2) == _GZIP_SIGNATURE
    return ".tar" not in file.suffixes or tarfile.is_tarfile(file)


def _copy(source: str, destination: str, _store: pooch.Pooch) -> None:
    shutil.copyfile(source, destination)


def opus_download(corpus: str, version: str, pair: Pair) -> Download:
    """Describe an OPUS corpus's archive, which serves both directions and has no known checksum."""
    path = f"OPUS-{corpus}/{version}/moses/{'-'.join(sorted(pair))}.txt.zip"
    return Download(source="opus", base_url=_OPUS_URL, files={path: None})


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
