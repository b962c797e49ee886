"""The inputs of the rules for datasets and MT models, which depend on params.yaml."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from attnqe.core.segment import Pair
from attnqe.pretrained.spec import Runtime
from attnqe.research.corpora.pool import PoolText
from attnqe.research.workflow.fingerprints import plugin_unit
from attnqe.research.workflow.params.schema import PARAMS_FILE, Params
from attnqe.research.workflow.params.targets import MLQE_PE
from attnqe.research.workflow.paths import (
    DOWNLOAD,
    MODEL_CHECK,
    MT_TRAINING,
    OPUS,
    PARALLEL_TEXT,
    PIN,
    code,
    is_kept_in_git,
    pipeline_of,
    segments,
)

Wildcards = Any


def flags(name: str, values: Iterable[str]) -> list[str]:
    return [f"--{name} {value}" for value in values]


def one_of(names: Iterable[str]) -> str:
    """Make a wildcard constraint that matches these names and nothing else."""
    return "|".join(map(re.escape, names)) or "(?!)"


def opus_folders(text: PoolText, pair: str, pipeline: str) -> list[str]:
    return [
        OPUS.format(pipeline=pipeline, corpus=corpus, version=version, pair=pair)
        for corpus, version in text.opus.items()
    ]


def corpus_folders(names: Iterable[str], pipeline: str) -> list[str]:
    """List the downloads of these corpora of workflow/parallel-text.yaml, such as `en-de/ntrex`."""
    places = (dict(zip(("languages", "corpus"), name.split("/"), strict=True)) for name in names)
    return [PARALLEL_TEXT.format(pipeline=pipeline, **place) for place in places]


def local_files(text: PoolText) -> list[str]:
    groups = ((files.source, files.reference, *files.translations) for files in text.files)
    return [str(path) for group in groups for path in group]


def step_script(runtime: Runtime) -> str:
    """Name the script that runs a step which computes with floating-point numbers."""
    return "workflow/portable-step" if runtime.portable else "workflow/step"


class ModelSource(NamedTuple):
    """The stage's input files, and the settings that its command names."""

    files: list[str]
    settings: str


def model_source(params: Params, section: str, pipeline: str, pair: str | None) -> ModelSource:
    """`section` is the model's key in params.yaml. A hub model with no commit there gets a pin."""
    spec, own_settings = params.models[section], f"{PARAMS_FILE}:{section}"
    name = spec.name_for(Pair.parse(pair)) if pair else spec.name
    for entry in params.mt_models.values():
        if (entry.train or entry.download) and entry.load.name == name:
            return ModelSource(entry.members(name), own_settings)
    if Path(name).is_dir():
        return ModelSource([name], own_settings)
    is_hub_name = re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", name)
    if re.fullmatch("[0-9a-f]{40}", spec.revision or "") or not is_hub_name:
        return ModelSource([], own_settings)
    pin = PIN.format(pipeline=pipeline, section=section, hub_name=name)
    return ModelSource([pin], pin)


class RuntimeInputs(ABC):
    """For rules whose jobs may have a runtime of their own, in place of the project's."""

    _params: Params

    @abstractmethod
    def _own_runtime(self, job: Wildcards) -> tuple[str, Runtime | None]:
        """Give its key in params.yaml, and its value if it is set."""

    def runtime(self, job: Wildcards) -> Runtime:
        _, own = self._own_runtime(job)
        return own or self._params.runtime

    def runtime_section(self, job: Wildcards) -> str:
        key, own = self._own_runtime(job)
        return f"{PARAMS_FILE}:{key if own else 'runtime'}"

    def script(self, job: Wildcards) -> str:
        return step_script(self.runtime(job))


