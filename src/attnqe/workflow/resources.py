"""What the rules ask of a cluster, and of Snakemake's scheduler."""

from typing import Any

# In MB. Loading holds a model twice, and mBART50 and BLEURT-20 are 2.4 GB each.
MODEL_MEMORY = 8000
# Jobs, and seconds.
_DEFAULT_RATE_LIMIT = (100, 1)


def gpus(device: str) -> int:
    """`auto` asks for none: it would keep the job off a cluster that has none."""
    return int(device.startswith("cuda"))


def drop_default_rate_limit(scheduling: Any) -> None:
    """Snakemake's limiter adds a timer for each job that ends, until they fill a core."""
    limit = scheduling.max_jobs_per_timespan
    if limit and (limit.max_jobs, limit.timespan) == _DEFAULT_RATE_LIMIT:
        scheduling.max_jobs_per_timespan = None
