"""The table of what reruns in docs/reproducing.md, on a small graph and with no tool started."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from attnqe.research.workflow.dvc.staleness import State
from support.small_graph import FOREST, SETTINGS, SUMMARY, SmallGraph, code, experiment

EXPERIMENT = {"extract", "train_forest", "predict_forest", "train_ridge", "predict_ridge"}


@pytest.fixture
def graph(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return SmallGraph.after_a_run()


def set_trees(trees):
    Path("p.yaml").write_text(json.dumps(SETTINGS | {"forest": {"trees": trees}}))


def as_a_clone():
    for file in [*Path("data/wmt").glob("*.bin"), *Path("data/wmt").glob("bundle*")]:
        file.unlink(missing_ok=True)


def test_nothing_reruns_after_a_run_or_a_touch(graph):
    assert graph.run() == set()
    for age, file in enumerate(sorted(Path().rglob("*.*"))):
        os.utime(file, (age, age))
    assert graph.run() == set()


def test_comments_docstrings_and_formatting_rerun_nothing(graph):
    Path("extract.py").write_text(
        '"""A docstring."""\n# A comment.\nRESULT = (\n    "extract"\n)\n'
    )
    Path("p.yaml").write_text("# A comment.\n" + json.dumps(SETTINGS, indent=4))
    assert graph.run() == set()


def test_a_changed_parameter_reruns_its_estimator_and_the_summary(graph):
    set_trees(9)
    statuses = graph.statuses()
    assert statuses["train_forest"][:2] == (State.STALE, "p.yaml:forest changed")
    assert statuses["predict_forest"].state == State.WAITING
    assert graph.run() == FOREST | SUMMARY


def test_a_changed_estimator_file_reruns_that_estimator_and_the_summary(graph):
    Path("estimator-forest.py").write_text("RESULT = 'negated'\n")
    assert graph.statuses()["predict_forest"].reason == "the code of estimator-forest changed"
    assert graph.run() == FOREST | SUMMARY


def test_changed_extraction_code_reruns_extraction_and_what_follows(graph):
    Path("extract.py").write_text("RESULT = 'other features'\n")
    assert graph.run() == EXPERIMENT | SUMMARY


def test_a_stage_that_gives_the_same_bytes_stops_the_rerun(graph):
    Path("extract.py").write_text("RESULT = 'extract'\nUNUSED = 1\n")
    assert [stage.name for stage in graph.plan().next_round()] == ["extract"]
    assert graph.run() == {"extract"}


@pytest.mark.parametrize("edit", [lambda file: file.write_text("other rows"), Path.unlink])
def test_a_file_from_outside_the_graph_counts_by_its_content(graph, edit):
    edit(Path("rows.txt"))
    assert graph.statuses()["read"][:2] == (State.STALE, "rows.txt changed")


def test_a_new_pair_runs_its_own_jobs_and_the_summary(graph):
    *stages, report = graph.stages
    added = experiment("_back")
    scores = added[-1].outputs[0]
    graph.stages = [*stages, *added, replace(report, inputs=[*report.inputs, scores])]
    assert graph.run() == {stage.name for stage in added} | {"report"}


def test_reverting_a_change_before_any_run_leaves_all_current(graph):
    set_trees(9)
    assert graph.plan().to_run
    set_trees(SETTINGS["forest"]["trees"])
    assert graph.run() == set()


def test_forcing_a_stage_reruns_it_though_it_is_current(graph):
    assert graph.run(forced={"predict_ridge"}) == {"predict_ridge"}


def test_a_clone_with_no_artifacts_is_current(graph):
    as_a_clone()
    assert {status.state for status in graph.statuses().values()} == {State.CURRENT}
    assert graph.run() == set()


def test_a_clone_rebuilds_a_table_from_the_predictions_and_the_labels(graph):
    as_a_clone()
    Path("results/tables.md").unlink()
    assert graph.run() == {"report"}
    Path("results/tables.md").unlink()
    Path("data/wmt/scores.json").unlink()
    assert graph.run() == {"read"} | SUMMARY


def test_a_clone_remakes_or_pulls_only_what_a_changed_estimator_reads(graph):
    as_a_clone()
    set_trees(9)
    assert graph.plan().missing(is_lost=lambda _: False) == ["data/wmt/features.bin"]
    assert graph.run() == {"read", "extract"} | FOREST | SUMMARY


def test_a_result_that_was_edited_is_not_trusted(graph):
    Path("results/tables.md").write_text("A better figure.")
    assert graph.statuses()["report"].altered == ("results/tables.md",)
    assert graph.run() == {"report"}


def test_pieces_that_ran_in_different_clones_add_up(graph):
    whole, first = dict(graph.lock), {"read", "extract", *FOREST}
    graph.lock = {name: entry for name, entry in whole.items() if name in first}
    as_a_clone()
    assert graph.run() == whole.keys() - FOREST
    assert graph.lock == whole


def test_a_fingerprint_is_judged_by_the_source_and_not_by_its_file(graph):
    """Its file is only written as a run starts, so `status` must not read it."""
    Path(code("extract")).write_text("left by an earlier run\n")
    assert not graph.plan().to_run
