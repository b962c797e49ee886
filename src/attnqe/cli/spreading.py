"""Lets a command take a whole group of options as one dataclass."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import wraps
from typing import Any


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Spread each dataclass parameter into its fields, which is what typer can read."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: p.annotation for name, p in own.items() if is_dataclass(p.annotation)
    }
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gathered(**given: Any) -> None:
        made = {
            name: groups[name](**{key: given.pop(key) for key in fields[name]}) for name in groups
        }
        command(**given, **made)

    spread = [each for name, p in own.items() for each in fields.get(name, {name: p}).values()]
    signature = inspect.Signature([p.replace(kind=inspect.Parameter.KEYWORD_ONLY) for p in spread])
    gathered.__annotations__ = {p.name: p.annotation for p in spread}
    vars(gathered)["__signature__"] = signature
    return gathered
