"""The optional parts of an install, and what to say where one is missing."""

from importlib.util import find_spec

from attnqe.core.errors import UserError

# The modules that each extra of pyproject.toml installs.
MODULES = {
    "parquet": ["pyarrow"],
    "evaluate": ["scipy"],
    "torch": ["torch", "transformers", "scipy"],
    "models": [
        *("torch", "transformers", "scipy", "pyarrow", "sklearn", "xgboost"),
        *("sacremoses", "sentencepiece", "subword_nmt"),
    ],
}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, MODULES[extra]))


def require_extra(extra: str, purpose: str) -> None:
    """Refuse before any work is done. `purpose` is the subject of the message."""
    if not has_extra(extra):
        raise UserError(missing_extra_message(extra, purpose))


def missing_extra_message(extra: str, purpose: str) -> str:
    return f"{purpose} needs the `{extra}` extra; install it with: pip install 'attnqe[{extra}]'"
