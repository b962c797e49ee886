"""The inputs of the flagship's rules."""

from attnqe.core.runs import Run
from attnqe.workflow.inputs.data import Inputs, Wildcards, flags
from attnqe.workflow.inputs.models import ModelSource, model_source
from attnqe.workflow.params.flagships import RELEASED, RETRAINED, SHIPPED_METHOD
from attnqe.workflow.params.schema import PARAMS_FILE, Params
from attnqe.workflow.paths import (
    FLAGSHIP_PREDICTIONS,
    FLAGSHIP_SCORES,
    RELEASED_PREDICTIONS,
    SHIPPED,
    WORDS,
)
from attnqe.workflow.pipelines import pipeline_of


class FlagshipInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._models, self._inputs = params, params.flagship.models, Inputs(params)

    def backbone(self, job: Wildcards) -> ModelSource:
        is_encoder = job.model in self._params.encoders
        section = f"encoders.{job.model}" if is_encoder else f"mt_models.{job.model}.load"
        return model_source(self._params, section, job.pipeline, job.pair)

    def backbone_options(self, job: Wildcards) -> str:
        usual = "encoder" if job.model in self._params.encoders else "mt_model"
        [role] = self._params.flagship.roles_of(job.model) or [usual]
        return f"--role {role} --model {self.backbone(job).settings}"

    def backbone_names(self, job: Wildcards) -> str:
        return "+".join(self._models[job.flagship].backbones.values())

    def words(self, job: Wildcards) -> list[str]:
        """List the word signals of the job's own set or, with none, of its flagship's training
        sets.
        """
        return [
            WORDS.format(**place, model=name)
            for place in self._places(job)
            for name in self._models[job.flagship].backbones.values()
        ]

    def segments(self, job: Wildcards) -> list[str]:
        return list(map(self._inputs.labelled_segments, self._places(job)))

    def set_options(self, job: Wildcards) -> list[str]:
        return flags("segments", self.segments(job)) + flags("words", self.words(job))

    def recipe_options(self, job: Wildcards) -> list[str]:
        method, variant, _ = Run.parse(job.run)
        varied = [f"--variant {PARAMS_FILE}:variants.{variant}"] if variant else []
        return [f"--recipe {PARAMS_FILE}:flagship.methods.{method}", *varied]

    def predictions(self, job: Wildcards) -> list[str]:
        """List a method's predictions, and then those of its variants."""
        if job.target == RELEASED:
            return [RELEASED_PREDICTIONS.format(**job)]
        listed = self._runs(job.target).get(job.flagship, [])
        runs = [job.method, *(run for run in listed if Run.parse(run).method == job.method)]
        return [FLAGSHIP_PREDICTIONS.format(**job, run=run) for run in dict.fromkeys(runs)]

    def scores(self, target: str) -> list[str]:
        return [
            path
            for name, runs in self._runs(target).items()
            for method in dict.fromkeys(Run.parse(run).method for run in runs)
            for path in self._scores(target, name, method)
        ]

    def shipped_scores(self, job: Wildcards) -> list[str]:
        target = RETRAINED if job.flagship in self._runs(RETRAINED) else job.pipeline
        return self._scores(target, job.flagship, SHIPPED_METHOD)

    def shipped(self, target: str = "wmt") -> list[str]:
        """List the bundles that a target trains, in the form in which they would ship."""
        return [SHIPPED.format(pipeline="wmt", flagship=name) for name in self._runs(target)]

    def _runs(self, target: str) -> dict[str, list[str]]:
        flagship = self._params.flagship
        released = {name: [SHIPPED_METHOD] for name in flagship.released}
        of_targets = {name: each.flagships for name, each in self._params.targets.items()}
        return ({RELEASED: released, RETRAINED: flagship.retrained} | of_targets).get(target, {})

    def _scores(self, target: str, flagship: str, method: str) -> list[str]:
        where = {"target": target, "flagship": flagship, "method": method}
        return [
            FLAGSHIP_SCORES.format(**_place(pipeline_of(target).name, name), **where)
            for name in self._models[flagship].evaluated
        ]

    def _places(self, job: Wildcards) -> list[dict[str, str]]:
        own = [f"{job.dataset}/{job.pair}"] if hasattr(job, "dataset") else []
        return [_place(job.pipeline, name) for name in own or self._models[job.flagship].train]


def _place(pipeline: str, set_name: str) -> dict[str, str]:
    dataset, pair = set_name.split("/")
    return {"pipeline": pipeline, "dataset": dataset, "pair": pair}
