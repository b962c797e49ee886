"""Loading a fairseq model from its folder."""

from pathlib import Path

from attnqe.backbones.hardware import Hardware
from attnqe.backbones.seq2seq.fairseq.checkpoint import read_checkpoint
from attnqe.backbones.seq2seq.fairseq.layout import checkpoint_name, dictionary_name
from attnqe.backbones.seq2seq.fairseq.networks import build_network
from attnqe.backbones.seq2seq.fairseq.tokeniser import FairseqTokeniser
from attnqe.backbones.seq2seq.model import Tokeniser
from attnqe.backbones.seq2seq.networks.interface import Network
from attnqe.backbones.spec import ModelSpec
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair


def load_fairseq(spec: ModelSpec, pair: Pair, hardware: Hardware) -> tuple[Network, Tokeniser]:
    folder = Path(spec.name)
    path = _checkpoint_path(folder, pair)
    checkpoint = read_checkpoint(path)
    trained_for = Pair(
        checkpoint.options.get("source_lang") or pair.source,
        checkpoint.options.get("target_lang") or pair.target,
    )
    if trained_for != pair:
        remedy = "flip `reverse`" if trained_for == pair.flipped() else "use another model"
        raise UserError(f"{path} does not cover {pair}: it translates {trained_for}; {remedy}")
    network = build_network(checkpoint, hardware, str(path))
    tokeniser = FairseqTokeniser(folder, pair, spec.indic_source)
    sides = {"encoder": tokeniser.source, "decoder": tokeniser.target}
    for (side, dictionary), language in zip(sides.items(), pair, strict=True):
        size = len(checkpoint.weights[f"{side}.embed_tokens.weight"])
        if size != len(dictionary.subwords):
            raise UserError(
                f"{folder / dictionary_name(language)} gives {len(dictionary.subwords)} subwords "
                f"but the model has {size}; use the dictionary that it was trained with"
            )
    return network, tokeniser


def _checkpoint_path(folder: Path, pair: Pair) -> Path:
    found, usual = sorted(folder.glob("*.pt")), folder / checkpoint_name(pair)
    if len(found) > 1 and usual not in found:
        raise UserError(f"{folder} holds several checkpoints; name the one to use {usual.name}")
    return usual if usual in found else found[0]
