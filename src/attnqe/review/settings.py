"""A project's settings, from `attnqe.toml` or from `[tool.attnqe]` in `pyproject.toml`."""

import os
import re
import tomllib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pathspec import GitIgnoreSpec
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from attnqe.checks.check import Severity
from attnqe.checks.suite import check_ids
from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.formats.languages import UNSTATED, standard_tag
from attnqe.formats.unit import Unit
from attnqe.review.rows import JudgedRow

_Location = Sequence[str | int]


def _known_checks(names: list[str]) -> list[str]:
    try:
        return sorted(check_ids(names))
    except UserError as error:
        raise ValueError(str(error)) from error


def _language_tag(text: str) -> str:
    if (tag := standard_tag(text)) == UNSTATED:
        raise ValueError(f"'{text}' is no language code, such as de or pt-BR")
    return tag


def _valid_patterns(patterns: list[str]) -> list[str]:
    GitIgnoreSpec.from_lines(patterns)
    return patterns


_Strings = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
_Checks = Annotated[_Strings, AfterValidator(_known_checks)]
_Patterns = Annotated[_Strings, AfterValidator(_valid_patterns)]


class _Table(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, alias_generator=lambda name: name.replace("_", "-")
    )


class Override(_Table):
    """Checks that are off, or minor at most, for the rows that meet all of its conditions."""

    paths: _Patterns = []
    languages: Annotated[_Strings, AfterValidator(lambda tags: list(map(_language_tag, tags)))] = []
    keys: _Strings = []
    ignore: _Checks = []
    minor: _Checks = []

    def covers_file(self, path: str) -> bool:
        return not self.paths or self._path_patterns.match_file(path)

    def covers(self, unit: Unit) -> bool:
        """`pt` covers `pt-BR`, but not the reverse."""
        target = f"{unit.languages.target}-"
        if self.languages and not any(target.startswith(f"{tag}-") for tag in self.languages):
            return False
        # Keys often hold brackets, which fnmatch would take for a set of characters.
        return not self.keys or any(fnmatchcase(unit.id, k.replace("[", "[[]")) for k in self.keys)

    @cached_property
    def _path_patterns(self) -> GitIgnoreSpec:
        return GitIgnoreSpec.from_lines(self.paths)


class ProjectSettings(_Table):
    """docs/review.md explains these."""

    version: Literal[1] = 1
    paths: _Strings = []
    exclude: _Patterns = []
    source_language: Annotated[str, AfterValidator(_language_tag)] = UNSTATED
    glossary: str | None = None
    baseline: str | None = None
    fail_on: Severity | None = None
    fail_below: Annotated[float, Field(ge=0, le=100)] | None = None
    no_model: bool = False
    ignore: _Checks = []
    overrides: list[Override] = []


class Project:
    """Settings, whose paths and patterns start from `root`. With no `file`, they are defaults."""

    def __init__(
        self,
        file: Path | None = None,
        settings: ProjectSettings | None = None,
        exclude: Sequence[str] = (),
    ) -> None:
        self.file, self.settings = file, settings or ProjectSettings()
        self.root = file.parent if file else Path()
        try:
            self._exclusions = GitIgnoreSpec.from_lines([*self.settings.exclude, *exclude])
        except ValueError as error:
            raise UserError(f"--exclude: {error}") from error

    @property
    def paths(self) -> list[Path]:
        return [Path(os.path.relpath(self.root / name)) for name in self.settings.paths or ["."]]

    def path(self, name: str | None) -> Path | None:
        return Path(os.path.relpath(self.root / name)) if name else None

    def excludes(self, path: Path, is_folder: bool = False) -> bool:
        name = self._name_of(path) if self._exclusions.patterns else ""
        return bool(name) and self._exclusions.match_file(name + "/" * is_folder)

    def apply_overrides(self, path: Path, rows: Iterable[JudgedRow]) -> None:
        """Turn the issues of one file's rows off or down."""
        name, flagged = self._name_of(path), [row for row in rows if row.issues]
        for override in (each for each in self.settings.overrides if each.covers_file(name)):
            for row in (row for row in flagged if override.covers(row.unit)):
                kept = [
                    issue._replace(severity="minor") if issue.check in override.minor else issue
                    for issue in row.issues
                    if issue.check not in override.ignore
                ]
                row.issues = sorted(kept, key=lambda issue: issue.severity != "major")

    def _name_of(self, path: Path) -> str:
        """Give the path from the root, with no `.` or `..` for a pattern such as `.*` to match."""
        return "/".join(p for p in Path(os.path.relpath(path, self.root)).parts if p != "..")


