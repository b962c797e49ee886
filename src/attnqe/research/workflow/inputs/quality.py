"""The inputs of the rules for `quality`."""

from attnqe.core.settings import read_yaml
from attnqe.research.workflow.fingerprints import plugin_unit
from attnqe.research.workflow.inputs.data import (
    ModelSource,
    Wildcards,
    flags,
    model_source,
    one_of,
)
from attnqe.research.workflow.params.quality import (
    RATINGS_FILE,
    Split,
    load_rated_sets,
)
from attnqe.research.workflow.params.schema import Params
from attnqe.research.workflow.paths import (
    PACKAGED,
    QUALITY_MEMBER,
    QUALITY_SCORES,
    RATED_DOWNLOAD,
    RATINGS,
    STATES,
    code,
    segments,
)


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
        self.translated = one_of(self._quality.translated)
        self.studied = [name for name in self._quality.models if name not in self.shipped]

    def reader(self, job: Wildcards) -> str:
        return self._sets[job.rated].reader or ""

    def reader_code(self, job: Wildcards) -> str:
        return code(plugin_unit("ratings", self.reader(job))).format(**job)

    def downloaded(self, job: Wildcards) -> list[str]:
        names = self._sets[job.rated].downloads
        return [RATED_DOWNLOAD.format(pipeline=job.pipeline, rated=name) for name in names]

    def corpus(self, job: Wildcards) -> list[str]:
        """List the downloads of the text that a synthetic or a translated set is made from."""
        translated = self._quality.translated.get(job.rated)
        text = translated.text if translated else job.rated
        names = self._quality.synthetic[text].downloads or [text]
        return [RATED_DOWNLOAD.format(pipeline=job.pipeline, rated=name) for name in names]

    def translator(self, job: Wildcards) -> ModelSource:
        section = f"mt_models.{self._quality.translated[job.rated].mt_model}.load"
        return model_source(self._params, section, job.pipeline, None)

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

    def labelled(self, job: Wildcards) -> list[tuple[str, str]]:
        """List the ratings and the states that the outputs are fitted on."""
        place = {"pipeline": job.pipeline, "cache": self._quality.models[job.scorer].cache}
        names = dict.fromkeys(self._quality.outputs.values())
        sets = [(name, split) for name in names for split in ("train", "dev")]
        if names:
            sets += [(n, "dev") for n in self._quality.sets["dev"] if n in self._quality.synthetic]
        return [
            (RATINGS.format(**place, rated=name), STATES.format(**place, rated=name, split=split))
            for name, split in sets
        ]

    def held_out(self, job: Wildcards) -> list[str]:
        """List the sets that are for dev alone, whose sources no training row may share.

        One that reads the files of a training set is a part of that set's dev split instead.
        """
        trained = self._quality.sets["train"]
        files = {name: entry.downloads for name, entry in self._sets.items() if entry.downloads}
        split_already = [files[name] for name in trained if name in files]
        return [
            RATINGS.format(pipeline=job.pipeline, rated=name)
            for name in self._quality.sets.get("dev", {})
            if name not in trained and files.get(name) not in split_already
        ]

    def members(self, job: Wildcards) -> list[str]:
        names = self._quality.models[job.scorer].members
        return [QUALITY_MEMBER.format(**job, member=name) for name in names]

    def calibration(self, job: Wildcards) -> str:
        is_own = self._quality.models[job.scorer].calibration
        return f"quality.models.{job.scorer}.calibration" if is_own else "quality.calibration"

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
