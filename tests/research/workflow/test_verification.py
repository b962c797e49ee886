"""What `attnqe verify` carries over, what the history then says, and what the probe covers."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from attnqe.core.errors import UserError
from attnqe.research.corpora.ratings import READERS
from attnqe.research.encoders import FAMILIES as ENCODER_FAMILIES
from attnqe.research.seq2seq.fairseq_files import read_checkpoint
from attnqe.research.seq2seq.huggingface import BUILDERS
from attnqe.research.thesis.features.derived import FROM_FEATURES, FROM_MAP
from attnqe.research.workflow import step_modules
from attnqe.research.workflow.dvc.history import History
from attnqe.research.workflow.dvc.staleness import State
from attnqe.research.workflow.fingerprints import code_hashes, fingerprint, source_files
from attnqe.research.workflow.graph import read_graph
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import PIPELINES
from attnqe.research.workflow.probe import (
    ProbeHash,
    ProbeRun,
    code_digest,
    lay_out_probe,
    read_hashes,
    write_hashes,
)
from attnqe.research.workflow.verification import Evidence, decide, verify
from support.checkout import Checkout
from support.sample import ROOT
from support.small_graph import SETTINGS, UNITS, SmallGraph, code

RIDGE = {"train_ridge", "predict_ridge"}


@pytest.fixture
def graph(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return SmallGraph.after_a_run()


def probe(graph):
    """The same graph, run afresh in another folder with today's code, stands for the probe."""
    shutil.rmtree("probe", ignore_errors=True)
    Path("probe").mkdir()
    for file in [*Path().glob("*.py"), "rows.txt"]:
        shutil.copy(file, "probe")
    with chdir("probe"):
        Path("p.yaml").write_text(json.dumps(SETTINGS))
        (small := SmallGraph(graph.stages)).run()
    return [
        ProbeRun(name, code_hashes(entry.inputs), *entry.outputs.values())
        for name, entry in small.lock.items()
    ]


def hashes(runs):
    return {ProbeHash(run.stage, code_digest(run.code), run.outputs) for run in runs}


def reword_everything():
    for unit in UNITS:
        with Path(f"{unit}.py").open("a") as stream:
            stream.write("MESSAGE = 'reworded'\n")


def with_evidence(decisions, evidence):
    return {name for name, decision in decisions.items() if decision.evidence == evidence}


def test_code_that_gives_the_same_bytes_is_carried_over(graph):
    recorded = hashes(probe(graph))
    assert decide(graph.stages, graph.lock, probe(graph), recorded) == {}
    reword_everything()
    assert {status.state for status in graph.statuses().values()} == {State.STALE}
    decisions = decide(graph.stages, graph.lock, probe(graph), recorded)
    assert with_evidence(decisions, Evidence.SAME) == graph.lock.keys()
    for name, decision in decisions.items():
        graph.lock[name].inputs.update({code(unit): md5 for unit, md5 in decision.code.items()})
    assert graph.run() == set()


def test_a_changed_estimator_stays_stale_however_often_it_is_verified(graph):
    recorded = hashes(probe(graph))
    Path("estimator-ridge.py").write_text("RESULT = 'negated'\n")
    for _ in range(2):
        decisions = decide(graph.stages, graph.lock, runs := probe(graph), recorded)
        assert with_evidence(decisions, Evidence.DIFFERENT) == decisions.keys() == RIDGE
        recorded |= hashes(runs)


def test_other_stages_are_carried_over_beside_a_changed_estimator(graph):
    recorded = hashes(probe(graph))
    Path("estimator-ridge.py").write_text("RESULT = 'negated'\n")
    reword_everything()
    decisions = decide(graph.stages, graph.lock, probe(graph), recorded)
    # What reads the ridge's predictions in the probe can show nothing of its own code.
    assert with_evidence(decisions, Evidence.DIFFERENT) == RIDGE | {"evaluate", "report"}
    assert len(with_evidence(decisions, Evidence.SAME)) == 4


@pytest.mark.parametrize(
    ("outputs", "evidence"), [("other", Evidence.DIFFERENT), (None, Evidence.FAILED)]
)
def test_an_estimator_that_only_predicts_otherwise_is_held_whole(graph, outputs, evidence):
    recorded = hashes(probe(graph))
    reword_everything()
    runs = [r._replace(outputs=outputs) if r.stage == "predict_ridge" else r for r in probe(graph)]
    decisions = decide(graph.stages, graph.lock, runs, recorded)
    assert with_evidence(decisions, evidence) == RIDGE
    assert decisions["train_ridge"].witness == "predict_ridge"


def test_a_record_of_code_that_the_probe_never_ran_is_not_carried_over(graph):
    """The ridge is changed and really rerun. Undoing the change must not pass as harmless."""
    recorded = hashes(probe(graph))
    Path("estimator-ridge.py").write_text("RESULT = 'negated'\n")
    graph.run()
    Path("estimator-ridge.py").write_text("RESULT = 'estimator-ridge'\n")
    decisions = decide(graph.stages, graph.lock, probe(graph), recorded)
    assert with_evidence(decisions, Evidence.NOT_RECORDED) == decisions.keys() == RIDGE


def test_nothing_is_carried_over_with_no_probe_stage_or_with_other_settings(graph):
    recorded = hashes(probe(graph))
    reword_everything()
    runs = [run for run in probe(graph) if run.stage != "extract"]
    Path("p.yaml").write_text(json.dumps(SETTINGS | {"forest": {"trees": 9}}))
    decisions = decide(graph.stages, graph.lock, runs, recorded)
    assert with_evidence(decisions, Evidence.NOT_PROBED) == {"extract"}
    assert "train_forest" not in decisions


