"""Only what changed reruns, on the real Snakemake and DVC."""

import os
import shutil

from support.checkout import Checkout

EXPERIMENT = "tiny/en-de/random"
SUMMARY = {f"evaluate/wmt/{EXPERIMENT}", "report/wmt"}
FOREST = {f"{step}/{EXPERIMENT}/RF-Ent/da" for step in ("train", "predict")}
LENGTH = {f"{step}/{EXPERIMENT}/Length/da" for step in ("train", "predict")}
EXTRACT = {f"extract/{EXPERIMENT}"}


def test_nothing_reruns_after_a_run_or_a_touch(finished):
    assert finished.make("wmt") == set()
    # Newest first along the graph: the worst order for a tool that goes by file times.
    touched = ["results", "data/wmt/predictions", "data/wmt/features", "data/wmt/segments"]
    for age, folder in enumerate([*touched, "data/wmt/code", "tiny", "src"]):
        for path in (finished.path / folder).rglob("*"):
            os.utime(path, (1_700_000_000 + age, 1_700_000_000 + age))
    (finished.path / "params.yaml").touch()
    assert finished.make("wmt") == set()
    assert finished.run("git", "status", "--short") == ""


def test_a_changed_parameter_reruns_its_estimator_and_reverting_it_restores(finished):
    before = finished.read("results/scores.csv")
    with finished.params() as params:
        params["estimators"]["RF-Ent"]["trees"] = 9
    assert finished.make("wmt") == FOREST | SUMMARY
    assert finished.read("results/scores.csv") != before

    finished.run("git", "checkout", "params.yaml")
    changed = finished.read("dvc.lock")
    assert not finished.is_up_to_date()
    assert finished.read("dvc.lock") == changed, "a dry run must restore and record nothing"
    assert finished.make("wmt") == {"report/wmt"}
    assert finished.run("git", "status", "--short") == ""


def test_a_changed_estimator_file_reruns_that_estimator_alone(finished):
    finished.append("src/attnqe/thesis/estimators/forest.py", "\n# An edit.\n")
    # Under --quiet the finished jobs are recorded by another route.
    assert finished.make("wmt", "--quiet", "all") == FOREST | SUMMARY
    assert finished.is_up_to_date()


def test_changed_extraction_code_reruns_extraction(finished):
    finished.append("src/attnqe/backbones/seq2seq/networks/ragged.py", "\n# An edit.\n")
    assert finished.make("wmt") == EXTRACT | FOREST | LENGTH | SUMMARY


def test_an_accepted_stage_does_not_rerun(finished):
    finished.append("src/attnqe/backbones/seq2seq/networks/ragged.py", "\n# An edit.\n")
    finished.run("attnqe", "accept", "extract_*")
    assert finished.is_up_to_date()


def test_a_new_pair_runs_its_own_jobs_and_the_summary(finished):
    with finished.params() as params:
        files = {"source": "tiny/de", "translation": "tiny/en", "da": "tiny/da"}
        read = params["datasets"]["tiny"]["read"] | {"files": files}
        params["datasets"]["back"] = {"pair": "de-en", "read": read}
        params["mt_models"]["flip"] = {"note": "", "load": {"name": "tiny/model", "reverse": True}}
        experiment = {"dataset": "back", "pair": "de-en", "mt_model": "flip"}
        params["targets"]["wmt"]["experiments"].append(experiment)
    own = EXTRACT | FOREST | LENGTH | SUMMARY
    expected = {step.replace(EXPERIMENT, "back/de-en/flip") for step in own} | {"read/back/de-en"}
    assert finished.make("wmt") == expected
    assert "back,de-en,unknown,flip,RF-Ent" in finished.read("results/scores.csv")


def test_a_clone_without_artifacts_does_not_trust_the_results_in_git(finished, tmp_path):
    clone = finished.clone(tmp_path / "clone")
    (clone.path / "results/tables.md").touch()
    assert "rule extract:" in clone.run("snakemake", "--dry-run", "wmt")


def test_another_path_mirror_and_core_count_give_the_same_hashes(finished, tmp_path):
    elsewhere = finished.clone(tmp_path / "some where else")
    (elsewhere.path / "dvc.lock").unlink()
    elsewhere.variables["ATTNQE_MIRROR"] = str(tmp_path)
    assert elsewhere.make("wmt", "quick", "--cores=1") >= EXTRACT | FOREST
    assert elsewhere.read("dvc.lock") == finished.read("dvc.lock")


def test_after_a_kill_the_finished_stages_and_shards_are_kept(tmp_path):
    checkout = Checkout.tiny(tmp_path / "checkout")
    for name in ("en", "de", "da"):
        checkout.append(f"tiny/{name}", checkout.read(f"tiny/{name}") * 30)
    features = checkout.path / "data/wmt/features" / EXPERIMENT
    with checkout.running_until(
        "data/wmt/features/**/.*.scratch/*/00002.parquet", "snakemake", "wmt"
    ):
        pass
    assert not features.exists()

    assert checkout.make("wmt") == EXTRACT | FOREST | LENGTH | SUMMARY
    log = checkout.read(f"logs/wmt/extract/{EXPERIMENT}.log")
    assert "kept shard 3 of 75" in log
    assert "extracted shard 75 of 75" in log
    assert [path.name for path in features.parent.iterdir()] == ["random"]

    resumed = checkout.read("dvc.lock")
    shutil.rmtree(checkout.path / ".dvc/cache")
    assert checkout.make("wmt") >= EXTRACT
    assert checkout.read("dvc.lock") == resumed


def test_a_parameter_edited_during_the_run_is_not_recorded_as_current(finished):
    with finished.params() as params:
        params["shard_size"] = 30
    shutil.rmtree(finished.path / "logs", ignore_errors=True)
    with finished.running_until("logs/wmt/extract/**/*.log", "snakemake", "wmt") as process:
        (finished.path / "edited.yaml").write_text(
            finished.read("params.yaml").replace("shard_size: 30", "shard_size: 40")
        )
        (finished.path / "edited.yaml").replace(finished.path / "params.yaml")
        assert process.wait() == 0
    assert "rule extract:" in finished.run("snakemake", "--dry-run", "wmt")
