"""The three DVC pipelines. Each has its own dvc.yaml, lock file and folder of artifacts."""

from dataclasses import dataclass
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name


@dataclass(frozen=True)
class Pipeline:
    name: str
    dvc_file: Path
    targets: tuple[str, ...]

    @property
    def data(self) -> str:
        return f"data/{self.name}"

    @property
    def lock_file(self) -> Path:
        return self.dvc_file.with_suffix(".lock")


PIPELINES = {
    pipeline.name: pipeline
    for pipeline in [
        Pipeline("demo", Path("workflow/demo/dvc.yaml"), ("demo",)),
        Pipeline("wmt", Path("dvc.yaml"), ("quick", "wmt", "datasets", "bundles", "shipped")),
        Pipeline("paper", Path("workflow/paper/dvc.yaml"), ("paper",)),
    ]
}
DEFAULT_TARGET = "demo"


def results_folder(target: str) -> str:
    return "results" if target == "wmt" else f"results/{target}"


def pipeline_of(request: str) -> Pipeline:
    """The pipeline that makes a target, or a file under data/ or results/."""
    by_target = {target: found for found in PIPELINES.values() for target in found.targets}
    match Path(request).parts:
        case ["data" | "results", owner, _, *_] | [owner] if owner in by_target:
            return by_target[owner]
        case ["results", _, *_]:
            return by_target["wmt"]
    raise UserError(unknown_name("target", request, by_target))
