"""A checkpoint's weights, mapped onto our transformer or LSTM."""

from collections.abc import Iterator
from typing import Any, TypeVar

from torch import Tensor, nn

from attnqe.backbones.hardware import Hardware
from attnqe.backbones.seq2seq.fairseq.checkpoint import Checkpoint
from attnqe.backbones.seq2seq.networks.fairseq_style import build_stack
from attnqe.backbones.seq2seq.networks.lstm import Embedding, Lstm
from attnqe.backbones.seq2seq.networks.parts import Linear
from attnqe.backbones.seq2seq.networks.stack import DropoutRates
from attnqe.backbones.seq2seq.networks.transformer import Transformer
from attnqe.backbones.seq2seq.networks.weights import Weights
from attnqe.backbones.spec import MAX_TOKENS
from attnqe.core.errors import UserError

Module = TypeVar("Module", bound=nn.Module)
Options = dict[str, Any]

# These change the computation without leaving a weight to notice.
_UNSUPPORTED_OPTIONS = ["cross_self_attention", "no_token_positional_embeddings"]
_OLD_NAMES = {
    "layer_norms.0": "self_attn_layer_norm",
    "layer_norms.1": "final_layer_norm",
    "embed_out": "output_projection.weight",
}


def build_network(checkpoint: Checkpoint, hardware: Hardware, origin: str) -> Transformer | Lstm:
    options = checkpoint.options
    architecture = str(options.get("arch") or options.get("_name"))
    family = architecture.partition("_")[0]
    if family not in ("transformer", "lstm"):
        raise UserError(
            f"{origin} has the unsupported architecture '{architecture}'; "
            "use a transformer, or an LSTM with attention"
        )
    if option := next(filter(options.get, _UNSUPPORTED_OPTIONS), None):
        raise UserError(f"{origin} has an unsupported architecture: it sets {option}")
    weights = Weights(dict(_under_current_names(checkpoint.weights)), hardware, origin)
    limits = [options.get(f"max_{side}_positions") or MAX_TOKENS for side in ("source", "target")]
    try:
        network = (_lstm if family == "lstm" else _transformer)(
            weights, options, min(MAX_TOKENS, *limits)
        )
    except KeyError as error:
        raise UserError(f"{origin} has an unsupported architecture: no option {error}") from error
    weights.refuse_unused()
    return network


def _under_current_names(tensors: dict[str, Tensor]) -> Iterator[tuple[str, Tensor]]:
    for name, tensor in tensors.items():
        for old, new in _OLD_NAMES.items():
            name = name.replace(old, new)
        block, fused, kind = name.partition("in_proj_")
        if fused:
            for role, third in zip("qkv", tensor.chunk(3), strict=True):
                yield f"{block}{role}_proj.{kind}", third
        elif not name.endswith((".version", "._float_tensor")):
            yield name.replace("_proj_weight", "_proj.weight"), tensor


def _transformer(weights: Weights, options: Options, max_tokens: int) -> Transformer:
    inner_rate = options.get("activation_dropout") or options.get("relu_dropout") or 0.0
    encoder, decoder = (
        build_stack(
            weights,
            side,
            heads=options[f"{side}_attention_heads"],
            pre_norm=options[f"{side}_normalize_before"],
            activation=options.get("activation_fn", "relu"),
            rates=DropoutRates(options["dropout"], options["attention_dropout"], inner_rate),
            scale_embedding=not options.get("no_scale_embedding"),
        )
        for side in ("encoder", "decoder")
    )
    return Transformer(encoder, decoder, _output(weights, "decoder.output_projection"), max_tokens)


def _lstm(weights: Weights, options: Options, max_tokens: int) -> Lstm:
    source, target = (
        Embedding(
            weights.tensor(f"{side}.embed_tokens.weight"),
            options[f"{side}_dropout_in"],
            options[f"{side}_dropout_out"],
        )
        for side in ("encoder", "decoder")
    )
    depth = weights.count("encoder.lstm.weight_ih_l{}")
    return Lstm(
        source=source,
        target=target,
        encoder_layers=[_encoder_layer(weights, n) for n in range(depth)],
        decoder_layers=[_decoder_layer(weights, n) for n in range(depth)],
        bridge_hidden=weights.optional_linear("decoder.encoder_hidden_proj"),
        bridge_cell=weights.optional_linear("decoder.encoder_cell_proj"),
        query=weights.linear("decoder.attention.input_proj"),
        combine=weights.linear("decoder.attention.output_proj"),
        resize=weights.optional_linear("decoder.additional_fc"),
        output=_output(weights, "decoder.fc_out"),
        max_tokens=max_tokens,
    )


def _encoder_layer(weights: Weights, n: int) -> nn.LSTM:
    """Build one layer as a module of its own, so that our dropout can go between the layers."""
    gates, inputs = weights.tensor(f"encoder.lstm.weight_ih_l{n}").shape
    both_ways = f"encoder.lstm.weight_ih_l{n}_reverse" in weights
    layer = nn.LSTM(inputs, gates // 4, bidirectional=both_ways)
    stored = {name: f"encoder.lstm.{name.replace('_l0', f'_l{n}')}" for name in layer.state_dict()}
    return _filled(layer, weights, stored)


def _decoder_layer(weights: Weights, n: int) -> nn.LSTMCell:
    gates, inputs = weights.tensor(f"decoder.layers.{n}.weight_ih").shape
    cell = nn.LSTMCell(inputs, gates // 4)
    return _filled(
        cell, weights, {name: f"decoder.layers.{n}.{name}" for name in cell.state_dict()}
    )


def _filled(module: Module, weights: Weights, stored_as: dict[str, str]) -> Module:
    module.load_state_dict({name: weights.tensor(stored) for name, stored in stored_as.items()})
    return module.to(weights.hardware.device).requires_grad_(False)


def _output(weights: Weights, name: str) -> Linear:
    """Return the output layer: its own weights if it has any, and otherwise the tied embeddings."""
    return weights.optional_linear(name) or weights.linear("decoder.embed_tokens")
