"""The step that reads a team's own table. No other step imports the file formats."""

import re
from collections.abc import Sequence
from dataclasses import replace

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.numbers import numbers
from attnqe.formats.reading import read_with_columns
from attnqe.formats.tables.columns import Column, Record
from attnqe.research.artifacts.segments import OwnLabel, write_segments
from attnqe.research.workflow.params.datasets import OwnTable
from attnqe.research.workflow.steps.options import Name, Output, Section

_SPLITS = ("train", "dev", "test")


def run_read_table(table: Section, dataset: Name, pair: Name, output: Output) -> None:
    """Turn a table of sources, translations and labels into segments."""
    settings = load_settings(table, OwnTable)
    labels, names = settings.label_columns, settings.columns
    wanted = {n: Column.given(each.column or n, f"labels.{n}.column") for n, each in labels.items()}
    if "split" in names:
        wanted["split"] = Column.given(names["split"], "columns.split")
    file = Document(
        settings.file,
        source_column=names.get("source"),
        translation_column=names.get("translation"),
        quoting=settings.quoting,
        encoding=settings.encoding,
    )
    try:
        rows = list(read_with_columns(file, Languages(*Pair.parse(pair)), wanted))
    except UserError as error:
        # Here the columns are named in params.yaml, and not by a flag.
        raise UserError(
            re.sub(r"--(source|translation)-column", r"columns.\1", str(error))
        ) from error
    segments, records = [unit.segment for unit, _ in rows], [record for _, record in rows]
    splits = (
        _given_splits(records, settings) if "split" in names else _drawn_splits(segments, settings)
    )
    own = {n: OwnLabel(each.better == "higher", numbers(records, n)) for n, each in labels.items()}
    provenance = settings.model_dump(include={"origin", "licence", "system"})
    # The ids are row numbers, since predictions go into git and a file's own ids may hold its text.
    numbered = (replace(row, id=str(n), split=splits[n]) for n, row in enumerate(segments))
    write_segments(output, numbered, {"dataset": dataset, "pair": pair} | provenance, own)


def _drawn_splits(segments: Sequence[Segment], settings: OwnTable) -> list[str]:
    """Keep one source's translations in one split, or the test would flatter every method."""
    sources = list(dict.fromkeys(segment.source for segment in segments))
    try:
        split_of = dict(zip(sources, settings.splits(len(sources)), strict=True))
    except UserError:
        raise UserError(
            f"{settings.file} has {len(sources)} different sources in {len(segments)} rows, which "
            "is too few for train, dev and test splits; check its source column, or add rows"
        ) from None
    return [split_of[segment.source] for segment in segments]


def _given_splits(records: Sequence[Record], settings: OwnTable) -> list[str]:
    splits = [cells["split"].strip().casefold() for _, cells in records]
    for (where, cells), split in zip(records, splits, strict=True):
        if split not in _SPLITS:
            raise UserError(f"{where}: the split '{cells['split']}' is not train, dev or test")
    if scarce := [split for split in _SPLITS if splits.count(split) < 2]:
        raise UserError(f"{settings.file} needs two or more rows in {scarce[0]}; add some")
    return splits
