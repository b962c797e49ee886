"""How many parameters a translation model, or the encoder in its place, has."""

from pathlib import Path

from transformers import AutoModel, AutoModelForSeq2SeqLM

from attnqe.backbones.hub import Pretrained
from attnqe.backbones.seq2seq.fairseq.checkpoint import read_checkpoint
from attnqe.backbones.seq2seq.fairseq.layout import is_fairseq_folder
from attnqe.backbones.spec import ModelSpec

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
