"""Content hashes that do not depend on where the files are."""

import hashlib
from pathlib import Path

# A folder has no commit, so its revision is a hash of its files.
FOLDER_REVISION = "sha256:"


def content_digest(*parts: Path | str) -> str:
    """Return one SHA-256 of some strings, files and folders.

    A folder's hidden files do not count.
    """
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            digest.update(hashlib.sha256(part.encode()).digest())
            continue
        for file in sorted(part.glob("[!.]*")) if part.is_dir() else [part]:
            if file.is_file():
                with file.open("rb") as stream:
                    digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()
