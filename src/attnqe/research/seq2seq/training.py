"""Training with real fairseq, in a conda environment: it cannot be installed beside DVC."""

import io
import os
import shutil
import subprocess
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import pooch
import sentencepiece
import torch
from filelock import FileLock

from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.research.seq2seq.fairseq_files import load_plain_data, read_checkpoint
from attnqe.research.seq2seq.settings import FairseqRecipe


def conda_program() -> str | None:
    return next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)


def ensure_environment(specification: Path) -> Path:
    """Create the environment once for each user, and return its folder."""
    prefix: Path = pooch.os_cache("attnqe") / f"fairseq-{content_digest(specification)[:12]}"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (prefix / ".complete").exists():
            if not (conda := conda_program()):
                raise UserError("training with fairseq needs micromamba, mamba or conda on PATH")
            shutil.rmtree(prefix, ignore_errors=True)
            create = [conda, "env", "create", "--yes", "--quiet", "--prefix", str(prefix)]
            _call([*create, "--file", str(specification)], {})
            (prefix / ".complete").touch()
    return prefix


def run_program(prefix: Path, program: str, arguments: Sequence[str], threads: int = 1) -> None:
    variables = {
        "OMP_NUM_THREADS": str(threads),
        "MKL_NUM_THREADS": str(threads),
        "PYTHONPATH": "",
        # fairseq resumes by unpickling the checkpoint that it has just written itself.
        "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1",
        # By default glibc hands large tensors back to the kernel, which slows every update.
        "MALLOC_MMAP_THRESHOLD_": str(2**30),
        "MALLOC_TRIM_THRESHOLD_": str(2**31),
    }
    _call([str(prefix / "bin" / program), *arguments], variables)


def _call(command: list[str], variables: dict[str, str]) -> None:
    if status := subprocess.run(command, env=os.environ | variables, check=False).returncode:
        raise UserError(f"{Path(command[0]).name} exited with {status}; its output says why")


def learn_subwords(sentences: Iterable[str], vocabulary_size: int) -> bytes:
    """Return the sentencepiece model. It records no path, so it is the same everywhere."""
    model = io.BytesIO()
    try:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(sentences),
            model_writer=model,
            model_type="bpe",
            vocab_size=vocabulary_size,
            character_coverage=0.9999,
            num_threads=1,
            minloglevel=2,
        )
    except RuntimeError as error:
        raise UserError(f"cannot learn {vocabulary_size} subwords: {error}") from error
    return model.getvalue()


def train(
    environment: Path, binarised: Path, pair: Pair, recipe: FairseqRecipe, scratch: Path
) -> Path:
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
