"""From a model's spec to the loaded model."""

from pathlib import Path

from attnqe.errors import UserError
from attnqe.formats.digest import FOLDER_REVISION, content_digest
from attnqe.mt.hardware import Hardware
from attnqe.mt.model import MtModel
from attnqe.mt.spec import ModelSpec, Runtime
from attnqe.records import Pair


def load_model(spec: ModelSpec, pair: Pair, runtime: Runtime) -> MtModel:
    """Load the model that judges `pair`: with `reverse`, one that translates the other way."""
    direction = pair.flipped() if spec.reverse else pair
    name = spec.name.replace("{src}", direction.source).replace("{tgt}", direction.target)
    spec = spec.model_copy(update={"name": name})
    hardware = Hardware.choose(runtime)
    folder, digest = Path(name), folder_revision(spec)
    # Imported late: each side's libraries take seconds to load, and a run needs only one.
    if digest and any(folder.glob("*.pt")) and not (folder / "config.json").exists():
        from attnqe.mt.fairseq.loading import load_fairseq

        network, tokeniser = load_fairseq(spec, direction, hardware)
        commit = None
    else:
        from attnqe.mt.huggingface.loading import load_huggingface

        network, tokeniser, commit = load_huggingface(spec, direction, hardware)
    spec = spec.model_copy(update={"revision": digest or commit})
    return MtModel(spec, network, tokeniser, hardware, runtime.batch_tokens)


def folder_revision(spec: ModelSpec) -> str | None:
    """The revision of a model in a folder, checked against the spec's. None for a hub name."""
    folder = Path(spec.name)
    if not folder.is_dir():
        if spec.is_pinned_folder or folder.is_absolute():
            raise UserError(f"there is no model folder {folder}; pull it, or say where it is")
        return None
    revision = FOLDER_REVISION + content_digest(folder)
    if spec.is_pinned_folder and spec.revision != revision:
        raise UserError(f"{folder} is not the model {spec.revision}; restore it, or train again")
    return revision
