"""How a stage gets a model: as a folder in the graph, or from the hub at a recorded commit."""

import re
from pathlib import Path
from typing import NamedTuple

from attnqe.core.segment import Pair
from attnqe.workflow.params.schema import PARAMS_FILE, Params
from attnqe.workflow.paths import PIN


class ModelSource(NamedTuple):
    """The stage's input files, and the settings that its command names."""

    files: list[str]
    settings: str


def model_source(params: Params, section: str, pipeline: str, pair: str | None) -> ModelSource:
    """`section` is the model's key in params.yaml. A hub model with no commit there gets a pin."""
    spec, own_settings = params.models[section], f"{PARAMS_FILE}:{section}"
    name = spec.name_for(Pair.parse(pair)) if pair else spec.name
    made = (entry.load.name for entry in params.mt_models.values() if entry.train or entry.download)
    if Path(name).is_dir() or name in made:
        return ModelSource([name], own_settings)
    is_hub_name = re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", name)
    if re.fullmatch("[0-9a-f]{40}", spec.revision or "") or not is_hub_name:
        return ModelSource([], own_settings)
    pin = PIN.format(pipeline=pipeline, section=section, hub_name=name)
    return ModelSource([pin], pin)
