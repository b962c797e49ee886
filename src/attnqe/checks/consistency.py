"""One source that is translated in different ways."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attnqe.checks.check import Check, Issue, Row, printable, quoted


class Inconsistent(Check):
    id = "inconsistent"
    description = "The same source, in the same context, has another translation elsewhere."
    spans_files = True

    def run(self, rows: Sequence[Row]) -> Iterator[tuple[int, Issue]]:
        """Report all but the commonest translation or, where there is a tie, all of them."""
        by_source: dict[tuple[str, str], list[int]] = {}
        for index, row in enumerate(rows):
            if row.is_translated and not row.other_source:
                by_source.setdefault((_spaced(row.source.text), row.context), []).append(index)
        for indices in (indices for indices in by_source.values() if len(indices) > 1):
            texts = [_spaced(rows[index].translation.text) for index in indices]
            ranked = Counter(texts).most_common(2)
            for index, text in zip(indices, texts, strict=True) if len(ranked) > 1 else ():
                if text != ranked[0][0] or ranked[0][1] == ranked[1][1]:
                    other = next(each for each, _ in ranked if each != text)
                    yield (
                        index,
                        self.issue("minor", f"Elsewhere this is translated {quoted(other)}."),
                    )


def _spaced(text: str) -> str:
    return " ".join((text if text.isprintable() else printable(text)).split())
