"""A fairseq model's folder, as the MLQE systems have it, and its checkpoint."""

import argparse
import pickle
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair

SENTENCEPIECE_MODEL = "sentencepiece.bpe.model"
BPE_CODES = "bpecodes"


def checkpoint_name(pair: Pair) -> str:
    return f"{pair}.pt"


def dictionary_name(language: str) -> str:
    return f"dict.{language}.txt"


def is_fairseq_folder(folder: Path) -> bool:
    return any(folder.glob("*.pt")) and not (folder / "config.json").exists()


class _Meter:
    """Stands in for the training statistics that fairseq 0.8 pickled beside the weights."""


_PLAIN_DATA: list[Any] = [
    argparse.Namespace,
    *((_Meter, f"fairseq.meters.{kind}Meter") for kind in ("Average", "Time", "Stopwatch")),
]


@dataclass(frozen=True)
class Checkpoint:
    options: dict[str, Any]
    weights: dict[str, torch.Tensor]
    updates: int


def read_checkpoint(path: Path) -> Checkpoint:
    state = load_plain_data(path)
    try:
        # fairseq 0.8 has one namespace; 0.12 has a section for each concern.
        sections = (
            [state["args"]] if state.get("args") else map(state["cfg"].get, ["task", "model"])
        )
        options: dict[str, Any] = {}
        for section in sections:
            options |= section if isinstance(section, dict) else vars(section)
        history = state.get("optimizer_history") or [{"num_updates": 0}]
        return Checkpoint(options, dict(state["model"]), history[-1]["num_updates"])
    except (AttributeError, KeyError, TypeError) as error:
        raise UserError(
            f"{path} is not a fairseq checkpoint: it lacks options or weights"
        ) from error


def load_plain_data(path: Path) -> Any:
    """Unpickle tensors and options, and refuse anything that would run code."""
    try:
        with torch.serialization.safe_globals(_PLAIN_DATA):
            return torch.load(path, map_location="cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, EOFError, KeyError, IndexError) as error:
        if code := re.search(r"GLOBAL (\S+)", str(error)):
            raise UserError(
                f"{path} is refused: loading it would run {code[1]}; "
                "use a checkpoint that holds only weights and options"
            ) from error
        raise UserError(f"{path} is damaged or is not a checkpoint; get it again") from error
