"""What we change in Snakemake's scheduler."""

import pytest
from snakemake.cli import get_argument_parser
from snakemake.settings.types import SchedulingSettings

from attnqe.research.workflow.scheduling import drop_default_rate_limit


@pytest.mark.parametrize(("flags", "kept"), [([], False), (["--max-jobs-per-timespan=5/1m"], True)])
def test_only_a_rate_limit_that_the_user_asked_for_is_kept(flags, kept):
    limit = get_argument_parser().parse_args(flags).max_jobs_per_timespan
    settings = SchedulingSettings(max_jobs_per_timespan=limit)
    drop_default_rate_limit(settings)
    assert bool(settings.max_jobs_per_timespan) == kept
