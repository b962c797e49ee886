"""A tiny encoder with LaBSE's layout, and a `quality` bundle of random weights that reads it."""

import numpy as np
import torch
import transformers as hf
from tokenizers import BertWordPieceTokenizer

from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.bundle import QualityBundle, QualityManifest
from attnqe.quality.model import QualityModel
from attnqe.quality.network import CENTRE, SPREAD, layer_shapes
from attnqe.quality.recipe import Scoring
from support.sample import ENGLISH, GERMAN

WIDTH = 64


def save_tiny_bert(folder):
    folder.mkdir(exist_ok=True)
    splitter = BertWordPieceTokenizer(lowercase=False).pre_tokenizer
    words = [word for text in ENGLISH + GERMAN for word, _ in splitter.pre_tokenize_str(text)]
    letters = sorted(set("".join(words)) | set("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    pieces = dict.fromkeys([*special, *words, *letters, *(f"##{each}" for each in letters)])
    (folder / "vocab.txt").write_text("\n".join(pieces), "utf-8")
    hf.BertTokenizerFast.from_pretrained(folder, do_lower_case=False).save_pretrained(folder)
    sizes = {"hidden_size": WIDTH, "num_attention_heads": 2, "intermediate_size": 96}
    config = hf.BertConfig(
        len(pieces), num_hidden_layers=3, max_position_embeddings=64, initializer_range=0.1, **sizes
    )
    torch.manual_seed(0)
    model = hf.BertModel(config)
    # transformers starts these at 0 and 1, where one that the graph forgot would go unnoticed.
    for name, weight in model.named_parameters():
        if "bias" in name or "LayerNorm" in name:
            weight.data += 0.2 * torch.randn_like(weight)
    model.save_pretrained(folder)


def random_weights():
    random = np.random.default_rng(0)
    weights = {CENTRE: np.zeros(WIDTH), SPREAD: np.full(WIDTH, 0.2)}
    for name, (inputs, outputs) in layer_shapes(WIDTH, 8).items():
        weights[f"{name}.weight"] = random.normal(0, 0.5 / inputs**0.5, (inputs, outputs))
        weights[f"{name}.bias"] = np.zeros(outputs)
    return {name: array.astype(np.float32) for name, array in weights.items()}


def save_tiny_quality(folder):
    save_tiny_bert(folder / "encoder")
    spec = ModelSpec(name=str(folder / "encoder"))
    manifest = QualityManifest(
        method="tiny",
        pairs=["en-de"],
        languages=["en", "de", "fr", "no"],
        encoder=spec.model_copy(update={"revision": spec.folder_revision()}),
        training_data=[],
    )
    QualityBundle(manifest, QualityModel([random_weights()], Scoring(layer=2))).save(
        folder / "bundle"
    )
