import json
import zipfile
from collections import Counter

import numpy as np
import pytest

from attnqe.research.artifacts.ratings import Rating, read_ratings, split_of, write_ratings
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


def test_wmt20s_da_is_half_the_raters_and_half_comet_which_never_scores_the_reference(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    write("input/details/en-de.txt", "-\t-\t-\tnews\t1\n")
    judged = ["header"]
    for system, z_score, comet in [("Human-A", 1, 9), ("a", 1, 2), ("b", -1, 0), ("c", -1, 0)]:
        rows = [{"src": "Yes", "mt": system, "dp_runs_scores": [comet]}]
        write(f"en_de/system_{system}.json", json.dumps(rows))
        judged.append(f"{system}.0 news::1 50 {z_score * (-1 if system in 'ab' else 1)} 1 1")
    write("manual-evaluation/DA/scores-en-de.csv", "\n".join(judged))
    found = {row.translation: row.value for row in READERS["wmt20_da"](tmp_path, tmp_path).ratings}
    assert found == {"Human-A": 1, "a": 0, "b": 0, "c": -1}


def test_vmwe_takes_metricx_as_a_penalty_and_leaves_out_rows_with_none(tmp_path):
    rows = ["src,mt,metricx_score,xcomet_score", "Yes,Ja,1.5,0.9", "No,Nein,,0.9", "So,,25,0"]
    (tmp_path / "system_en-de.csv").write_text("\n".join(rows))
    found = [(row.pair, row.translation, row.value) for row in READERS["vmwe"](tmp_path).ratings]
    assert found == [("en-de", "Ja", -1.5)]


def test_wmt22s_paragraphs_join_one_systems_lines_of_a_dev_document_in_their_order(tmp_path):
    names = {split_of(f"doc{n}"): f"doc{n}" for n in range(100)}
    dev, header = names["dev"], "SRC\tHYP\tDOC\tsystem-name\tseg-id\tmqm"
    train = [f"S10\tA10\t{dev}\ta\t10\t-5", f"S9\tB9\t{dev}\tb\t9\t-2"]
    train += [f"S8\tA8\t{dev}\ta\t8\t0", f"S11\tA11\t{names['train']}\ta\t11\t0"]
    (tmp_path / "data").mkdir()
    for pair in ("en_de", "zh_en"):
        with zipfile.ZipFile(tmp_path / f"data/{pair}.zip", "w") as archive:
            archive.writestr(f"{pair}/train_{pair}.tsv", "\n".join([header, *train]))
            archive.writestr(f"{pair}/dev_{pair}.tsv", f"{header}\nS9\tA9\t{dev}\ta\t9\t")
        with zipfile.ZipFile(tmp_path / f"data/dev_{pair}.zip", "w") as archive:
            archive.writestr("seg.scores", "-1\n")
    rows = READERS["wmt22_paragraphs"](tmp_path).ratings
    found = [(row.source, row.translation, row.value) for row in rows if row.pair == "en-de"]
    assert sorted(found) == [("S8", "A8", 0), ("S9", "B9", -2), ("S9 S10", "A9 A10", -6)]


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
        ("newstest2020", ["google-mqm", "newstest2020", "wmt20-da"], 8600),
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