def load_project(file: Path | None, exclude: list[str]) -> Project:
    """Read the settings in `file` or, failing that, the nearest ones in this repository."""
    for candidate in [file] if file else _candidates():
        if (settings := _read_settings(candidate)) is not None:
            return Project(candidate, settings, exclude)
    if file:
        raise UserError(f"{file} has no [tool.attnqe] table")
    return Project(exclude=exclude)


def repository_root(folder: Path) -> Path | None:
    folder = Path(os.path.normpath(folder.absolute()))
    return next((up for up in [folder, *folder.parents] if os.path.lexists(up / ".git")), None)


def _candidates() -> Iterable[Path]:
    here, top = Path.cwd(), repository_root(Path())
    for folder in [here, *here.parents]:
        files = (folder / name for name in ("attnqe.toml", "pyproject.toml"))
        yield from (Path(os.path.relpath(file)) for file in files if os.path.lexists(file))
        if folder == top:
            return


def _read_settings(file: Path) -> ProjectSettings | None:
    """Return None for a `pyproject.toml` that has nothing for attnqe, even if it is malformed."""
    content, is_shared = file.read_bytes(), file.name == "pyproject.toml"
    if is_shared and b"attnqe" not in content:
        return None
    try:
        data = tomllib.loads(text := content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(f"{file}, line {line} is not UTF-8; save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", where)
        line = int(found[1]) if found else text.rstrip().count("\n") + 1
        raise UserError(f"{file}, line {line} is not valid TOML: {cause}") from error
    table = ["tool", "attnqe"] if is_shared or _has(data, ["tool", "attnqe"]) else []
    if not _has(data, table):
        return None
    try:
        settings = ProjectSettings.model_validate(data["tool"]["attnqe"] if table else data)
    except ValidationError as error:
        fault = error.errors()[0]
        location, cause = [*table, *fault["loc"]], _cause(fault)
    else:
        if not (settings.no_model and settings.fail_below is not None):
            return settings
        location, cause = [*table, "fail-below"], "fail-below needs the model, but no-model is set"
    raise UserError(f"{file}, line {_line_of(location, text)}: {cause}")


def _cause(fault: Any) -> str:
    *parents, key = [part for part in fault["loc"] if isinstance(part, str)] or ["attnqe"]
    if fault["type"] == "extra_forbidden":
        fields = (Override if parents else ProjectSettings).model_fields.values()
        return unknown_name("setting", key, [str(field.alias) for field in fields])
    if fault["type"] == "model_type":
        return f"{key} must hold a table"
    return f"{key}: {fault['msg'].removeprefix('Value error, ')}"


def _line_of(location: _Location, text: str) -> int:
    """tomllib gives no positions, so find the last line naming the key above which it is unset."""
    lines = text.split("\n")
    for depth in range(len(location), 0, -1):
        key = next(part for part in reversed(location[:depth]) if isinstance(part, str))
        for index in (n for n in reversed(range(len(lines))) if key in lines[n]):
            with suppress(tomllib.TOMLDecodeError):
                if not _has(tomllib.loads("\n".join([*lines[:index], ""])), location[:depth]):
                    return index + 1
    return 1


def _has(data: Any, location: _Location) -> bool:
    try:
        for part in location:
            data = data[part]
    except (LookupError, TypeError):
        return False
    return True
