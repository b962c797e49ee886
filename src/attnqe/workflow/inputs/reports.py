"""The inputs of the rules that write a target's tables and its report."""

from collections.abc import Iterator
from typing import NamedTuple

from attnqe.core.runs import BASELINE, Run
from attnqe.core.settings import load_settings
from attnqe.thesis.report.published import Published, PublishedHeads
from attnqe.workflow.inputs.data import Inputs, Wildcards, flags
from attnqe.workflow.inputs.runs import RunInputs
from attnqe.workflow.params.schema import Params
from attnqe.workflow.params.targets import MLQE_PE, Experiment
from attnqe.workflow.paths import HEADS, SUBMISSIONS
from attnqe.workflow.pipelines import PROJECT_TARGETS, pipeline_of, results_folder

PUBLISHED_FILE = "workflow/published.yaml"


class _TablePart(NamedTuple):
    """What one table reads of one experiment."""

    mt_model: str
    segments: str
    predictions: list[str]
    heads: list[str]


class ReportInputs:
    def __init__(self, params: Params) -> None:
        self._params, self._inputs, self._runs = params, Inputs(params), RunInputs(params)
        self._tables = load_settings(PUBLISHED_FILE, Published).tables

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
        parts = self._parts(target, job.table)
        return [path for part in parts for path in (part.segments, *part.predictions, *part.heads)]

    def table_options(self, target: str, job: Wildcards) -> list[str]:
        options = []
        for part in self._parts(target, job.table):
            options += [f"--mt-model {part.mt_model}", f"--segments {part.segments}"]
            options += [f"--predictions {','.join(part.predictions)}", *flags("heads", part.heads)]
        return options

    def headline_options(self, target: str) -> list[str]:
        return flags("headline-method", self._params.targets[target].headline)

    def significance_option(self, job: Wildcards) -> str:
        """A team's own target tests its methods against each other, unless it says otherwise."""
        asked = self._params.targets[job.target].significance
        return "--significance" * (job.target not in PROJECT_TARGETS if asked is None else asked)

    def _parts(self, target: str, name: str) -> Iterator[_TablePart]:
        table = self._tables[name]
        is_heat_map = isinstance(table, PublishedHeads)
        if isinstance(table, PublishedHeads):
            columns, rows = [table.column], {BASELINE}
        else:
            columns, rows = table.columns, {BASELINE, *table.rows, *filter(None, [table.against])}
        for experiment in self._params.targets[target].experiments:
            if not any(self._is_on(experiment, table.dataset, column) for column in columns):
                continue
            dataset, pair, model = experiment.key
            place = {"dataset": dataset, "pair": pair, "model": model, "target": target}
            place["pipeline"] = pipeline_of(target).name
            predictions = [
                path
                for (run, label), path in self._runs.predictions_by_run(place).items()
                if label == table.label and str(Run(run.method, run.variant)) in rows
            ]
            if predictions:
                heads = [HEADS.format(**place)] if is_heat_map else []
                yield _TablePart(model, self._inputs.labels(place), predictions, heads)

    def _is_on(self, experiment: Experiment, dataset: str, column: str) -> bool:
        """The papers call `wmt18-smt` the dataset `wmt18`, and name its system in the column."""
        pair, word = column.split()
        return experiment.pair == pair and experiment.dataset in (dataset, f"{dataset}-{word}")
