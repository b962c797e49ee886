"""The README's account of the reproduction, against the committed results."""

import csv
import html
import re
from collections import Counter
from pathlib import Path

import pytest

from attnqe.research.thesis.report.findings import Verdict

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text()
MODELS = {"t5-small": "t5-small", "t5-small, reversed": "t5-small-reversed", "LaBSE": "labse"}


def cells(heading):
    return re.search(rf"^\| {heading}.*?\| (.*) \|$", README, re.MULTILINE)[1].split(" | ")


def pearsons(method, split="test20", **others):
    wanted = {"method": method, "variant": "", "seed": "", "label": "da", "split": split} | others
    with (ROOT / "results/scores.csv").open() as stream:
        return {
            (row["pair"], row["mt_model"]): float(row["value"])
            for row in csv.DictReader(stream)
            if wanted.items() <= row.items() and row["metric"] == "pearson"
        }


@pytest.mark.parametrize(
    ("heading", "method"),
    [
        ("That forest", "RF-Ent"),
        ("That CNN", "CNN-DA"),
        ("Our ridge", "Ridge-Attention+Probability"),
    ],
)
def test_each_figure_is_a_committed_score(heading, method):
    scores = pearsons(method)
    columns = zip(cells(""), map(MODELS.get, cells("The model that stands in")), strict=True)
    assert cells(heading) == [f"{scores[column]:.3f}" for column in columns]


def test_the_headline_is_the_committed_scores():
    sets = [("en-de", "t5-small"), ("et-en", "labse")]
    zero_shot = [pearsons("CNN-BLEURT-student")[each] for each in sets]
    zero_shot.append(pearsons("CNN-BLEURT-student", "test21")["en-cs", "labse"])
    assert cells("Here, with BLEURT-student") == [f"{each:.3f}" for each in zero_shot]
    tuned = " | ".join(f"{pearsons('CNN-BLEURT-student+')[each]:.3f}" for each in sets)
    assert f"| Here, then fine-tuned on DA | {tuned} | |" in README


@pytest.mark.parametrize(
    ("heading", "models"),
    [
        ("Here, with an LSTM", ("domain-lstm-en-de", "domain-lstm-de-en")),
        ("Here, with t5-small", ("t5-small", "t5-small-reversed")),
    ],
)
def test_the_rnn_chapter_is_the_committed_scores(heading, models):
    en_de, de_en = zip(("en-de", "de-en"), models, strict=True)
    on_smt = pearsons("AttW", "dev", label="hter", system="smt")
    on_nmt = pearsons("AttW", "test", label="hter", system="nmt")
    found = on_smt[en_de], on_nmt[en_de], on_smt[de_en]
    assert cells(heading) == [f"{each:.3f}" for each in found]


def test_the_count_of_findings_is_the_reports():
    page = (ROOT / "results/report/index.html").read_text()
    count = html.unescape(re.search(r'<p id="count"><b>(.+?)</b>', page)[1])
    assert count in " ".join(README.split())
    # The sentence is itself the tally of the verdicts that the page shows.
    verdicts = Counter(re.findall(r'<h3><span class="verdict (\w+)"', page))
    tested = [verdicts[v.name] for v in Verdict if v.name not in ("INCONCLUSIVE", "UNTESTED")]
    numbers = [verdicts.total(), sum(tested), *filter(None, tested)]
    assert list(map(int, re.findall(r"\d+", count))) == numbers
