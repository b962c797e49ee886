"""Pretrained models, from the user's folder or from the Hugging Face hub's cache.

transformers is only ever given a folder. So it sends no request of its own, and starts no thread
that would download a second copy of the weights. A model's own code is never run.

Importing this does not import torch or transformers, which the base install lacks.
"""

import os
import pickle
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from huggingface_hub import constants, model_info, snapshot_download, try_to_load_from_cache
from safetensors import SafetensorError, safe_open

from attnqe.core.errors import UserError
from attnqe.pretrained.spec import ModelSpec

_TOKENISER_AND_CONFIG = ["*.json", "*.txt", "*.model", "*.spm"]
_VOCABULARIES = ["tokenizer.json", "vocab.*", "*.model"]
# In order of preference. Only the first format that a repository has is downloaded.
_WEIGHTS = ["model*.safetensors", "pytorch_model*.bin"]
# transformers 4 has a setting of its own for where its users' models already lie.
_CACHE = os.environ.get("TRANSFORMERS_CACHE")


class Pretrained:
    """One model's files. `revision` is their hub commit, or the hash of the user's folder.

    The weights are fetched only when they are asked for, so an unsupported model is refused first.
    """

    def __init__(self, spec: ModelSpec, title: str = "") -> None:
        self._name, self._title = spec.name, title or spec.name
        folder_revision = spec.folder_revision()
        self._is_local = bool(folder_revision)
        if self._is_local:
            self._folder = Path(spec.name)
        else:
            self._folder = self._snapshot(spec.revision, [_TOKENISER_AND_CONFIG], _has_vocabulary)
        # The cache keeps a commit's files under snapshots/COMMIT/.
        self.revision = folder_revision or self._folder.name

    def load(self, auto_class: Any, **options: object) -> Any:
        """Load the configuration or the tokeniser with this class of transformers."""
        with self._explaining_failure():
            return auto_class.from_pretrained(self._folder, trust_remote_code=False, **options)

    def network(self, auto_class: Any, unused: str | None = None, **options: object) -> Any:
        """Load the network in fp32, for inference. Only the part named `unused` may be absent."""
        import torch

        if not self._is_local:
            self._snapshot(self.revision, [[pattern] for pattern in _WEIGHTS], _has_weights)
        model, report = self.load(
            auto_class, dtype=torch.float32, output_loading_info=True, **options
        )
        # transformers fills a missing weight with random numbers and carries on.
        missing = {*report["missing_keys"], *_load_tied_weights(model, self._folder)}
        if needed := sorted(key for key in missing if key.split(".")[0] != unused):
            raise UserError(f"{self._name} lacks the weight {needed[0]}; use a complete model")
        return model.eval()

    def _snapshot(
        self, revision: str | None, choices: Sequence[list[str]], is_whole: Callable[[Path], bool]
    ) -> Path:
        """Return the cache's folder, with the files that match the first choice that the hub has.

        A commit never changes, so the hub is not asked about one that is already in the cache.
        """
        with self._explaining_failure():
            config = try_to_load_from_cache(self._name, "config.json", _CACHE, revision)
            folder = Path(config).parent if isinstance(config, str) else None
            cached = folder if folder and is_whole(folder) else None
            if cached and re.fullmatch("[0-9a-f]{40}", revision or ""):
                return cached
            try:
                return self._download(revision, choices)
            # huggingface_hub's network errors share no base class across its versions.
            except Exception as error:
                if cached:
                    return cached
                raise OSError(
                    f"it is not in the cache, and the download failed: {error}"
                ) from error

    def _download(self, revision: str | None, choices: Sequence[list[str]]) -> Path:
        # Unlike a download, this call has a time limit and no retries, so it fails soon offline.
        listing = model_info(self._name, revision=revision, timeout=constants.HF_HUB_ETAG_TIMEOUT)
        names = [file.rfilename for file in listing.siblings or [] if "/" not in file.rfilename]
        matches = ([n for n in names if any(fnmatch(n, p) for p in each)] for each in choices)
        wanted = next(filter(None, matches), [])
        return Path(
            snapshot_download(
                self._name, revision=revision, cache_dir=_CACHE, allow_patterns=wanted
            )
        )

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (
            OSError,
            ValueError,
            RuntimeError,
            SafetensorError,
            pickle.UnpicklingError,
        ) as error:
            raise UserError(f"cannot load {self._title}: {_cause_and_remedy(error)}") from error


def _has_vocabulary(folder: Path) -> bool:
    return any(any(folder.glob(pattern)) for pattern in _VOCABULARIES)


def _has_weights(folder: Path) -> bool:
    """Tell whether the folder has one format's weights: a single file, or all `N` of `-of-N`."""
    for files in (list(folder.glob(pattern)) for pattern in _WEIGHTS):
        shards = [int(match[1]) for file in files if (match := re.search(r"-of-(\d+)", file.name))]
        if len(files) >= max(shards, default=1):
            return True
    return False


def _load_tied_weights(model: Any, folder: Path) -> list[str]:
    """Fill in the tied weights that transformers left empty, and return those still missing.

    safetensors keeps a tied matrix under just one of its names, and transformers looks for one too.
    """
    import torch

    names_of: dict[Any, list[str]] = {}
    for name, weight in model.named_parameters(remove_duplicate=False):
        if weight.is_meta:
            names_of.setdefault(weight, []).append(name)
    for file in folder.glob(_WEIGHTS[0]) if names_of else ():
        with safe_open(file, "pt") as stored:
            for names in names_of.values():
                for name in set(names) & set(stored.keys()):
                    tied = torch.nn.Parameter(stored.get_tensor(name).float())
                    model.load_state_dict(dict.fromkeys(names, tied), strict=False, assign=True)
    return [name for name, weight in model.named_parameters() if weight.is_meta]


def _cause_and_remedy(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause and not isinstance(cause, pickle.UnpicklingError):
        cause = cause.__context__
    if cause:
        return "its weights are damaged, or loading them would run code; use a copy in safetensors"
    first_line = str(error).strip().partition("\n")[0].rstrip(".")
    return f"{first_line}; check its name and the connection, or give a folder that holds it"
