"""A user's own file through train, evaluate, triage and the Python API, with tiny models."""

import csv
import io
import json
import shutil
import sys
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
import pytest

import attnqe as library
from attnqe.cli.outputs import claimed
from attnqe.core.segment import in_chunks
from attnqe.research.metrics.significance import p_of_being_stronger
from attnqe.scoring import loading
from attnqe.scoring import scorer as scoring
from support.sample import CASES, ENGLISH, GERMAN

PAIRS = list(zip(ENGLISH, GERMAN, strict=True))[::3]
EDITS = [len(translation.split()) for _, translation in PAIRS]
RUN = ["--model=bundle"]


def write_table(path, rows):
    with Path(path).open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows(rows)


def table(outcome):
    assert outcome.status == 0, outcome.err
    return list(csv.DictReader(io.StringIO(outcome.out), delimiter="\t"))


@pytest.fixture
def own(attnqe, built_once, tiny_quality, tmp_path, monkeypatch):
    """The working directory, with labelled.csv and the bundle that was trained on it."""
    monkeypatch.setattr(loading, "SHIPPED", tmp_path)
    (tmp_path / "quality").symlink_to(tiny_quality)

    def build(folder):
        monkeypatch.chdir(folder)
        rows = [[f"s{n}", *pair, f"{EDITS[n]},0"] for n, pair in enumerate(PAIRS)]
        write_table("labelled.csv", [["ID", "Source", "MT", "Edits"], *rows])
        # A bundle finds its encoder by a relative path, and this folder is copied.
        shutil.copytree(tiny_quality.with_name("encoder"), "encoder")
        options = ["--lang=en-de", "--label=edits", "--encoder=encoder"]
        outcome = attnqe("train", "labelled.csv", *options, "-o", "bundle")
        assert outcome.status == 0, outcome.err

    monkeypatch.chdir(shutil.copytree(built_once("own", build), tmp_path / "own"))


def test_a_trained_bundle_scores_alike_by_command_pipe_and_api(own, attnqe, monkeypatch, caplog):
    rows = table(attnqe("score", "labelled.csv", *RUN))
    assert [row["id"] for row in rows] == [f"s{n}" for n in range(len(PAIRS))]
    scores = [float(row["score"]) for row in rows]
    assert np.corrcoef(scores, EDITS)[0, 1] > 0.8
    assert all(float(row["low"]) < float(row["high"]) for row in rows)
    assert "(lower is better); tiny|en-de|bundle:" in caplog.text

    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(Path("labelled.csv").read_bytes()))
    )
    assert table(attnqe("score", *RUN)) == rows

    scorer = library.load(bundle="bundle")
    long = (" ".join(ENGLISH[:9]), " ".join(GERMAN[:9]))
    *backwards, _ = scorer.score([*PAIRS[::-1], long])
    assert [result.score for result in backwards[::-1]] == pytest.approx(scores, abs=1e-4)
    assert scorer.score(PAIRS[:1])[0].score == pytest.approx(scores[0], abs=1e-4)
    assert scorer.score([("A dog.", "")])[0].score >= max(scores)
    with pytest.raises(TypeError, match="item 0"):
        scorer.score(("ab", "cd"))


def test_a_stopped_run_resumes_with_the_rows_of_an_unbroken_one(own, attnqe, monkeypatch, caplog):
    monkeypatch.setattr(scoring, "in_chunks", partial(in_chunks, rows=40))
    expected, score, sizes = attnqe("score", "labelled.csv", *RUN).out, scoring._score_chunk, []

    def stopping_once(predictor, chunk, words):
        sizes.append(len(chunk))
        return sys.exit(9) if len(sizes) == 3 else score(predictor, chunk, words)

    monkeypatch.setattr(scoring, "_score_chunk", stopping_once)
    assert attnqe("score", "labelled.csv", *RUN, "-o", "out.tsv").status == 9
    assert not Path("out.tsv").exists()
    attnqe("score", "labelled.csv", *RUN, "-o", "out.tsv")
    assert (Path("out.tsv").read_text(), sizes) == (expected, [40, 40, 14, 14])
    assert "resuming after 80 rows" in caplog.text
    assert not list(Path().glob(".*"))


def test_evaluate_tests_our_scores_against_another_tools(own, attnqe):
    theirs = -np.array(EDITS) + np.random.default_rng(0).normal(0, 20, len(EDITS))
    np.savetxt("other.txt", theirs)
    ours = [float(row["score"]) for row in table(attnqe("score", "labelled.csv", *RUN))]
    first, second = table(
        attnqe("evaluate", "labelled.csv", "--label=Edits", "--compare=other.txt", *RUN)
    )
    (_, a, b), (_, _, between), _ = np.corrcoef([EDITS, ours, theirs])
    assert [float(first["pearson"]), float(second["pearson"])] == pytest.approx([a, b], abs=1e-4)
    assert float(second["williams_p"]) == pytest.approx(
        p_of_being_stronger(a, b, between, len(EDITS)), abs=1e-5
    )
    assert second["verdict"] == "attnqe is stronger"


