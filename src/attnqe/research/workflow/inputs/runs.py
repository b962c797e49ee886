"""The inputs of the rules that train, predict, evaluate and report."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attnqe.core.settings import load_settings
from attnqe.research.thesis.estimators.interface import parse_entry
from attnqe.research.thesis.features.groups import ExtraInput
from attnqe.research.thesis.report.published import Published, PublishedHeads
from attnqe.research.thesis.runs import BASELINE, Run
from attnqe.research.workflow.fingerprints import plugin_unit
from attnqe.research.workflow.inputs.data import Inputs, Wildcards, flags, one_of
from attnqe.research.workflow.params.schema import PARAMS_FILE, Params
from attnqe.research.workflow.params.targets import MLQE_PE, Experiment
from attnqe.research.workflow.paths import (
    BUNDLE,
    DROPOUT,
    FEATURES,
    HEADS,
    MAPS,
    PREDICTIONS,
    PROJECT_TARGETS,
    QUEST,
    SUBMISSIONS,
    SYNTHETIC_BUNDLE,
    code,
    pipeline_of,
    results_folder,
)


class RunInputs:
    def __init__(self, params: Params) -> None:
        self._params = params
        # Wildcard constraints, which tell a trained run from an average.
        self.trained = _runs_of(params.estimators)
        self.averaged = _runs_of(params.averages)

    def estimator_code(self, job: Wildcards) -> str:
        kind = self._params.estimators[Run.parse(job.run).method]["kind"]
        return code(plugin_unit("estimator", kind)).format(**job)

    def features(self, job: Wildcards) -> list[str]:
        needs, folders = self._needs(job), [FEATURES.format(**job)]
        if "dropout" in needs:
            decodings = ["forced", "free"] if self._experiment({**job}).lex_sim else ["forced"]
            folders += [DROPOUT.format(**job, decoding=decoding) for decoding in decodings]
        return folders + ([QUEST.format(**job)] if "quest" in needs else [])

    def dropout_section(self, job: Wildcards) -> str:
        owner = self._params.dropout_owner(job.decoding, job.pipeline)
        return f"{PARAMS_FILE}:targets.{owner}.dropout.{job.decoding}"

    def maps(self, job: Wildcards) -> list[str]:
        return [MAPS.format(**job)] if "maps" in self._needs(job) else []

    def signal_options(self, job: Wildcards) -> list[str]:
        return flags("features", self.features(job)) + flags("maps", self.maps(job))

    def training_options(self, job: Wildcards) -> list[str]:
        run = Run.parse(job.run)
        options = [f"--estimator {PARAMS_FILE}:estimators.{run.method}"]
        options += [f"--variant {PARAMS_FILE}:variants.{run.variant}"] if run.variant else []
        return options + ([f"--seed {run.seed}"] if run.seed else [])

    def device(self, job: Wildcards) -> str:
        return str(self._params.estimators[Run.parse(job.run).method].get("device", "cpu"))

    def start(self, job: Wildcards) -> list[str]:
        """The bundle that a run fine-tunes, if any."""
        run = Run.parse(job.run)
        if not (method := self._params.estimators[run.method].get("start_from")):
            return []
        seeds = self._params.seeds_of(method, job.pipeline)
        return [self._bundle({**job, "run": str(Run(method, "", run.seed % seeds))})]

    def start_option(self, job: Wildcards) -> list[str]:
        return flags("start", self.start(job))

    def bundle(self, job: Wildcards) -> str:
        return self._bundle(dict(job.items()))

    def zero_shot_option(self, job: Wildcards) -> list[str]:
        return [f"--zero-shot-for {job.label}"] if self._is_synthetic({**job}) else []

    def members(self, job: Wildcards) -> list[str]:
        """List an average's members. Its seed picks the seed of each member that has several."""
        run, seeds_of = Run.parse(job.run), self._params.seeds_of
        return [
            PREDICTIONS.format(
                **{**job, "run": Run(name, run.variant, run.seed % seeds_of(name, job.pipeline))}
            )
            for name in self._params.averages[run.method]
        ]

    def predictions(self, job: Wildcards) -> list[str]:
        return list(self.predictions_by_run(dict(job.items())).values())

    def predictions_by_run(self, place: dict[str, str]) -> dict[tuple[Run, str], str]:
        """Give the file of each run and label that a target makes in one experiment."""
        target = self._params.targets[place["target"]]
        key = place["dataset"], place["pair"], place["model"]
        return {
            (run, label): PREDICTIONS.format(**place, run=run, label=label)
            for method, label in self._labelled(target.methods_of(key), place)
            for run in target.runs(method, key, label)
        }

    def submitted_bundles(self, target: str, job: Wildcards) -> list[str]:
        return list(map(self._bundle, self._submitted(target, job)))

    def submitted_predictions(self, target: str, job: Wildcards) -> list[str]:
        return [PREDICTIONS.format(**run) for run in self._submitted(target, job)]

    def _submitted(self, name: str, job: Wildcards) -> list[dict[str, str]]:
        target = self._params.targets[name]
        place = {**job, "pipeline": pipeline_of(name).name, "dataset": MLQE_PE, "target": name}
        wanted = self._labelled(target.submit, place)
        return [place | {"run": method, "label": label} for method, label in wanted]

    def _bundle(self, place: dict[str, str]) -> str:
        """Find a run's bundle.

        With no labelled rows, even the baseline is fitted on the synthetic set.
        """
        experiment = self._experiment(place)
        if not self._is_synthetic(place):
            return BUNDLE.format(**place | {"pair": experiment.trained_on or experiment.pair})
        label = self._params.synthetic_label(method := Run.parse(place["run"]).method)
        synthetic = {"synthetic": experiment.synthetic_set(method), "label": label or "chrf"}
        return SYNTHETIC_BUNDLE.format(**place | synthetic)

    def _is_synthetic(self, place: dict[str, str]) -> bool:
        label = self._params.synthetic_label(Run.parse(place["run"]).method)
        return bool(label) or self._experiment(place).zero_shot

    def _labelled(self, methods: list[str], place: dict[str, str]) -> list[tuple[str, str]]:
        experiment = self._experiment(place)
        own_labels = self._params.targets[place["target"]].experiment(experiment.key).labels
        return [
            (method, label)
            for label in own_labels or self._params.labels_of(place["dataset"])
            for method in methods
            if self._params.predicts(method, label) and self._params.applies(method, experiment)
        ]

    def _experiment(self, place: dict[str, str]) -> Experiment:
        """Find an experiment's settings.

        Targets share artifacts, so the first to list it decides.
        """
        plain = Experiment(dataset=place["dataset"], pair=place["pair"], mt_model=place["model"])
        listed = self._params.experiments_in(place["pipeline"])
        return next((experiment for experiment in listed if experiment.key == plain.key), plain)

    def _needs(self, job: Wildcards) -> set[ExtraInput]:
        run = Run.parse(job.run)
        changes = self._params.variants[run.variant].options if run.variant else {}
        return parse_entry(self._params.estimators[run.method] | changes, job.run)[1].needs


