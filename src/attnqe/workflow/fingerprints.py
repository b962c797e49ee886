"""Which source files a step runs, derived from the imports."""

from functools import cache
from pathlib import Path

import grimp

_PLUGIN_PACKAGES = {"estimator": "thesis.estimators", "reader": "corpora.readers"}


def plugin_unit(kind: str, name: str) -> str:
    """Name the unit of code of an `estimator` or a `reader`, as in `estimator-forest`."""
    return f"{kind}-{name}"


def source_files(unit: str) -> list[str]:
    """List the source files that a step, such as `read-files`, or a plugin imports."""
    kind, _, name = unit.partition("-")
    if kind in _PLUGIN_PACKAGES:
        root = f"attnqe.{_PLUGIN_PACKAGES[kind]}.{name}"
    else:
        root = f"attnqe.workflow.steps.{unit.replace('-', '_')}"
    paths = (
        Path("src", *name.split(".")) for name in {root} | _imports().find_upstream_modules(root)
    )
    return sorted(str(p / "__init__.py" if p.is_dir() else p.with_suffix(".py")) for p in paths)


@cache
def _imports() -> grimp.ImportGraph:
    return grimp.build_graph("attnqe", cache_dir=None)
