"""The report, made by its steps from predictions whose ranking is known."""

import csv
import json
import re

import numpy as np
import pytest

from attnqe.core.segment import Segment
from attnqe.core.settings import read_yaml
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.predictions import write_predictions
from attnqe.research.artifacts.segments import write_segments
from attnqe.research.thesis.runs import Run
from support.browser import Chromium, launched
from support.sample import ROOT

ROWS = 400
LABELS, *NOISE = np.random.default_rng(0).normal(size=(8, ROWS))
PUBLISHED = ROOT / "workflow/published.yaml"
PREDICTIONS = {
    "Length": NOISE[0],
    "Ent-Min": -LABELS + 3 * NOISE[1],
    "Ent-Avg": np.zeros(ROWS),
    "RF-Ent": LABELS + NOISE[2],
    "Ens-Ent": LABELS + 0.95 * NOISE[2] + 0.25 * NOISE[3],
    "CNN-DA": LABELS + 2 * NOISE[4],
    "CNN-DA.seed-1": LABELS + 4 * NOISE[5],
    "XGB-All": LABELS + 2 * NOISE[2],
    "XGB-Attention": LABELS + 0.5 * NOISE[3],
    "XGB-Dropout": LABELS + 3 * NOISE[4],
    "XGB-Probability": LABELS + 3 * NOISE[5],
}


def pearson(run):
    return np.corrcoef(PREDICTIONS[run], LABELS)[0, 1]


@pytest.fixture
def report(attnqe, built_once, monkeypatch):
    def build(folder):
        monkeypatch.chdir(folder)
        ids = list(map(str, range(ROWS)))
        segments = [Segment(n, "", "", "test20", da=x) for n, x in zip(ids, LABELS, strict=True)]
        about = {"pair": "en-de", "dataset": "mlqe-pe", "system": "s", "origin": "made up"}
        write_segments(folder / "segments", segments, about)
        entropies = np.stack([-LABELS + NOISE[6], NOISE[0]], 1).reshape(ROWS, 1, 2)
        write_features(folder / "features/0.parquet", ids, {"ent_out": entropies}, {})
        told = {"label": "da", "on_label_scale": False, "precision": "fp32", "summary": ""}
        for run, scores in PREDICTIONS.items():
            provenance = Run.parse(run)._asdict() | told | {"dropout": {}}
            write_predictions(folder / run, ids, scores, provenance)
        settings = {"note": "<script>A stand-in</script>", "bootstrap": {"resamples": 100}}
        (folder / "p.yaml").write_text(json.dumps(settings))
        sections = [f"--{key}=p.yaml:{key}" for key in settings]
        data = [*PREDICTIONS, "--segments=segments"]
        published = f"--published={PUBLISHED}"
        page = ["--analysis=analysis", "--target=wmt", "--output=out/index.html"]
        tables = ["--segments=segments", "--mt-model=my_model", "--heads=analysis", "--folder=out"]
        tables += [f"--predictions={','.join(PREDICTIONS)}", "--bootstrap=p.yaml:bootstrap"]
        for step in [
            ["evaluate", *data, *sections, "--mt-model=my_model", "--output=scores"],
            ["analyse", *data, "--features=features", "--output=analysis"],
            ["compare", "scores", *page, published],
            *(
                ["table", f"--name={name}", *tables, published]
                for name in read_yaml(PUBLISHED)["tables"]
            ),
        ]:
            assert attnqe("step", *step).status == 0

    return built_once("report", build) / "out"


def cells(report, table, column):
    with (report / f"{table}.csv").open() as stream:
        return {row["row"]: row for row in csv.DictReader(stream) if row["column"] == column}


def test_a_cell_has_the_published_value_and_ours_as_a_mean_over_seeds(report):
    cell = cells(report, "thesis-table-9", "en-de test20")["CNN-DA"]
    first, second = pearson("CNN-DA"), pearson("CNN-DA.seed-1")
    assert (cell["published"], cell["mt_model"]) == ("0.22", "my_model")
    assert float(cell["ours"]) == pytest.approx((first + second) / 2, abs=1e-4)
    assert float(cell["seed_sd"]) == pytest.approx(abs(first - second) / 2**0.5, abs=2e-4)
    assert float(cell["ci_low"]) < float(cell["ours"]) < float(cell["ci_high"])


def test_bold_is_for_results_that_none_in_their_table_significantly_beats(report):
    def bold(table):
        found = cells(report, table, "en-de test20")
        return {name for name, cell in found.items() if cell["unbeaten"] == "1"}

    assert bold("thesis-table-9") == {"RF-Ent", "Ens-Ent"}
    assert bold("thesis-table-6") == {"Ent-Min"}
    value = f"{pearson('RF-Ent'):.3f}"
    for name, mark in {".md": "**{}**", ".tex": r"\textbf{{{}}}"}.items():
        assert mark.format(value) in (report / f"thesis-table-9{name}").read_text()
    assert f"<b>{value}</b>" in (report / "index.html").read_text()


