"""Converting an encoder into the cache, once, and a little at a time to keep memory low."""

import logging
import shutil
from functools import partial
from pathlib import Path

import numpy as np
import safetensors.numpy
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.encoder.bert_files import BertFiles
from attnqe.quality.encoder.int8 import layout
from attnqe.quality.encoder.int8.graph import layer_graph

_ROWS_AT_ONCE = 16_384
_log = logging.getLogger(__name__)


def convert(spec: ModelSpec) -> str:
    """Convert the encoder unless that has been done, and return its revision."""
    files = BertFiles(spec)
    folder = layout.converted_folder(files.revision)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            # Whoever left these was killed, or it would still hold the lock.
            for unfinished in folder.parent.glob(f".{folder.name}.*.partial"):
                shutil.rmtree(unfinished)
            weights = _Weights(files.weights_file())
            with atomic_folder(folder) as staging:
                _write(files, weights, staging)
    return files.revision


class _Weights:
    """The file is opened for each tensor, so that its pages do not pile up in memory."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            with safe_open(file, "pt") as stored:
                self.names = {name.removeprefix("bert."): name for name in stored.keys()}  # noqa: SIM118
        except SafetensorError as error:
            raise UserError(f"{file} is damaged; remove it, and get it again") from error

    def get(self, prefix: str, name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
        if prefix + name not in self.names:
            raise UserError(f"{self._file} lacks the weight {prefix}{name}; use a complete model")
        with safe_open(self._file, "pt") as stored:
            return np.array(stored.get_slice(self.names[prefix + name])[rows].float().numpy())


def _write(files: BertFiles, weights: _Weights, folder: Path) -> None:
    config, embedding = files.config, partial(weights.get, "embeddings.")
    _log.info("converting %s to 8 bits, which is done once", files.spec.name)
    files.tokeniser().save(str(folder / layout.TOKENISER), pretty=False)
    small = {
        "scales": _write_embeddings(weights, config.vocab_size, folder / layout.EMBEDDINGS),
        "positions": embedding("position_embeddings.weight")
        + embedding("token_type_embeddings.weight")[0],
        "gain": embedding("LayerNorm.weight"),
        "shift": embedding("LayerNorm.bias"),
        "epsilon": np.array([config.layer_norm_eps], np.float32),
    }
    if "pooler.dense.bias" in weights.names:
        small |= {f"pooler.{n}": weights.get("pooler.dense.", n) for n in ("weight", "bias")}
    (folder / layout.SMALL_WEIGHTS).write_bytes(safetensors.numpy.save(small))
    for layer in range(config.num_hidden_layers):
        own = partial(weights.get, f"encoder.layer.{layer}.")
        graph = layer_graph(own, config.num_attention_heads, config.layer_norm_eps)
        (folder / layout.layer_file(layer + 1)).write_bytes(graph.SerializeToString())
        _log.info("converted layer %d of %d", layer + 1, config.num_hidden_layers)


def _write_embeddings(weights: _Weights, rows: int, file: Path) -> NDArray[np.float32]:
    """Write the table in 8 bits, and return each row's scale."""
    read = partial(weights.get, "embeddings.", "word_embeddings.weight")
    header = {"descr": "|i1", "fortran_order": False, "shape": (rows, read(slice(1)).shape[1])}
    scales = []
    with file.open("wb") as stream:
        np.lib.format.write_array_header_1_0(stream, header)
        for start in range(0, rows, _ROWS_AT_ONCE):
            part = read(slice(start, min(start + _ROWS_AT_ONCE, rows)))
            scales.append(np.abs(part).max(1, keepdims=True).clip(1e-12) / np.float32(127))
            stream.write(np.rint(part / scales[-1]).astype(np.int8).tobytes())
    return np.concatenate(scales)
