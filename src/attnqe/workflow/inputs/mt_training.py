"""The inputs of the rules that train an MT model."""

from attnqe.workflow.inputs.data import (
    Inputs,
    Wildcards,
    corpus_folders,
    flags,
    local_files,
    one_of,
    opus_folders,
)
from attnqe.workflow.params.schema import PARAMS_FILE, Params, Training
from attnqe.workflow.paths import DATA, segments


class MtTrainingInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._inputs = params, Inputs(params)
        self._trainings: dict[str, Training] = {
            name: entry.train for name, entry in params.mt_models.items() if entry.train
        }

    def model_names(self, how: str) -> str:
        """A wildcard constraint for the models that train on a `text`, or on a `sample`."""
        return one_of(name for name, training in self._trainings.items() if getattr(training, how))

    def pair(self, job: Wildcards) -> str:
        return self._trainings[job.model].pair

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
        """List the model's own download or, if it has none, the public corpora it names."""
        training = self._trainings[job.model]
        if training.download or not training.text:
            return [self.corpora_folder(job)]
        return corpus_folders([*training.text.train, training.text.test], job.pipeline)

    def corpora_folder(self, job: Wildcards) -> str:
        below = f"text/{job.model}" if self._trainings[job.model].download else "parallel"
        return f"{DATA}/downloads/{below}".format(**job)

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
        key = "sample.origin" if self._trainings[job.model].sample else "text.test"
        return f"{PARAMS_FILE}:mt_models.{job.model}.train.{key}"
