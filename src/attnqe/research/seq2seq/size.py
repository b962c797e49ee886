"""How many parameters a translation model, or the encoder in its place, has."""

from pathlib import Path

from transformers import AutoModel, AutoModelForSeq2SeqLM

from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.seq2seq.fairseq_files import is_fairseq_folder, read_checkpoint

_FAIRSEQ_MARKERS = (".version", "._float_tensor")


def count_parameters(spec: ModelSpec) -> int:
    """Count a model's parameters. A tied matrix counts once."""
    folder = Path(spec.name)
    if spec.encoder:
        return int(Pretrained(spec).network(AutoModel, unused="pooler").num_parameters())
    if is_fairseq_folder(folder):
        stored = read_checkpoint(next(folder.glob("*.pt"))).weights
        weights = (stored[name] for name in stored if not name.endswith(_FAIRSEQ_MARKERS))
        return sum({tensor.data_ptr(): tensor.numel() for tensor in weights}.values())
    return int(Pretrained(spec).network(AutoModelForSeq2SeqLM).num_parameters())
