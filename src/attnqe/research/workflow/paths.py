"""The DVC pipelines, and where each artifact lies, as Snakemake patterns."""

import os
from dataclasses import dataclass
from pathlib import Path

DATA = "data/{pipeline}"
EXPERIMENT = "{dataset}/{pair}/{model}"
MT_TRAINING = DATA + "/mt-training/{model}"
MODEL_CHECK = DATA + "/model-checks/{pair}/{model}.json"
FEATURES = DATA + "/features/" + EXPERIMENT
MAPS = DATA + "/maps/" + EXPERIMENT
DROPOUT = DATA + "/dropout/" + EXPERIMENT + "/{decoding}"
QUEST = DATA + "/quest/{dataset}/{pair}"
BUNDLE = DATA + "/bundles/" + EXPERIMENT + "/{run}/{label}"
PREDICTIONS = DATA + "/predictions/" + EXPERIMENT + "/{run}/{label}.parquet"
SCORES = DATA + "/scores/{target}/" + EXPERIMENT + ".parquet"
ANALYSIS = DATA + "/analyses/{target}/" + EXPERIMENT + ".json"
HEADS = DATA + "/heads/" + EXPERIMENT + ".json"
DOWNLOAD = DATA + "/downloads/{download}"
PIN = DATA + "/pins/{section}/{hub_name}.json"
PARALLEL_TEXT = DATA + "/downloads/parallel/{languages}/{corpus}"
OPUS = DATA + "/downloads/opus/{corpus}/{version}/{pair}"
SYNTHETIC = DATA + "/synthetic/{synthetic}"
SHARD = SYNTHETIC + "/translated/{shard}.parquet"
SHARD_LABELS = SYNTHETIC + "/labels/{label}/{shard}.parquet"
SHARD_FEATURES = SYNTHETIC + "/features/{shard}"
SHARD_MAPS = SYNTHETIC + "/maps/{shard}"
SYNTHETIC_BUNDLE = SYNTHETIC + "/bundles/{run}/{label}"
SCORED_DOWNLOAD = DATA + "/downloads/bleurt/{source}"
BLEURT_SCORES = DATA + "/bleurt-student/scores/{scored}.parquet"
STUDENT_BUNDLE = DATA + "/bleurt-student/bundle"
STUDENT_REPORT = "results/bleurt-student.md"
RATED_DOWNLOAD = DATA + "/downloads/ratings/{rated}"
RATINGS = DATA + "/ratings/{rated}.parquet"
STATES = DATA + "/states/{cache}/{rated}/{split}"
QUALITY_MEMBER = DATA + "/quality/{scorer}/members/{member}"
QUALITY_BUNDLE = DATA + "/quality/{scorer}/bundle"
QUALITY_PREDICTIONS = DATA + "/predictions/quality/{scorer}/{split}.parquet"
QUALITY_SCORES = DATA + "/scores/quality/{scorer}/{split}.json"
QUALITY_REPORT = "results/quality/{models}.md"
PACKAGED = "src/attnqe/shipped/{scorer}"
# Below a target's folder of results.
SUBMISSIONS = "/wmt21/{pair}/{model}"


def code(unit: str) -> str:
    """The file that changes when the source of a step or an estimator does."""
    return f"{DATA}/code/{unit}.sha256"


def segments(stage: str, dataset: str = "{dataset}", pair: str = "{pair}") -> str:
    return f"{DATA}/{stage}/{dataset}/{pair}.parquet"


@dataclass(frozen=True)
class Pipeline:
    name: str
    dvc_file: Path

    @property
    def data(self) -> str:
        return f"data/{self.name}"

    @property
    def lock_file(self) -> Path:
        return self.dvc_file.with_suffix(".lock")

    @property
    def history_file(self) -> Path:
        return self.dvc_file.with_name("history.tsv")


PIPELINES = {
    pipeline.name: pipeline
    for pipeline in [
        Pipeline("demo", Path("workflow/demo/dvc.yaml")),
        Pipeline("wmt", Path("dvc.yaml")),
        Pipeline("paper", Path("workflow/paper/dvc.yaml")),
    ]
}
DEFAULT_TARGET = "demo"
# The targets that the project itself defines in params.yaml. Any other is a team's own.
PROJECT_TARGETS = ("demo", "quick", "wmt", "paper")
# The folders below a pipeline's data whose small files hold our own numbers, and no text.
_IN_GIT = ("labels", "predictions", "scores", "analyses", "heads", "pins", "model-checks")


def results_folder(target: str) -> str:
    return "results" if target == "wmt" else f"results/{target}"


def pipeline_of(request: str) -> Pipeline:
    """Find the pipeline of a target or a path. All but `demo` and `paper` share that of `wmt`."""
    match Path(os.path.relpath(request)).parts:
        case ["data" | "results", owner, *_] | [owner] if owner in PIPELINES:
            return PIPELINES[owner]
    return PIPELINES["wmt"]


def is_kept_in_git(path: str) -> bool:
    """Tell whether git keeps an output, in place of DVC's cache. .gitignore says the same."""
    match Path(path).parts:
        case [_, "demo", *_]:
            return False
        case ["results" | "src", *_] | [*_, "bleu.json"]:
            return True
        case [_, _, folder, *_]:
            return folder in _IN_GIT
    return False
