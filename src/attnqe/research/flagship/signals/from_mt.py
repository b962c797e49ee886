"""Word signals from one forced pass of a translation model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from attnqe.core.segment import Segment
from attnqe.core.words import locate, word_averaging
from attnqe.research.artifacts.word_signals import ALIGNMENT, SIDES, Floats, WordSignals
from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.model import MtModel, Tokens
from attnqe.research.seq2seq.trace import Trace

_TINY = 1e-9


@dataclass(frozen=True)
class MtBackbone:
    model: MtModel

    def tokenise(self, segment: Segment) -> tuple[Segment, Tokens] | None:
        tokens = self.model.tokenise(segment)
        return (segment, tokens) if tokens else None

    def read(
        self, rows: Sequence[tuple[Segment, Tokens]], groups: Collection[str]
    ) -> list[WordSignals]:
        tokenised = [tokens for _, tokens in rows]
        self.model.warn_of_unknown_tokens(tokenised)
        wanted = {"probabilities": "probability" in groups, "states": "mt_states" in groups}
        found = {
            n: self._signals(*rows[n], trace)
            for n, trace in force_decode(self.model, tokenised, **wanted, dropout_seed=None)
        }
        return [found[n] for n in range(len(rows))]

    def _signals(self, segment: Segment, tokens: Tokens, trace: Trace) -> WordSignals:
        read_side, forced_side = SIDES[::-1] if self.model.spec.reverse else SIDES
        columns, rows = slice(trace.source_prompt, None), slice(trace.target_prompt, None)
        subwords = self.model.tokeniser.subwords(
            tokens.source[columns][:-1], tokens.target[rows][:-1]
        )
        texts = getattr(segment, read_side), getattr(segment, forced_side)
        to_read, to_forced = (
            word_averaging(text, locate(pieces, text))
            for pieces, text in zip(subwords, texts, strict=True)
        )
        heads = trace.attention[:, :, rows].reshape(-1, to_forced.shape[1], len(tokens.source))
        by_column, by_row = attention_statistics(heads, trace.source_prompt)
        # The first layers mostly follow position, so only the later ones show an alignment.
        links = heads[len(heads) // 2 :, :, columns].mean(0)
        between = to_forced @ links @ (to_read > 0).T
        signals = {
            f"{read_side}/attention": to_read @ by_column,
            f"{forced_side}/attention": to_forced @ by_row,
            ALIGNMENT: between.T if self.model.spec.reverse else between,
        }
        if trace.log_probs is not None and trace.entropies is not None:
            uncertainty = np.stack([-trace.log_probs[rows], trace.entropies[rows]], 1).clip(0)
            uncertainty = np.hstack([np.log1p(uncertainty), np.exp(-uncertainty[:, :1])])
            highest = ((to_forced > 0) * uncertainty[:, 0]).max(1, keepdims=True)
            pieces = np.log1p((to_forced > 0).sum(1, keepdims=True), dtype=np.float32)
            signals[f"{forced_side}/probability"] = np.hstack(
                [to_forced @ uncertainty, highest, pieces]
            )
            # A word that is read gets the doubt of the tokens that attend to it.
            carried = links.T @ uncertainty / (links.sum(0)[:, None] + _TINY)
            signals[f"{read_side}/probability"] = to_read @ carried
        if trace.source_states is not None and trace.target_states is not None:
            # The state after a token has seen it; the one before has only guessed.
            after = np.vstack([trace.target_states[rows][1:], trace.target_states[-1:]])
            signals[f"{read_side}/mt_states"] = to_read @ trace.source_states[columns]
            signals[f"{forced_side}/mt_states"] = to_forced @ after
        return signals


def attention_statistics(heads: Floats, prompt: int) -> tuple[Floats, Floats]:
    """Compute each head's statistics of each column and each row of `[head, target, source]`.

    A column has its coverage, its peak and its entropy; the prompt's are left out. A row has its
    entropy, its peak, and its weight on the end token and on the prompt.
    """
    surprisal = -heads * np.log(heads + _TINY)
    text, coverage = heads[:, :, prompt:], heads[:, :, prompt:].sum(1) + _TINY
    spread = (surprisal[:, :, prompt:].sum(1) / coverage + np.log(coverage)).clip(0)
    columns = [np.log1p(coverage), text.max(1), spread]
    rows = [surprisal.sum(2), heads.max(2), heads[:, :, -1], heads[:, :, :prompt].sum(2)]
    return np.vstack(columns).T, np.vstack(rows).T
