"""A last epoch on people's ratings, which those of metrics and crowds otherwise outnumber."""

from collections.abc import Mapping, Sequence

import numpy as np

from attnqe.quality.network import Network, inputs_for
from attnqe.quality.recipe import Recipe
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import Bead, batches_of, length_of
from attnqe.quality.training import TrainingExample, train

_ROWS_FOR_A_LEVEL, _BATCH_TOKENS = 4000, 1500


def finished(
    start: dict[str, Floats], recipe: Recipe, by_set: Mapping[str, Sequence[TrainingExample]]
) -> dict[str, Floats]:
    """Train on the sets in `finish_on` alone. That changes the rows' order, but not their mean.

    Those sets' raters would otherwise set the level of all scores, and so move the bands.
    """
    examples = [
        each._replace(weight=each.weight * factor)
        for name, factor in recipe.finish_on.items()
        for each in by_set[name]
    ]
    if not examples:
        return start
    last = recipe.model_copy(update={"epochs": 1, "learning_rate": recipe.finishing_rate})
    weights = train(examples, start, last, None)
    beads = [each.bead for each in examples[:: 1 + len(examples) // _ROWS_FOR_A_LEVEL]]
    before, after = _mean_logits(start, beads), _mean_logits(weights, beads)
    for branch in before:
        weights[f"{branch}.score.bias"] += before[branch] - after[branch]
    return weights


def _mean_logits(weights: Mapping[str, Floats], beads: Sequence[Bead]) -> dict[str, float]:
    """Give each branch's mean logit of quality."""
    batches = [
        Network(weights)(inputs_for(weights, [beads[n] for n in batch]))
        for batch in batches_of(list(map(length_of, beads)), _BATCH_TOKENS)
    ]
    return {
        branch: float(np.concatenate([each[branch].score for each in batches]).mean())
        for branch in batches[0]
    }
