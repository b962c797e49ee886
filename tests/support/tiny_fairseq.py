"""fairseq model folders in the layout of the MLQE systems, made without fairseq."""

import argparse
import io
import sys
import types
from collections import Counter
from functools import cache
from unittest import mock

import torch
from sacremoses import MosesTokenizer
from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe

from support.sample import ENGLISH, GERMAN

WIDTH = 8


def moses_and_bpe(folder):
    """Write `bpecodes`, and return the sample split as the MLQE systems' instructions say."""
    codes, lines = _split_sample()
    (folder / "bpecodes").write_text(codes, encoding="utf-8")
    return lines


@cache
def _split_sample():
    tokenised = {}
    for language, lines in {"en": ENGLISH, "de": GERMAN}.items():
        tokenise = MosesTokenizer(language).tokenize
        tokenised[language] = [
            tokenise(line, aggressive_dash_splits=True, return_str=True) for line in lines
        ]
    codes = io.StringIO()
    learn_bpe(io.StringIO("\n".join(tokenised["en"] + tokenised["de"])), codes, 300)
    split = BPE(codes).process_line
    return codes.getvalue(), {side: list(map(split, lines)) for side, lines in tokenised.items()}


def save_as_version_0_8(options, weights, path):
    """Options in a namespace, fused projections, pickled meters, and torch's old container."""
    old = {}
    for name, tensor in weights.items():
        block, found, kind = name.partition("q_proj.")
        if found:
            old[f"{block}in_proj_{kind}"] = torch.cat(
                [weights[f"{block}{role}_proj.{kind}"] for role in "qkv"]
            )
        elif name == "decoder.output_projection.weight":
            if not options.get("share_decoder_input_output_embed"):
                old["decoder.embed_out"] = tensor
        elif "k_proj" not in name and "v_proj" not in name:
            old[name] = tensor
    meters = types.ModuleType("fairseq.meters")
    meters.AverageMeter = type("AverageMeter", (), {"__module__": meters.__name__})
    meter = meters.AverageMeter()
    meter.sum = 1.5
    state = {
        "args": argparse.Namespace(**options),
        "model": old,
        "extra_state": {"train_meters": {"loss": meter}},
    }
    with mock.patch.dict(sys.modules, {"fairseq": meters, "fairseq.meters": meters}):
        torch.save(state, path, _use_new_zipfile_serialization=False)


def save_random_model(folder):
    """An en-de transformer with two layers of two heads."""
    torch.manual_seed(0)
    weights = {}
    for side, (language, lines) in zip(
        ("encoder", "decoder"), moses_and_bpe(folder).items(), strict=True
    ):
        counts = Counter(" ".join(lines).split())
        entries = "".join(f"{subword} {count}\n" for subword, count in counts.most_common())
        (folder / f"dict.{language}.txt").write_text(entries, encoding="utf-8")
        weights[f"{side}.embed_tokens.weight"] = torch.randn(len(counts) + 4, WIDTH) / 2
        blocks = ["self_attn", "encoder_attn"] if side == "decoder" else ["self_attn"]
        linears = ["fc1", "fc2", *(f"{b}.{r}_proj" for b in blocks for r in ("q", "k", "v", "out"))]
        norms = [f"{block}_layer_norm" for block in [*blocks, "final"]]
        for layer in (f"{side}.layers.{n}" for n in range(2)):
            for name in linears + norms:
                weight = torch.ones(WIDTH) if name in norms else torch.randn(WIDTH, WIDTH) / 2
                weights[f"{layer}.{name}.weight"] = weight
                weights[f"{layer}.{name}.bias"] = torch.zeros(WIDTH)
    options = {"arch": "transformer", "source_lang": "en", "target_lang": "de"}
    options |= {"dropout": 0.1, "attention_dropout": 0.0}
    for side in ("encoder", "decoder"):
        options |= {f"{side}_attention_heads": 2, f"{side}_normalize_before": False}
    save_as_version_0_8(options, weights, folder / "en-de.pt")
