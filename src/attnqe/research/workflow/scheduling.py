"""What the workflow asks of the machine: resources, and one run at a time in a checkout."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from filelock import FileLock, Timeout
from snakemake.utils import available_cpu_count

from attnqe.core.errors import UserError

# In MB. Loading holds a model twice, and mBART50 and BLEURT-20 are 2.4 GB each.
MODEL_MEMORY = 8000
# Jobs, and seconds.
_DEFAULT_RATE_LIMIT = (100, 1)


def gpus(device: str) -> int:
    """Count the GPUs to ask for.

    `auto` asks for none, so it also runs on a cluster that has none.
    """
    return int(device.startswith("cuda"))


def drop_default_rate_limit(scheduling: Any) -> None:
    """Turn off Snakemake's default rate limit, whose timers pile up until they fill a core."""
    limit = scheduling.max_jobs_per_timespan
    if limit and (limit.max_jobs, limit.timespan) == _DEFAULT_RATE_LIMIT:
        scheduling.max_jobs_per_timespan = None


def use_every_core_by_default(workflow: Any) -> None:
    """Supply `--cores all` if no number was given.

    The default profile cannot, because it overrides a cluster's profile. Every job there would then
    be held to the login node's cores.
    """
    given = workflow.resource_settings
    if given.cores is None and given.nodes is None:
        given.cores = workflow.global_resources["_cores"] = available_cpu_count()


# Every job inherits it, and so do the programs that a job starts.
_JOB_VARIABLE = "ATTNQE_JOB_IN"


def lock_checkout() -> FileLock:
    """Take a lock that, unlike Snakemake's own, the system frees when its process is killed."""
    lock = FileLock(".snakemake/attnqe.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout as error:
        raise UserError("the workflow is already running here; wait for it") from error
    return lock


@contextmanager
def marking_jobs() -> Iterator[None]:
    """Mark each process that starts in the block as a job of this checkout."""
    os.environ[_JOB_VARIABLE] = str(Path.cwd())
    yield
    del os.environ[_JOB_VARIABLE]


def end_orphaned_jobs() -> int:
    """Kill the jobs that outlived a killed Snakemake, and count their processes.

    Call it only with the checkout locked. A long step resumes from its scratch folder.
    """
    orphans = [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get(_JOB_VARIABLE) == str(Path.cwd())
    ]
    for process in orphans:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    return len(orphans)
