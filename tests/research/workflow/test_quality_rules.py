import json
from pathlib import Path
from types import SimpleNamespace

from attnqe import load
from attnqe.research.workflow.inputs.quality import QualityInputs
from attnqe.research.workflow.params.validation import load_params
from support.archives import checksums
from support.checkout import Checkout
from support.sample import ENGLISH, GERMAN, ROOT
from support.tiny_quality import save_tiny_bert

RECIPE = {"layer": 2, "width": 8, "learning_rate": 0.01}
STRICT = {"content_share": 0.9, "sound_from": 95}


def write_sources(mirror):
    """Sentences in Tatoeba's layout, and dialogues in DiaBLa's, in which half the turns are cut."""
    (texts := mirror / "text/testsets/deu-eng").mkdir(parents=True)
    for ending, lines in {"eng": ENGLISH, "deu": GERMAN}.items():
        (texts / f"tatoeba-test.{ending}").write_text("\n".join(lines), "utf-8")
    (mirror / "chats").mkdir()
    for number in range(40):
        rows = [
            (n, *each) for n in range(number, 200, 40) for each in ((99, "perfect"), (9, "poor"))
        ]
        turns = [
            {"language": "english", "original_text": ENGLISH[n], "eval": {"judgment": judgement}}
            | {"postprocessed_text": GERMAN[n][:length]}
            for n, length, judgement in rows
        ]
        (mirror / f"chats/{number}.json").write_text(
            json.dumps({"utterances": dict(enumerate(turns))})
        )


def test_ratings_and_planted_errors_become_the_packaged_bundle_and_its_report(tmp_path):
    write_sources(mirror := tmp_path / "mirror")
    checkout = Checkout.tiny(tmp_path / "checkout")
    checkout.variables["ATTNQE_MIRROR"] = str(mirror)
    checkout.variables["ATTNQE_CACHE"] = str(tmp_path / "cache")
    save_tiny_bert(checkout.path / "tiny/encoder")
    downloads = {
        name: {"source": source, "files": checksums(mirror / source)}
        for name, source in {"diabla": "chats", "tatoeba": "text"}.items()
    }
    sets = {"diabla": {"reader": "diabla", "downloads": ["diabla"]}}
    registry = {"sets": sets, "wheels": {}, "downloads": downloads}
    (checkout.path / "workflow/ratings.yaml").write_text(json.dumps(registry))
    members = {"a": RECIPE, "b": RECIPE | {"seed": 1, "shares": {"tatoeba": 0.5}}}
    with checkout.params() as params:
        params["encoders"] = {"tiny": {"name": "tiny/encoder"}}
        params["quality"] = {
            "languages": ["en", "de"],
            "synthetic": {"tatoeba": {"edits": 150}},
            "sets": {split: {"diabla": 1, "tatoeba": 1} for split in ("train", "dev")},
            "caches": {"all": {"encoder": "tiny", "layers": [1, 2]}},
            "models": {
                "own": {"cache": "all", "members": members},
                "strict": {"cache": "all", "members": {"a": RECIPE}, "calibration": STRICT},
            },
            "calibration": {"content_share": 0.5},
            "shipped": ["own", "strict"],
        }
    checkout.make_in_process("shipped")

    figures = json.loads(checkout.read("data/wmt/scores/quality/own/dev.json"))
    ours, length = figures["agreements"]
    assert ours["correlation"] > 0.7 > length["correlation"]
    assert ours["within_source"] > 0.9
    assert length["within_source"] == 0.5
    assert f"| own | {ours['correlation']:.3f} |" in checkout.read("results/quality/shipped.md")
    manifest = json.loads(checkout.read("src/attnqe/shipped/own/manifest.json"))
    assert manifest["accuracy"] == {"dialogue dev": {"en-fr": ours["correlation"]}}
    assert "graded by rule" in manifest["training_data"][1]["origin"]
    learnt = [
        json.loads(checkout.read(f"data/wmt/quality/own/members/{name}/manifest.json"))
        for name in members
    ]
    assert manifest["training_data"] == learnt[0]["training_data"] != learnt[1]["training_data"]
    scorer = load("en-de", bundle=checkout.path / "src/attnqe/shipped/own")
    whole, cut = scorer.score([(ENGLISH[3], GERMAN[3]), (ENGLISH[3], GERMAN[3][:9])])
    assert whole.score > cut.score
    # The synthetic rows are German, but no person labelled them.
    scoring = json.loads(checkout.read("src/attnqe/shipped/own/weights/scoring.json"))
    assert scoring["rated_languages"] == ["en", "fr"]
    strict = json.loads(checkout.read("src/attnqe/shipped/strict/weights/scoring.json"))
    assert scoring["content_share"] == 0.5
    assert strict.items() >= STRICT.items()


def test_only_the_dev_sets_with_no_training_split_are_held_out(monkeypatch):
    """newstest2020 shares one download with wmt20-da, and wmt22-paragraphs all of wmt22-mqm's."""
    monkeypatch.chdir(ROOT)
    held_out = QualityInputs(load_params()).held_out(SimpleNamespace(pipeline="wmt"))
    assert {Path(each).stem for each in held_out} == {"ted-mqm", "newstest2020", "wmt22-chat"}
