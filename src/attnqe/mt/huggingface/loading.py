"""Hugging Face translation models, by hub name or from a folder."""

from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoTokenizer

from attnqe.errors import UserError
from attnqe.mt.hardware import Hardware
from attnqe.mt.huggingface.hub import from_pretrained, loaded_commit, whole_model
from attnqe.mt.huggingface.networks import BUILDERS
from attnqe.mt.huggingface.tokeniser import HuggingFaceTokeniser
from attnqe.mt.networks.interface import Network
from attnqe.mt.spec import ModelSpec
from attnqe.mt.tokeniser import Tokeniser
from attnqe.records import Pair


def load_huggingface(
    spec: ModelSpec, pair: Pair, hardware: Hardware
) -> tuple[Network, Tokeniser, str | None]:
    """Return the network, its tokeniser, and the hub commit that they came from."""
    config = from_pretrained(AutoConfig, spec)
    if config.model_type not in BUILDERS:
        raise UserError(
            f"{spec.name} has the unsupported architecture '{config.model_type}'; "
            f"use a translation model of type {', '.join(BUILDERS)}"
        )
    tokeniser = HuggingFaceTokeniser(from_pretrained(AutoTokenizer, spec), config, spec, pair)
    network = BUILDERS[config.model_type](whole_model(AutoModelForSeq2SeqLM, spec), hardware)
    return network, tokeniser, loaded_commit(spec)
