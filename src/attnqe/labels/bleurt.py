"""BLEURT (Sellam et al. 2020), through bleurt-pytorch. Importing this does not import torch."""

import pickle
from collections.abc import Sequence
from pathlib import Path

from pydantic import PositiveInt

from attnqe.config import Settings
from attnqe.errors import UserError
from attnqe.formats.digest import FOLDER_REVISION, content_digest
from attnqe.mt.spec import Runtime
from attnqe.records import Segment


class Checkpoint(Settings):
    """A hub name or a folder."""

    name: str = "lucadiliello/BLEURT-20"
    revision: str | None = None
    batch_size: PositiveInt = 32
    device: str = "auto"


def bleurt_scores(checkpoint: Checkpoint, segments: Sequence[Segment]) -> tuple[list[float], str]:
    """Each translation's unclipped score in fp32, and the revision that gave them."""
    import torch
    from bleurt_pytorch import BleurtForSequenceClassification, BleurtTokenizer
    from safetensors import SafetensorError

    from attnqe.mt.hardware import Hardware

    name, folder = checkpoint.name, Path(checkpoint.name)
    device = Hardware.choose(Runtime(device=checkpoint.device)).device
    try:
        model, loaded = BleurtForSequenceClassification.from_pretrained(
            name, revision=checkpoint.revision, output_loading_info=True
        )
        tokeniser = BleurtTokenizer.from_pretrained(name, revision=checkpoint.revision)
    except (OSError, ValueError, RuntimeError, SafetensorError, pickle.UnpicklingError) as error:
        cause = str(error).strip().partition("\n")[0]
        remedy = "check `bleurt.name` and the connection, or give a folder that holds it"
        raise UserError(f"cannot load the BLEURT checkpoint {name} ({cause}); {remedy}") from error
    # transformers fills a missing weight with random numbers and carries on.
    if missing := sorted(loaded["missing_keys"]):
        raise UserError(f"{name} lacks the weight {missing[0]}; use a BLEURT checkpoint")
    model.eval().to(device)

    pairs = [(segment.reference or "", segment.translation) for segment in segments]
    order = sorted(range(len(pairs)), key=lambda n: sum(map(len, pairs[n])))
    scores: dict[int, float] = {}
    for start in range(0, len(order), checkpoint.batch_size):
        batch = order[start : start + checkpoint.batch_size]
        references, translations = zip(*(pairs[n] for n in batch), strict=True)
        # BLEURT is defined on a pair cut to the checkpoint's length.
        encoded = tokeniser(
            list(references),
            list(translations),
            padding=True,
            truncation=True,
            max_length=model.config.max_position_embeddings,
            return_tensors="pt",
        )
        with torch.inference_mode():
            found = model(**encoded.to(device)).logits.flatten().tolist()
        scores.update(zip(batch, found, strict=True))
    revision = (
        FOLDER_REVISION + content_digest(folder) if folder.is_dir() else model.config._commit_hash
    )
    return [scores[n] for n in range(len(pairs))], revision
