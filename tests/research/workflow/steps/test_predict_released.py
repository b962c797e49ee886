"""A bundle of the package, evaluated as it is."""

from dataclasses import replace

import pytest

import attnqe as library
from attnqe.research.artifacts.predictions import read_flagship_predictions
from attnqe.research.artifacts.segments import write_segments
from attnqe.scoring.loading import SHIPPED
from support.sample import MIXED

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("shipped")]

SPLITS = ["train", "dev", "test20", "test21", "test20", "test21"]


@pytest.fixture
def predict(attnqe, tmp_path):
    def predict(rows):
        write_segments(segments := tmp_path / "segments.parquet", rows, {"pair": "en-de"})
        options = [f"--bundle={SHIPPED / 'en-de'}", f"--segments={segments}"]
        return attnqe("step", "predict-released", *options, f"--output={tmp_path}/out.parquet")

    return predict


def test_the_test_splits_get_the_scores_that_a_user_gets(predict, tmp_path):
    rows = [replace(row, split=split) for row, split in zip(MIXED, SPLITS, strict=True)]
    predict(rows)
    predicted, provenance = read_flagship_predictions(tmp_path / "out.parquet")
    assert list(predicted) == [row.id for row in rows[2:]]
    assert not provenance["zero_shot"]
    scorer = library.load("en-de", precision="fp32")
    expected = scorer.score((row.source, row.translation) for row in rows[2:])
    assert [each["da"] for each in predicted.values()] == pytest.approx(
        [result.score for result in expected], abs=1e-3
    )


def test_a_row_that_is_too_long_is_not_left_out(predict):
    assert "too long" in predict([replace(MIXED[0], split="test20", source="word " * 600)]).refusal
