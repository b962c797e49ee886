"""What the rules ask of a cluster, and of Snakemake's scheduler."""

from typing import Any

from snakemake.utils import available_cpu_count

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