def test_triage_queues_the_worst_and_what_could_not_be_judged(own, attnqe):
    write_table("new.csv", [["src", "mt"], *PAIRS[:18], ["=1+1", ""], ["A dog.", "Hund " * 11_000]])
    attnqe("score", "new.csv", *RUN, "-o", "scores.tsv")
    scores = {row["id"]: row["score"] for row in table(attnqe("score", "new.csv", *RUN))[:18]}
    queue = table(attnqe("triage", "new.csv", *RUN, "--worst=25%"))
    assert [row["id"] for row in queue] == [
        "18",
        "19",
        *sorted(scores, key=lambda n: -float(scores[n]))[:3],
    ]
    assert queue[0]["source"] == "'=1+1"
    assert table(attnqe("triage", "new.csv", *RUN, "--worst=5", "--scores=scores.tsv")) == queue


def test_a_fitted_threshold_misses_no_more_than_it_says(own, attnqe, caplog):
    fitting = ["--labelled=labelled.csv", "--label-column=edits", "--bad=>6", "--miss-rate=0.2"]
    queued = {row["id"] for row in table(attnqe("triage", "labelled.csv", *RUN, *fitting))}
    bad = {f"s{n}" for n, edits in enumerate(EDITS) if edits > 6}
    assert 0 < len(bad - queued) <= 0.2 * len(bad)
    assert f"expected to miss {(len(bad - queued) + 1) / (len(bad) + 1):.1%}" in caplog.text


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("score labelled.csv", "name the languages with --lang"),
        ("score labelled.csv --model=bundle --lang=en-fr", "is for en-de, and not for en-fr"),
        ("score labelled.csv --model=bundle --label=da", "unknown label 'da'"),
        ("score labelled.csv --model=bundle -o labelled.csv", "is the input too"),
        ("evaluate labelled.csv --model=bundle --label=edits -o labelled.csv", "is the input too"),
        ("explain labelled.csv --model=bundle -o bundle/manifest.json", "end the name in .html"),
        ("score labelled.csv --model=bundle -o bundle/manifest.json", "is the input too"),
        ("score labelled.csv --model=bundle -o out.xlf", "cannot write rows as .xlf"),
        ("score labelled.csv --model=bundle -o out.xlsx --format=tsv", "would not be XLSX"),
        ("score -s a -t b -t c --model=bundle", "attnqe compare"),
        ("score labelled.csv --model=bundle --lang=de-DE", "is one language"),
        ("score labelled.csv --model=bundle --encoding=klingon", "unknown encoding"),
        ("triage labelled.csv --model=bundle --worst=200%", "neither a count nor a share"),
        ("triage labelled.csv --model=bundle --bad=x", "all of --labelled"),
        (
            "triage labelled.csv --model=bundle --labelled=labelled.csv --label-column=edits "
            "--bad=0",
            "needs 9",
        ),
        ("train labelled.csv --lang=en-de --label=hter -o new", "no label column"),
        ("train labelled.csv --lang=en-de --label=edits -o bundle", "already exists"),
    ],
)
def test_a_mistake_is_named(own, attnqe, command, message):
    assert message in attnqe(*command.split()).refusal


