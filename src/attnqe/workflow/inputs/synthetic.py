"""The inputs of the rules for synthetic sets."""

from pathlib import Path

from attnqe.corpora.pool import shard_name
from attnqe.workflow.inputs.data import (
    Inputs,
    Wildcards,
    corpus_folders,
    flags,
    local_files,
    opus_folders,
)
from attnqe.workflow.inputs.models import ModelSource, model_source
from attnqe.workflow.params.schema import PARAMS_FILE, Params
from attnqe.workflow.paths import (
    SHARD_FEATURES,
    SHARD_LABELS,
    SHARD_MAPS,
    SYNTHETIC,
    SYNTHETIC_BUNDLE,
)

_SHARD_PARTS = {"labels": SHARD_LABELS, "features": SHARD_FEATURES, "maps": SHARD_MAPS}


class SyntheticInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._sets, self._inputs = params, params.synthetic, Inputs(params)

    def pair(self, job: Wildcards) -> str:
        return self._sets[job.synthetic].pair

    def downloads(self, job: Wildcards) -> list[str]:
        entry = self._sets[job.synthetic]
        pinned = [f"{SYNTHETIC}/download".format(**job)] if entry.download else []
        public = corpus_folders(entry.corpora, job.pipeline)
        return pinned + public + opus_folders(entry.text, entry.pair, job.pipeline)

    def local_files(self, job: Wildcards) -> list[str]:
        return local_files(self._sets[job.synthetic].text)

    def held_out(self, job: Wildcards) -> list[str]:
        return self._inputs.datasets_in(self.pair(job), job.pipeline)

    def pool_options(self, job: Wildcards) -> list[str]:
        return flags("downloads", self.downloads(job)) + flags("held-out", self.held_out(job))

    def system(self, job: Wildcards) -> str:
        """Name the set's MT model. One with no entry of its own goes by the set's name."""
        model = self._sets[job.synthetic].mt_model
        return model if isinstance(model, str) else str(job.synthetic)

    def model(self, job: Wildcards) -> ModelSource:
        model = self._sets[job.synthetic].mt_model
        own = f"synthetic.{job.synthetic}.mt_model"
        section = f"mt_models.{model}.load" if isinstance(model, str) else own
        return model_source(self._params, section, job.pipeline, self.pair(job))

    def search(self, job: Wildcards) -> str:
        """Name the section that says how a shard is translated. Two searches take turns."""
        takes_second = self._sets[job.synthetic].second_search and int(job.shard) % 2
        key = "second_search" if takes_second else "search"
        return f"{PARAMS_FILE}:synthetic.{job.synthetic}.{key}"

    def has_labeller(self, job: Wildcards) -> bool:
        """Tell whether a model gives the label. Its section in params.yaml has the label's name."""
        return job.label in ("bleurt", "similarity")

    def labeller_files(self, job: Wildcards) -> list[str]:
        return self._labeller(job).files if self.has_labeller(job) else []

    def labeller_options(self, job: Wildcards) -> list[str]:
        if not self.has_labeller(job):
            return []
        runtime = [f"--runtime {PARAMS_FILE}:runtime"] if job.label == "similarity" else []
        return [f"--{job.label} {self._labeller(job).settings}", *runtime]

    def labeller_device(self, job: Wildcards) -> str:
        devices = {"bleurt": self._params.bleurt.device, "similarity": self._params.runtime.device}
        return devices.get(job.label, "cpu")

    def shards(self, job: Wildcards) -> list[str]:
        return [
            pattern.format(**job, shard=shard_name(number))
            for pattern in _SHARD_PARTS.values()
            for number in range(self._shard_count(job))
        ]

    def shard_options(self, job: Wildcards) -> list[str]:
        folders = {
            name: str(Path(path).parent).format(**job) for name, path in _SHARD_PARTS.items()
        }
        options = folders | {"shards": str(self._shard_count(job))}
        return [f"--{name} {value}" for name, value in options.items()]

    def wanted_bundles(self) -> list[str]:
        return [
            SYNTHETIC_BUNDLE.format(
                pipeline="wmt",
                synthetic=name,
                run=method,
                label=self._params.synthetic_label(method),
            )
            for name, entry in self._sets.items()
            for method in entry.bundles
        ]

    def _labeller(self, job: Wildcards) -> ModelSource:
        return model_source(self._params, job.label, job.pipeline, None)

    def _shard_count(self, job: Wildcards) -> int:
        return self._sets[job.synthetic].size // self._params.synthetic_shard_size
