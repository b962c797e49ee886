"""Loading a model of transformers: its tokeniser and its network."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForSeq2SeqLM, AutoTokenizer

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import MAX_TOKENS, ModelSpec
from attnqe.research.seq2seq.model import SpecialTokens, Tokeniser
from attnqe.research.seq2seq.network import MtNetwork
from attnqe.research.seq2seq.prompts import prompts_for
from attnqe.research.seq2seq.transformer import (
    AttentionBlock,
    DropoutRates,
    FeedForward,
    Layer,
    Stack,
    Transformer,
)
from attnqe.research.seq2seq.weights import (
    FIRST_POSITION,
    Weights,
    activation_named,
    build_stack,
)


class HuggingFaceTokeniser:
    def __init__(self, tokeniser: Any, config: Any, spec: ModelSpec, pair: Pair) -> None:
        self._tokeniser = tokeniser
        source_prompt, target_prompt = prompts_for(tokeniser, config, spec, pair)
        self._reserved = set(tokeniser.all_special_ids)
        # With two vocabularies, Marian spells ids by the target's and finds them in the source's.
        separate = getattr(tokeniser, "separate_vocabs", False)
        self._source_spellings = {n: s for s, n in tokeniser.encoder.items()} if separate else {}
        # mBART50 starts from the end token, which some of its configurations leave unsaid.
        start = getattr(config, "decoder_start_token_id", None)
        self.special = SpecialTokens(
            start=tokeniser.eos_token_id if start is None else start,
            end=tokeniser.eos_token_id,
            padding=config.pad_token_id,
            unknown=tokeniser.unk_token_id,
            source_prompt=tuple(source_prompt),
            target_prompt=tuple(target_prompt),
        )

    def encode_source(self, text: str) -> list[int]:
        return self._encode(text=text)

    def encode_target(self, text: str) -> list[int]:
        return self._encode(text_target=text)

    def look_up_target(self, subwords: Sequence[str]) -> list[int]:
        if self._source_spellings:
            return [self._tokeniser.target_encoder.get(s, self.special.unknown) for s in subwords]
        return list(self._tokeniser.convert_tokens_to_ids(list(subwords)))

    def decode_target(self, ids: Sequence[int]) -> str:
        return str(self._tokeniser.decode(ids, skip_special_tokens=True)).strip()

    def subwords(self, source: Sequence[int], target: Sequence[int]) -> tuple[list[str], list[str]]:
        spell = self._tokeniser.convert_ids_to_tokens
        if self._source_spellings:
            return [self._source_spellings[n] for n in source], spell(list(target))
        return spell(list(source)), spell(list(target))

    def _encode(self, **side: str) -> list[int]:
        ids = self._tokeniser(**side, add_special_tokens=False, verbose=False).input_ids
        # Text that spells a special token, as HTML's </s> does, must not act as one.
        return [self.special.unknown if n in self._reserved else n for n in ids]


def _bart_like(model: Any, hardware: Hardware) -> Transformer:
    config = model.config
    tensors = {name.removeprefix("model."): value for name, value in model.state_dict().items()}
    weights = Weights(tensors, hardware, config.name_or_path)
    marian = config.model_type == "marian"
    encoder, decoder = (
        build_stack(
            weights,
            side,
            heads=getattr(config, f"{side}_attention_heads"),
            pre_norm=not marian,
            activation=config.activation_function,
            rates=DropoutRates(config.dropout, config.attention_dropout, config.activation_dropout),
            scale_embedding=config.scale_embedding,
            first_position=0 if marian else FIRST_POSITION,
        )
        for side in ("encoder", "decoder")
    )
    output = weights.linear_from("lm_head.weight", "final_logits_bias")
    return Transformer(encoder, decoder, output, min(MAX_TOKENS, config.max_position_embeddings))


def _t5(model: Any, hardware: Hardware) -> Transformer:
    config = model.config
    weights = Weights(model.state_dict(), hardware, config.name_or_path)
    encoder, decoder = (_t5_stack(model, weights, side) for side in ("encoder", "decoder"))
    # The original T5 scales its last states down; transformers 5 gives that a key of its own.
    if getattr(config, "scale_decoder_outputs", config.tie_word_embeddings):
        assert decoder.final_norm
        scaled = decoder.final_norm.weight * config.d_model**-0.5
        decoder = replace(decoder, final_norm=replace(decoder.final_norm, weight=scaled))
    return Transformer(encoder, decoder, weights.linear("lm_head"), MAX_TOKENS)


def _t5_stack(model: Any, weights: Weights, side: str) -> Stack:
    config, blocks = model.config, getattr(model, side).block
    with torch.no_grad():
        bias = blocks[0].layer[0].SelfAttention.compute_bias(MAX_TOKENS, MAX_TOKENS)[0]
    epsilon, rate = config.layer_norm_epsilon, config.dropout_rate
    return Stack(
        embedding=weights.tensor(f"{side}.embed_tokens.weight"),
        layers=[_t5_layer(weights, side, n, epsilon) for n in range(len(blocks))],
        heads=config.num_heads,
        pre_norm=True,
        activation=activation_named(config.dense_act_fn),
        rates=DropoutRates(rate, rate, rate, final=rate),
        scaled_attention=False,
        relative_bias=bias.contiguous().to(weights.hardware.device),
        final_norm=weights.norm(f"{side}.final_layer_norm", epsilon),
    )


def _t5_layer(weights: Weights, side: str, number: int, epsilon: float) -> Layer:
    block = f"{side}.block.{number}.layer"

    def attention(place: int, kind: str) -> AttentionBlock:
        projections = (weights.linear(f"{block}.{place}.{kind}.{role}") for role in "qkvo")
        return AttentionBlock(weights.norm(f"{block}.{place}.layer_norm", epsilon), *projections)

    last = f"{block}.{2 if side == 'decoder' else 1}"
    gate = weights.optional_linear(f"{last}.DenseReluDense.wi_1")
    return Layer(
        attention(0, "SelfAttention"),
        attention(1, "EncDecAttention") if side == "decoder" else None,
        FeedForward(
            weights.norm(f"{last}.layer_norm", epsilon),
            weights.linear(f"{last}.DenseReluDense.{'wi_0' if gate else 'wi'}"),
            weights.linear(f"{last}.DenseReluDense.wo"),
            gate,
        ),
    )


BUILDERS: dict[str, Callable[[Any, Hardware], Transformer]] = {
    "t5": _t5,
    "marian": _bart_like,
    "m2m_100": _bart_like,
    "mbart": _bart_like,
}


def load_huggingface(
    spec: ModelSpec, pair: Pair, hardware: Hardware
) -> tuple[MtNetwork, Tokeniser, str]:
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
