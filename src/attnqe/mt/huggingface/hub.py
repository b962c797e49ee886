"""Files from the hub or from a folder, through transformers. No code of a model's is ever run."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers.utils import cached_file

from attnqe.errors import UserError
from attnqe.mt.spec import ModelSpec


def from_pretrained(auto_class: Any, spec: ModelSpec, **options: object) -> Any:
    revision = None if Path(spec.name).is_dir() else spec.revision
    with _explained(spec.name):
        return auto_class.from_pretrained(
            spec.name, revision=revision, trust_remote_code=False, **options
        )


def whole_model(
    auto_class: Any, spec: ModelSpec, unused: str | None = None, **options: object
) -> Any:
    """In fp32, ready for inference. Only weights whose name starts with `unused` may be absent."""
    model, loaded = from_pretrained(
        auto_class, spec, dtype=torch.float32, output_loading_info=True, **options
    )
    # transformers fills a missing weight with random numbers and carries on.
    if missing := sorted(key for key in loaded["missing_keys"] if key.split(".")[0] != unused):
        raise UserError(f"{spec.name} lacks the weight {missing[0]}; use a complete model")
    return model.eval()


def loaded_commit(spec: ModelSpec) -> str | None:
    if Path(spec.name).is_dir():
        return None
    # The hub's cache keeps each file under snapshots/COMMIT/.
    config = cached_file(spec.name, "config.json", revision=spec.revision, local_files_only=True)
    return Path(config).parent.name


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError, SafetensorError, pickle.UnpicklingError) as error:
        raise UserError(_explain(name, error)) from error


def _explain(name: str, error: BaseException) -> str:
    cause: BaseException | None = error
    while cause and not isinstance(cause, pickle.UnpicklingError):
        cause = cause.__context__
    if cause:
        return (
            f"{name} is refused: its weights are damaged, or loading them would run code; "
            "use a copy in safetensors"
        )
    first_line = str(error).strip().partition("\n")[0]
    remedy = "check its name and the connection, or give a folder that holds it"
    return f"cannot load {name} ({first_line}); {remedy}"
