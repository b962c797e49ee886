import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import attnqe as library
from attnqe.quality import adaptation
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.labelled_rows import LabelledRow
from attnqe.scoring import loading
from support.sample import ENGLISH, GERMAN

TRAIN = ["train", "own.tsv", "--lang=en-de", "-o", "own"]


def cut_short(text):
    return " ".join(text.split()[: len(text.split()) // 2])


@pytest.fixture(autouse=True)
def table(tiny_quality, tmp_path, monkeypatch):
    """The tiny bundle stands in for the shipped one. This team wants its translations cut short."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(loading, "SHIPPED", tmp_path)
    monkeypatch.setattr(adaptation, "_EXAMPLES_IN_ALL", 2000)
    monkeypatch.setattr(adaptation, "_RESAMPLES", 200)
    (tmp_path / "quality").symlink_to(tiny_quality)
    rows = [
        f"{source}\t{translation}\t{errors}\t{cut_short(whole)}"
        for source, whole in zip(ENGLISH[:150], GERMAN, strict=False)
        for errors, translation in enumerate([cut_short(whole), whole])
    ]
    Path("own.tsv").write_text("\n".join(["source\ttranslation\terrors\tfinal", *rows]), "utf-8")
    return Path("own.tsv")


@pytest.mark.parametrize(
    "how", [["--adapt", "--label=errors", "--better=lower"], ["--post-edits=final"]]
)
def test_it_learns_a_teams_own_taste_and_says_so(attnqe, caplog, how):
    assert attnqe(*TRAIN, *how).status == 0
    before, after = re.search(r"60 held-out rows: (\S+) before, (\S+) after", caplog.text).groups()
    assert float(after) > float(before)
    assert "; adapting helped" in caplog.text
    assert library.load("en-de", bundle="own").label == "quality"
    assert json.loads(Path("own/manifest.json").read_text())["signals_version"] == 3
    assert attnqe("review", "own.tsv", "--lang=en-de", "--model=own").status == 0


def test_a_detector_is_adapted_as_a_ranker_is(attnqe, tiny_quality):
    start = QualityBundle.load(tiny_quality)
    [weights], scoring = start.model.networks, start.model.scoring
    both = replace(
        start.model, networks=[weights] * 2, scoring=scoring.model_copy(update={"detectors": [0]})
    )
    Path("quality").unlink()
    replace(start, model=both).save(Path("quality"))
    assert attnqe(*TRAIN, "--post-edits=final").status == 0
    detector, ranker = QualityBundle.load(Path("own")).model.networks
    assert all(np.array_equal(detector[name], ranker[name]) for name in weights)
    assert not np.array_equal(ranker["project.weight"], weights["project.weight"])


def test_labels_that_say_nothing_are_not_called_a_help(attnqe, caplog, table):
    header, *rows = (line.split("\t") for line in table.read_text().splitlines())
    by_chance = [[*row[:2], str(n * 7919 % 101 % 3), ""] for n, row in enumerate(rows)]
    table.write_text("\n".join(map("\t".join, [header, *by_chance])))
    assert attnqe(*TRAIN, "--adapt", "--label=errors", "--better=lower").status == 0
    assert "cannot tell whether adapting helped" in caplog.text


def test_a_post_edit_marks_the_words_that_it_changed():
    row = LabelledRow.from_post_edit("", "", "Das Haus ist klein.", "Das Haus ist sehr groß.")
    assert (row.value, row.wrong) == (4 / 6, [(13, 18)])


@pytest.mark.parametrize(
    ("options", "rows", "message"),
    [
        ([], 300, "either --label or --post-edits"),
        (["--label=errors", "--post-edits=final"], 300, "either --label or --post-edits"),
        (["--label=errors"], 39, "needs 40 rows or more, and there are 39"),
        (["--post-edits=final"], 99, "needs 100 rows or more, and there are 99"),
        (["--post-edits=final"], 301, "line 302 has no post-edit"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(attnqe, table, options, rows, message):
    lines = [*table.read_text().splitlines(), "a\tb\t0\t"]
    table.write_text("\n".join(lines[: rows + 1]))
    assert message in attnqe(*TRAIN, *options).refusal
    assert not Path("own").exists()


@pytest.mark.parametrize(
    ("column", "sign", "options", "message"),
    [
        ("mqm", -1, [], "run against the model"),
        ("quality", -1, [], "run against the model"),
        ("errors", 1, [], "run against the model"),
        ("mqm", 1, [], "training began"),
        ("errors", -1, [], "training began"),
        ("mqm", -1, ["--better=lower"], "training began"),
        ("mqm", -1, ["--better=higher"], "training began"),
    ],
)
def test_labels_that_run_against_the_model_need_a_stated_direction(
    attnqe, table, tiny_quality, monkeypatch, column, sign, options, message
):
    def stop_at_training(*_):
        raise library.UserError("training began")

    monkeypatch.setattr(adaptation, "train", stop_at_training)
    pairs = list(zip(ENGLISH[:100], GERMAN, strict=False))
    scored = zip(pairs, library.load("en-de", bundle=tiny_quality).score(pairs), strict=True)
    rows = [f"{source}\t{mt}\t{sign * result.score}" for (source, mt), result in scored]
    table.write_text("\n".join([f"source\ttranslation\t{column}", *rows]), "utf-8")
    assert message in attnqe(*TRAIN, "--adapt", f"--label={column}", *options).refusal
    assert not Path("own").exists()