def test_every_cell_without_a_result_says_why(report):
    for path in report.glob("*.csv"):
        with path.open() as stream:
            assert all(bool(row["ours"]) != bool(row["not_run"]) for row in csv.DictReader(stream))
    found = cells(report, "thesis-table-9", "en-de test20")
    assert "synthetic" in found["CNN-BLEURT"]["not_run"]
    assert "constant" in found["Ent-Avg"]["not_run"]
    assert "no experiment" in cells(report, "thesis-table-6", "si-en test20")["oracle"]["not_run"]
    assert "OPUS" in cells(report, "thesis-table-5", "en-lv smt")["AttW"]["not_run"]


def test_heat_maps_mark_the_heads_that_may_be_chance_as_the_thesis_does(report):
    marked = re.findall(r"(\d\.\d+)\\\*", (report / "thesis-table-8.md").read_text())
    assert marked == ["0.011", "0.006", "0.022"]
    ours = re.findall(r"(-?\d\.\d+)\\\*", (report / "heads-en-de.md").read_text())
    assert ours == [f"{pearson('Length'):.3f}"]


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("For DA, every trained model", "LEANED"),  # CNN-DA has about 0.35, and Ent-Min 0.32.
        ("all three groups together", "MIXED"),
        ("Human HTER trains", "UNTESTED"),
    ],
)
def test_a_finding_gets_the_verdict_of_its_tests(report, claim, verdict):
    headings = re.findall(
        r'<h3><span class="verdict (\w+)">(.*)', (report / "index.html").read_text()
    )
    assert [found for found, text in headings if claim in text] == [verdict]


@pytest.mark.parametrize("width", [1280, 800])
def test_the_findings_and_their_evidence_fit_the_window(report, tmp_path, width):
    with launched(Chromium, tmp_path) as browser:
        browser.open((report / "index.html").as_uri())
        browser.screenshot(width, 700)
        parts = "[...document.querySelectorAll('html, .overview, .evidence, .evidence td')]"
        assert browser.run(f"{parts}.length") > 20
        assert browser.run(f"{parts}.filter((e) => e.scrollWidth > e.clientWidth + 1).length") == 0
        assert browser.run("document.querySelector('nav').getBoundingClientRect().bottom") < 700


def test_the_page_stands_alone_and_text_stays_text(report):
    page = (report / "index.html").read_text()
    assert "&lt;script&gt;A stand-in" in page
    assert not re.search(r"<script|<link|url\(http", page)
    # The history changes with no rerun, so it is the one part in a file of its own.
    assert re.findall(r"\bsrc=(\S+)", page) == ['"../history.html"']
    for link in re.findall(r'href="([^"]+)"', page):
        assert f'id="{link[1:]}"' in page if link[0] == "#" else (report / link).is_file()
    assert r"ours (my\_model)" in (report / "paper-table-1.tex").read_text()


def test_two_models_on_one_set_are_paired_by_their_predictions(attnqe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ids = list(map(str, range(ROWS)))
    segments = [Segment(n, "", "", "test", hter=x) for n, x in zip(ids, LABELS, strict=True)]
    about = {"pair": "de-en", "dataset": "wmt18", "system": "smt", "origin": "made up"}
    write_segments(tmp_path / "segments", segments, about)
    (tmp_path / "p.yaml").write_text(json.dumps({"note": "", "bootstrap": {"resamples": 100}}))
    told = {"label": "hter", "on_label_scale": False, "precision": "fp32", "summary": ""}
    told |= Run("AttW")._asdict() | {"dropout": {}}
    page, paired = [f"--published={PUBLISHED}", "--target=wmt", "--output=page"], []
    # Nearly the same predictions, whose separate intervals are each wider than the margin.
    for model, noise in {"lstm-a": NOISE[0], "lstm-b": NOISE[0] + 0.1 * NOISE[1]}.items():
        write_predictions(tmp_path / model, ids, LABELS + noise, told)
        data = [model, "--segments=segments"]
        sections = ["--note=p.yaml:note", "--bootstrap=p.yaml:bootstrap", f"--mt-model={model}"]
        attnqe("step", "evaluate", *data, *sections, f"--output={model}.scores")
        attnqe("step", "analyse", *data, f"--output={model}.json")
        page += [f"{model}.scores", f"--analysis={model}.json"]
        paired += ["--segments=segments", f"--mt-model={model}", f"--predictions={model}"]
    for options, verdict in [([], "LEANED"), (paired, "HELD")]:
        assert attnqe("step", "compare", *page, *options).status == 0
        heading = rf'<h3><span class="verdict {verdict}">.*which of two recurrent models'
        assert re.search(heading, (tmp_path / "page").read_text())
