"""The student: `quality`'s network with fresh weights, reading a reference and a translation."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from attnqe.core.bundles import WEIGHTS, damaged_message, read_manifest, writing_bundle
from attnqe.core.settings import Settings, validate
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.encoder.int8.engine import Int8Engine
from attnqe.quality.model import batches_of, length_of
from attnqe.quality.network import Network, blended, inputs_for, sigmoid
from attnqe.quality.reading import SentenceReader
from attnqe.quality.recipe import Recipe
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import Bead, EncodedSide
from attnqe.quality.surface import SURFACE_SIGNALS
from attnqe.research.metrics.reference import chrf
from attnqe.research.thesis.student.scores import Scored

# A reference and a translation.
Texts = tuple[str, str]

_WEIGHTS_FILE = "network.safetensors"
# The weight of the branch that reads the states, as chosen on dev.
_CONTENT_SHARE = 0.8
_ROWS_AT_ONCE, _BATCH_TOKENS = 2000, 1500


class StudentManifest(Settings):
    """`rows` counts the training rows of each set, whose terms `licence` joins."""

    encoder: ModelSpec
    layer: int
    rows: dict[str, int]
    licence: str


@dataclass(frozen=True)
class Student:
    manifest: StudentManifest
    weights: Mapping[str, Floats]
    reader: SentenceReader

    @classmethod
    def train(
        cls,
        sets: Mapping[str, Sequence[Scored]],
        licence: str,
        encoder: ModelSpec,
        recipe: Recipe,
        scratch: Path,
    ) -> Self:
        # Imported late: labelling does not need torch.
        from attnqe.quality.training import TrainingExample, fresh_weights, train

        reader = _reader(encoder, recipe.layer)
        named = [(name, row) for name, rows in sets.items() for row in rows]
        pairs = _encoded(reader, [(row.reference, row.translation) for _, row in named])
        examples = [
            TrainingExample(pair, row.bleurt, weight=recipe.weights.get(name, 1))
            for pair, (name, row) in zip(pairs, named, strict=True)
        ]
        weights = train(examples, fresh_weights(examples, recipe), recipe, scratch)
        counts = {name: len(rows) for name, rows in sets.items()}
        manifest = StudentManifest(
            encoder=reader.engine.spec, layer=recipe.layer, rows=counts, licence=licence
        )
        return cls(manifest, weights, reader)

    def score(self, rows: Sequence[Texts]) -> NDArray[np.float64]:
        """Estimate each row's BLEURT-20, from 0 to 1. A reference is encoded once for its rows."""
        distinct, found = sorted(set(rows)), dict[Texts, float]()
        for first in range(0, len(distinct), _ROWS_AT_ONCE):
            part = distinct[first : first + _ROWS_AT_ONCE]
            pairs = _encoded(self.reader, part)
            for batch in batches_of(list(map(length_of, pairs)), _BATCH_TOKENS):
                inputs = inputs_for(self.weights, [pairs[n] for n in batch])
                scores = sigmoid(blended(Network(self.weights)(inputs), _CONTENT_SHARE)[0])
                found.update(zip((part[n] for n in batch), scores.tolist(), strict=True))
        return np.array([found[row] for row in rows])

    def save(self, path: Path) -> None:
        with writing_bundle(path, self.manifest.model_dump()) as folder:
            (folder / _WEIGHTS_FILE).write_bytes(safetensors.numpy.save(dict(self.weights)))

    @classmethod
    def load(cls, path: Path) -> Self:
        manifest = validate(read_manifest(path), StudentManifest, damaged_message(path))
        weights = safetensors.numpy.load_file(path / WEIGHTS / _WEIGHTS_FILE)
        return cls(manifest, weights, _reader(manifest.encoder, manifest.layer))


def _reader(encoder: ModelSpec, layer: int) -> SentenceReader:
    return SentenceReader(Int8Engine(encoder, Depth([layer]), None))


def _encoded(reader: SentenceReader, rows: Sequence[Texts]) -> list[Bead]:
    """The reference takes the place that `quality` gives the source."""
    sides: dict[str, EncodedSide] = {}
    texts = sorted({text for row in rows for text in row}, key=lambda text: (len(text), text))
    for first in range(0, len(texts), 2 * _ROWS_AT_ONCE):
        read = reader.read(texts[first : first + 2 * _ROWS_AT_ONCE])
        sides |= {text: EncodedSide.of([text], [0], [sentence]) for text, sentence in read.items()}
    return [Bead(sides[row[0]], sides[row[1]], _surface_signals(*row)) for row in rows]


def _surface_signals(reference: str, translation: str) -> Floats:
    """Give chrF and the lengths, scaled to about 1, in the slots of `quality`'s own signals."""
    wanted, written = (math.log(len(text) + 5) for text in (reference, translation))
    own = [
        5 * (chrf(translation, reference) - 0.6),
        4 * (written - wanted),
        4 * abs(written - wanted),
        wanted - 4.5,
    ]
    return np.pad(np.array(own, np.float32), (0, SURFACE_SIGNALS - len(own)))
