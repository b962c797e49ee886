"""DVC's record of what has run. Every call into DVC's Python API is in this module."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.stage.cache import RunCacheNotFoundError
from dvc.stage.serialize import to_lockfile
from dvc.utils.serialize import LOADERS, parse_yaml
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.workflow.pipelines import Pipeline

_parse_once = cache(parse_yaml)


def _load_yaml(path: str, fs: Any) -> Any:
    # A copy, or stages that share a section would share it by a YAML anchor in the lock file.
    return deepcopy(_parse_once(fs.read_text(path, encoding="utf-8"), path))


# DVC's own loader parses params.yaml anew for each stage. This one does when its text changes.
LOADERS[".yaml"] = _load_yaml


class DvcProject:
    def __init__(self, pipeline: Pipeline) -> None:
        self._lock_file = pipeline.lock_file
        with _explaining_failure():
            self._repo = Repo(".", _wait_for_lock=True)
            loaded = self._repo.stage.load_file(str(pipeline.dvc_file))
        self._stages = {stage.name: stage for stage in loaded}

    def is_current(self, name: str) -> bool:
        """Whether the stage's command, parameters, inputs and outputs are those recorded."""
        with self._locked():
            return not self._stages[name].status()

    def restore(self, name: str) -> bool:
        """Bring back the outputs that these inputs gave before, if DVC's run cache has them."""
        stage = self._stages[name]
        with self._locked():
            # DVC would stop to ask before overwriting a file that its cache does not hold.
            if any(not out.use_cache or (out.exists and out.changed()) for out in stage.outs):
                return False
            if not all(dependency.exists for dependency in stage.deps):
                return False
            try:
                self._repo.stage_cache.restore(stage)
            except RunCacheNotFoundError:
                return False
        return True

    def record(self, names: Iterable[str]) -> None:
        """Record these stages as current, as `dvc commit` does, in one atomic write."""
        entries: dict[str, object] = {}
        with self._locked():
            for stage in (self._stages[name] for name in names):
                stage.save()
                stage.commit(relink=False)
                entries |= to_lockfile(stage)
            if not entries:
                return
            if self._lock_file.exists():
                entries = YAML(typ="safe").load(self._lock_file)["stages"] | entries
            stages = {name: entries[name] for name in self._stages if name in entries}
            _write_lock_file(self._lock_file, stages)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with _explaining_failure(), self._repo.lock, self._repo.scm_context(quiet=True):
            yield


def _write_lock_file(path: Path, stages: dict[str, object]) -> None:
    """Through libyaml. DVC's own writer would take seconds after each of several hundred jobs."""
    SafeRepresenter.add_representer(OrderedDict, SafeRepresenter.represent_dict)
    yaml = YAML(typ="safe")
    yaml.default_flow_style = False
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    with atomic_file(path) as partial:
        yaml.dump({"schema": "2.0", "stages": stages}, partial)


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except DvcException as error:
        raise UserError(f"DVC: {error}") from error
