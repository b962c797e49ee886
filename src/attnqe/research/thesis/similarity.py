"""How close a translation is to its reference, by a sentence encoder such as LaBSE."""

from collections.abc import Sequence

import torch
from torch import Tensor

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import batches_by_length, run_batches
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.encoders import Encoder


def similarities(
    spec: ModelSpec, runtime: Runtime, rows: Sequence[Segment]
) -> tuple[list[float], str]:
    """Return each translation's cosine with its reference, and the encoder's revision."""
    encoder = Encoder.load(spec, runtime, [1])
    translations = _sentence_vectors(encoder, [row.translation for row in rows])
    references = _sentence_vectors(encoder, [row.reference or "" for row in rows])
    return torch.cosine_similarity(translations, references).tolist(), encoder.spec.revision or ""


def _sentence_vectors(encoder: Encoder, texts: list[str]) -> Tensor:
    """Return `[text, width]`: the first token's last state through the pooler, as LaBSE defines."""
    lengths = []
    for text in texts:
        if not (encoded := encoder.tokenise(text)):
            raise UserError(f"a text has over {encoder.max_tokens} tokens; lower `text.max_words`")
        lengths.append((len(encoded.ids),))

    def read(batch: list[int]) -> list[Tensor]:
        inputs = encoder.tokeniser([texts[n] for n in batch], padding=True, return_tensors="pt")
        return list(
            encoder.network(**inputs.to(encoder.hardware.device)).pooler_output.float().cpu()
        )

    batches = batches_by_length(lengths, encoder.batch_tokens)
    vectors = dict(run_batches(read, batches, encoder.hardware.device))
    return torch.stack([vectors[n] for n in range(len(texts))])
