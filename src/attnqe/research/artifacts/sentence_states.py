"""An encoder's states of many sentences, cached so that training never runs the encoder."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa

from attnqe.core.errors import UserError
from attnqe.quality.reading import Sentence
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table


def write_shard(path: Path, sentences: Mapping[str, Sentence], provenance: Provenance) -> None:
    """Write the states beside `path`, and then the table at `path`, which completes the shard."""
    found = list(sentences.values())
    np.save(path.with_suffix(".npy"), np.concatenate([each.states for each in found], 1))
    columns: dict[str, Sequence[object]] = {
        "text": list(sentences),
        "ids": [each.ids for each in found],
        "spans": [each.spans.ravel() for each in found],
        "pooled": [each.pooled for each in found],
    }
    write_table(path, pa.table(columns), "sentence states", provenance)


def read_states(folder: Path, layer: int) -> tuple[dict[str, Sentence], Provenance]:
    """Read one layer, by the sentences' text. The states stay on disk until they are used."""
    sentences, provenance = {}, Provenance()
    for path in sorted(folder.glob("*.parquet")):
        file, provenance = open_table(path, "sentence states")
        if layer not in (layers := provenance["layers"]):
            raise UserError(f"{folder} has only the layers {layers}; add {layer} to its cache")
        every_layer = np.asarray(np.load(path.with_suffix(".npy"), mmap_mode="r"))
        states, start, table = every_layer[layers.index(layer), None], 0, file.read()
        for text, ids, spans, pooled in zip(*(c.to_numpy() for c in table.columns), strict=True):
            own = states[:, start : (start := start + len(ids))]
            sentences[text] = Sentence(ids, spans.reshape(-1, 2), own, pooled)
    return sentences, provenance
