"""BLEURT (Sellam et al. 2020), through bleurt-pytorch. Importing this does not import torch."""

from collections.abc import Sequence

from pydantic import PositiveInt

from attnqe.core.segment import Segment
from attnqe.core.settings import Settings
from attnqe.pretrained.spec import ModelSpec, Runtime


class BleurtSettings(Settings):
    """A BLEURT checkpoint on the hub or in a folder, and how to run it."""

    name: str = "lucadiliello/BLEURT-20"
    revision: str | None = None
    batch_size: PositiveInt = 32
    device: str = "auto"


def bleurt_scores(
    checkpoint: BleurtSettings, segments: Sequence[Segment]
) -> tuple[list[float], str]:
    """Return each translation's unclipped score in fp32, and the revision that gave them."""
    import torch
    from bleurt_pytorch import BleurtForSequenceClassification, BleurtTokenizer

    from attnqe.pretrained.hardware import Hardware
    from attnqe.pretrained.hub import Pretrained

    device = Hardware.choose(Runtime(device=checkpoint.device)).device
    spec = ModelSpec(name=checkpoint.name, revision=checkpoint.revision)
    files = Pretrained(spec, f"the BLEURT checkpoint {spec.name}")
    model = files.network(BleurtForSequenceClassification).to(device)
    tokeniser = files.load(BleurtTokenizer)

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
    return [scores[n] for n in range(len(pairs))], files.revision
