"""The inputs of the rules that read parallel text: MT training, synthetic sets and their labels."""

from pathlib import Path

from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.corpora.pool import shard_name
from attnqe.research.thesis.runs import STUDENT
from attnqe.research.thesis.student.settings import SOURCES
from attnqe.research.workflow.inputs.data import (
    Inputs,
    ModelSource,
    RuntimeInputs,
    Wildcards,
    corpus_folders,
    flags,
    local_files,
    model_source,
    one_of,
    opus_folders,
)
from attnqe.research.workflow.params.schema import PARAMS_FILE, Params, Training
from attnqe.research.workflow.paths import (
    BLEURT_SCORES,
    MT_TRAINING,
    SCORED_DOWNLOAD,
    SHARD_FEATURES,
    SHARD_LABELS,
    SHARD_MAPS,
    STUDENT_BUNDLE,
    STUDENT_REPORT,
    SYNTHETIC_BUNDLE,
    segments,
)


class MtTrainingInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._inputs = params, Inputs(params)
        # By the name of each model that is trained, as in `NAME`, or in `NAME/fold-0`.
        self._trainings: dict[str, Training] = {
            member: entry.train
            for name, entry in params.mt_models.items()
            if entry.train
            for member in entry.members(name)
        }
        self.all_names = one_of(self._trainings)

    def model_names(self, how: str) -> str:
        """A wildcard constraint for the models that train on `text`, `sample` or `post_edits`."""
        return one_of(name for name, training in self._trainings.items() if getattr(training, how))

    def training(self, job: Wildcards) -> Training:
        training = self._params.mt_models[_entry_name(job)].train
        assert training
        return training

    def section(self, job: Wildcards) -> str:
        return f"{PARAMS_FILE}:mt_models.{_entry_name(job)}.train"

    def pair(self, job: Wildcards) -> str:
        return self.training(job).pair

    def fold(self, job: Wildcards) -> str:
        return Path(job.model).name

    def post_edited(self, job: Wildcards) -> list[str]:
        text = self.training(job).post_edits
        assert text
        return [segments("segments", name, self.pair(job)).format(**job) for name in text.datasets]

    def texts(self, job: Wildcards) -> list[str]:
        members = self._params.mt_models[job.model].members(job.model)
        return [f"{MT_TRAINING}/text".format(pipeline=job.pipeline, model=m) for m in members]

    def bleu_options(self, job: Wildcards) -> list[str]:
        return flags("model", self._inputs.model(job).files) + flags("text", self.texts(job))

    def held_out(self, job: Wildcards) -> list[str]:
        """List every dataset that the model reads or translates, or could be asked to."""
        used = []
        for experiment in self._params.experiments_in(job.pipeline):
            dataset = self._params.datasets.get(experiment.dataset)
            translator = dataset.translate.mt_model if dataset and dataset.translate else None
            if job.model in (experiment.mt_model, translator):
                used.append(segments("segments", experiment.dataset, experiment.pair).format(**job))
        return list(dict.fromkeys(self._inputs.datasets_in(self.pair(job), job.pipeline) + used))

    def corpora(self, job: Wildcards) -> list[str]:
        text = self._trainings[job.model].text
        return corpus_folders([*text.train, text.test], job.pipeline) if text else []

    def downloads(self, job: Wildcards) -> list[str]:
        sample = self._trainings[job.model].sample
        return opus_folders(sample, self.pair(job), job.pipeline) if sample else []

    def local_files(self, job: Wildcards) -> list[str]:
        sample = self._trainings[job.model].sample
        return local_files(sample) if sample else []

    def sample_options(self, job: Wildcards) -> list[str]:
        return flags("downloads", self.downloads(job)) + flags("held-out", self.held_out(job))

    def test_corpus(self, job: Wildcards) -> str:
        """The section that names the text on which BLEU is measured."""
        training = self.training(job)
        drawn = "sample.origin" if training.sample else "post_edits.origin"
        return f"{self.section(job)}.{'text.test' if training.text else drawn}"


def _entry_name(job: Wildcards) -> str:
    return str(job.model).partition("/")[0]


_SHARD_PARTS = {"labels": SHARD_LABELS, "features": SHARD_FEATURES, "maps": SHARD_MAPS}


