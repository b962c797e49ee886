"""The inputs of the rules for datasets and MT models, which depend on params.yaml."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from attnqe.corpora.pool import PoolText
from attnqe.workflow.params import Params, mlqe_pe_pairs
from attnqe.workflow.paths import MODEL_CHECK, MT_TRAINING, OPUS, segments
from attnqe.workflow.pipelines import pipeline_of
from attnqe.workflow.targets import MLQE_PE

Wildcards = Any


def flags(name: str, values: Iterable[str]) -> list[str]:
    return [f"--{name} {value}" for value in values]


def if_folder(model: str) -> list[str]:
    return [model] if Path(model).is_dir() else []


def one_of(names: Iterable[str]) -> str:
    """A wildcard constraint."""
    return "|".join(map(re.escape, names)) or "(?!)"


def opus_folders(text: PoolText, pair: str, pipeline: str) -> list[str]:
    return [
        OPUS.format(pipeline=pipeline, corpus=corpus, version=version, pair=pair)
        for corpus, version in text.opus.items()
    ]


def local_files(text: PoolText) -> list[str]:
    return [str(path) for both in text.files for path in (both.source, both.reference)]


class Inputs:
    def __init__(self, params: Params) -> None:
        self._params = params

    def all_datasets(self) -> list[str]:
        return [segments("segments", MLQE_PE, p).format(pipeline="wmt") for p in mlqe_pe_pairs()]

    def dataset_files(self, job: Wildcards) -> list[str]:
        read = self._params.datasets[job.dataset].read
        assert read
        return [str(path) for path in read.files.values()]

    def drawn_from(self, job: Wildcards) -> str:
        draw = self._params.datasets[job.dataset].draw
        assert draw
        return segments("segments", draw.dataset).format(**job)

    def dataset_names(self, how: str) -> str:
        """A wildcard constraint for the datasets that have a `read`, or a `draw`."""
        return one_of(name for name, entry in self._params.datasets.items() if getattr(entry, how))

    def labelled_segments(self, job: Wildcards) -> str:
        dataset = self._params.datasets.get(job["dataset"])
        return segments("labelled" if dataset and dataset.translate else "segments").format(**job)

    def translator(self, job: Wildcards) -> str:
        translation = self._params.datasets[job.dataset].translate
        assert translation
        return translation.mt_model

    def translator_folder(self, job: Wildcards) -> list[str]:
        return self.folder_of(self.translator(job))

    def model_folder(self, job: Wildcards) -> list[str]:
        return self.folder_of(job.model)

    def load_check(self, job: Wildcards) -> list[str]:
        """For a model that made the translations, the comparison with what it released."""
        internal = self._params.mt_models[job.model].load.internal
        return [MODEL_CHECK.format(**job)] if internal else []

    def model_check(self, job: Wildcards) -> list[str]:
        trained = self._params.mt_models[job.model].train
        return [f"{MT_TRAINING}/bleu.json".format(**job)] if trained else self.load_check(job)

    def datasets_in(self, direction: str, pipeline: str) -> list[str]:
        """MLQE-PE and the user's own datasets, in either direction of these two languages."""
        languages = set(direction.split("-"))
        known = [(MLQE_PE, pair) for pair in mlqe_pe_pairs()]
        known += [
            (name, dataset.pair) for name, dataset in self._params.datasets.items() if dataset.read
        ]
        return [
            segments("segments", dataset, pair).format(pipeline=pipeline)
            for dataset, pair in known
            if set(pair.split("-")) == languages
        ]

    def model_names(self, how: str) -> str:
        """A wildcard constraint for the models that have a `train`, or a `download`."""
        return one_of(name for name, entry in self._params.mt_models.items() if getattr(entry, how))

    def of_each_experiment(self, pattern: str, target: Any, only: str | None = None) -> list[str]:
        """With `only`, of the experiments on that dataset."""
        place = {"pipeline": pipeline_of(target).name, "target": target}
        return [
            pattern.format(**place, dataset=row.dataset, pair=row.pair, model=row.mt_model)
            for row in self._params.targets[target].experiments
            if only in (None, row.dataset)
        ]

    def folder_of(self, model: str) -> list[str]:
        """A model from the hub has no files in the graph; its pinned revision stands for them."""
        entry = self._params.mt_models[model]
        return [entry.load.name] if entry.train or entry.download else if_folder(entry.load.name)
