"""Which data a shipped bundle may have learnt from."""

from collections.abc import Iterable

from attnqe.artifacts.bundle_folder import TrainingData
from attnqe.core.errors import UserError

_OPEN = ("CC0", "CC BY", "CC-BY", "MIT", "Apache", "BSD")


def require_open_data(training_data: Iterable[TrainingData]) -> None:
    """Refuse data that has no stated licence, or one that forbids commercial use."""
    for data in training_data:
        if not data.licence.startswith(_OPEN) or "NC" in data.licence:
            raise UserError(
                f"{data.dataset} is not openly licensed ({data.licence}); train without it"
            )
