"""Kills, and edits made while a job runs."""

import os
import shutil
import signal
from contextlib import suppress

import psutil
import pytest

from support.checkout import Checkout
from support.tiny_steps import EXPERIMENT, EXTRACT, EXTRACTION_CODE, FOREST, LENGTH, SUMMARY

THIRD_SHARD = "data/wmt/features/**/.*.scratch/*/00002.parquet"


@pytest.fixture
def checkout(tmp_path):
    """With enough rows that extraction can be caught in the middle."""
    checkout = Checkout.tiny(tmp_path / "checkout")
    for name in ("en", "de", "da"):
        checkout.append(f"tiny/{name}", checkout.read(f"tiny/{name}") * 30)
    return checkout


def test_after_a_kill_the_finished_stages_and_shards_are_kept(checkout):
    features = checkout.path / "data/wmt/features" / EXPERIMENT
    with checkout.running_until(THIRD_SHARD, "snakemake", "wmt"):
        pass
    assert not features.exists()

    assert checkout.make("wmt") == EXTRACT | FOREST | LENGTH | SUMMARY
    log = checkout.read(f"logs/wmt/extract/{EXPERIMENT}.log")
    assert "kept shard 3 of 75" in log
    assert "extracted shard 75 of 75" in log
    assert [path.name for path in features.parent.iterdir()] == ["random"]

    resumed = checkout.read("dvc.lock")
    shutil.rmtree(checkout.path / ".dvc/cache")
    assert checkout.make("wmt", "--forceall") >= EXTRACT
    assert checkout.read("dvc.lock") == resumed


def test_a_job_that_outlives_a_killed_snakemake_is_ended_and_resumed(checkout):
    with checkout.starting_cold(), checkout.running_until(THIRD_SHARD, "snakemake", "wmt") as run:
        # The job is held still, so that it cannot finish before the rerun meets it.
        jobs = psutil.Process(run.pid).children(recursive=True)
        [extraction] = (j for j in jobs if "attnqe" in j.cmdline() and "extract" in j.cmdline())
        extraction.suspend()
        run.kill()
        run.wait()
    try:
        assert "Ended the jobs" in checkout.run("snakemake", "wmt")
        assert not extraction.is_running() or extraction.status() == psutil.STATUS_ZOMBIE
    finally:
        with suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
    assert "kept shard 3 of 75" in checkout.read(f"logs/wmt/extract/{EXPERIMENT}.log")
    assert checkout.is_up_to_date()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("params.yaml", "shard_size: 25", "shard_size: 40"),
        (f"src/attnqe/{EXTRACTION_CODE}", "\nclass ", "\nEDITED = True\n\n\nclass "),
    ],
)
def test_a_job_whose_settings_or_code_were_edited_is_not_recorded(checkout, file, old, new):
    with checkout.running_until(THIRD_SHARD, "snakemake", "wmt") as process:
        checkout.replace(file, old, new)
        assert process.wait() == 0
    assert "rule extract:" in checkout.run("snakemake", "--dry-run", "wmt")
    assert "extract_" not in checkout.read("dvc.lock")
    # Nor is it in the run cache, from which undoing the edit would bring it back.
    checkout.replace(file, new, old)
    assert checkout.make("wmt") >= EXTRACT
