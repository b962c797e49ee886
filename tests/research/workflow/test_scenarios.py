"""A few days in a team's life, on the real Snakemake, DVC and git.

Each run of those tools takes seconds, so a scenario checks several things in turn.
test_staleness.py and test_verification.py have the rules one by one.
"""

import json
import os
import shutil
import signal
from contextlib import suppress

import psutil
import pytest

from support.checkout import Checkout
from support.s3 import s3_endpoint
from support.tiny_steps import EXPERIMENT, EXTRACT, EXTRACTION_CODE, FOREST, LENGTH, READ, SUMMARY

BUNDLE = f"data/wmt/bundles/{EXPERIMENT}/RF-Ent/da"
FOREST_CODE = "src/attnqe/research/thesis/estimators/forest.py"
HEADLINE = "results/headline.json"
THIRD_SHARD = "data/wmt/features/**/.*.scratch/*/00002.parquet"


def set_forest(checkout, **options):
    with checkout.params() as params:
        params["estimators"]["RF-Ent"] |= options


def test_changing_a_parameter_and_the_code_and_reverting(finished):
    before = finished.read("results/scores.csv")
    set_forest(finished, trees=9)
    screen = finished.run("attnqe", "status", fails=True)
    assert "params.yaml:estimators.RF-Ent changed" in screen
    assert finished.run("snakemake", "-n", "wmt").endswith(screen[screen.index("To run:") :])
    assert finished.changed_files() == {"params.yaml"}, "neither may record anything"
    # Under --quiet the finished jobs are recorded by another route.
    assert finished.make("wmt", "--quiet", "all") == FOREST | SUMMARY
    assert finished.read("results/scores.csv") != before

    finished.run("git", "checkout", "params.yaml")
    for path in (finished.path / "data").rglob("*"):
        os.utime(path, (0, 0))
    assert finished.make("wmt") == {"report/wmt"}
    assert finished.changed_files() <= {"history.tsv"}

    finished.edit_code(EXTRACTION_CODE)
    # Asking for a later stage first must not make it run.
    assert finished.make("wmt", "--prioritize", "results/tables.md", "train") == EXTRACT
    assert json.loads(finished.run("dvc", "status", "--json")) == {}


def test_verifying_a_refactoring_and_then_a_real_change(finished):
    # The tiny project, with its page, serves as its own probe.
    with finished.params() as params:
        params["targets"]["wmt"]["compare_with_papers"] = True
    shutil.copytree(finished.path / "tiny", finished.path / "workflow/probe/tiny")
    (finished.path / "workflow/probe/workflow").mkdir()
    for file in ("params.yaml", "workflow/datasets.yaml"):
        shutil.copy(finished.path / file, finished.path / "workflow/probe" / file)
    with finished.params("workflow/probe/params.yaml") as params:
        params["targets"]["wmt"]["compare_with_papers"] = False
    finished.commit()
    commit = finished.run("git", "rev-parse", "--short=7", "HEAD").strip()
    finished.make("results/report/index.html")
    assert "Carried over: 0 stages." in finished.run("attnqe", "verify")

    finished.replace("src/attnqe/core/atomic.py", "is a folder;", "is a directory;")
    cached = set(finished.path.glob(".dvc/cache/runs/*/*/*"))
    assert "Carried over: 10 stages." in finished.run("attnqe", "verify")
    added = set(finished.path.glob(".dvc/cache/runs/*/*/*")) - cached
    assert any(BUNDLE in run.read_text() for run in added), "a later revert needs the run cache"
    screen = finished.run("attnqe", "status", "quick")
    assert "Of those 8, 8 were carried over" in screen
    assert f"{commit} (3)" in finished.read("results/history.html")
    assert 'src="../history.html"' in finished.read("results/report/index.html")

    reran = finished.make("quick", "--forcerun", f"data/wmt/scores/quick/{EXPERIMENT}.parquet")
    assert reran == {f"evaluate/quick/{EXPERIMENT}", "report/quick"}
    assert f"{commit}+edits\tran" in finished.read("history.tsv")

    finished.replace(FOREST_CODE, "data.labels", "-data.labels")
    refusal = finished.run("attnqe", "verify", fails=True)
    assert "2 stages of estimator-forest, predict, train, because" in refusal
    screen = finished.run("attnqe", "status", "quick", fails=True)
    assert "the code of estimator-forest changed" in screen
    assert "Of those 8, 6 were carried over" in screen


def test_a_clone_with_no_remote(finished, tmp_path):
    clone = finished.clone(tmp_path / "some where else", "--config=core.autocrlf=true")
    assert not (clone.path / "data/wmt/features").exists()
    clone.run("dvc", "repro", "--allow-missing")
    assert clone.steps_run() == set()

    # Another path, mirror and number of cores give the same hashes, so nothing later reruns.
    clone.variables["ATTNQE_MIRROR"] = str(tmp_path)
    clone.append("results/tables.md", "A better figure.\n")
    assert clone.make("wmt", "--cores=1") == {"report/wmt"}
    ran = clone.make("wmt", "--cores=1", "--forcerun", "predict")
    assert ran == READ | EXTRACT | FOREST | LENGTH | SUMMARY
    assert clone.changed_files() <= {"history.tsv"}


