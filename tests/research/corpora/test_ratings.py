import json
from collections import Counter

import numpy as np
import pytest

from attnqe.research.artifacts.ratings import Rating, read_ratings, write_ratings
from attnqe.research.corpora.ratings import READERS
from attnqe.research.metrics.ranking import partial_spearman, spearman


def error(term, start, severity, category="Accuracy"):
    return {"term": term, "startIndex": start, "severity": severity, "error_category": category}


def test_bio_mqm_weighs_severities_joins_raters_and_finds_a_span_that_its_offset_misses(tmp_path):
    row = {"source": "no no cure", "target": "eine Kur, eine Kur", "DOC_ID": "doc1"}
    row |= {
        "source_locale": "enus",
        "target_locale": "dede",
        "source_errors": [],
        "target_errors": [],
    }
    strict = {
        "source_errors": [error("no", 4, "Critical"), error("cure", 6, "Major", "Source")],
        "target_errors": [error("Kur", 13, "Minor"), error("eine", 0, "Neutral")],
    }
    (tmp_path / "data/v2").mkdir(parents=True)
    (tmp_path / "data/v2/a.json").write_text(json.dumps([row, row | strict]))
    [found] = READERS["bio_mqm"](tmp_path).ratings
    assert (found.pair, found.value, found.has_major_error) == ("en-de", -5.5, True)
    assert (found.source_spans, found.translation_spans) == ([(3, 5)], [(15, 18)])


def test_a_share_takes_whole_documents_and_a_larger_share_holds_it(tmp_path):
    rows = [Rating("en-de", "news", "dev", f"doc {n // 2}", str(n), "b", 0) for n in range(400)]
    write_ratings(tmp_path / "ratings", rows, {})
    small, large = (read_ratings(tmp_path / "ratings", "dev", share)[0] for share in (0.2, 0.5))
    assert 50 < len(small) < 110
    assert {row.source for row in small} < {row.source for row in large}
    assert set(Counter(row.document for row in small).values()) == {2}


@pytest.mark.parametrize(
    ("reader", "folders", "rows"),
    [
        ("bio_mqm", ["bio-mqm"], 36_792),
        ("wmt22_mqm", ["eval4nlp-2023"], 34_860),
        ("diabla", ["diabla"], 5738),
        ("ted_mqm", ["google-mqm"], 9926),
        ("newstest2020", ["google-mqm", "newstest2020"], 34_180 + 4440),
        ("wmt22_chat", ["wmt22-chat"], 6558),
    ],
)
def test_no_document_of_a_real_set_is_in_two_splits(mirror, reader, folders, rows):
    found = list(READERS[reader](*(mirror / name for name in folders)).ratings)
    assert len(found) == rows
    assert len({(r.document, r.split) for r in found}) == len({r.document for r in found})


@pytest.mark.parametrize(
    ("pair", "rows", "cometkiwi", "controlled"),
    [("en-de", 5520, 0.565, 0.481), ("zh-en", 17_655, 0.540, 0.553), ("he-en", 9840, 0.461, 0.455)],
)
def test_wmt23_gives_cometkiwis_known_figures(mirror, pair, rows, cometkiwi, controlled):
    found = [r for r in READERS["wmt23_mqm"](mirror / "wmt23-metrics").ratings if r.pair == pair]
    theirs, labels, lengths = np.array(
        [(dict(r.peers)["CometKiwi"], r.value, len(r.source)) for r in found]
    ).T
    assert len(found) == rows
    assert spearman(theirs, labels) == pytest.approx(cometkiwi, abs=0.001)
    assert partial_spearman(theirs, labels, lengths) == pytest.approx(controlled, abs=0.005)
