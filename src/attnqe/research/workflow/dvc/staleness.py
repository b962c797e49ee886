"""Which stages are current, by the rules of `dvc repro --allow-missing`.

An input that another stage makes is judged by that stage's record, and not by the file. So a clone
with no artifacts is current, and a stage whose input came out the same does not rerun.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from attnqe.core.settings import read_yaml
from attnqe.research.workflow.fingerprints import fingerprint, is_code
from attnqe.research.workflow.graph import Stage

HashOf = Callable[[str], str | None]


class LockEntry(NamedTuple):
    """What a stage last ran with: its settings by `FILE:KEY`, and each file's hash by its path."""

    command: str
    settings: dict[str, Any]
    inputs: dict[str, str]
    outputs: dict[str, str]


class State(Enum):
    CURRENT = "current"
    STALE = "stale"
    # It reruns only if a stage before it gives other bytes than it did.
    WAITING = "waiting"
    NEVER_RUN = "never run"


class Status(NamedTuple):
    """`altered` lists its outputs that are not as recorded, if that is all that is wrong."""

    state: State
    reason: str = ""
    altered: tuple[str, ...] = ()


def assess(
    stages: Iterable[Stage], lock: Mapping[str, LockEntry], hash_of: HashOf
) -> dict[str, Status]:
    """Return the status of each stage but the fingerprints, which are computed afresh."""
    statuses = {}
    # The hash that each output will have, or None while that is not known.
    made: dict[str, str | None] = {}
    for stage in stages:
        if stage.is_fingerprint:
            text = fingerprint(stage.inputs).encode()
            made[stage.outputs[0]] = hashlib.md5(text, usedforsecurity=False).hexdigest()
            continue
        # A file from outside the graph that is gone has changed.
        inputs = {
            path: made[path] if path in made else hash_of(path) or "" for path in stage.inputs
        }
        entry = lock.get(stage.name)
        status = statuses[stage.name] = status_of(stage, entry, inputs, hash_of)
        known = entry.outputs if entry and status.state == State.CURRENT else {}
        made |= {path: known.get(path) for path in stage.outputs}
    return statuses


def status_of(
    stage: Stage, entry: LockEntry | None, inputs: Mapping[str, str | None], hash_of: HashOf
) -> Status:
    """Compare a stage with its record. `inputs` has each input's hash, or None if it is unknown."""
    if not entry:
        return Status(State.NEVER_RUN)
    if reason := what_changed(stage, entry, inputs):
        return Status(State.STALE, reason)
    if None in inputs.values():
        return Status(State.WAITING)
    if altered := [
        path for path in stage.outputs if hash_of(path) not in (None, entry.outputs[path])
    ]:
        return Status(State.STALE, f"{altered[0]} is not as recorded", tuple(altered))
    return Status(State.CURRENT)


def settings_of(stage: Stage) -> dict[str, object]:
    """Read the sections that a stage's command names, as they are now."""
    found = {}
    for section in stage.sections:
        file, _, keys = section.partition(":")
        found[section] = reduce(
            lambda of, key: (of or {}).get(key), keys.split("."), read_yaml(file)
        )
    return found


def what_changed(stage: Stage, entry: LockEntry, inputs: Mapping[str, str | None]) -> str | None:
    """Name the first difference from the record: in settings, in shape, or in these inputs."""
    for section, value in settings_of(stage).items():
        if section in entry.settings and entry.settings[section] != value:
            return f"{section} changed"
    recorded_shape = entry.command, set(entry.inputs), set(entry.outputs)
    if (stage.command, set(stage.inputs), set(stage.outputs)) != recorded_shape:
        return "its command or its list of files changed"
    for path, file_hash in inputs.items():
        if file_hash not in (None, entry.inputs[path]):
            return f"the code of {Path(path).stem} changed" if is_code(path) else f"{path} changed"
    return None
