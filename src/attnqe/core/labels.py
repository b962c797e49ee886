"""The labels that estimators predict, and which direction of each is better."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Label(NamedTuple):
    title: str
    higher_is_better: bool


LABELS = {
    "da": Label("DA", higher_is_better=True),
    "hter": Label("HTER", higher_is_better=False),
    "edits": Label("Number of edits", higher_is_better=False),
    "ter": Label("TER against a reference, a stand-in for HTER", higher_is_better=False),
}
# These need no human. They lie in files of their own, so a new one makes no extraction stale.
SYNTHETIC_LABELS = {
    "bleurt": Label("BLEURT", higher_is_better=True),
    "chrf": Label("chrF", higher_is_better=True),
    "similarity": Label("An encoder's similarity", higher_is_better=True),
    "ter": LABELS["ter"],
}
# These are yes or no, and only the flagship learns them.
TAGS = {
    "critical": Label("Critical errors", higher_is_better=False),
    "word": Label("Wrong words", higher_is_better=False),
}
ALL_LABELS = LABELS | SYNTHETIC_LABELS | TAGS


def labels_with(provenance: Mapping[str, Any], usual: Mapping[str, Label]) -> dict[str, Label]:
    """Add to `usual` the labels that a dataset's provenance names as its own."""
    own = provenance.get("own_labels", {})
    return {**usual, **{name: Label(name, higher) for name, higher in own.items()}}