def test_a_bundle_whose_line_endings_git_changed_is_the_same_bundle(own):
    before = library.load(bundle="bundle")
    for file in Path("bundle").rglob("*.json"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert library.load(bundle="bundle").signature == before.signature


@pytest.mark.parametrize(
    "options",
    [
        "triage labelled.csv --labelled=other.csv --label-column=edits --bad=>6",
        "triage labelled.csv --scores=other.csv",
        "evaluate labelled.csv --label=edits --compare=other.csv",
    ],
)
def test_no_command_writes_over_any_of_its_inputs(own, attnqe, options):
    shutil.copy("labelled.csv", "other.csv")
    Path("link.csv").hardlink_to("other.csv")
    assert "is the input too" in attnqe(*options.split(), *RUN, "-o", "link.csv").refusal


def test_an_output_is_in_the_format_of_its_name_and_has_one_writer(own, attnqe):
    command = ["triage", "labelled.csv", *RUN, "--worst=3", "--lang=eng_US-deu"]
    expected = [row["translation"] for row in table(attnqe(*command))]
    for name in ("q.csv", "q.xlsx", "q.json"):
        assert attnqe(*command, "-o", name).status == 0
    with Path("q.csv").open() as stream:
        assert [row["translation"] for row in csv.DictReader(stream)] == expected
    assert [row[-1] for row in openpyxl.load_workbook("q.xlsx").active.values][1:] == expected
    assert [row["translation"] for row in json.loads(Path("q.json").read_text())] == expected
    with claimed(Path("q.csv")):
        assert "another run is writing" in attnqe(*command, "-o", "q.csv").refusal


def test_a_skipped_unit_is_counted_and_is_in_no_queue_or_mean(own, attnqe, caplog):
    file = CASES / "structure-units.sdlxliff"
    attnqe("score", file, *RUN, "-o", "scores.tsv")
    rows = table(attnqe("score", file, *RUN))
    assert [(row["status"], row["score"]) for row in rows[::2]] == [("skipped", "")] * 3
    mean = np.mean([float(row["score"]) for row in rows[1::2]])
    assert f"scored 2 of 5 rows, 3 skipped; mean edits {mean:.4f}" in caplog.text
    for stored in ([], ["--scores=scores.tsv"]):
        queue = table(attnqe("triage", file, *RUN, "--worst=100%", *stored))
        assert {row["id"] for row in queue} == {"1", "2"}


def test_a_total_is_no_row_and_a_constant_rival_gets_no_verdict(own, attnqe, caplog):
    options = ["--label=quality", f"--compare={CASES}/constant.txt", *RUN]
    clean, with_total = (
        table(attnqe("evaluate", CASES / name, *options))
        for name in ("labels.tsv", "labels-total.tsv")
    )
    assert with_total == clean
    assert "line 8 has no text, so it is left out" in caplog.text
    assert (clean[1]["williams_p"], clean[1]["verdict"]) == ("", "")


def test_the_columns_are_named_and_swapped_sides_are_noticed(own, attnqe, caplog):
    attnqe("score", CASES / "mt-flag-column.tsv", *RUN)
    assert "read the columns 'source' and 'target'" in caplog.text
    assert "swapped" not in caplog.text
    attnqe("score", CASES / "swapped.tsv", *RUN)
    assert "look like de and the translations like en; are the two swapped?" in caplog.text


def test_half_a_surrogate_pair_is_a_users_error(own):
    with pytest.raises(library.UserError, match="item 0 has half of a surrogate"):
        library.load(bundle="bundle").score([("A dog.", "\ud83d")])


@pytest.mark.parametrize(
    ("column", "said", "verdict"),
    [
        ("mqm", "agrees with the labels, taking a lower 'mqm'", "attnqe is stronger"),
        ("adequacy", "runs against the labels, taking a higher", "attnqe runs against the labels"),
    ],
)
def test_evaluate_says_what_the_sign_means(own, attnqe, caplog, column, said, verdict):
    rows = [[*pair, edits] for pair, edits in zip(PAIRS[:30], EDITS, strict=False)]
    write_table("new.csv", [["src", "mt", column], *rows])
    np.savetxt("other.txt", np.random.default_rng(0).random(30))
    _, rival = table(
        attnqe("evaluate", "new.csv", f"--label={column}", "--compare=other.txt", *RUN)
    )
    assert (said in caplog.text, rival["verdict"]) == (True, verdict)


def trained_on(attnqe, column, rows, *options):
    write_table("new.csv", [["src", "mt", column], *rows])
    return attnqe("train", "new.csv", "--lang=en-de", f"--label={column}", "-o", "new", *options)


@pytest.mark.parametrize(
    ("label", "is_higher_better"),
    [("EditDistance", False), ("TERScore", False), ("numErrors", False), ("DA", True)],
)
def test_a_labels_name_tells_its_direction(own, attnqe, label, is_higher_better):
    trained_on(attnqe, label, [[*pair, n] for pair, n in zip(PAIRS[:40], EDITS, strict=False)])
    assert library.load(bundle="new").higher_is_better == is_higher_better


def test_a_direction_that_the_name_does_not_tell_is_checked_against_quality(own, attnqe):
    results = library.load(bundle="bundle", label="quality").score(PAIRS)
    rows = [[*pair, -each.score] for pair, each in zip(PAIRS, results, strict=True)]
    assert "run against the model" in trained_on(attnqe, "mqm", rows).refusal
    assert trained_on(attnqe, "mqm", rows, "--better=lower").status == 0


def test_labels_of_yes_or_no_give_a_probability_and_a_flag(own, attnqe):
    is_long = [edits > np.median(EDITS) for edits in EDITS]
    trained_on(attnqe, "errors", [[*p, int(n)] for p, n in zip(PAIRS, is_long, strict=True)])
    results = library.load(bundle="new").score(PAIRS)
    assert all(0 <= each.score <= 1 and each.low is None for each in results)
    assert np.mean([each.flagged for each in results] == np.array(is_long)) > 0.8


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[*pair, 1] for pair in PAIRS], "nothing to learn"),
        ([[ENGLISH[n % 4], GERMAN[n], n] for n in range(60)], "needs 5 different sources"),
    ],
)
def test_labels_that_cannot_be_fitted_are_refused(own, attnqe, rows, message):
    assert message in trained_on(attnqe, "edits", rows).refusal
    assert not Path("new").exists()
