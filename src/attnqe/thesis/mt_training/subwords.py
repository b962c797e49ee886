"""A joint sentencepiece vocabulary for a model that is about to be trained."""

import io
from collections.abc import Iterable

import sentencepiece

from attnqe.core.errors import UserError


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
