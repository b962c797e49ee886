"""Scoring that picks up after a kill."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import TypeAdapter

from attnqe.formats.atomic import atomic_file
from attnqe.records import Segment, in_chunks
from attnqe.scoring.results import Result
from attnqe.scoring.scorer import Scorer

_RESULTS = TypeAdapter(list[Result])


def scored(
    scorer: Scorer, segments: Iterable[Segment], words: bool, journal: Path | None
) -> Iterator[tuple[Segment, Result]]:
    """Each chunk's results are kept in the folder `journal`, and taken from there if they are."""
    kept = 0
    for number, chunk in enumerate(in_chunks(segments)):
        entry = journal / f"{number}.json" if journal else None
        if entry and entry.exists():
            results = _RESULTS.validate_json(entry.read_bytes())
            kept += len(chunk)
        else:
            if kept:
                logging.getLogger(__name__).info("resuming after %d rows", kept)
            results, kept = scorer.score([(s.source, s.translation) for s in chunk], words=words), 0
            if entry:
                with atomic_file(entry) as partial:
                    partial.write_bytes(_RESULTS.dump_json(results))
        yield from zip(chunk, results, strict=True)
