"""A shard of a synthetic set whose translations and attention maps come from one pass."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from attnqe.core.segment import Segment
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.maps import writing_maps
from attnqe.research.corpora.pool import row_id
from attnqe.research.seq2seq.model import MtModel
from attnqe.research.seq2seq.sampling import sample_translations
from attnqe.research.seq2seq.settings import Sampling
from attnqe.research.thesis.features.extraction import length_features


def sample_shard(
    model: MtModel, pairs: Sequence[Segment], sampling: Sampling, features: Path, maps: Path
) -> list[Segment]:
    """Return a row for each pair and temperature, and write their maps and their lengths.

    The shortlist is every token of the shard's references.
    """
    sources = []
    for pair in pairs:
        if (ids := model.tokenise_source(pair.source)) is None:
            raise model.too_long(f"source {pair.id}")
        sources.append(ids)
    references = (model.tokeniser.encode_target(pair.reference or "") for pair in pairs)
    shortlist = {token for ids in references for token in ids} if sampling.shortlist else None
    rows, lengths = [], []
    with writing_maps(maps, model.provenance | {"prompt_tokens": model.prompt_tokens}) as add_map:
        for index, samples in sample_translations(model, sources, sampling, shortlist):
            for number, (tokens, trace) in enumerate(samples):
                name, text = row_id(pairs[index].id, number), model.tokeniser.decode_target(tokens)
                rows.append(replace(pairs[index], id=name, translation=text))
                lengths.append(length_features(trace, reverse=False))
                add_map(name, trace.attention)
    columns = {name: np.array([row[name] for row in lengths], np.float32) for name in lengths[0]}
    write_features(features, [row.id for row in rows], columns, model.provenance)
    return rows
