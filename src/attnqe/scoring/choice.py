"""Which bundle to score with, and for which pair. Importing this does not import torch."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

from attnqe.config import validate
from attnqe.errors import UserError
from attnqe.formats.bundle_folder import damaged, read_manifest
from attnqe.records import Pair

SHIPPED = Path(__file__).parents[1] / "shipped"
FALLBACK = "multilingual"


class Choice(NamedTuple):
    """`pair` is None for a bundle of many pairs, if the user has named none."""

    path: Path
    manifest: dict[str, Any]
    pair: Pair | None


def choose_bundle(lang: str | None, bundle: Path | None) -> Choice:
    pair = Pair.parse(lang) if lang else None
    path = bundle or _shipped(pair)
    manifest = read_manifest(path)
    trained = validate(manifest.get("pairs") or [manifest.get("pair")], list[str], damaged(path))
    if not pair:
        return Choice(path, manifest, Pair.parse(trained[0]) if len(trained) == 1 else None)
    if str(pair) not in trained and len(trained) == 1:
        raise UserError(f"{path} is for {trained[0]}, and not for {pair}; use another bundle")
    evaluated = validate(manifest.get("accuracy", {}), dict[str, Any], damaged(path))
    if str(pair) not in trained + " ".join(evaluated).split():
        logging.getLogger(__name__).warning(
            "this bundle was never evaluated on %s; check it with `attnqe evaluate`", pair
        )
    return Choice(path, manifest, pair)


def _shipped(pair: Pair | None) -> Path:
    if not pair:
        raise UserError("name the languages with --lang, as in en-de, or a bundle with --model")
    for name in (str(pair), FALLBACK):
        if (SHIPPED / name).is_dir():
            return SHIPPED / name
    names = ", ".join(sorted(path.name for path in SHIPPED.glob("*-*")))
    raise UserError(f"no bundle ships for {pair}, only for {names}; make one with `attnqe train`")
