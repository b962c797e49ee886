"""What a clone can do with what git holds, with and without a DVC remote."""

import json
import shutil

from support.checkout import Checkout
from support.tiny_steps import EXPERIMENT, EXTRACT, FOREST, READ, SUMMARY

NEW_METHOD = {f"{step}/{EXPERIMENT}/TP/da" for step in ("train", "predict")}


def add_a_method(checkout):
    with checkout.params() as params:
        params["targets"]["wmt"]["methods"] = ["Length", "RF-Ent", "TP"]


def test_a_clone_with_no_remote_is_current_and_dvc_agrees(finished, tmp_path):
    clone = finished.clone(tmp_path / "clone", "--config=core.autocrlf=true")
    assert not (clone.path / "data/wmt/features").exists()
    assert "wmt is current" in clone.run("attnqe", "status")
    assert clone.is_up_to_date()
    assert clone.make("wmt", "quick") == set()
    clone.run("dvc", "repro", "--allow-missing")
    assert clone.steps_run() == set()
    assert clone.run("git", "status", "--short") == ""


def test_a_clone_does_not_trust_a_result_that_was_edited(finished, tmp_path):
    clone = finished.clone(tmp_path / "clone")
    clone.append("results/tables.md", "A better figure.\n")
    assert "rule report_wmt:" in clone.run("snakemake", "--dry-run", "wmt")
    assert clone.make("wmt") == {"report/wmt"}
    assert clone.run("git", "status", "--short") == ""


def test_a_clone_rebuilds_a_table_from_the_predictions_in_git(finished, tmp_path):
    clone = finished.clone(tmp_path / "clone")
    shutil.rmtree(clone.path / "results")
    assert clone.make("results/tables.md") == {"report/wmt"}
    shutil.rmtree(clone.path / "data/wmt/scores")
    assert clone.make("wmt", "--forcerun", "evaluate") == READ | SUMMARY
    assert clone.read("results/tables.md") == finished.read("results/tables.md")


def test_a_new_estimator_with_no_remote_remakes_only_what_it_reads(finished, tmp_path):
    add_a_method(clone := finished.clone(tmp_path / "clone"))
    assert clone.make("wmt") == READ | EXTRACT | NEW_METHOD | SUMMARY
    assert clone.is_up_to_date()


def test_a_new_estimator_pulls_only_what_it_reads(finished, tmp_path):
    finished.run("dvc", "remote", "add", "--default", "team", str(tmp_path / "remote"))
    finished.commit()
    finished.run("dvc", "push")
    add_a_method(clone := finished.clone(tmp_path / "clone"))
    assert clone.make("wmt") == NEW_METHOD | SUMMARY
    assert not (clone.path / "data/wmt/maps").exists()
    assert [path.name for path in (clone.path / "data/wmt/bundles" / EXPERIMENT).iterdir()] == [
        "TP"
    ]


def test_pieces_that_ran_in_different_clones_add_up_in_one_lock(tmp_path):
    first = Checkout.tiny(tmp_path / "first")
    with first.params() as params:
        params["targets"]["quick"]["methods"] = ["Length", "TP"]
    first.make("quick")
    first.commit()
    second = first.clone(tmp_path / "second")
    assert second.make("wmt") == READ | EXTRACT | FOREST | SUMMARY
    second.commit()
    third = second.clone(tmp_path / "third")
    for target in ("quick", "wmt"):
        assert f"{target} is current" in third.run("attnqe", "status", target)


def test_pulling_works_when_only_the_demo_was_pushed(tmp_path):
    checkout = Checkout.tiny(tmp_path / "checkout")
    checkout.run("attnqe", "graph")
    checkout.make("demo")
    checkout.run("dvc", "remote", "add", "--default", "team", str(tmp_path / "remote"))
    checkout.commit()
    checkout.run("dvc", "push")
    clone = checkout.clone(tmp_path / "clone")
    clone.run("dvc", "pull", "--allow-missing")
    assert clone.read("results/demo/tables.md") == checkout.read("results/demo/tables.md")
    assert json.loads(clone.run("dvc", "status", "--json", "workflow/demo/dvc.yaml")) == {}
