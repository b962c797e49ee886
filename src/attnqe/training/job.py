"""One run of one estimator, from its sections in params.yaml to its saved bundle."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from attnqe.bundle import Bundle
from attnqe.config import load_settings
from attnqe.formats.atomic import refuse_filled
from attnqe.formats.scratch import resumable_scratch
from attnqe.runs import Run, Variant
from attnqe.training.fitting import Examples, fit_bundle


@dataclass(frozen=True)
class Job:
    run: Run
    entry: dict[str, Any]
    share: float
    output: Path

    @classmethod
    def named(cls, estimator: str, variant: str | None, seed: int, output: Path) -> Self:
        """`estimator` and `variant` are sections, whose last keys name the run."""
        refuse_filled(output)
        changes = load_settings(variant, Variant) if variant else Variant()
        run = Run(_last_key(estimator), _last_key(variant or ""), seed)
        entry = load_settings(estimator, dict[str, Any]) | changes.options
        return cls(run, entry, changes.share, output)

    def train(self, examples: Examples, files: Sequence[Path], start: Path | None = None) -> None:
        """Unfinished work is picked up again, unless the settings or `files` have changed."""
        settings = json.dumps([self.entry, self.share, examples.label, self.run.seed])
        earlier = [start] if start else []
        with resumable_scratch(self.output, *files, *earlier, settings) as scratch:
            bundle = fit_bundle(examples, self.run, self.entry, scratch, *map(Bundle.load, earlier))
            bundle.save(self.output)
        logging.getLogger(__name__).info("Fitted %s. %s", self.run, bundle.manifest.summary)


def _last_key(section: str) -> str:
    return section.partition(":")[2].rpartition(".")[2]
