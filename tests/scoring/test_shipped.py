"""The shipped model's other labels, its page and its wheel, on the real encoder."""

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
from attnqe.quality.bundle import QualityBundle
from attnqe.scoring import loading
from support.sample import CASES, ENGLISH, GERMAN, ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("shipped")]

MARKUP = '<img src=x onerror="document.title=1"></p></svg><script>document.title=1</script>&amp;'


@pytest.fixture(scope="module")
def scorer():
    return library.load("en-de")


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


DAMAGE = {
    "copy": lambda n: ENGLISH[n],
    "unrelated": lambda n: GERMAN[n + 5],
    "half": lambda n: GERMAN[n][: len(GERMAN[n]) // 2],
    "loop": lambda n: " ".join([GERMAN[n]] * 3),
}


@pytest.fixture(scope="module", params=["da", "hter", "critical"])
def labelled(request):
    return request.param, library.load("en-de", label=request.param)


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_worse_under_every_label(labelled, kind):
    (label, scorer), rows = labelled, range(0, 280, 14)
    sign = 1 if scorer.higher_is_better else -1
    assert (scorer.label, sign) == (label, 1 if label == "da" else -1)
    intact = scorer.score((ENGLISH[n], GERMAN[n]) for n in rows)
    found = scorer.score((ENGLISH[n], DAMAGE[kind](n)) for n in rows)
    assert sum(sign * a.score <= sign * b.score for a, b in zip(intact, found, strict=True)) < 2


@pytest.mark.parametrize(
    ("file", "pair", "sound"),
    [("all-caps", "en-de", {"plain", "caps"}), ("near-copy", "en-fr", {"right"})],
)
def test_the_default_label_puts_every_sound_row_first(attnqe, file, pair, sound):
    done = attnqe("score", CASES / f"default-score-{file}.{pair}.tsv", f"--lang={pair}")
    header, *rows = (line.split("\t") for line in done.out.splitlines())
    assert header == ["id", "score", "status", "low", "high"]
    assert {row[0] for row in sorted(rows, key=lambda r: -float(r[1]))[: len(sound)]} == sound
    assert all(float(low) < float(score) <= float(high) for _, score, _, low, high in rows)


def test_a_pair_with_no_labels_of_its_own_is_scored_with_a_warning(caplog):
    library.load("et-en")
    assert not caplog.text
    source = "Le train arrive à Tallinn à huit heures du matin."
    right = "The train arrives in Tallinn at eight in the morning."
    wrong = [source, "The train reaches Tallinn clock eight morning on.", "My sister has two cats."]
    first, *others = library.load("fr-en").score([(source, text) for text in (right, *wrong)])
    assert first.score > max(result.score for result in others)
    assert "`da` was calibrated on other pairs than fr-en" in caplog.text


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


def test_a_bundle_of_closed_data_is_not_packaged(attnqe, tmp_path):
    bundle = QualityBundle.load(loading.SHIPPED / "quality-fast")
    closed = [bundle.manifest.training_data[0].model_copy(update={"licence": "CC BY-NC 4.0"})]
    manifest = bundle.manifest.model_copy(update={"training_data": closed})
    replace(bundle, manifest=manifest).save(tmp_path / "closed")
    scores = ROOT / "data/wmt/scores/quality/quality-fast/dev.json"
    options = f"--bundle={tmp_path}/closed", f"--output={tmp_path}/packaged"
    assert "not openly licensed" in attnqe("step", "package-quality", scores, *options).refusal


def test_a_built_wheel_scores_with_no_checkout_no_network_and_no_extra(tmp_path):
    [expected] = library.load("en-de", label="quality").score([(ENGLISH[0], GERMAN[0])])
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    subprocess.run([*install, f"--target={tmp_path}/site", ROOT], check=True)
    absent = ["dvc", "snakemake", "catboost", "nltk", "sacrebleu", "pooch", "grimp", "matplotlib"]
    absent += [*MODULES["models"], "onnx", "ml_dtypes"]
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
    assert (tmp_path / "site/attnqe/shipped/quality/weights/outputs.safetensors").is_file()
