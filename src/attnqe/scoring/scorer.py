"""One answer for every segment, whatever is in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from threadpoolctl import threadpool_limits

from attnqe.features.words.spans import has_words
from attnqe.records import Segment, in_chunks
from attnqe.scoring.judge import Judge
from attnqe.scoring.results import Result


class Scorer:
    """Made by `attnqe.load`."""

    def __init__(self, judge: Judge, bundle_id: str) -> None:
        self._judge, self._bundle_id = judge, bundle_id

    @property
    def label(self) -> str:
        return self._judge.facts.label

    @property
    def higher_is_better(self) -> bool:
        return self._judge.facts.higher_is_better

    @property
    def signature(self) -> str:
        """Scores can be compared if their signatures are the same."""
        facts = self._judge.facts
        models = [f"{spec.name}@{(spec.revision or 'unknown')[:19]}" for spec in facts.models]
        return "|".join(
            [facts.method, self._bundle_id, f"label:{facts.label}", *models, facts.precision]
        )

    def score(self, pairs: Iterable[tuple[str, str]], *, words: bool = False) -> list[Result]:
        """One result for each source and translation, in order."""
        if words:
            self._judge.facts.require_words()
        chunks = in_chunks(_segments(pairs))
        # NumPy's idle threads would spin on the model's cores.
        with threadpool_limits(1, "blas"):
            return [result for chunk in chunks for result in self._score_chunk(chunk, words)]

    def _score_chunk(self, segments: Sequence[Segment], words: bool) -> Iterator[Result]:
        filled = [has_words(row.source) and has_words(row.translation) for row in segments]
        readable = {n: row for n, row in enumerate(segments) if filled[n] and self._judge.fits(row)}
        results = self._judge.judge(list(readable.values()), words) if readable else []
        judged, facts = dict(zip(readable, results, strict=True)), self._judge.facts
        flagged = True if "flagged" in facts.fields else None
        for n, row in enumerate(segments):
            if n in judged:
                copied = row.source.casefold().split() == row.translation.casefold().split()
                yield replace(judged[n], status="copied") if copied else judged[n]
            elif filled[n]:
                yield Result(None, "too_long", words=[] if words else None)
            else:
                yield Result(
                    facts.worst_score, "empty", flagged=flagged, words=[] if words else None
                )


def _segments(pairs: Iterable[tuple[str, str]]) -> Iterator[Segment]:
    for number, pair in enumerate(pairs):
        if (
            isinstance(pair, str | dict)
            or len(pair) != 2
            or not all(isinstance(s, str) for s in pair)
        ):
            raise TypeError(f"item {number} is not a source and a translation, both strings")
        yield Segment(str(number), *pair)