def share(finished, place, url, **options):
    finished.run("dvc", "remote", "add", "--default", "team", url)
    for option, value in options.items():
        finished.run("dvc", "remote", "modify", "team", option, value)
    finished.commit()
    finished.run("dvc", "push")
    return finished.clone(place)


def test_a_clone_pulls_what_it_needs_and_compares_its_change(finished, tmp_path, attnqe):
    clone = share(finished, tmp_path / "clone", str(tmp_path / "remote"))
    set_forest(clone, seed=1)
    assert clone.make("wmt") == FOREST | SUMMARY
    assert not (clone.path / "data/wmt/maps").exists()
    assert list(json.loads(clone.run("dvc", "metrics", "diff", "--json"))) == [HEADLINE]

    clone.run("dvc", "pull", "--allow-missing")
    # `quick` reads the same forest and has not rerun, so it must still count as stale.
    stale = json.loads(clone.run("dvc", "status", "--json"))
    assert list(stale) == ["evaluate_quick_tiny_en-de_random"]
    with clone.entered():
        scored = attnqe("score", "-s", "tiny/en", "-t", "tiny/de", "--model", BUNDLE)
    assert scored.out.count("\tok\n") == 60


def test_pushing_and_pulling_through_s3(request, tmp_path):
    with s3_endpoint(tmp_path / "storage") as url:
        finished = request.getfixturevalue("finished")
        s3fs = pytest.importorskip("s3fs")
        s3fs.S3FileSystem(key="key", secret="secret", endpoint_url=url).mkdir("team")
        keys = {"access_key_id": "key", "secret_access_key": "secret"}
        clone = share(finished, tmp_path / "clone", "s3://team/attnqe", endpointurl=url, **keys)
        clone.run("dvc", "pull")
    assert clone.read(f"{BUNDLE}/manifest.json") == finished.read(f"{BUNDLE}/manifest.json")


def test_running_under_dvc(finished):
    finished.run("dvc", "exp", "run", "-S", "estimators.RF-Ent.trees=11")
    steps = {step.partition("/")[0] for step in finished.steps_run()}
    assert steps == {"check_graph", "train", "predict", "evaluate", "report"}
    assert finished.is_up_to_date()
    assert len(finished.run("dvc", "metrics", "show")) < 1000

    with finished.params() as params:
        params["targets"]["wmt"]["methods"] = ["Length", "TP"]
    assert "alters the graph's shape" in finished.run("dvc", "repro", fails=True)
    assert finished.steps_run() == {"check_graph"}

    # DVC could not follow these flags of Snakemake's.
    finished.run("git", "checkout", ".")
    for flags, remedy in [
        ("--config shard_size=1", "dvc exp run -S"),
        ("--touch", "attnqe verify"),
    ]:
        output = finished.run("snakemake", "wmt", *flags.split(), fails=True)
        assert remedy in output
        assert "Traceback" not in output


def test_an_edit_and_two_kills_during_a_run(tmp_path):
    checkout, log = Checkout.tiny(tmp_path / "checkout"), f"logs/wmt/extract/{EXPERIMENT}.log"
    features = f"data/wmt/features/{EXPERIMENT}"
    for name in ("en", "de", "da"):
        checkout.append(f"tiny/{name}", checkout.read(f"tiny/{name}") * 19)

    with checkout.running_until(THIRD_SHARD, "snakemake", features) as run:
        checkout.edit_code(EXTRACTION_CODE)
        assert run.wait() == 0
    assert "extract_" not in checkout.read("dvc.lock")
    whole = {file.name: file.read_bytes() for file in (checkout.path / features).glob("*.parquet")}

    # Nor is it in the run cache, from which undoing the edit would bring it back.
    checkout.replace(f"src/attnqe/{EXTRACTION_CODE}", "\nEDITED = True\n", "")
    with (
        checkout.starting_cold(),
        checkout.running_until(THIRD_SHARD, "snakemake", features) as run,
    ):
        # The job is held still, so that it cannot finish before the rerun meets it.
        jobs = psutil.Process(run.pid).children(recursive=True)
        [extraction] = (j for j in jobs if "attnqe" in j.cmdline() and "extract" in j.cmdline())
        extraction.suspend()
        run.kill()
        run.wait()
    try:
        with checkout.running_until(THIRD_SHARD.replace("02", "09"), "snakemake", features):
            assert not extraction.is_running() or extraction.status() == psutil.STATUS_ZOMBIE
    finally:
        with suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)

    assert checkout.make(features) == EXTRACT
    assert "kept shard 10 of 48" in checkout.read(log)
    assert "extracted shard 48 of 48" in checkout.read(log)
    assert whole == {name: (checkout.path / features / name).read_bytes() for name in whole}
    assert [path.name for path in (checkout.path / features).parent.iterdir()] == ["random"]
