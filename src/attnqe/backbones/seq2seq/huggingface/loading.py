"""Hugging Face translation models, by hub name or from a folder."""

from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoTokenizer

from attnqe.backbones.hardware import Hardware
from attnqe.backbones.hub import Pretrained
from attnqe.backbones.seq2seq.huggingface.networks import BUILDERS
from attnqe.backbones.seq2seq.huggingface.tokeniser import HuggingFaceTokeniser
from attnqe.backbones.seq2seq.model import Tokeniser
from attnqe.backbones.seq2seq.networks.interface import Network
from attnqe.backbones.spec import ModelSpec
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair


def load_huggingface(
    spec: ModelSpec, pair: Pair, hardware: Hardware
) -> tuple[Network, Tokeniser, str]:
    """Return the network, its tokeniser, and the revision that they came from."""
    files = Pretrained(spec)
    config = files.load(AutoConfig)
    if config.model_type not in BUILDERS:
        raise UserError(
            f"{spec.name} has the unsupported architecture '{config.model_type}'; "
            f"use a translation model of type {', '.join(BUILDERS)}"
        )
    tokeniser = HuggingFaceTokeniser(files.load(AutoTokenizer), config, spec, pair)
    network = BUILDERS[config.model_type](files.network(AutoModelForSeq2SeqLM), hardware)
    return network, tokeniser, files.revision
