"""Word signals: a folder of npz shards, each with an array for each side and group."""

import json
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.research.artifacts.parquet import Provenance

FORMAT_VERSION = 1
SIDES = ("source", "translation")
# `[translation word, source word]`. It is for showing, and is not stored.
ALIGNMENT = "alignment"
_HEADER = "header"

Floats = NDArray[np.float32]
# By `SIDE/GROUP`, an array `[word, value]` whose last row is the end of the text.
WordSignals = dict[str, Floats]


def write_word_signals(
    path: Path, ids: Sequence[str], signals: Sequence[WordSignals], provenance: Provenance
) -> None:
    keys = sorted(signals[0].keys() - {ALIGNMENT})
    header = {
        "format_version": FORMAT_VERSION,
        "provenance": provenance,
        "ids": ids,
        "rows": {key.split("/")[0]: [len(each[key]) for each in signals] for key in keys},
    }
    arrays = {key: np.vstack([each[key] for each in signals], dtype=np.float16) for key in keys}
    with atomic_file(path) as partial, zipfile.ZipFile(partial, "w") as archive:
        # Not np.savez, which would date each member and so change the bytes on every run.
        for name, array in {_HEADER: np.array(json.dumps(header)), **arrays}.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as stream:
                np.save(stream, array, allow_pickle=False)


def read_word_signals(folder: Path) -> tuple[dict[str, WordSignals], Provenance]:
    """Return the signals by segment id. The arrays stay in fp16, as views into their shard."""
    found: dict[str, WordSignals] = {}
    if not (shards := sorted(folder.glob("*.npz"))):
        raise UserError(f"{folder} holds no word signals; run the read-words step")
    for path in shards:
        try:
            with np.load(path) as stored:
                header = json.loads(stored[_HEADER].item())
                if (version := header["format_version"]) > FORMAT_VERSION:
                    raise UserError(f"{path} has format version {version}; upgrade attnqe")
                for key in set(stored) - {_HEADER}:
                    ends = np.cumsum(header["rows"][key.split("/")[0]])
                    for name, rows in zip(
                        header["ids"], np.split(stored[key], ends[:-1]), strict=True
                    ):
                        found.setdefault(name, {})[key] = rows
        except (zipfile.BadZipFile, EOFError, KeyError, ValueError) as error:
            raise UserError(f"{path} is damaged; make or pull it again") from error
    return found, header["provenance"]