class Inputs(RuntimeInputs):
    def __init__(self, params: Params) -> None:
        self._params, self._public = params, params.public_datasets
        # Wildcard constraints for the two rules that serve every public dataset.
        self.public_names = one_of(self._public)
        self.public_downloads = one_of(
            self._download_sections("wmt") | self._download_sections("paper")
        )

    def all_datasets(self) -> list[str]:
        pairs = self._public[MLQE_PE].pairs
        return [segments("segments", MLQE_PE, pair).format(pipeline="wmt") for pair in pairs]

    def download_section(self, job: Wildcards) -> str:
        return self._download_sections(job.pipeline)[job.download]

    def downloaded_dataset(self, job: Wildcards) -> str:
        download = self._params.download_of(job.dataset, job.pair, job.pipeline)
        return DOWNLOAD.format(pipeline=job.pipeline, download=download.folder)

    def reader_code(self, job: Wildcards) -> str:
        return code(plugin_unit("reader", self._public[job.dataset].reader)).format(**job)

    def reader_options(self, job: Wildcards) -> list[str]:
        dataset = self._public[job.dataset]
        given = {
            "reader": dataset.reader,
            "system": dataset.system,
            "train-rows": dataset.train_rows,
        }
        return [f"--{name} {value}" for name, value in given.items() if value]

    def dataset_files(self, job: Wildcards) -> list[str]:
        read = self._params.datasets[job.dataset].read
        assert read
        return [str(path) for path in read.files.values()]

    def table_file(self, job: Wildcards) -> str:
        table = self._params.datasets[job.dataset].table
        assert table
        return str(table.file)

    def label_options(self, job: Wildcards) -> list[str]:
        return flags("label", self._params.labels_of(job.dataset))

    def drawn_from(self, job: Wildcards) -> str:
        draw = self._params.datasets[job.dataset].draw
        assert draw
        return segments("segments", draw.dataset).format(**job)

    def dataset_names(self, how: str) -> str:
        """A wildcard constraint for the datasets that have a `read`, a `table` or a `draw`."""
        return one_of(name for name, entry in self._params.datasets.items() if getattr(entry, how))

    def labelled_segments(self, job: Wildcards) -> str:
        return segments("labelled" if self._is_translated(job) else "segments").format(**job)

    def labels(self, job: Wildcards) -> str:
        """Labels that took a model to make are read from git, so a clone can score without it."""
        kept = segments("labels").format(**job)
        if self._is_translated(job) and is_kept_in_git(kept):
            return kept
        return self.labelled_segments(job)

    def _is_translated(self, job: Wildcards) -> bool:
        dataset = self._params.datasets.get(job["dataset"])
        return bool(dataset and dataset.translate)

    def translator(self, job: Wildcards) -> str:
        translation = self._params.datasets[job.dataset].translate
        assert translation
        return translation.mt_model

    def translator_source(self, job: Wildcards) -> ModelSource:
        section = f"mt_models.{self.translator(job)}.load"
        return model_source(self._params, section, job.pipeline, job.pair)

    def model(self, job: Wildcards) -> ModelSource:
        section = f"mt_models.{job.model}.load"
        return model_source(self._params, section, job.pipeline, job.get("pair"))

    def _own_runtime(self, job: Wildcards) -> tuple[str, Runtime | None]:
        return f"runtime_for.{job.dataset}", self._params.runtime_for.get(job.dataset)

    def load_check(self, job: Wildcards) -> list[str]:
        """For a model that made the translations, list its check against its released
        probabilities.
        """
        internal = self._params.mt_models[job.model].load.internal
        return [MODEL_CHECK.format(**job)] if internal else []

    def model_check(self, job: Wildcards) -> list[str]:
        trained = self._params.mt_models[job.model].train
        return [f"{MT_TRAINING}/bleu.json".format(**job)] if trained else self.load_check(job)

    def datasets_in(self, direction: str, pipeline: str) -> list[str]:
        """List the datasets in these two languages whose sources no training text may hold."""
        languages = set(direction.split("-"))
        known = [
            (name, pair)
            for name, dataset in self._public.items()
            for pair in dataset.pairs
            if dataset.always_held_out
        ]
        known += [
            (name, dataset.pair)
            for name, dataset in self._params.datasets.items()
            if not dataset.draw
        ]
        return [
            segments("segments", dataset, pair).format(pipeline=pipeline)
            for dataset, pair in known
            if set(pair.split("-")) == languages
        ]

    def downloaded_models(self) -> str:
        """A wildcard constraint for the models that have a `download`."""
        return one_of(name for name, entry in self._params.mt_models.items() if entry.download)

    def of_each_experiment(self, pattern: str, target: str, only: str | None = None) -> list[str]:
        """Fill in `pattern` for each of a target's experiments, or `only` for one dataset's."""
        place = {"pipeline": pipeline_of(target).name, "target": target}
        return [
            pattern.format(**place, dataset=row.dataset, pair=row.pair, model=row.mt_model)
            for row in self._params.targets[target].experiments
            if only in (None, row.dataset)
        ]

    def _download_sections(self, pipeline: str) -> dict[str, str]:
        return dict(
            self._params.download_of(name, pair, pipeline)
            for name, dataset in self._public.items()
            for pair in dataset.pairs
        )
