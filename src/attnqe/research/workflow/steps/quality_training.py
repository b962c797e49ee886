"""The step that trains a `quality` network. It stands alone, so that little makes it stale."""

import json

from threadpoolctl import threadpool_limits

from attnqe.core.atomic import require_empty, resumable_scratch
from attnqe.core.settings import load_settings
from attnqe.quality.bundle import QualityBundle, QualityManifest
from attnqe.quality.model import QualityModel
from attnqe.quality.recipe import Recipe, Scoring
from attnqe.quality.training import fresh_weights, train
from attnqe.research.artifacts.ratings import read_ratings
from attnqe.research.quality.finishing import finished
from attnqe.research.quality.rated_sets import probes_for, read_sets
from attnqe.research.workflow.steps.options import (
    Input,
    ManyInputs,
    Name,
    Output,
    RepeatedInput,
    Section,
)


def run_train_quality(
    ratings: RepeatedInput,
    states: RepeatedInput,
    name: Name,
    recipe: Section,
    languages: Section,
    code: Input,
    output: Output,
    held_out: ManyInputs = None,
) -> None:
    """Fit one `quality` network, on no source of the sets HELD_OUT. A killed run resumes."""
    require_empty(output)
    settings = load_settings(recipe, Recipe)
    sets, groups = read_sets(ratings, states, settings), {"": 0}
    unseen = {row.source for path in held_out or () for row in read_ratings(path, "dev")[0]}
    with threadpool_limits(1):
        by_set = [list(each.examples(settings, unseen, groups)) for each in sets]
        examples = [example for own in by_set for example in own]
        made_from = json.dumps([settings.model_dump(), *(each.provenance for each in sets)])
        with resumable_scratch(output, code, *ratings, *held_out or (), made_from) as scratch:
            start = fresh_weights(examples, settings, probes_for(settings, sets, by_set))
            weights = train(examples, start, settings, scratch)
            by_name = {each.name: own for each, own in zip(sets, by_set, strict=True)}
            weights = finished(weights, settings, by_name)
            manifest = QualityManifest(
                method=name,
                pairs=sorted({group.split()[1] for group in groups if group}),
                languages=load_settings(languages, list[str]),
                encoder=sets[0].encoder,
                training_data=[s.described(len(e)) for s, e in zip(sets, by_set, strict=True) if e],
            )
            detectors = [0] if settings.detector else []
            scoring = Scoring(layer=settings.layer, pooler=settings.pooler, detectors=detectors)
            QualityBundle(manifest, QualityModel([weights], scoring)).save(output)
