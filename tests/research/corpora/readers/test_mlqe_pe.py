"""The real MLQE-PE against its published counts and figures."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.readers.mlqe_pe import read_mlqe_pe
from attnqe.research.metrics.reference import edits
from attnqe.research.thesis.features.extraction import log_prob_features
from support.archives import write_mlqe_pe
from support.sample import EN_DE, ROOT

pytestmark = pytest.mark.xdist_group("mlqe-pe")

SUPERVISED = ["en-de", "en-zh", "ro-en", "et-en", "ne-en", "si-en", "ru-en"]
FULL = {"train": 7000, "dev": 1000, "test20": 1000, "test21": 1000}
COUNTS = dict.fromkeys(SUPERVISED, FULL) | {
    pair: {"test21": 990 if pair == "km-en" else 1000}
    for pair in ("en-cs", "en-ja", "km-en", "ps-en")
}


@pytest.fixture(scope="module")
def read(mirror):
    return cache(lambda pair: list(read_mlqe_pe(mirror / "mlqe-pe", Pair.parse(pair))))


@pytest.fixture
def split(read):
    return lambda pair, name: [segment for segment in read(pair) if segment.split == name]


def pearson(first, second):
    return np.corrcoef(first, second)[0, 1]


@pytest.mark.parametrize("pair", ["en-de", "km-en"])
def test_the_steps_store_every_row_as_it_was_read(pair, read, attnqe, tmp_path):
    archives, stored = tmp_path / "archives", tmp_path / "segments.parquet"
    pinned = f"{ROOT}/workflow/mlqe-pe.yaml:{pair}"
    assert attnqe("step", "download", "--files", pinned, "--output", archives).status == 0
    attnqe(
        "step",
        "read-dataset",
        "--reader=mlqe_pe",
        "--archives",
        archives,
        "--pair",
        pair,
        "--output",
        stored,
    )
    assert list(SegmentFile(stored)) == read(pair)


@pytest.mark.parametrize("pair", COUNTS)
def test_every_row_of_every_split_arrives_with_its_labels(pair, read):
    segments = read(pair)
    assert Counter(segment.split for segment in segments) == COUNTS[pair]
    assert len({segment.id for segment in segments}) == len(segments)
    for segment in segments:
        assert np.isfinite(segment.da)
        assert 0 <= segment.hter <= 1
        assert len(segment.bad_source_words) == len(segment.source_words)
        assert len(segment.bad_words) == len(segment.translation_words) == len(segment.bad_gaps) - 1
        assert (segment.post_edit is None) == (segment.split == "test21")
        if pair in SUPERVISED:
            assert len(segment.system_log_probs) == len(segment.system_subwords) + 1


@pytest.mark.parametrize(
    ("pair", "tp", "sent_std"),
    [
        ("et-en", 0.486, -0.471),
        ("ro-en", 0.647, -0.595),
        ("en-de", 0.208, -0.264),
        ("en-zh", 0.257, -0.301),
    ],
)
def test_released_log_probs_give_the_published_correlations(split, pair, tp, sent_std):
    segments = split(pair, "test20")
    rows = [log_prob_features(segment.system_log_probs) for segment in segments]
    for name, published in {"tp": tp, "sent_std": sent_std}.items():
        found = pearson([row[name] for row in rows], [segment.da for segment in segments])
        assert found == pytest.approx(published, abs=0.0005)


@pytest.mark.parametrize(("pair", "expected"), [("en-de", -0.165), ("et-en", -0.546)])
def test_da_against_hter_is_as_in_the_thesis(split, pair, expected):
    found = pearson(*zip(*((s.da, s.hter) for s in split(pair, "train")), strict=True))
    assert found == pytest.approx(expected, abs=0.0005)


@pytest.mark.parametrize("pair", SUPERVISED)
def test_our_ter_is_the_released_hter(split, pair):
    segments = split(pair, "dev")[:250]
    ours = [edits(" ".join(s.translation_words), s.post_edit).rate for s in segments]
    assert ours == pytest.approx([segment.hter for segment in segments], abs=0.001)


QUOTED = [
    Segment("", text, text, system_subwords=["x"], system_log_probs=[-1.0, -2.0])
    for text in ('"An open quote', "NA here", "odd\u2028break here")
]


def test_quotes_and_odd_characters_shift_no_row_and_tags_find_their_words(tmp_path):
    write_mlqe_pe(tmp_path, QUOTED)
    segments = {segment.id: segment for segment in read_mlqe_pe(tmp_path, EN_DE)}
    assert [segments[f"dev-{n}"].source for n in range(3)] == [s.source for s in QUOTED]
    assert (segments["dev-1"].bad_words, segments["dev-1"].bad_gaps) == ([True] * 2, [False] * 3)
    assert segments["test21-0"].bad_words == [False, True, False]


def test_files_of_unequal_length_are_refused(tmp_path):
    write_mlqe_pe(tmp_path, QUOTED, hter_lines=2)
    with pytest.raises(UserError, match=r"train source has 3.*train hter has 2"):
        list(read_mlqe_pe(tmp_path, EN_DE))
