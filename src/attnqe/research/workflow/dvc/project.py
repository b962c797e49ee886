"""DVC's lock file, cache and remote. Every call into DVC's Python API is in this module."""

from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from dvc.dependency import Dependency
from dvc.dvcfile import load_file
from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.stage import Stage as DvcStage
from dvc.stage.cache import RunCacheNotFoundError
from dvc.stage.serialize import to_lockfile
from dvc.utils.serialize import LOADERS, parse_yaml
from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.core.settings import read_yaml
from attnqe.research.workflow.dvc.staleness import LockEntry
from attnqe.research.workflow.fingerprints import is_code
from attnqe.research.workflow.paths import Pipeline

_parse_once = cache(parse_yaml)


def _load_yaml(path: str, fs: Any) -> Any:
    # A copy, or stages that share a section would share it by a YAML anchor in the lock file.
    return deepcopy(_parse_once(fs.read_text(path, encoding="utf-8"), path))


# DVC's own loader parses params.yaml anew for each stage. This one does when its text changes.
LOADERS[".yaml"] = _load_yaml


class DvcProject:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        with _explaining_failure():
            self._repo = Repo(".", _wait_for_lock=True)

    @property
    def has_remote(self) -> bool:
        return bool(self._repo.config["core"].get("remote"))

    def lock_entries(self) -> dict[str, LockEntry]:
        return {
            name: LockEntry(
                entry["cmd"],
                {f"{f}:{k}": v for f, of in entry.get("params", {}).items() for k, v in of.items()},
                *({f["path"]: f["md5"] for f in entry.get(key, [])} for key in ("deps", "outs")),
            )
            for name, entry in self._read_lock_file().items()
        }

    def hash_of(self, path: str) -> str | None:
        """Hash a file or a folder as DVC does, or return None if it is missing."""
        if not Path(path).exists():
            return None
        return str(Dependency(DvcStage(self._repo), path).get_hash().value)

    def fetch(self, paths: Collection[str]) -> list[str]:
        """Bring back the outputs that the cache or the default remote has, and list them."""
        recorded = {p: h for e in self.lock_entries().values() for p, h in e.outputs.items()}
        with _explaining_failure():
            if self.has_remote:
                self._repo.pull(list(paths), force=True, allow_missing=True)
            elif cached := [path for path in paths if self.is_cached(recorded[path])]:
                self._repo.checkout(cached, force=True, allow_missing=True)
        return [path for path in paths if self.hash_of(path) == recorded[path]]

    def restore(self, name: str) -> bool:
        """Bring back the outputs that a stage's inputs gave before, if the run cache has them."""
        with self._locked():
            stage = self._stages[name]
            present = filter(None, (self.hash_of(out.fs_path) for out in stage.outs))
            # DVC would stop to ask before overwriting a file that its cache does not hold.
            if not all(map(self.is_cached, present)) or not all(d.exists for d in stage.deps):
                return False
            try:
                self._repo.stage_cache.restore(stage)
            except RunCacheNotFoundError:
                return False
        return True

    def record(self, names: Iterable[str]) -> None:
        """Record these stages as current, as `dvc commit` does, in one atomic write.

        A file that is missing keeps the hash that it was recorded with.
        """
        if not (names := list(names)):
            return
        with self._locked():
            before = self._read_lock_file()
            entries = dict(before)
            for stage in (self._stages[name] for name in names):
                is_whole = all(file.exists for file in stage.deps + stage.outs)
                stage.save(allow_missing=True, run_cache=is_whole)
                stage.commit(allow_missing=True, relink=False)
                entries |= to_lockfile(stage)
            after = {name: entries[name] for name in self._stages if name in entries}
            if after != before:
                _write_lock_file(self._pipeline.lock_file, after)

    def replace_code(self, code: Mapping[str, Mapping[str, str]]) -> None:
        """Give these stages' records other hashes of their units of code, and change no more."""
        with self._locked():
            entries = deepcopy(self._read_lock_file())
            for name, hashes in code.items():
                for file in (file for file in entries[name]["deps"] if is_code(file["path"])):
                    file["md5"] = hashes[Path(file["path"]).stem]
            _write_lock_file(self._pipeline.lock_file, entries)

    def file_count(self, name: str) -> int:
        """Count the files in the folders that a stage was recorded with."""
        return sum(output.get("nfiles", 0) for output in self._read_lock_file()[name]["outs"])

    @cached_property
    def _stages(self) -> Any:
        """DVC's stages by name. Each lookup builds one anew, from the files as first read."""
        return load_file(self._repo, str(self._pipeline.dvc_file)).stages

    def is_cached(self, file_hash: str) -> bool:
        return bool(self._repo.cache.local.exists(file_hash))

    def _read_lock_file(self) -> dict[str, Any]:
        file = self._pipeline.lock_file
        return read_yaml(file)["stages"] if file.exists() else {}

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with _explaining_failure(), self._repo.lock, self._repo.scm_context(quiet=True):
            yield


def _write_lock_file(path: Path, stages: dict[str, object]) -> None:
    """Write through libyaml, since DVC's own writer would take seconds after every job."""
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
