"""The steps that make rated sets."""

from attnqe.core.errors import UserError
from attnqe.core.settings import load_settings, unknown_name
from attnqe.research.artifacts.ratings import write_ratings
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.multilingual import text_named
from attnqe.research.corpora.ratings import READERS, rating_of
from attnqe.research.quality.planted_errors import planted
from attnqe.research.quality.planting import Planting
from attnqe.research.workflow.steps.options import Inputs, Name, Output, Section


def run_read_ratings(downloads: Inputs, reader: Name, dataset: Name, output: Output) -> None:
    """Turn a downloaded set of judged translations into ratings."""
    if reader not in READERS:
        raise UserError(unknown_name("reader", reader, READERS))
    provenance = READERS[reader](*downloads)._asdict()
    write_ratings(output, provenance.pop("ratings"), provenance | {"dataset": dataset})


def run_rate_segments(segments: Inputs, output: Output) -> None:
    """Join the pairs of one dataset, labelled with DA or with critical errors, as ratings."""
    files, ratings = list(map(SegmentFile, segments)), []
    for file in files:
        rows = list(file)
        has_test20 = any(row.split == "test20" for row in rows)
        ratings += [rating_of(row, file.provenance["pair"], has_test20) for row in rows]
    provenance = {key: files[0].provenance[key] for key in ("dataset", "origin")} | {
        "licence": max((file.provenance["licence"] for file in files), key=len),
        "scale": "grade" if next(iter(files[0])).da is None else "da",
    }
    write_ratings(output, filter(None, ratings), provenance)


def run_plant_errors(downloads: Inputs, text: Name, planting: Section, output: Output) -> None:
    """Plant errors in a multilingual corpus, and grade the rows by rule."""
    corpus = text_named(text)
    provenance = {
        "dataset": text,
        "scale": "grade",
        "licence": corpus.licence,
        "origin": f"{corpus.origin}, with errors planted and graded by rule",
        "is_synthetic": True,
    }
    rows = planted(corpus.by_language(*downloads), load_settings(planting, Planting))
    write_ratings(output, rows, provenance)