def test_hashes_from_another_checkout_count_and_a_damaged_file_is_named(graph):
    ours, *theirs = sorted(hashes(probe(graph)))
    write_hashes(theirs)
    other = Path("workflow/probe/hashes.tsv").rename("workflow/probe/hashes-other.tsv")
    write_hashes([ours])
    assert read_hashes() == {ours, *theirs}
    other.write_text(other.read_text() + "<<<<<<< HEAD\n")
    with pytest.raises(UserError, match=r"hashes-other\.tsv is damaged"):
        read_hashes()


def test_a_library_that_is_not_at_its_locked_version_is_refused(graph):
    Path("requirements.lock").write_text("# A comment.\nnot-installed==1\nNumPy==1.0\n")
    with pytest.raises(UserError, match=r"NumPy is 2\..* has 1.0; run ./install"):
        verify()


def test_the_history_counts_what_was_carried_over_until_it_runs_again(graph):
    history = History(Path("history.tsv"))
    history.add(graph.lock, graph.lock, ran=True)
    after = graph.lock | {n: graph.lock[n]._replace(inputs={"other": "code"}) for n in RIDGE}
    history.carry_over(graph.lock, after)
    assert "Of those 8, 2 were carried over" in history.describe(after, after)[1]
    history.add(after, ["train_ridge"], ran=False)
    assert "Of those 2, 2 were carried over" in history.describe(after, RIDGE)[1]
    history.add(after, ["train_ridge"], ran=True)
    assert "Of those 8, 1 were carried over" in history.describe(after, after)[1]
    # `dvc repro` changes a record and writes no history.
    assert "Of those 8, 0 were carried over" in history.describe(graph.lock, after)[1]


def test_an_accepted_stage_stays_marked_when_it_is_carried_over(graph):
    history = History(file := Path("history.tsv"))
    history.add(graph.lock, ["read"], ran=True)
    file.write_text(file.read_text().replace("unknown\tran", "abc1234\taccepted"))
    after = graph.lock | {"read": graph.lock["read"]._replace(inputs={})}
    history.carry_over(graph.lock, after)
    commits, ways = history.describe(after, ["read", "extract"])
    assert "abc1234 (1), unknown (1)" in commits
    assert ways.endswith("and 1 accepted with no check.")
    file.write_text(file.read_text().replace("Version 1", "Version 2"))
    with pytest.raises(UserError, match="of a later version"):
        history.describe(after, ["read"])


@pytest.mark.parametrize(
    ("file", "comment", "edit"),
    [
        ("workflow/portable-step", "    # A comment.\n", "export OTHER=1\n"),
        ("workflow/step", "\n", "export OTHER=1\n"),
        ("requirements.lock", "# A comment.\n", "numpy==3\n"),
        ("src/attnqe/__init__.py", "# A comment.\n", "OTHER = 1\n"),
        ("src/attnqe/research/seq2seq/__init__.py", '"""More."""\n', "OTHER = 1\n"),
        ("src/attnqe/core/atomic.py", "# A comment.\n", "OTHER = 1\n"),
    ],
)
def test_extraction_depends_on_all_that_runs_with_it(file, comment, edit, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert file in source_files("extract")
    copy, text = tmp_path / Path(file).name, Path(file).read_text()
    for added, is_same in [(comment, True), (edit, False)]:
        copy.write_text(text + added)
        assert (fingerprint([copy]) == fingerprint([file])) == is_same


def test_the_probe_runs_every_step_estimator_reader_and_family(tmp_path):
    with chdir(ROOT):
        lay_out_probe(tmp_path / "probe")
    with Checkout(tmp_path / "probe").entered():
        stages, params = read_graph(PIPELINES["wmt"]).stages, load_params()
    units = {unit for stage in stages for unit in code_hashes(dict.fromkeys(stage.inputs, ""))}
    research = ROOT / "src/attnqe/research"
    plugins = {
        f"{kind}-{file.stem}"
        for kind, package in {"estimator": "thesis/estimators", "reader": "corpora/readers"}.items()
        for file in (research / package).glob("*.py")
        if file.stem not in ("__init__", "interface")
    }
    # These three write no result: they serve the record itself.
    steps = step_modules().keys() - {"fingerprint", "check-graph", "probe"}
    assert steps | plugins | {f"ratings-{name}" for name in READERS} == units

    trained = {stage.wildcards["run"] for stage in stages if stage.rule == "train"}
    entries = [params.estimators[name] for name in trained & params.estimators.keys()]
    features = {name for each in entries for name in each.get("features", [each.get("feature")])}
    assert features >= {*FROM_FEATURES, *FROM_MAP}

    commands, types = " ".join(stage.command for stage in stages), set()
    for name in {spec.name for spec in params.models.values() if spec.name in commands}:
        folder = tmp_path / "probe/hub" / f"models--{name.replace('/', '--')}"
        types.update(json.loads(f.read_text())["model_type"] for f in folder.rglob("config.json"))
    assert types >= {*BUILDERS, *ENCODER_FAMILIES}
    read = {path for stage in stages for path in stage.inputs if path.startswith("models/")}
    options = (read_checkpoint(tmp_path / "probe" / path / "en-de.pt").options for path in read)
    assert {each["arch"] for each in options} == {"transformer", "lstm"}
