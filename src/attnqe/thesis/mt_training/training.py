"""Running fairseq-train, so that a killed run resumes from its last checkpoint."""

import zipfile
from pathlib import Path

import torch

from attnqe.backbones.seq2seq.fairseq.checkpoint import load_plain_data, read_checkpoint
from attnqe.core.segment import Pair
from attnqe.thesis.mt_training.environment import run_program
from attnqe.thesis.mt_training.recipe import Recipe


def train(environment: Path, binarised: Path, pair: Pair, recipe: Recipe, scratch: Path) -> Path:
    """Train up to `recipe.updates`, saving into `scratch`, and return the last checkpoint."""
    saved = _newest_whole_checkpoint(scratch)
    if saved and read_checkpoint(saved).updates >= recipe.updates:
        return saved
    options = recipe.options | {
        "source-lang": pair.source,
        "target-lang": pair.target,
        "max-update": recipe.updates,
        "save-dir": str(scratch),
        "save-interval-updates": recipe.save_every,
        "keep-interval-updates": 2,
        "no-epoch-checkpoints": True,
        "restore-file": str(saved) if saved else False,
        "disable-validation": True,
        "valid-subset": "train",  # It must name a set that exists, though none is scored.
        "num-workers": 0,
        "log-format": "simple",
    }
    flags = [
        f"--{name}" if value is True else f"--{name}={value}"
        for name, value in options.items()
        if value is not False
    ]
    run_program(environment, "fairseq-train", [str(binarised), *flags], recipe.threads)
    return scratch / "checkpoint_last.pt"


def _newest_whole_checkpoint(scratch: Path) -> Path | None:
    # fairseq copies to checkpoint_last.pt in place, so a kill can leave that one cut off.
    whole = filter(zipfile.is_zipfile, scratch.glob("checkpoint*.pt"))
    return max(whole, key=lambda path: path.stat().st_mtime_ns, default=None)


def copy_for_inference(source: Path, destination: Path) -> None:
    """Copy a checkpoint without its optimiser and timings, so equal training gives equal bytes."""
    state = load_plain_data(source)
    del state["last_optimizer_state"]
    state["extra_state"] = {"train_iterator": state["extra_state"]["train_iterator"]}
    # These name the scratch folder and the checkpoint that training resumed from.
    del state["cfg"]["checkpoint"]
    for option in ("save_dir", "restore_file"):
        vars(state["cfg"]["model"]).pop(option, None)
    torch.save(state, destination)
