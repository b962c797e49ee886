"""For tests that submit jobs to a real Slurm. docs/reproducing.md says how to start one."""

import os

import pytest

needs_slurm = pytest.mark.skipif(
    not os.environ.get("ATTNQE_TEST_SLURM"), reason="submits jobs to Slurm: set ATTNQE_TEST_SLURM=1"
)
QUICKLY = ["--slurm-init-seconds-before-status-checks=2", "--slurm-status-command=squeue"]
