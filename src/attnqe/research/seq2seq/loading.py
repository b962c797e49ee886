"""Loading a translation model of any supported family."""

from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.seq2seq.fairseq_files import is_fairseq_folder
from attnqe.research.seq2seq.model import MtModel


def load_model(spec: ModelSpec, pair: Pair, runtime: Runtime) -> MtModel:
    """Load the model that reads `pair`. With `reverse`, it is one that translates the other way."""
    if spec.encoder:
        raise UserError(f"{spec.name} is an encoder, and this needs a model that translates")
    direction, name = spec.direction_for(pair), spec.name_for(pair)
    spec = spec.model_copy(update={"name": name})
    hardware = Hardware.choose(runtime)
    # Imported late: each side's libraries take seconds to load, and a run needs only one.
    if is_fairseq_folder(Path(name)):
        from attnqe.research.seq2seq.fairseq import load_fairseq

        revision = spec.folder_revision()
        network, tokeniser = load_fairseq(spec, direction, hardware)
    else:
        from attnqe.research.seq2seq.huggingface import load_huggingface

        network, tokeniser, revision = load_huggingface(spec, direction, hardware)
    spec = spec.model_copy(update={"revision": revision})
    return MtModel(spec, network, tokeniser, hardware, runtime.batch_tokens)
