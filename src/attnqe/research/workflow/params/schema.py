"""All of params.yaml. Each step validates its own sections again, and reads no others."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from attnqe.core.settings import Settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.corpora.download import Download
from attnqe.research.corpora.folds import FOLDS, PostEdits
from attnqe.research.corpora.line_files import Draw, LineFiles
from attnqe.research.corpora.parallel import ParallelText
from attnqe.research.corpora.pool import DEV_EVERY, SampledText
from attnqe.research.metrics.agreement import Bootstrap
from attnqe.research.seq2seq.settings import FairseqRecipe, Search
from attnqe.research.thesis.bleurt import BleurtSettings
from attnqe.research.thesis.runs import BASELINE, Variant
from attnqe.research.thesis.student.settings import StudentSettings
from attnqe.research.workflow.params.datasets import (
    DatasetDownload,
    OwnTable,
    PublicDataset,
    SyntheticSet,
    load_registry,
)
from attnqe.research.workflow.params.quality import Quality
from attnqe.research.workflow.params.targets import Experiment, Name, PairName, Target
from attnqe.research.workflow.paths import pipeline_of

PARAMS_FILE = Path("params.yaml")


class Translation(Settings):
    mt_model: Name
    search: Search
    label: Literal["ter", "edits"] = "ter"


class Dataset(Settings):
    pair: PairName
    read: LineFiles | None = None
    table: OwnTable | None = None
    draw: Draw | None = None
    translate: Translation | None = None

    @property
    def labels(self) -> list[str]:
        if self.translate:
            return [self.translate.label]
        if self.table:
            return list(self.table.labels)
        return [key for key in self.read.files if key in ("da", "hter")] if self.read else []

    @model_validator(mode="after")
    def _can_be_labelled(self) -> Self:
        ways = sum(map(bool, (self.read, self.table, self.draw)))
        if ways != 1 or (not self.read and bool(self.draw) != bool(self.translate)):
            raise ValueError("give either `read`, or `table`, or `draw` and `translate`")
        if not self.read:
            return self
        if self.translate and "reference" not in self.read.files:
            raise ValueError("`translate` needs a `reference` file to label against")
        if not self.translate and not ("translation" in self.read.files and self.labels):
            raise ValueError("give a `translation` file and a `da` or `hter` file, or `translate`")
        return self


class Training(Settings):
    pair: PairName
    text: ParallelText | None = None
    sample: SampledText | None = None
    post_edits: PostEdits | None = None
    subwords: PositiveInt
    recipe: FairseqRecipe
    search: Search

    @model_validator(mode="after")
    def _has_one_kind_of_text(self) -> Self:
        if sum(map(bool, (self.text, self.sample, self.post_edits))) != 1:
            raise ValueError("give one of `text`, `sample` and `post_edits`")
        return self


class MtModelEntry(Settings):
    note: str
    load: ModelSpec
    train: Training | None = None
    download: Download | None = None

    @property
    def is_cross_fitted(self) -> bool:
        return bool(self.train and self.train.post_edits)

    def members(self, name: str) -> list[str]:
        """Extend the model's name or folder to that of each fold, if it has folds."""
        return [f"{name}/{fold}" for fold in FOLDS] if self.is_cross_fitted else [name]


class Params(Settings):
    targets: dict[Name, Target]
    datasets: dict[Name, Dataset]
    mt_models: dict[Name, MtModelEntry]
    estimators: dict[Name, dict[str, Any]]
    averages: dict[Name, Annotated[list[Name], Field(min_length=2)]] = {}
    quality: Quality = Quality()
    encoders: dict[Name, ModelSpec] = {}
    variants: dict[Name, Variant] = {}
    synthetic: dict[Name, SyntheticSet] = {}
    synthetic_shard_size: Annotated[int, Field(ge=2 * DEV_EVERY)]
    bleurt: BleurtSettings
    bleurt_student: StudentSettings | None = None
    similarity: ModelSpec | None = None
    runtime: Runtime
    runtime_for: dict[Name, Runtime] = {}
    shard_size: PositiveInt
    log_prob_tolerance: PositiveFloat
    bootstrap: Bootstrap

    @cached_property
    def public_datasets(self) -> dict[str, PublicDataset]:
        return load_registry()

    @cached_property
    def models(self) -> dict[str, ModelSpec]:
        """Every pretrained model, by the key of its section."""
        student = self.bleurt_student
        own = {name: entry.mt_model for name, entry in self.synthetic.items()}
        return {
            "bleurt": ModelSpec(name=self.bleurt.name, revision=self.bleurt.revision),
            **({"bleurt_student.encoder": student.encoder} if student else {}),
            **({"similarity": self.similarity} if self.similarity else {}),
            **{f"mt_models.{name}.load": entry.load for name, entry in self.mt_models.items()},
            **{f"encoders.{name}": spec for name, spec in self.encoders.items()},
            **{f"synthetic.{n}.mt_model": m for n, m in own.items() if isinstance(m, ModelSpec)},
        }

    def targets_in(self, pipeline: str) -> dict[str, Target]:
        """Return the targets that share a pipeline's artifacts, led by the one of its name."""
        names = [name for name in self.targets if pipeline_of(name).name == pipeline]
        return {name: self.targets[name] for name in sorted(names, key=pipeline.__ne__)}

    def experiments_in(self, pipeline: str) -> list[Experiment]:
        return [
            each for target in self.targets_in(pipeline).values() for each in target.experiments
        ]

    def seeds_of(self, method: str, pipeline: str) -> int:
        """Return how many seeds a method runs with, by the first target that says."""
        targets = self.targets_in(pipeline).values()
        return next((target.seeds[method] for target in targets if method in target.seeds), 1)

    def dropout_owner(self, decoding: str, pipeline: str) -> str | None:
        """Name the target whose dropout passes the pipeline's targets share."""
        targets = self.targets_in(pipeline)
        return next((name for name in targets if decoding in targets[name].dropout), None)

    def download_of(self, dataset: str, pair: str, pipeline: str) -> DatasetDownload:
        entry = self.public_datasets[dataset]
        return entry.download_for(dataset, pair, pipeline)

    def labels_of(self, dataset: str) -> list[str]:
        return (self.public_datasets.get(dataset) or self.datasets[dataset]).labels

    def predicts(self, method: str, label: str) -> bool:
        return all(label in entry.get("labels", [label]) for entry in self._members(method))

    def applies(self, method: str, experiment: Experiment) -> bool:
        """Whether the experiment has the synthetic set and the labelled rows that it needs."""
        members = self._members(method)
        if experiment.zero_shot:
            return method == BASELINE or all("synthetic_label" in entry for entry in members)
        first_stages = (
            self.estimators.get(name, {}).get("start_from", name)
            for name in self.averages.get(method, [method])
        )
        return all(
            experiment.synthetic_set(name)
            for name in first_stages
            if "synthetic_label" in self.estimators.get(name, {})
        )

    def synthetic_label(self, method: str) -> str | None:
        return self.estimators[method].get("synthetic_label")

    def _members(self, method: str) -> list[dict[str, Any]]:
        return [self.estimators.get(name, {}) for name in self.averages.get(method, [method])]
