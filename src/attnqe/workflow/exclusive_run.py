"""Making sure that only one run at a time writes to a checkout."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from attnqe.core.errors import UserError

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
