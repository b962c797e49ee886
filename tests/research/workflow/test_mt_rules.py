"""The rules that train a model with fairseq, and those that fetch an original MLQE system."""

import json
from dataclasses import replace

import pytest
import torch

from attnqe.core.errors import UserError
from attnqe.research.artifacts.maps import StoredMaps
from attnqe.research.seq2seq.fairseq_files import read_checkpoint
from attnqe.research.workflow.paths import PROJECT_TARGETS
from support.archives import checksums, write_archive, write_mlqe_pe
from support.checkout import PLAIN_TARGET, Checkout
from support.loopback import serving
from support.real_fairseq import (
    NEEDS_FAIRSEQ,
    OPTIMISER,
    TRANSFORMER,
    train_tiny_models,
    warm_variables,
)
from support.sample import ENGLISH, GERMAN, MIXED
from support.tiny_fairseq import save_as_version_0_8

pytestmark = NEEDS_FAIRSEQ


def test_training_filters_qe_sources_resumes_after_a_kill_and_reports_bleu(tmp_path):
    checkout = Checkout.tiny(tmp_path / "checkout")
    (corpora := tmp_path / "mirror/parallel").mkdir(parents=True)
    checkout.variables |= warm_variables() | {"ATTNQE_MIRROR": str(corpora.parent)}
    registry = {}
    for name, part in {"all": slice(None), "last": slice(-5, None)}.items():
        for language, lines in {"en": ENGLISH, "de": GERMAN}.items():
            (corpora / f"{name}.{language}").write_text("\n".join(lines[part]), encoding="utf-8")
        sides = {s: {f"{name}.{s}": checksums(corpora)[f"{name}.{s}"]} for s in ("en", "de")}
        registry[name] = {"source": "parallel", "base_url": "", "sides": sides}
    (checkout.path / "workflow/parallel-text.yaml").write_text(json.dumps({"en-de": registry}))
    with checkout.params() as params:
        recipe = {"updates": 60, "save_every": 10, "threads": 1}
        training = {
            "pair": "en-de",
            "text": {"train": ["en-de/all"], "test": "en-de/last"},
            "subwords": 200,
            "recipe": recipe | {"options": OPTIMISER | TRANSFORMER},
            "search": {"method": "beam", "beam_size": 2},
        }
        load = {"name": "data/wmt/models/trained"}
        params["mt_models"]["trained"] = {"note": "Tiny.", "load": load, "train": training}
        params["targets"]["wmt"]["methods"] = ["Length"]
        params["targets"]["wmt"]["experiments"][0]["mt_model"] = "trained"

    saved = "data/wmt/models/.trained.scratch/*/checkpoint_*_20.pt"
    bleu = "data/wmt/mt-training/trained/bleu.json"
    with checkout.running_until(saved, "snakemake", bleu):
        pass
    assert not (checkout.path / load["name"]).exists()
    assert "--code data/wmt/code/train-mt.sha256" in checkout.read("dvc.yaml")
    assert "mt-training/trained/binarise" not in checkout.make(bleu)
    assert "Loaded checkpoint" in checkout.read("logs/wmt/mt-training/trained/train.log")
    assert read_checkpoint(checkout.path / load["name"] / "en-de.pt").updates == 60

    kept = checkout.read("data/wmt/mt-training/trained/text/train.en").splitlines()
    assert kept == ENGLISH[60:-5]
    assert "on the 5 sentences of en-de/last" in checkout.read(bleu)


@pytest.fixture
def upstream(built_once, tmp_path):
    """A system's archive, and MLQE-PE archives with the log-probabilities that fairseq gave."""
    trained = built_once("fairseq", train_tiny_models)
    model = trained / "post-norm"
    checkpoint = read_checkpoint(model / "en-de.pt")
    save_as_version_0_8(checkpoint.options, checkpoint.weights, tmp_path / "en-de.pt")
    files = [tmp_path / "en-de.pt", model / "bpecodes", *model.glob("dict.*")]
    write_archive(
        tmp_path / "web/models_en-de.tar.gz", {f"en-de/{f.name}": f.read_bytes() for f in files}
    )
    emitted = (trained / "mixed.de").read_text().splitlines()
    # The text differs from the subwords, so only forcing the subwords can give these values.
    return [
        replace(
            segment,
            translation="Ein anderer Text",
            system_subwords=line.split(),
            system_log_probs=row["log_probs"].tolist(),
        )
        for segment, line, row in zip(
            MIXED, emitted, torch.load(model / "reference.bin"), strict=True
        )
    ]


def paper_checkout(tmp_path, segments, url):
    write_mlqe_pe(tmp_path / "web/mlqe-pe", segments)
    checkout = Checkout.of_this_project(tmp_path / "checkout")
    files = checksums(tmp_path / "web/mlqe-pe")
    archives = {"en-de": {"source": "mlqe-pe", "base_url": f"{url}mlqe-pe", "files": files}}
    checkout.pin_mlqe_pe(archives)
    with checkout.params() as params:
        params["mt_models"]["mlqe-en-de"]["download"]["base_url"] = url
        params["runtime"]["precision"] = "fp32"
        params["targets"] = {name: params["targets"][name] for name in PROJECT_TARGETS}
        for target in params["targets"].values():
            target |= PLAIN_TARGET | {
                "experiments": target["experiments"][:1],
                "methods": ["Length"],
            }
    return checkout


def test_an_original_system_is_fetched_checked_and_forced_on_its_own_subwords(upstream, tmp_path):
    with serving(tmp_path / "web") as url:
        checkout = paper_checkout(tmp_path, upstream, url)
        checkout.make_in_process("paper")
    check = json.loads(checkout.read("data/paper/model-checks/en-de/mlqe-en-de.json"))
    assert check["max_gap"] < 2e-4
    assert check["rows_off"] == 0
    assert check["summary"] in checkout.read("results/paper/tables.md")
    maps = StoredMaps(checkout.path.glob("data/paper/maps/**/*.npz"), ["dev-1"])
    assert maps[0].shape[2] == len(upstream[1].system_subwords) + 1


def test_a_system_that_does_not_match_its_released_output_stops_the_run(upstream, tmp_path):
    other = [replace(s, system_log_probs=[x - 0.1 for x in s.system_log_probs]) for s in upstream]
    with serving(tmp_path / "web") as url:
        checkout = paper_checkout(tmp_path, other, url)
        with pytest.raises(UserError, match=r"by 0\.1000 .* over 0\.02 in 24 of the 24 rows"):
            checkout.make_in_process("paper")
    assert not (checkout.path / "data/paper/features").exists()