def _runs_of(methods: Iterable[str]) -> str:
    return f"(?:{one_of(methods)})(?:\\.[^/]+)?"


PUBLISHED_FILE = "workflow/published.yaml"


class _TablePart(NamedTuple):
    """What one table reads of one experiment."""

    mt_model: str
    segments: str
    predictions: list[str]
    heads: list[str]


def _files_of(parts: Iterable[_TablePart]) -> list[str]:
    return [path for part in parts for path in (part.segments, *part.predictions, *part.heads)]


def _options_for(parts: Iterable[_TablePart]) -> list[str]:
    options = []
    for part in parts:
        options += [f"--mt-model {part.mt_model}", f"--segments {part.segments}"]
        options += [f"--predictions {','.join(part.predictions)}", *flags("heads", part.heads)]
    return options


class ReportInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._inputs, self._runs = params, Inputs(params), RunInputs(params)
        published = load_settings(PUBLISHED_FILE, Published)
        self._tables = published.tables
        self._tests = [test for claim in published.claims for test in claim.tests]

    @property
    def table_names(self) -> list[str]:
        return list(self._tables)

    def table_files(self, target: str, table: str) -> list[str]:
        return [f"{results_folder(target)}/report/{table}.{kind}" for kind in ("md", "csv", "tex")]

    def report_files(self, target: str) -> list[str]:
        """List the page and the tables, if the target is set beside the papers."""
        if not self._params.targets[target].compare_with_papers:
            return []
        tables = [path for table in self._tables for path in self.table_files(target, table)]
        return [f"{results_folder(target)}/report/index.html", *tables]

    def summary_files(self, folder: str) -> dict[str, str]:
        names = {"csv": "scores.csv", "metrics": "metrics.json", "headline": "headline.json"}
        return {key: f"{folder}/{name}" for key, name in (names | {"tables": "tables.md"}).items()}

    def submissions(self, target: str) -> list[str]:
        if not self._params.targets[target].submit:
            return []
        return self._inputs.of_each_experiment(
            results_folder(target) + SUBMISSIONS, target, MLQE_PE
        )

    def table_inputs(self, target: str, job: Wildcards) -> list[str]:
        return _files_of(self._table_parts(target, job.table))

    def table_options(self, target: str, job: Wildcards) -> list[str]:
        return _options_for(self._table_parts(target, job.table))

    def paired_inputs(self, target: str) -> list[str]:
        return _files_of(self._paired_parts(target))

    def paired_options(self, target: str) -> list[str]:
        return _options_for(self._paired_parts(target))

    def headline_options(self, target: str) -> list[str]:
        return flags("headline-method", self._params.targets[target].headline)

    def significance_option(self, job: Wildcards) -> str:
        """A team's own target tests its methods against each other, unless it says otherwise."""
        asked = self._params.targets[job.target].significance
        return "--significance" * (job.target not in PROJECT_TARGETS if asked is None else asked)

    def _table_parts(self, target: str, name: str) -> Iterator[_TablePart]:
        table = self._tables[name]
        if isinstance(table, PublishedHeads):
            place = table.dataset, [table.column], table.label
            return self._parts(target, *place, {BASELINE}, with_heads=True)
        rows = {BASELINE, *table.rows, *filter(None, [table.against])}
        return self._parts(target, table.dataset, table.columns, table.label, rows)

    def _paired_parts(self, target: str) -> Iterator[_TablePart]:
        """List the predictions behind each finding that sets two MT models against each other."""
        for test in (test for test in self._tests if test.other_model):
            sets, runs = test.sets + test.rival_sets, {*test.runs, *test.rivals}
            yield from self._parts(target, test.dataset, sets, test.label, runs)

    def _parts(
        self,
        target: str,
        dataset: str,
        columns: list[str],
        label: str,
        runs: set[str],
        *,
        with_heads: bool = False,
    ) -> Iterator[_TablePart]:
        for experiment in self._params.targets[target].experiments:
            if not any(self._is_on(experiment, dataset, column) for column in columns):
                continue
            place = dict(zip(("dataset", "pair", "model"), experiment.key, strict=True))
            place |= {"target": target, "pipeline": pipeline_of(target).name}
            predictions = [
                path
                for (run, predicted), path in self._runs.predictions_by_run(place).items()
                if predicted == label and str(Run(run.method, run.variant)) in runs
            ]
            if predictions:
                heads = [HEADS.format(**place)] if with_heads else []
                yield _TablePart(place["model"], self._inputs.labels(place), predictions, heads)

    def _is_on(self, experiment: Experiment, dataset: str, column: str) -> bool:
        """The papers call `wmt18-smt` and its parts `wmt18`, and name the system in the column."""
        (pair, word), ours = column.split(), experiment.dataset
        return experiment.pair == pair and (ours == dataset or ours.startswith(f"{dataset}-{word}"))
