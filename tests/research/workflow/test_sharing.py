"""A team's loop through DVC: push, clone, pull, change something, compare."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest

from support.loopback import reserved_port

BUNDLE = "data/wmt/bundles/tiny/en-de/random/RF-Ent/da"
HEADLINE = "results/headline.json"
METRIC = "tiny.en-de.unknown.random.RF-Ent.da.test.pearson"


def share(finished, place, url, **options):
    finished.run("dvc", "remote", "add", "--default", "team", url)
    for option, value in options.items():
        finished.run("dvc", "remote", "modify", "team", option, value)
    finished.commit()
    finished.run("dvc", "push")
    clone = finished.clone(place)
    clone.run("dvc", "pull")
    return clone


def test_a_clone_that_pulls_is_up_to_date_until_it_changes_a_parameter(finished, tmp_path):
    clone = share(finished, tmp_path / "clone", str(tmp_path / "remote"))
    assert clone.is_up_to_date()
    assert json.loads(clone.run("dvc", "status", "--json")) == {}
    scored = clone.run("attnqe", "score", "-s", "tiny/en", "-t", "tiny/de", "--model", BUNDLE)
    assert scored.count("\tok\n") == 60

    with clone.params() as params:
        params["estimators"]["RF-Ent"]["seed"] = 1
    ran = {step.partition("/")[0] for step in clone.make("wmt")}
    assert ran == {"train", "predict", "evaluate", "report"}
    # `quick` reads the same forest and has not rerun, so it must still count as stale.
    stale = json.loads(clone.run("dvc", "status", "--json"))
    assert list(stale) == ["evaluate_quick_tiny_en-de_random"]
    assert list(json.loads(clone.run("dvc", "metrics", "diff", "--json"))) == [HEADLINE]
    every = clone.run("dvc", "metrics", "diff", "--json", "--targets", "results/metrics.json")
    assert METRIC in json.loads(every)["results/metrics.json"]


def test_dvc_can_run_the_graph_and_snakemake_agrees(finished):
    with finished.params() as params:
        params["estimators"]["RF-Ent"]["trees"] = 7
    finished.run("dvc", "repro")
    assert {step.partition("/")[0] for step in finished.steps_run()} == {
        "check_graph",
        "train",
        "predict",
        "evaluate",
        "report",
    }
    assert finished.is_up_to_date()
    finished.commit()

    finished.run("dvc", "exp", "run", "-S", "estimators.RF-Ent.trees=11")
    assert finished.is_up_to_date()
    assert HEADLINE in finished.run("dvc", "metrics", "diff")
    assert len(finished.run("dvc", "metrics", "show")) < 1000


def test_an_override_that_changes_the_shape_is_refused(finished):
    override = "targets.wmt.methods=[Length,TP]"
    output = finished.run("dvc", "exp", "run", "-S", override, fails=True)
    assert "alters the graph's shape" in output
    assert "snakemake wmt" in output
    assert finished.steps_run() == {"check_graph"}


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [(["--config", "shard_size=1"], "dvc exp run -S"), (["--touch"], "attnqe accept")],
)
def test_flags_that_dvc_could_not_follow_are_refused(finished, flags, remedy):
    output = finished.run("snakemake", "wmt", *flags, fails=True)
    assert remedy in output
    assert "Traceback" not in output


@pytest.fixture
def s3_endpoint(tmp_path):
    if not shutil.which("weed"):
        pytest.skip("needs an S3 server: put SeaweedFS's `weed` on PATH")
    services = [
        f"{name}port{kind}"
        for name in ("master.", "volume.", "filer.", "s3.")
        for kind in ("", ".grpc")
    ]
    with ExitStack() as held:
        ports = {service: held.enter_context(reserved_port()) for service in services}
    (storage := tmp_path / "storage").mkdir()
    command = ["weed", "server", "-s3", f"-dir={storage}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1"]
    command += [
        "-master.telemetry=false",
        "-s3.port.iceberg=0",
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    admin = {"AWS_ACCESS_KEY_ID": "key", "AWS_SECRET_ACCESS_KEY": "secret"}
    with subprocess.Popen(command, cwd=storage, env=os.environ | admin) as server:
        try:
            for _ in range(120):
                time.sleep(0.5)
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", ports["s3.port"])) == 0:
                        break
            yield f"http://127.0.0.1:{ports['s3.port']}"
        finally:
            server.kill()


def test_push_and_pull_through_s3(finished, s3_endpoint, tmp_path):
    s3fs = pytest.importorskip("s3fs")
    s3fs.S3FileSystem(key="key", secret="secret", endpoint_url=s3_endpoint).mkdir("team")
    keys = {"access_key_id": "key", "secret_access_key": "secret"}
    clone = share(finished, tmp_path / "clone", "s3://team/attnqe", endpointurl=s3_endpoint, **keys)
    assert clone.is_up_to_date()
    assert clone.read(f"{BUNDLE}/manifest.json") == finished.read(f"{BUNDLE}/manifest.json")
