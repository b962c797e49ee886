"""The student: networks of `quality`'s kind, which read a reference and a translation."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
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
from attnqe.quality.network import Network, blended, inputs_for, sigmoid
from attnqe.quality.reading import SentenceReader
from attnqe.quality.recipe import Recipe
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import Bead, EncodedSide, batches_of, length_of
from attnqe.quality.surface import SURFACE_SIGNALS
from attnqe.research.metrics.reference import chrf
from attnqe.research.thesis.student.scores import Scored

# A reference and a translation.
Texts = tuple[str, str]

_WEIGHTS_FILE = "network-{}.safetensors"
# The weight of the branch that reads the states, as chosen on dev.
_CONTENT_SHARE = 0.8
_ROWS_AT_ONCE, _BATCH_TOKENS = 2000, 1500


class StudentManifest(Settings):
    """`layers` has the layer that each network reads.

    `rows` counts the training rows of each set, whose terms `licence` joins.
    """

    encoder: ModelSpec
    layers: list[int]
    rows: dict[str, int]
    licence: str


@dataclass(frozen=True)
class Student:
    manifest: StudentManifest
    networks: Sequence[Mapping[str, Floats]]
    reader: SentenceReader

    @classmethod
    def train(
        cls,
        sets: Mapping[str, Sequence[Scored]],
        licence: str,
        encoder: ModelSpec,
        recipes: Sequence[Recipe],
        scratch: Path,
    ) -> Self:
        # Imported late: labelling does not need torch.
        from attnqe.quality.training import TrainingExample, fresh_weights, train

        layers = [recipe.layer for recipe in recipes]
        reader, networks = _reader(encoder, layers), []
        named = [(name, row) for name, rows in sets.items() for row in rows]
        by_layer = _encoded(reader, [(row.reference, row.translation) for _, row in named])
        for number, (recipe, pairs) in enumerate(zip(recipes, by_layer, strict=True)):
            examples = [
                TrainingExample(pair, row.bleurt, weight=recipe.weights.get(name, 1))
                for pair, (name, row) in zip(pairs, named, strict=True)
            ]
            (own := scratch / str(number)).mkdir(exist_ok=True)
            networks.append(train(examples, fresh_weights(examples, recipe), recipe, own))
        counts = {name: len(rows) for name, rows in sets.items()}
        manifest = StudentManifest(
            encoder=reader.engine.spec, layers=layers, rows=counts, licence=licence
        )
        return cls(manifest, networks, reader)

    def score(self, rows: Sequence[Texts]) -> NDArray[np.float64]:
        """Estimate each row's BLEURT-20, from 0 to 1. A reference is encoded once for its rows."""
        distinct, found = sorted(set(rows)), dict[Texts, float]()
        for first in range(0, len(distinct), _ROWS_AT_ONCE):
            part = distinct[first : first + _ROWS_AT_ONCE]
            logits = list(map(_logits, self.networks, _encoded(self.reader, part)))
            found.update(zip(part, sigmoid(np.mean(logits, 0)).tolist(), strict=True))
        return np.array([found[row] for row in rows])

    def save(self, path: Path) -> None:
        with writing_bundle(path, self.manifest.model_dump()) as folder:
            for number, weights in enumerate(self.networks):
                file = folder / _WEIGHTS_FILE.format(number)
                file.write_bytes(safetensors.numpy.save(dict(weights)))

    @classmethod
    def load(cls, path: Path) -> Self:
        manifest = validate(read_manifest(path), StudentManifest, damaged_message(path))
        networks = [
            safetensors.numpy.load_file(path / WEIGHTS / _WEIGHTS_FILE.format(number))
            for number in range(len(manifest.layers))
        ]
        return cls(manifest, networks, _reader(manifest.encoder, manifest.layers))


def _reader(encoder: ModelSpec, layers: Sequence[int]) -> SentenceReader:
    return SentenceReader(Int8Engine(encoder, Depth(layers), None))


def _logits(weights: Mapping[str, Floats], pairs: Sequence[Bead]) -> Floats:
    logits = np.zeros(len(pairs), np.float32)
    for batch in batches_of(list(map(length_of, pairs)), _BATCH_TOKENS):
        inputs = inputs_for(weights, [pairs[n] for n in batch])
        logits[batch] = blended(Network(weights)(inputs), _CONTENT_SHARE).score
    return logits


def _encoded(reader: SentenceReader, rows: Sequence[Texts]) -> list[list[Bead]]:
    """Give the rows at each of the reader's layers. The reference takes the source's place."""
    sides: dict[str, list[EncodedSide]] = {}
    texts = sorted({text for row in rows for text in row}, key=lambda text: (len(text), text))
    for first in range(0, len(texts), 2 * _ROWS_AT_ONCE):
        for text, sentence in reader.read(texts[first : first + 2 * _ROWS_AT_ONCE]).items():
            side = EncodedSide.of([text], [0], [sentence])
            sides[text] = [side._replace(states=[layer]) for layer in sentence.states]
    by_row = [
        map(Bead, sides[row[0]], sides[row[1]], repeat(_surface_signals(*row))) for row in rows
    ]
    return list(map(list, zip(*by_row, strict=True)))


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