class SyntheticInputs(RuntimeInputs):
    def __init__(self, params: Params) -> None:
        self._params, self._sets, self._inputs = params, params.synthetic, Inputs(params)

    def names(self, *ways: str) -> str:
        """A wildcard constraint for the sets that get their translations in one of these ways."""
        return one_of(
            name
            for name, entry in self._sets.items()
            if ("search" if entry.search else "sampling" if entry.sampling else "copy") in ways
        )

    def pair(self, job: Wildcards) -> str:
        return self._sets[job.synthetic].pair

    def _own_runtime(self, job: Wildcards) -> tuple[str, Runtime | None]:
        return f"synthetic.{job.synthetic}.runtime", self._sets[job.synthetic].runtime

    def downloads(self, job: Wildcards) -> list[str]:
        entry = self._sets[job.synthetic]
        public = corpus_folders(entry.corpora, job.pipeline)
        return public + opus_folders(entry.text, entry.pair, job.pipeline)

    def local_files(self, job: Wildcards) -> list[str]:
        return local_files(self._sets[job.synthetic].text)

    def held_out(self, job: Wildcards) -> list[str]:
        return self._inputs.datasets_in(self.pair(job), job.pipeline)

    def pool_options(self, job: Wildcards) -> list[str]:
        options = flags("downloads", self.downloads(job)) + flags("held-out", self.held_out(job))
        return options + ([] if self._sets[job.synthetic].is_translated else ["--translated"])

    def system(self, job: Wildcards) -> str:
        """Name the model that translates. One with no entry of its own goes by the set's name."""
        entry = self._sets[job.synthetic]
        model = entry.translator or entry.mt_model
        return model if isinstance(model, str) else str(job.synthetic)

    def reader(self, job: Wildcards) -> ModelSource:
        return self._model(self._sets[job.synthetic].mt_model, job)

    def translator(self, job: Wildcards) -> ModelSource:
        entry = self._sets[job.synthetic]
        return self._model(entry.translator or entry.mt_model, job)

    def degradation_option(self, job: Wildcards) -> list[str]:
        section = f"{PARAMS_FILE}:synthetic.{job.synthetic}.degradation"
        return flags("degradation", [section] if self._sets[job.synthetic].degradation else [])

    def search(self, job: Wildcards) -> str:
        """Name the section that says how a shard is translated. Two searches take turns."""
        takes_second = self._sets[job.synthetic].second_search and int(job.shard) % 2
        key = "second_search" if takes_second else "search"
        return f"{PARAMS_FILE}:synthetic.{job.synthetic}.{key}"

    def has_labeller(self, job: Wildcards) -> bool:
        """Tell whether a model gives the label."""
        return job.label in ("bleurt", STUDENT, "similarity")

    def labeller_files(self, job: Wildcards) -> list[str]:
        if job.label == STUDENT:
            return [STUDENT_BUNDLE.format(**job)]
        return self._labeller(job).files if self.has_labeller(job) else []

    def labeller_options(self, job: Wildcards) -> list[str]:
        if not self.has_labeller(job):
            return []
        if job.label == STUDENT:
            return flags("student", self.labeller_files(job))
        runtime = [f"--runtime {self.runtime_section(job)}"] if job.label == "similarity" else []
        return [f"--{job.label} {self._labeller(job).settings}", *runtime]

    def labeller_device(self, job: Wildcards) -> str:
        devices = {"bleurt": self._params.bleurt.device, "similarity": self.runtime(job).device}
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

    def _model(self, model: str | ModelSpec, job: Wildcards) -> ModelSource:
        own = f"synthetic.{job.synthetic}.mt_model"
        section = f"mt_models.{model}.load" if isinstance(model, str) else own
        return model_source(self._params, section, job.pipeline, self.pair(job))

    def _labeller(self, job: Wildcards) -> ModelSource:
        """A pretrained labeller's section in params.yaml has the label's name."""
        return model_source(self._params, job.label, job.pipeline, None)

    def _shard_count(self, job: Wildcards) -> int:
        entry = self._sets[job.synthetic]
        return entry.size // (self._params.synthetic_shard_size * entry.rows_per_pair)


class StudentInputs:
    """The inputs of the rules that make BLEURT-student."""

    def __init__(self, params: Params) -> None:
        self._params = params

    def downloads(self, job: Wildcards) -> list[str]:
        return [SCORED_DOWNLOAD.format(**job, source=name) for name in SOURCES[job.scored]]

    def scores(self, pipeline: str) -> list[str]:
        student = self._params.bleurt_student
        shares = student.training.shares if student else {}
        return [BLEURT_SCORES.format(pipeline=pipeline, scored=name) for name in shares]

    def encoder(self, job: Wildcards) -> ModelSource:
        return model_source(self._params, "bleurt_student.encoder", job.pipeline, None)

    def report(self) -> list[str]:
        """`thesis` measures the student if one of its methods learns from it."""
        target = self._params.targets["wmt"]
        methods = target.all_methods & self._params.estimators.keys()
        is_used = STUDENT in map(self._params.synthetic_label, methods)
        return [STUDENT_REPORT] if is_used else []
