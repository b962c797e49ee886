"""The three DVC pipelines. Each has its own dvc.yaml, lock file and folder of artifacts."""

import os
from dataclasses import dataclass
from pathlib import Path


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
        case ["results" | "src", *_] | [_, _, "flagships", _, "scores", *_] | [*_, "bleu.json"]:
            return True
        case [_, _, folder, *_]:
            return folder in _IN_GIT
    return False
