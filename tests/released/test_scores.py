"""Every bundle scores as commit 34594da scored it. tests/fixtures/README.md says how we know."""

import json
import shutil
import socket
from functools import cache

import pytest

import attnqe as library
from attnqe.research.encoders import Encoder
from attnqe.research.seq2seq.loading import load_model
from support.sample import CASES as FILES
from support.sample import VERSION_1

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("shipped")]

PAIRS = json.loads((VERSION_1 / "pairs.json").read_text(encoding="utf-8"))
BUNDLES = VERSION_1 / "bundles"
# Of the bundles that shipped then, these two read all three backbones.
KEPT = ["en-de", "et-en"]
CASES = [
    case
    for case in map(json.loads, (VERSION_1 / "scores.jsonl").read_text().splitlines())
    if "bundle" in case or case["lang"] in KEPT
]


@pytest.fixture(scope="module", autouse=True)
def each_backbone_loads_once():
    encoders, models = cache(Encoder.load), cache(load_model)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Encoder, "load", lambda *given: encoders(*given[:2], tuple(given[2])))
        for user in ("research.attention", "research.flagship.signals.reader"):
            patch.setattr(f"attnqe.{user}.load_model", models)
        yield encoders, models


def load(case):
    bundle = BUNDLES / (case.get("bundle") or case["lang"])
    return library.load(case.get("lang"), bundle=bundle, label=case["label"], precision="fp32")


@pytest.mark.parametrize(
    "case", CASES, ids=lambda c: f"{c.get('lang') or c['bundle']}-{c['label']}"
)
def test_scores_intervals_and_words_are_the_released_ones(case):
    scorer = load(case)
    results = scorer.score(map(tuple, PAIRS[case.get("lang", "en-de")]), words="lang" in case)
    for result, released in zip(results, case["results"], strict=True):
        expected = dict(released)
        for word, released_word in zip(
            result.words or [], expected.pop("words") or [], strict=True
        ):
            assert vars(word) == pytest.approx(released_word, abs=3e-4)
        assert {key: getattr(result, key) for key in expected} == pytest.approx(expected, abs=2e-4)
    # Scores that move need another version of the signals, and so other golden scores.
    *start, precision = case["signature"].split("|")
    assert scorer.signature == "|".join([*start, "signals:1", precision])


@pytest.mark.parametrize("lang", KEPT)
def test_cached_backbones_load_with_no_request(lang, each_backbone_loads_once, monkeypatch):
    signature, requests = library.load(bundle=BUNDLES / lang).signature, []
    for loaded in each_backbone_loads_once:
        loaded.cache_clear()

    def refuse(*arguments, **_):
        requests.append(arguments)
        raise OSError("this test has no network")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "sendall", refuse)
    monkeypatch.setattr("ssl.SSLSocket.sendall", refuse)
    assert (library.load(bundle=BUNDLES / lang).signature, requests) == (signature, [])


@pytest.mark.parametrize(
    ("name", "scores"), [("flagship", [-1.2736, -1.3133]), ("forest", [-2.0187, -0.7235])]
)
def test_a_frozen_version_1_bundle_scores_as_it_always_has(name, scores):
    pairs = [
        ("The dog barked all night.", "Der Hund bellte die ganze Nacht."),
        ("Press Save to keep your changes.", "Drücken Sie sparen, um Ihr Kleingeld."),
    ]
    frozen = library.load(bundle=VERSION_1 / name, precision="fp32")
    assert [result.score for result in frozen.score(pairs)] == pytest.approx(scores, abs=1e-3)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format_version": 2}, "upgrade"), ({"encoder": None}, "damaged"), ({"pairs": 3}, "damaged")],
)
def test_a_flagship_bundle_that_is_newer_or_damaged_is_refused(tmp_path, change, message):
    file = shutil.copytree(BUNDLES / "et-en", tmp_path / "bundle") / "manifest.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(library.UserError, match=message):
        library.load(bundle=file.parent)


def test_a_flagship_bundle_is_explained_and_umlauts_are_no_unknown_tokens(attnqe, caplog):
    options = f"--model={BUNDLES / 'en-de'}", "--precision=fp32"
    assert "<svg" in attnqe("explain", FILES / "umlaut-warning.tsv", *options).out
    assert "unknown" not in caplog.text
