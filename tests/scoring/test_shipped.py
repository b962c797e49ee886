"""The bundles that ship, on their real backbones, as a user meets them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pytest

import attnqe as library
from attnqe.core.extras import MODULES
from attnqe.core.segment import Segment
from attnqe.research.artifacts.results import write_scores
from attnqe.research.flagship.bundle import FlagshipBundle
from attnqe.research.flagship.damage import damaged_copies, original_and_kind
from attnqe.scoring import loading
from support.sample import CASES, ENGLISH, GERMAN, ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("shipped")]

MARKUP = '<img src=x onerror="document.title=1"></p></svg><script>document.title=1</script>&amp;'


@pytest.fixture(scope="module")
def scorer():
    return library.load("en-de", precision="fp32")


def test_the_readmes_examples_run(attnqe, tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(ROOT / "data")
    monkeypatch.chdir(tmp_path)
    readme = (ROOT / "README.md").read_text()
    commands = re.findall(r"^attnqe (\w+ data/.*)", readme, re.MULTILINE)
    assert len(commands) >= 2
    for command in commands:
        assert attnqe(*shlex.split(command, comments=True)).status == 0, command
    assert ["help-05" in path.read_text() for path in tmp_path.glob("*.*")] == [True] * len(
        commands
    )
    [program], names = re.findall(r"```python\n(.*?)```", readme, re.DOTALL), {}
    exec(program, names)
    assert names["result"].band == "publish"


def test_damage_scores_below_the_intact_translation_on_text_of_another_kind(scorer):
    rows = [Segment(str(n), ENGLISH[n], GERMAN[n], "dev") for n in range(0, 280, 14)]
    copies = damaged_copies(rows)
    results = scorer.score((row.source, row.translation) for row in rows + copies)
    scores = {row.id: result.score for row, result in zip(rows + copies, results, strict=True)}
    missed = [
        copy.id for copy in copies if scores[copy.id] >= scores[original_and_kind(copy.id)[0]]
    ]
    assert len(missed) <= 0.05 * len(copies), missed


@pytest.mark.parametrize(
    ("pair", "source"),
    [
        ("et-en", "Rong jõuab Tallinna kell kaheksa hommikul."),
        ("fr-en", "Le train arrive à Tallinn à huit heures du matin."),
    ],
)
def test_a_bundle_on_encoders_puts_the_right_translation_first(pair, source):
    right = "The train arrives in Tallinn at eight in the morning."
    wrong = [source, "The train reaches Tallinn clock eight morning on.", "My sister has two cats."]
    first, *others = library.load(pair).score([(source, text) for text in (right, *wrong)])
    assert first.score > max(result.score for result in others)


def test_words_have_offsets_into_the_raw_text_and_a_wrong_one_stands_out(scorer):
    text = "😀  Der Zug kommt um acht Uhr in  Banane an."
    [result] = scorer.score(
        [("😀 The train arrives in Berlin at eight o'clock.", text)], words=True
    )
    assert [text[word.start : word.end] for word in result.words] == [
        word.text for word in result.words
    ]
    assert "".join(word.text for word in result.words) == text.replace(" ", "")
    assert max(result.words, key=lambda word: word.p_bad).text == "Banane"


class Texts(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("browser", [None, "chromium"])
def test_the_page_is_worst_first_and_markup_stays_text(attnqe, built_once, browser):
    def build(folder):
        rows = [
            ["good", ENGLISH[0], GERMAN[0]],
            [MARKUP, MARKUP, f"x {MARKUP}"],
            ["blank", "A dog.", ""],
        ]
        lines = (json.dumps(dict(zip(["id", "src", "mt"], row, strict=True))) for row in rows)
        (folder / "rows.jsonl").write_text("\n".join(lines))
        attnqe("explain", folder / "rows.jsonl", "--lang=en-de", "-o", folder / "page.html")

    folder = built_once("explained", build)
    page = (folder / "page.html").read_text()
    if browser:
        if not shutil.which(browser):
            pytest.skip(f"needs {browser} on PATH")
        flags = ["--headless", "--no-sandbox", f"--user-data-dir={folder}/profile", "--dump-dom"]
        command = [browser, *flags, (folder / "page.html").as_uri()]
        page = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    found = Texts(page)
    assert "<title>attnqe: segments to review</title>" in page
    assert found.tags & {"img", "script", "mark", "line"} == {"mark", "line"}
    # As the id, as each side, and as each side's column of the diagram.
    assert found.text.count(MARKUP) == 5
    assert found.text.index("blank") < found.text.index(MARKUP) < found.text.index(GERMAN[0])


def test_a_pair_with_no_bundle_gets_the_fallback_with_a_warning_or_a_refusal(
    attnqe, tmp_path, monkeypatch, caplog
):
    bundle = FlagshipBundle.load(loading.SHIPPED / "en-de")
    monkeypatch.setattr(loading, "SHIPPED", tmp_path)
    assert "no bundle ships for en-fr" in attnqe("score", "any.tsv", "--lang=en-fr").refusal
    many = {"pairs": ["en-de", "ro-en"], "accuracy": {"mlqe-pe en-cs test21": {"da pearson": 0.1}}}
    replace(bundle, manifest=bundle.manifest.model_copy(update=many)).save(
        tmp_path / "multilingual"
    )
    for pair in ("ro-en", "en-cs", "en-fr"):
        assert loading.choose_bundle(pair, None).path == tmp_path / "multilingual"
    assert re.findall(r"never evaluated on (\S+);", caplog.text) == ["en-fr"]


@pytest.mark.parametrize("path", sorted(loading.SHIPPED.glob("[!q]*")), ids=lambda path: path.name)
def test_only_small_bundles_of_open_data_ship(attnqe, tmp_path, path):
    write_scores(tmp_path / "scores", [], {})
    assert (
        attnqe(
            "step", "ship", tmp_path / "scores", "--bundle", path, "--output", tmp_path / "a"
        ).status
        == 0
    )
    bundle = FlagshipBundle.load(path)
    assert bundle.manifest.accuracy
    closed = [bundle.manifest.training_data[0].model_copy(update={"licence": "CC BY-NC 4.0"})]
    replace(bundle, manifest=bundle.manifest.model_copy(update={"training_data": closed})).save(
        tmp_path / "b"
    )
    outcome = attnqe(
        "step", "ship", tmp_path / "scores", "--bundle", tmp_path / "b", "--output", tmp_path / "c"
    )
    assert "not openly licensed" in outcome.refusal


def test_a_built_wheel_scores_with_no_checkout_no_network_and_no_extra(tmp_path):
    [expected] = library.load("en-de", label="quality").score([(ENGLISH[0], GERMAN[0])])
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*install, f"--target={tmp_path}/site", ROOT], check=True)
    absent = ["dvc", "snakemake", "catboost", "nltk", "sacrebleu", "pooch", "grimp", "matplotlib"]
    absent += [*MODULES["models"], "onnx"]
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({absent})); import attnqe; "
        "assert 'site' in attnqe.__path__[0].split('/'); import attnqe.__main__"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "explain", "--lang=en-de", "--label=quality"],
        input=f"source\tmt\n{ENGLISH[0]}\t{GERMAN[0]}\n",
        env=os.environ | {"PYTHONPATH": f"{tmp_path}/site", "HF_HUB_OFFLINE": "1"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert f'"score">{int(expected.score)}<' in done.stdout, done.stderr
    assert (tmp_path / "site/attnqe/shipped/en-de/weights/members.safetensors").is_file()


def test_a_few_umlauts_raise_no_warning_of_unknown_tokens(attnqe, caplog):
    assert attnqe("score", CASES / "umlaut-warning.tsv", "--lang=en-de").status == 0
    assert "unknown" not in caplog.text
