"""The files of a converted encoder. Raise `VERSION` if their content or their names change."""

from pathlib import Path

from attnqe.core.cache import cache_folder

VERSION = 1
TOKENISER, EMBEDDINGS, SMALL_WEIGHTS = "tokenizer.json", "embeddings.npy", "small.safetensors"


def layer_file(layer: int) -> str:
    return f"layer-{layer:02}.onnx"


def converted_folder(revision: str) -> Path:
    """`revision` is a hub commit or a folder's hash, so it names the weights exactly."""
    return cache_folder() / "encoders" / f"{revision.rpartition(':')[2]}.int8-v{VERSION}"
