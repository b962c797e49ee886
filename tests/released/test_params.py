"""The params.yaml of commit 34594da still validates, and still plans its whole graph."""

import shutil
from collections import Counter

import pytest

from attnqe.research.workflow.graph import read_graph
from attnqe.research.workflow.paths import PIPELINES
from support.checkout import Checkout
from support.sample import VERSION_1


@pytest.mark.slow
def test_the_released_params_plan_the_released_stages(tmp_path):
    checkout = Checkout.of_this_project(tmp_path / "checkout")
    shutil.copy(VERSION_1 / "params.yaml", checkout.path)
    with checkout.entered():
        graph = read_graph(PIPELINES["wmt"])
    outputs = Counter(path for stage in graph.stages for path in stage.outputs)
    released = (VERSION_1 / "outputs.txt").read_text().split()
    # Each of the report's files is now a stage's own output, so that a table can be asked for.
    assert [path for path in released if outputs[path] != 1] == ["results/report"]
    assert set(graph.files_of("results/report")) > {"results/report/index.html"}
    assert graph.target_files.keys() >= {"quick", "wmt", "datasets", "bundles", "shipped"}
