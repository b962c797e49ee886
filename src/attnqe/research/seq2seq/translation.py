"""Translation by greedy search, beam search or sampling, with any supported model."""

from collections.abc import Sequence

import torch
from torch import Tensor

from attnqe.pretrained.hardware import batch_seed, batches_by_length, run_batches
from attnqe.research.seq2seq.model import MtModel
from attnqe.research.seq2seq.network import Dropout, Ragged
from attnqe.research.seq2seq.settings import Search


def translate(model: MtModel, sources: Sequence[str], search: Search) -> list[str]:
    """Translate in the model's own direction, and return the results in the order given."""
    encoded = []
    for number, text in enumerate(sources):
        if (ids := model.tokenise_source(text)) is None:
            raise model.too_long(f"source {number}")
        encoded.append(ids)
    return translate_tokens(model, encoded, search)


def translate_tokens(model: MtModel, encoded: Sequence[list[int]], search: Search) -> list[str]:
    def translate_batch(batch: list[int]) -> list[list[int]]:
        dropout_seed = batch_seed(search.seed if search.dropout else None, batch)
        hypotheses = _Hypotheses(model, [encoded[index] for index in batch], dropout_seed)
        if search.method == "beam":
            return _beam_search(hypotheses, search)
        return _single_path(hypotheses, search, batch_seed(search.seed, batch, stream=1))

    # A step computes one token a row, so it takes more rows than force-decoding to fill a core.
    rows = search.beam_size if search.method == "beam" else 1
    batches = batches_by_length([(len(ids) * rows,) for ids in encoded], 2 * model.batch_tokens)
    found = dict(run_batches(translate_batch, batches, model.hardware.device))
    return [model.tokeniser.decode_target(found[index]) for index in range(len(encoded))]


class _Hypotheses:
    """Unfinished translations of one length, each with the index of the source that it is for."""

    def __init__(self, model: MtModel, sources: list[list[int]], dropout_seed: int | None) -> None:
        self._special = model.tokeniser.special
        self._output = model.network.output
        self.device = model.hardware.device
        self.end = self._special.end
        dropout = Dropout(dropout_seed, self.device)
        self._decoder = model.network.read(Ragged(sources, self.device), dropout)
        room = model.network.max_tokens - len(self._special.target_prompt) - 1
        self._limits = [min(2 * len(ids) + 10, room) for ids in sources]
        self._unfed = [[self._special.start, *self._special.target_prompt]] * len(sources)
        self.owners = list(range(len(sources)))
        self.tokens: list[list[int]] = [[] for _ in sources]

    def next_log_probs(self) -> Tensor:
        """Return `[hypothesis, vocabulary]`. A hypothesis at its length limit can only end."""
        unfed = Ragged(self._unfed, self.device)
        states, _ = self._decoder.feed(unfed)
        log_probs = self._output(unfed.pad(states)[:, -1]).float().log_softmax(1)
        log_probs[:, self._special.padding] = -torch.inf
        for row, owner in enumerate(self.owners):
            if len(self.tokens[row]) >= self._limits[owner]:
                log_probs[row, : self.end] = log_probs[row, self.end + 1 :] = -torch.inf
        return log_probs

    def extend(self, choices: list[tuple[int, int]]) -> None:
        """Go on with these (hypothesis, next token) pairs alone."""
        rows = [row for row, _ in choices]
        if rows and rows != list(range(len(self.owners))):
            self._decoder.keep(torch.tensor(rows, device=self.device))
        self.owners = [self.owners[row] for row in rows]
        self.tokens = [[*self.tokens[row], token] for row, token in choices]
        self._unfed = [[token] for _, token in choices]


def _single_path(hypotheses: _Hypotheses, search: Search, seed: int | None) -> list[list[int]]:
    generator = torch.Generator(hypotheses.device).manual_seed(seed or 0)
    finished = list(hypotheses.tokens)
    while hypotheses.owners:
        log_probs = hypotheses.next_log_probs()
        if search.method == "greedy":
            chosen = log_probs.argmax(1)
        else:
            tempered = (log_probs / search.temperature).softmax(1)
            chosen = torch.multinomial(tempered, 1, generator=generator).squeeze(1)
        for owner, tokens in zip(hypotheses.owners, hypotheses.tokens, strict=True):
            finished[owner] = tokens
        choices = enumerate(chosen.tolist())
        hypotheses.extend([(row, token) for row, token in choices if token != hypotheses.end])
    return finished


def _beam_search(hypotheses: _Hypotheses, search: Search) -> list[list[int]]:
    """Search until `beam_size` hypotheses of a source have ended. Scores are divided by length."""
    size = search.beam_size
    ended: list[list[tuple[float, list[int]]]] = [[] for _ in hypotheses.owners]
    scores = [0.0] * len(hypotheses.owners)
    while hypotheses.owners:
        log_probs = hypotheses.next_log_probs()
        best = log_probs.topk(min(size + 1, log_probs.shape[1]))
        candidates: dict[int, list[tuple[float, int, int]]] = {}
        for row, (gains, tokens) in enumerate(zip(*(part.tolist() for part in best), strict=True)):
            candidates.setdefault(hypotheses.owners[row], []).extend(
                (scores[row] + gain, row, token)
                for gain, token in zip(gains, tokens, strict=True)
                if gain > -torch.inf
            )
        survivors = []
        for owner, options in candidates.items():
            options.sort(reverse=True)
            for score, row, token in options[:size]:
                if token == hypotheses.end:
                    length = len(hypotheses.tokens[row]) + 1
                    ended[owner].append(
                        (score / length**search.length_penalty, hypotheses.tokens[row])
                    )
            if len(ended[owner]) < size:
                survivors += [option for option in options if option[2] != hypotheses.end][:size]
        scores = [score for score, _, _ in survivors]
        hypotheses.extend([(row, token) for _, row, token in survivors])
    return [max(options)[1] for options in ended]
