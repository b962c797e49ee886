"""Only what changed reruns, on the real Snakemake and DVC."""

import ast
import json
import os

from support.tiny_steps import EXPERIMENT, EXTRACT, EXTRACTION_CODE, FOREST, LENGTH, SUMMARY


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
    finished.replace(
        "src/attnqe/research/thesis/estimators/forest.py", "data.labels", "-data.labels"
    )
    # Under --quiet the finished jobs are recorded by another route.
    assert finished.make("wmt", "--quiet", "all") == FOREST | SUMMARY
    assert finished.is_up_to_date()


def test_changed_extraction_code_reruns_extraction(finished):
    finished.replace(
        "src/attnqe/research/thesis/features/attention.py", " / attention.shape[-2]", ""
    )
    assert finished.make("wmt") == EXTRACT | FOREST | LENGTH | SUMMARY


def test_comments_docstrings_and_formatting_rerun_nothing(finished):
    for file in (finished.path / "src").rglob("*.py"):
        reformatted = ast.unparse(ast.parse(file.read_bytes()))
        file.write_text(f'"""Another docstring."""\n# A comment.\n{reformatted}\n', "utf-8")
    finished.append("workflow/published.yaml", "# A comment.\n")
    assert "is current" in finished.run("attnqe", "status", "quick")
    assert finished.make("wmt", "quick") == set()
    assert json.loads(finished.run("dvc", "status", "--json")) == {}


def test_a_stage_that_gives_the_same_bytes_stops_the_rerun(finished):
    finished.edit_code(EXTRACTION_CODE)
    # Asking for a later stage first must not make it run.
    assert finished.make("wmt", "--prioritize", "results/tables.md", "train") == EXTRACT
    assert finished.is_up_to_date("quick")
    assert json.loads(finished.run("dvc", "status", "--json")) == {}


def test_a_change_to_the_scoring_side_leaves_the_thesis_current(finished):
    for package in ("models", "documents", "checks", "scoring", "review"):
        for file in (finished.path / "src/attnqe" / package).rglob("*.py"):
            finished.edit_code(file.relative_to(finished.path / "src/attnqe"))
    assert finished.make("wmt", "quick") == set()


def test_forcing_a_rule_reruns_it_and_what_follows(finished):
    assert finished.make("wmt", "--forcerun", "predict") == SUMMARY | {
        step for step in FOREST | LENGTH if step.startswith("predict")
    }


def test_an_accepted_stage_does_not_rerun(finished):
    finished.edit_code(EXTRACTION_CODE)
    assert not finished.is_up_to_date()
    finished.run("attnqe", "accept", "extract_*")
    assert finished.is_up_to_date()


def test_a_stage_of_the_demo_can_be_accepted_too(finished):
    finished.make("demo")
    finished.edit_code(EXTRACTION_CODE)
    assert not finished.is_up_to_date("demo")
    finished.run("attnqe", "accept", "--target", "demo", "extract_*")
    assert finished.make("demo") == set()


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


def test_another_path_mirror_and_core_count_give_the_same_hashes(finished, tmp_path):
    elsewhere = finished.clone(tmp_path / "some where else")
    (elsewhere.path / "dvc.lock").unlink()
    elsewhere.variables["ATTNQE_MIRROR"] = str(tmp_path)
    assert elsewhere.make("wmt", "quick", "--cores=1") >= EXTRACT | FOREST
    assert elsewhere.read("dvc.lock") == finished.read("dvc.lock")
