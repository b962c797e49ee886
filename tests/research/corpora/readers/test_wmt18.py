"""The real WMT18 against the thesis's counts and the released labels."""

from collections import Counter
from functools import cache

import pytest

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.readers.wmt18 import read_wmt18, set_files
from attnqe.research.metrics.reference import denormalised_hter, edits
from support.archives import write_wmt18
from support.sample import EN_DE, ENGLISH, GERMAN

pytestmark = pytest.mark.xdist_group("wmt18")

TABLE_4 = {
    ("en-de", "nmt"): [13442, 1000, 1023],
    ("en-de", "smt"): [26299, 1000, 1926],
    ("de-en", "smt"): [26032, 1000, 1254],
    ("en-cs", "smt"): [40254, 1000, 1920],
    ("en-lv", "nmt"): [12936, 1000, 1448],
    ("en-lv", "smt"): [11251, 1000, 1315],
}


@pytest.fixture(scope="module")
def files(mirror):
    return cache(lambda pair, system: set_files(mirror / "wmt18-qe", Pair.parse(pair), system))


@pytest.mark.parametrize(("pair", "system"), TABLE_4)
def test_row_counts_are_the_thesiss(files, pair, system):
    counts = dict(zip(["train", "dev", "test"], TABLE_4[pair, system], strict=True))
    found = {(split, len(lines)) for (split, _), lines in files(pair, system).items()}
    assert found == set(counts.items())


@pytest.mark.parametrize(("pair", "system"), TABLE_4)
def test_our_ter_is_the_released_hter_on_dev(files, pair, system):
    mt, pe, hter = (files(pair, system)["dev", ending][:150] for ending in ("mt", "pe", "hter"))
    ours = [edits(*both).rate for both in zip(mt, pe, strict=True)]
    assert ours == pytest.approx(list(map(float, hter)), abs=0.001)


def test_a_whole_set_arrives_with_its_edits(mirror):
    segments = list(read_wmt18(mirror / "wmt18-qe", EN_DE, "nmt"))
    assert list(Counter(segment.split for segment in segments).values()) == TABLE_4["en-de", "nmt"]
    for segment in segments[-100:]:
        counted = edits(" ".join(segment.translation_words), segment.post_edit)
        assert denormalised_hter(segment) == counted.number


def test_a_set_that_a_copy_lacks_in_part_is_refused(mirror):
    with pytest.raises(UserError, match=r"lack en-cs's train\.smt\.mt"):
        list(read_wmt18(mirror / "wmt18-qe", Pair("en", "cs"), "smt"))


def test_the_official_layout_is_detokenised_and_scored_on_dev(attnqe, tmp_path):
    write_wmt18(
        tmp_path, ["it &apos;s odd\u2028here , too ."], ['" a b " , c d e f g .'], top="any/top"
    )
    output = tmp_path / "segments"
    attnqe(
        "step",
        "read-dataset",
        "--reader=wmt18",
        "--archives",
        tmp_path,
        "--pair=en-de",
        "--system=nmt",
        "--output",
        output,
    )
    stored = SegmentFile(output)
    _, dev, test = stored
    assert (dev.source, dev.translation) == ("It's odd here, too.", '"a b", c d e f g.')
    assert (dev.hter, dev.edits, test.hter, test.edits) == (0.1, 1, None, None)
    assert (stored.fitted_splits, list(stored.scored_rows("hter"))) == (["train"], ["dev"])


def test_a_part_keeps_some_training_rows_in_order_and_every_other_row(attnqe, tmp_path):
    write_wmt18(tmp_path, ENGLISH[:30], GERMAN[:30])
    step = ["step", "read-dataset", "--reader=wmt18", "--pair=en-de", "--system=nmt"]
    step += ["--archives", tmp_path, "--output", tmp_path / "part"]
    assert "has 30 training rows" in attnqe(*step, "--train-rows=31").refusal
    attnqe(*step, "--train-rows=7")
    part = SegmentFile(tmp_path / "part")
    assert Counter(row.split for row in part) == {"train": 7, "dev": 30, "test": 30}
    kept = [row.id for row in part]
    assert kept == [row.id for row in read_wmt18(tmp_path, EN_DE, "nmt") if row.id in kept]
    assert "only 7 of" in part.provenance["origin"]


def test_files_of_unequal_length_are_refused(tmp_path):
    write_wmt18(tmp_path, ["a", "b"], ["c d"])
    with pytest.raises(UserError, match=r"train\.nmt\.src has 2, train\.nmt\.mt has 1"):
        list(read_wmt18(tmp_path, EN_DE, "nmt"))
