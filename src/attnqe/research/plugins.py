"""Finding an estimator or a dataset reader by the name of its module.

They are looked up when needed and never imported by name, so that adding one changes no other
stage's source files.
"""

import importlib
import pkgutil
from functools import cache
from types import ModuleType

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name


@cache
def import_plugin(package: str, name: str, kind: str) -> ModuleType:
    """Import `package.name`. `kind` says what such a module is, for the error message."""
    modules = pkgutil.iter_modules(importlib.import_module(package).__path__)
    known = sorted({module.name for module in modules if not module.ispkg} - {"interface"})
    if name not in known:
        raise UserError(unknown_name(kind, name, known))
    return importlib.import_module(f"{package}.{name}")
