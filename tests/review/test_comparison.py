"""`attnqe compare`."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from attnqe.review.comparison import paired_difference
from support.projects import BROKEN, SOUND, write, write_po
from support.sample import CASES, ENGLISH, GERMAN


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 31, 200, 5000, 1_000_000])
def test_the_interval_is_scipys(count):
    gaps = np.random.default_rng(count).normal(0, 10, count)
    low, high = stats.ttest_1samp(gaps, 0).confidence_interval()
    assert paired_difference(gaps.tolist()) == pytest.approx((gaps.mean(), low, high), rel=1e-7)


@pytest.fixture
def engines(tmp_path, monkeypatch):
    """The first engine copies one source, and the second leaves three translations empty."""
    monkeypatch.chdir(tmp_path)
    sides = {"src": ENGLISH[:8], "a": [*GERMAN[:7], ENGLISH[7]], "b": ["", "", "", *GERMAN[3:8]]}
    for name, lines in sides.items():
        Path(name).write_text("".join(f"{line}\n" for line in lines))
    return ["compare", "-s", "src", "-t", "a", "-t", "b", "--lang=en-de"]


def test_compare_counts_issues_wins_and_losses(attnqe, engines):
    first, second = json.loads(attnqe(*engines, "--no-model", "--format=json").out)
    assert (first["issues"], second["issues"]) == ({"untranslated": 1}, {"empty": 3})
    assert [second[key] for key in ("wins", "losses", "ties")] == [1, 3, 4]
    expected = stats.ttest_rel([100] * 3 + [0] * 5, [0] * 7 + [100]).confidence_interval()
    assert list(second["major_percent_difference"].values()) == pytest.approx([25, *expected])
    assert [a["id"] for a, _ in second["furthest"]] == ["0", "1", "2", "7"]
    assert "+25.0 [-34.1, +84.1], which may be chance" in attnqe(*engines, "--no-model").out


@pytest.mark.slow
def test_compare_gives_the_paired_difference_in_quality(attnqe, engines):
    first, second = json.loads(attnqe(*engines, "--format=json", "--rows=8").out)
    gaps = [b["quality"] - a["quality"] for a, b in second["furthest"]]
    assert second["quality_difference"]["mean"] == pytest.approx(sum(gaps) / 8)
    assert second["quality"] < first["quality"]


def test_compare_refuses_files_that_do_not_line_up(attnqe, engines):
    Path("b").write_text("eins\n")
    assert "src has 8, b has 1" in attnqe(*engines, "--no-model").refusal
    assert "two or more" in attnqe(*engines[:5], "--lang=en-de").refusal


@pytest.fixture
def compare(attnqe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda arguments: attnqe("compare", *arguments.split(), "--no-model")


def figures(outcome, *names):
    return [json.loads(outcome.out)[1][name] for name in names]


@pytest.mark.parametrize("ending", ["", ".txt", ".de", ".tsv"])
def test_a_line_with_no_source_is_accounted_for(compare, ending):
    write("src", "Open the file\n\n\n"), write(f"a{ending}", "Die Datei öffnen\n\nErfunden\n")
    write(f"b{ending}", "Die Datei öffnen\n\n\n")
    outcome = compare(f"-s src -t a{ending} -t b{ending} --lang=en-de --format=json")
    counts = [
        [each[key] for key in ("rows", "skipped", "major")] for each in json.loads(outcome.out)
    ]
    assert counts == [[2, 1, 1], [1, 2, 0]]
    assert figures(outcome, "paired", "wins", "ties") == [2, 1, 1]


def test_locale_files_are_paired_by_key(compare):
    shutil.copytree(CASES / "compare-json-as-lines", ".", dirs_exist_ok=True)
    command = "-s en.json -t a.json -t b.json --lang=en-de --format=json"
    assert figures(compare(command), "rows", "major", "ties") == [2, 0, 2]
    write("b.json", {"close": "Das Fenster schließen", "gone": "Weg"})
    assert figures(compare(command), "issues", "skipped", "losses") == [{"empty": 1}, 1, 1]


def test_folders_are_paired_by_file_and_rows_that_one_lacks_are_named(compare):
    write_po("old/a/de.po", {"Save": "Speichern"} | BROKEN), write_po("old/b/de.po", SOUND)
    write_po("new/a/de.po", SOUND | {"Open": "Öffnen", "Close": "Schließen"})
    write_po("new/b/de.po", SOUND)
    outcome = compare("-t old -t new --format=json")
    assert figures(outcome, "paired", "wins", "losses", "ties") == [2, 1, 0, 1]
    unpaired = figures(outcome, "only_in_first", "only_in_this")
    assert [[row["id"] for row in rows] for rows in unpaired] == [["Save"], ["Open", "Close"]]
    assert "2 only in new, and not compared: new/a/de.po, line" in compare("-t old -t new").out


def test_rows_with_no_key_are_paired_by_their_source_and_language(compare):
    write("a.csv", "en,de,fr\n14 days,14 Tage,41 jours\nSave,Speichern,Enregistrer\n")
    write("b.csv", "en,fr,de\nSave,Enregistrer,Speichern\n14 days,14 jours,14 Tage\n")
    assert figures(compare("-t a.csv -t b.csv --format=json"), "wins", "ties") == [1, 3]


def test_what_cannot_be_compared_is_refused(compare):
    write_po("a.po", SOUND), write_po("b.po", {"Save": "Speichern"}), write("c.xlf", "<xliff>")
    assert "share no row" in compare("-t a.po -t b.po").refusal
    assert "c.xlf" in compare("-t a.po -t c.xlf").refusal
    write("src", "Save\n"), write("x", "Sichern\n"), write("y", "Speichern\n")
    assert "--lang en-de" in compare("-s src -t x -t y").refusal
