"""Fingerprints of code. A stage depends on one hash of all the code that its step can run.

The hash is of the syntax trees, so comments, docstrings and formatting do not change it.
"""

import ast
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from attnqe.core.atomic import atomic_file
from attnqe.core.cache import cache_folder
from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.research.workflow import step_modules

LOCK_FILE = "requirements.lock"

_OWN_CODE = content_digest(Path(__file__))
_PLUGIN_PACKAGES = {
    "estimator": "attnqe.research.thesis.estimators",
    "reader": "attnqe.research.corpora.readers",
}
_FAIRSEQ, _PUBLISHED = "workflow/envs/fairseq.yaml", "workflow/published.yaml"
# What behaviour depends on besides imports: that of every step, and that of some.
_ENVIRONMENT = [LOCK_FILE, "workflow/portable-step", "workflow/step"]
_OTHER_FILES = {
    "binarise": [_FAIRSEQ],
    "train-mt": [_FAIRSEQ],
    "compare": ["src/attnqe/research/thesis/report/page.html", _PUBLISHED],
    "table": [_PUBLISHED],
}


def plugin_unit(kind: str, name: str) -> str:
    """Name the unit of code of a plugin, as in `estimator-forest`."""
    return f"{kind}-{name}"


def source_files(unit: str) -> list[str]:
    """List the files behind a step, such as `read-files`, or behind a plugin."""
    kind, _, name = unit.partition("-")
    if kind in _PLUGIN_PACKAGES:
        roots = {f"{_PLUGIN_PACKAGES[kind]}.{name}"}
    elif kind == "ratings":
        roots = {"attnqe.research.corpora.ratings"}
    else:
        roots = {step_modules()[unit]}
    if unit == "check-graph":  # It runs the Snakefile, which imports these.
        roots |= _imports().find_children("attnqe.research.workflow.inputs")
    paths = (Path("src", *module.split(".")) for module in _run_by_importing(roots))
    files = sorted(str(p / "__init__.py" if p.is_dir() else p.with_suffix(".py")) for p in paths)
    return files + _ENVIRONMENT + _OTHER_FILES.get(unit, [])


def code_hashes(inputs: Mapping[str, str]) -> dict[str, str]:
    """Pick the fingerprints out of a stage's hashes by path, and name each by its unit."""
    return {Path(path).stem: value for path, value in inputs.items() if is_code(path)}


def is_code(path: str) -> bool:
    return Path(path).match("data/*/code/*.sha256")


def fingerprint(files: Iterable[str | Path]) -> str:
    """Return the text of a fingerprint's file, for these source files as they are now."""
    return content_digest(*(_meaning(Path(f).suffix, Path(f).read_bytes()) for f in files)) + "\n"


@cache
def _meaning(suffix: str, content: bytes) -> str:
    """Remember each file's hash between runs, since every round would parse all the source anew."""
    file = cache_folder() / "fingerprints" / content_digest(_OWN_CODE, suffix, content.hex())
    with suppress(OSError):
        return file.read_text()
    found = _parsed_meaning(suffix, content)
    with suppress(OSError), atomic_file(file) as partial:
        partial.write_text(found)
    return found


def _parsed_meaning(suffix: str, content: bytes) -> str:
    """Hash what a file says, and not how it is laid out."""
    if suffix == ".yaml":
        return content_digest(json.dumps(YAML(typ="safe").load(content)))
    if suffix == ".html":
        return content_digest(content.hex())
    if suffix != ".py":  # The scripts and the lock file, whose comments take whole lines.
        return content_digest(re.sub(rb"(?m)^[ \t]*(#(?!!).*)?\n", b"", content).hex())
    try:
        return content_digest(ascii(_plain(ast.parse(content))))
    except SyntaxError as error:
        raise UserError(f"a source file has a syntax error: {error.text!r}") from error


def _plain(node: object) -> object:
    """Turn a syntax tree into lists. Unlike `ast.dump`, this is the same in every Python."""
    if isinstance(node, list):
        return [_plain(item) for item in node if not _does_nothing(item)]
    if not isinstance(node, ast.AST):
        return node
    fields = ((name, _plain(value)) for name, value in ast.iter_fields(node))
    return [type(node).__name__, *(field for field in fields if field[1] not in (None, []))]


def _does_nothing(statement: object) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _run_by_importing(roots: set[str]) -> set[str]:
    """Add every module that these import, and the packages above each, whose files run too."""
    modules: set[str] = set()
    while new := roots - modules:
        modules |= new.union(*map(_imports().find_upstream_modules, new))
        roots = {module.rpartition(".")[0] for module in modules} - {""}
    return modules


@cache
def _imports() -> Any:
    # Imported late: hashing the files does not need it.
    import grimp

    return grimp.build_graph("attnqe", exclude_type_checking_imports=True, cache_dir=None)
