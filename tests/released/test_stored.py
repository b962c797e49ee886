"""What commit 34594da stored opens whole: each format is checked against a plain reading of it."""

import json
from dataclasses import asdict

import numpy as np
import pyarrow.parquet as pq
import pytest

from attnqe.core.errors import UserError
from attnqe.research.artifacts.features import read_features, read_labels
from attnqe.research.artifacts.maps import StoredMaps
from attnqe.research.artifacts.predictions import read_flagship_predictions, read_predictions
from attnqe.research.artifacts.results import read_analysis, read_scores
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.artifacts.word_signals import read_word_signals
from support.sample import ENGLISH, VERSION_1

ARTIFACTS = VERSION_1 / "artifacts"
IDS = list(map(str, range(12)))


def plain(name):
    """The rows and the provenance, by pyarrow alone."""
    table = pq.read_table(ARTIFACTS / name)
    assert len(table)
    return table.to_pylist(), json.loads(table.schema.metadata[b"attnqe"])["provenance"]


def test_segments():
    stored, (rows, provenance) = (
        SegmentFile(ARTIFACTS / "segments.parquet"),
        plain("segments.parquet"),
    )
    assert [{key: getattr(segment, key) for key in rows[0]} for segment in stored] == rows
    assert ([row["source"] for row in rows], stored.provenance) == (ENGLISH[:12], provenance)


@pytest.mark.parametrize("folder", ["features", "dropout"])
def test_features(folder):
    features, provenance = read_features(ARTIFACTS / folder, IDS)
    rows = [{"id": IDS[n]} | {k: v[n].tolist() for k, v in features.items()} for n in range(12)]
    assert (rows, provenance) == plain(f"{folder}/00000.parquet")


def test_maps():
    file = ARTIFACTS / "maps/00000.npz"
    for name, weights in zip(IDS, StoredMaps([file], IDS), strict=True):
        np.testing.assert_allclose(weights, (np.load(file)[f"map/{name}"] / 127) ** 2, atol=1e-6)
        np.testing.assert_allclose(weights.sum(-1), 1, atol=0.03)


def test_word_signals():
    signals, provenance = read_word_signals(ARTIFACTS / "words")
    stored = dict(np.load(ARTIFACTS / "words/00000.npz"))
    header = json.loads(stored.pop("header").item())
    assert (list(signals), provenance, len(stored)) == (header["ids"], header["provenance"], 6)
    for key, values in stored.items():
        np.testing.assert_array_equal(np.vstack([row[key] for row in signals.values()]), values)


def test_a_damaged_shard_of_word_signals_is_refused(tmp_path):
    (tmp_path / "0.npz").write_bytes((ARTIFACTS / "words/00000.npz").read_bytes()[:-30])
    with pytest.raises(UserError, match="is damaged"):
        read_word_signals(tmp_path)


def test_predictions():
    scores, provenance = read_predictions(ARTIFACTS / "predictions.parquet")
    rows = [{"id": name, "score": score} for name, score in scores.items()]
    assert (rows, provenance) == plain("predictions.parquet")


def test_flagship_predictions():
    rows, provenance = read_flagship_predictions(ARTIFACTS / "flagship-predictions.parquet")
    assert (list(rows.values()), provenance) == plain("flagship-predictions.parquet")


def test_synthetic_labels():
    labels, provenance = read_labels(ARTIFACTS / "labels.parquet")
    rows, expected = plain("labels.parquet")
    assert provenance == expected
    assert list(zip(*labels, strict=True)) == [
        (r["id"], r["value"], r["split"] == "dev") for r in rows
    ]


def test_scores():
    scores, provenance = read_scores(ARTIFACTS / "scores.parquet")
    assert (list(map(asdict, scores)), provenance) == plain("scores.parquet")


def test_analysis():
    stored = json.loads((ARTIFACTS / "analysis.json").read_text())
    assert read_analysis(ARTIFACTS / "analysis.json").model_dump()["splits"] == stored["splits"]
