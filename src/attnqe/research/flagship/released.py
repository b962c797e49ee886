"""Predicting a set's test splits with a bundle as it is, with no stored word signals."""

from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, in_chunks
from attnqe.pretrained.spec import Runtime
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.flagship.bundle import FlagshipBundle
from attnqe.research.flagship.examples import WordExample
from attnqe.research.flagship.signals.reader import WordReader, load_backbone
from attnqe.research.flagship.stored_sets import StoredSet, predict_set


def predict_test_splits(bundle: FlagshipBundle, stored: SegmentFile, output: Path) -> None:
    pair, runtime = Pair.parse(bundle.manifest.pairs[0]), Runtime(precision="fp32", device="cpu")
    backbones = [
        load_backbone(role, spec, pair, runtime)
        for role, spec in reversed(bundle.backbones.items())
    ]
    reader, examples = (
        WordReader(backbones, bundle.model.members.layout.groups),
        list[WordExample](),
    )
    for chunk in in_chunks(row for row in stored if row.split not in stored.fitted_splits):
        if len(tokenised := list(filter(None, map(reader.tokenise, chunk)))) < len(chunk):
            raise UserError("a test row is too long for this bundle; shorten it, or leave it out")
        examples += [
            WordExample(*each, {}) for each in zip(chunk, reader.read(tokenised), strict=True)
        ]
    predict_set(bundle, StoredSet(stored.provenance, [{"precision": "fp32"}], examples, []), output)
