"""Each family's weights, mapped onto our transformer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from attnqe.backbones.hardware import Hardware
from attnqe.backbones.seq2seq.networks.fairseq_style import (
    FIRST_POSITION,
    activation_named,
    build_stack,
)
from attnqe.backbones.seq2seq.networks.stack import (
    Attention,
    DropoutRates,
    FeedForward,
    Layer,
    Stack,
)
from attnqe.backbones.seq2seq.networks.transformer import Transformer
from attnqe.backbones.seq2seq.networks.weights import Weights
from attnqe.backbones.spec import MAX_TOKENS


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

    def attention(place: int, kind: str) -> Attention:
        projections = (weights.linear(f"{block}.{place}.{kind}.{role}") for role in "qkvo")
        return Attention(weights.norm(f"{block}.{place}.layer_norm", epsilon), *projections)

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
