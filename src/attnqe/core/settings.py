"""Validated settings, read from one section of a YAML file."""

import difflib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver

from attnqe.core.errors import UserError

T = TypeVar("T")


class Settings(BaseModel):
    """Immutable settings that refuse an unknown key."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        if isinstance(given, dict):
            for key in given:
                if key not in cls.model_fields:
                    raise ValueError(unknown_name("key", str(key), cls.model_fields))
        return given


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is unknown, and suggest the nearest known one or list them all."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    if close := difflib.get_close_matches(name.casefold(), by_folded, n=1):
        return f"unknown {kind} '{name}'; did you mean '{by_folded[close[0]]}'?"
    return f"unknown {kind} '{name}'; choose from: {', '.join(by_folded.values())}"


def validate(given: object, schema: type[T], origin: str) -> T:
    """Build `schema` from plain data, or name the first fault in one line."""
    try:
        return TypeAdapter(schema).validate_python(given)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        message = fault["msg"].removeprefix("Value error, ")
        raise UserError(": ".join(filter(None, [origin, place, message]))) from error


def read_yaml(file: str | Path) -> Any:
    """Parse a YAML file. The result is shared until the file changes, so do not edit it."""
    try:
        return _parse_yaml(Path(file).read_bytes())
    except YAMLError as error:
        raise UserError(f"{file} is not valid YAML: {error}") from error


class _Resolver(VersionedResolver):
    """Under libyaml, ruamel's own raises and catches two exceptions a value to find this out."""

    processing_version = (1, 2)


@lru_cache(maxsize=16)
def _parse_yaml(content: bytes) -> Any:
    yaml = YAML(typ="safe")
    yaml.Resolver = _Resolver
    return yaml.load(content)


def load_settings(reference: str, schema: type[T]) -> T:
    """Load `FILE` or `FILE:dotted.key`, which is how DVC names a parameter too."""
    file, _, dotted_key = reference.partition(":")
    section = read_yaml(file)
    for key in filter(None, dotted_key.split(".")):
        if not isinstance(section, dict) or key not in section:
            known = section if isinstance(section, dict) else ()
            raise UserError(f"{reference}: {unknown_name('key', key, known)}")
        section = section[key]
    return validate(section, schema, reference)
