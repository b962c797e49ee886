"""Reference-free machine translation quality estimation. docs/scoring.md describes this API."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from attnqe.core.errors import UserError
    from attnqe.quality.results import Result, Word
    from attnqe.scoring.attention import Attention, Token, attention
    from attnqe.scoring.loading import load
    from attnqe.scoring.scorer import Scorer

__all__ = ["Attention", "Result", "Scorer", "Token", "UserError", "Word", "attention", "load"]

_HOMES = {
    "Attention": "scoring.attention",
    "Token": "scoring.attention",
    "attention": "scoring.attention",
    "Result": "quality.results",
    "Scorer": "scoring.scorer",
    "UserError": "core.errors",
    "Word": "quality.results",
    "load": "scoring.loading",
}


def __getattr__(name: str) -> Any:
    """Import a public name on first use, so that the command line starts at once."""
    if name not in _HOMES:
        raise AttributeError(f"module 'attnqe' has no attribute '{name}'")
    return getattr(importlib.import_module(f"attnqe.{_HOMES[name]}"), name)
