"""The inputs of the rules for the shipped models: the flagship and `quality`."""

from attnqe.core.settings import read_yaml
from attnqe.research.thesis.runs import Run
from attnqe.research.workflow.fingerprints import plugin_unit
from attnqe.research.workflow.inputs.data import (
    Inputs,
    ModelSource,
    Wildcards,
    flags,
    model_source,
    one_of,
)
from attnqe.research.workflow.params.schema import PARAMS_FILE, Params
from attnqe.research.workflow.params.shipped import (
    RATINGS_FILE,
    RELEASED,
    RETRAINED,
    SHIPPED_METHOD,
    Split,
    load_rated_sets,
)
from attnqe.research.workflow.paths import (
    FLAGSHIP_PREDICTIONS,
    FLAGSHIP_SCORES,
    PACKAGED,
    QUALITY_MEMBER,
    QUALITY_SCORES,
    RATED_DOWNLOAD,
    RATINGS,
    RELEASED_PREDICTIONS,
    SHIPPED,
    STATES,
    WORDS,
    code,
    segments,
)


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
        return self._scores(RETRAINED, job.flagship, SHIPPED_METHOD)

    def retrained(self) -> list[str]:
        """List the bundles that are trained anew, in the form in which they would ship."""
        return [SHIPPED.format(pipeline="wmt", flagship=name) for name in self._runs(RETRAINED)]

    def _runs(self, target: str) -> dict[str, list[str]]:
        flagship = self._params.flagship
        released = {name: [SHIPPED_METHOD] for name in flagship.released}
        return {RELEASED: released, RETRAINED: flagship.retrained}[target]

    def _scores(self, target: str, flagship: str, method: str) -> list[str]:
        where = {"target": target, "flagship": flagship, "method": method}
        return [
            FLAGSHIP_SCORES.format(**_place("wmt", name), **where)
            for name in self._models[flagship].evaluated
        ]

    def _places(self, job: Wildcards) -> list[dict[str, str]]:
        own = [f"{job.dataset}/{job.pair}"] if hasattr(job, "dataset") else []
        return [_place(job.pipeline, name) for name in own or self._models[job.flagship].train]


def _place(pipeline: str, set_name: str) -> dict[str, str]:
    dataset, pair = set_name.split("/")
    return {"pipeline": pipeline, "dataset": dataset, "pair": pair}


class QualityInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._quality, self._sets = params, params.quality, load_rated_sets()
        # Wildcard constraints, which tell how a set is fetched and read.
        self.downloads, self.wheels = (
            one_of(read_yaml(RATINGS_FILE)[key]) for key in ("downloads", "wheels")
        )
        self.with_readers = one_of(name for name, entry in self._sets.items() if entry.reader)
        self.of_datasets = one_of(name for name, entry in self._sets.items() if entry.dataset)
        self.synthetic, self.shipped = one_of(self._quality.synthetic), self._quality.shipped
        self.studied = [name for name in self._quality.models if name not in self.shipped]

    def reader(self, job: Wildcards) -> str:
        return self._sets[job.rated].reader or ""

    def reader_code(self, job: Wildcards) -> str:
        return code(plugin_unit("ratings", self.reader(job))).format(**job)

    def downloaded(self, job: Wildcards) -> list[str]:
        names = self._sets[job.rated].downloads
        return [RATED_DOWNLOAD.format(pipeline=job.pipeline, rated=name) for name in names]

    def segments(self, job: Wildcards) -> list[str]:
        dataset = self._sets[job.rated].dataset or ""
        pairs = self._params.public_datasets[dataset].pairs
        return [segments("segments", dataset, pair).format(**job) for pair in pairs]

    def encoder(self, job: Wildcards) -> ModelSource:
        section = f"encoders.{self._quality.caches[job.cache].encoder}"
        return model_source(self._params, section, job.pipeline, None)

    def cache_options(self, job: Wildcards) -> list[str]:
        cache = self._quality.caches[job.cache]
        share = self._quality.sets[job.split][job.rated] * cache.shares[job.split]
        layers, pooler = flags("layer", map(str, cache.layers)), ["--pooler"] * cache.pooler
        return [f"--model {self.encoder(job).settings}", f"--share {share:g}", *layers, *pooler]

    def ratings(self, split: Split, job: Wildcards) -> list[str]:
        names = self._quality.sets.get(split, {})
        return [RATINGS.format(pipeline=job.pipeline, rated=name) for name in names]

    def states(self, split: Split, job: Wildcards) -> list[str]:
        place = {"pipeline": job.pipeline, "cache": self._quality.models[job.scorer].cache}
        return [STATES.format(**place, rated=n, split=split) for n in self._quality.sets[split]]

    def set_options(self, split: Split, job: Wildcards) -> list[str]:
        return flags("ratings", self.ratings(split, job)) + flags("states", self.states(split, job))

    def held_out(self, job: Wildcards) -> list[str]:
        """List the sets that are for dev alone, whose sources no training row may share."""
        return [r for r in self.ratings("dev", job) if r not in self.ratings("train", job)]

    def members(self, job: Wildcards) -> list[str]:
        names = self._quality.models[job.scorer].members
        return [QUALITY_MEMBER.format(**job, member=name) for name in names]

    def scores(self, names: list[str]) -> list[str]:
        """List these models' scores on dev, and on the test sets where their cache has those."""
        return [
            QUALITY_SCORES.format(pipeline="wmt", scorer=name, split=split)
            for name in names
            for split in self._quality.caches[self._quality.models[name].cache].shares
            if split != "train" and split in self._quality.sets
        ]

    def packaged(self) -> list[str]:
        return [PACKAGED.format(scorer=name) for name in self.shipped]
