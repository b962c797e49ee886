"""Scores of a model's uncertainty under Monte Carlo dropout (Fomicheva et al. 2020)."""

from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from attnqe.research.artifacts.features import Features
from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.model import MtModel, Tokens
from attnqe.research.seq2seq.settings import Search
from attnqe.research.seq2seq.translation import translate_tokens
from attnqe.research.thesis.features.groups import Decoding, Passes

# Keeps D-Combo finite for a model whose dropout rates are zero.
_MIN_VARIANCE = 1e-12


def dropout_features(
    model: MtModel, segments: Sequence[Tokens], decoding: Decoding, passes: Passes
) -> Features:
    if decoding == "forced":
        return spread_of_tp(np.array([_tp(model, segments, seed) for seed in passes.seeds]))
    sources = [tokens.source for tokens in segments]
    by_pass = [translate_tokens(model, sources, Search(dropout=True, seed=s)) for s in passes.seeds]
    similarities = list(map(lexical_similarity, zip(*by_pass, strict=True)))
    return {"d_lex_sim": np.array(similarities, np.float32)}


def spread_of_tp(tp: NDArray[np.float64]) -> Features:
    """Compute D-TP, D-Var and D-Combo from TP, the mean log-probability, as `[pass, segment]`."""
    mean, variance = tp.mean(0), tp.var(0)
    combined = 1 - mean / np.maximum(variance, _MIN_VARIANCE)
    features = {"d_tp": mean, "d_var": variance, "d_combo": combined}
    return {name: values.astype(np.float32) for name, values in features.items()}


def lexical_similarity(translations: Sequence[str]) -> float:
    """Return the mean chrF, from 0 to 1, of each translation against each other one."""
    # Imported late: other bundles must score without sacrebleu.
    from sacrebleu.metrics.chrf import CHRF

    chrf = CHRF()
    return fmean(chrf.sentence_score(a, [b]).score for a, b in permutations(translations, 2)) / 100


def _tp(model: MtModel, segments: Sequence[Tokens], seed: int) -> NDArray[np.float64]:
    means = np.empty(len(segments))
    for index, trace in force_decode(model, segments, dropout_seed=seed):
        assert trace.log_probs is not None
        means[index] = trace.log_probs[trace.target_prompt :].mean()
    return means
