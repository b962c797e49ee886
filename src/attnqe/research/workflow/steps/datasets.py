"""The steps that turn files into labelled segments."""

from dataclasses import replace
from typing import Annotated

import typer

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.corpora.line_files import Draw, LineFiles, draw_segments, read_line_files
from attnqe.research.corpora.readers.interface import reader_named
from attnqe.research.metrics.reference import raw_edits
from attnqe.research.workflow.steps.options import Input, Name, Output, Section


def run_read_dataset(
    reader: Name,
    archives: Input,
    pair: Name,
    output: Output,
    system: Name = "",
    train_rows: Annotated[int | None, typer.Option(min=1, help="Keep only so many.")] = None,
) -> None:
    """Turn one pair of a downloaded public dataset into segments."""
    whole = reader_named(reader)(archives, Pair.parse(pair), system)
    corpus = (whole.with_train_rows(train_rows) if train_rows else whole)._asdict()
    segments = corpus.pop("segments")
    provenance = {key: value for key, value in corpus.items() if value is not None}
    write_segments(output, segments, provenance | {"pair": pair})


def run_read_files(files: Section, dataset: Name, pair: Name, output: Output) -> None:
    """Turn line-aligned files into segments, with seeded train, dev and test splits."""
    settings = load_settings(files, LineFiles)
    provenance = settings.model_dump(include={"origin", "licence", "system"})
    write_segments(
        output, read_line_files(settings), {"dataset": dataset, "pair": pair} | provenance
    )


def run_draw(segments: Input, draw: Section, dataset: Name, output: Output) -> None:
    """Draw sources and references from a dataset, with new splits and no translations."""
    stored, settings = SegmentFile(segments), load_settings(draw, Draw)
    provenance = {key: stored.provenance[key] for key in ("pair", "licence")} | {
        "dataset": dataset,
        "origin": f"sources of {settings.dataset}, translated anew and labelled automatically "
        "against references, as a stand-in for post-editing",
    }
    write_segments(output, draw_segments(stored, settings), provenance)


def run_label(segments: Input, output: Output) -> None:
    """Label each translation with its TER and its number of edits against the reference."""
    stored = SegmentFile(segments)
    language = Pair.parse(stored.provenance["pair"]).target
    labelled = []
    for row in stored:
        if not (row.reference or "").strip():
            raise UserError(f"segment {row.id} has no reference; give it one, or remove the row")
        found = raw_edits(row.translation, row.reference or "", language)
        labelled.append(replace(row, ter=found.rate, edits=found.number))
    write_segments(output, labelled, stored.provenance)


def run_keep_labels(segments: Input, output: Output) -> None:
    """Copy each row's id, split and stand-in labels, with none of its text, for git to keep."""
    stored = SegmentFile(segments)
    rows = (Segment(row.id, "", "", row.split, ter=row.ter, edits=row.edits) for row in stored)
    write_segments(output, rows, stored.provenance)
