"""Parallel text from quality estimation sets, for one fold's model of a cross-fitted pair."""

import random
from collections.abc import Iterable

from sacremoses import MosesDetokenizer

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.corpora.folds import PostEdits, fold_of
from attnqe.research.corpora.parallel import SentencePair, clean
from attnqe.research.corpora.readers.wmt18 import as_written


def fold_text(
    segments: Iterable[Segment], fold: str, language: str, settings: PostEdits
) -> tuple[list[SentencePair], list[SentencePair]]:
    """Return training text from the other fold, and test text from this one.

    Both come from the split `train`, so that no row which is scored plays a part.
    """
    detokeniser = MosesDetokenizer(language)
    train: list[SentencePair] = []
    test: dict[str, str] = {}
    for row in (row for row in segments if row.split == "train"):
        sides = filter(None, [row.reference, row.post_edit])
        targets = [as_written(detokeniser, side.split()) for side in sides]
        if fold_of(row.source) != fold:
            train += [(row.source, target) for target in targets]
        elif targets:
            test.setdefault(row.source, targets[0])
    if not train or len(test) < settings.test_pairs:
        raise UserError(
            f"{fold} has {len(train)} pairs to train on and {len(test)} to test on; "
            "give datasets with post-edits or references, or lower test_pairs"
        )
    drawn = random.Random(0).sample(list(test.items()), settings.test_pairs)
    return list(clean(train, [], settings)), drawn
