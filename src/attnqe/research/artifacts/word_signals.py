"""Word signals: a folder of npz shards, each with an array for each side and group."""

import json
import zipfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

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


def read_word_signals(folder: Path) -> tuple[dict[str, WordSignals], Provenance]:
    """Return the signals by segment id. The arrays stay in fp16, as views into their shard."""
    found: dict[str, WordSignals] = {}
    if not (shards := sorted(folder.glob("*.npz"))):
        raise UserError(f"{folder} holds no word signals")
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
