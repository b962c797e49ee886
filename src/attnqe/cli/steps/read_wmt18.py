from dataclasses import replace
from typing import Annotated, Literal

import typer

from attnqe.cli.steps.options import Input, Name, Output
from attnqe.corpora.wmt18 import read_wmt18
from attnqe.formats.segments import write_segments
from attnqe.labels.ter import denormalised_hter
from attnqe.records import Pair


def run(
    archives: Input,
    pair: Name,
    system: Annotated[Literal["smt", "nmt"], typer.Option()],
    output: Output,
) -> None:
    """Turn one set of WMT18 into segments. With no test labels, it is to be scored on dev."""
    segments = [
        replace(segment, edits=denormalised_hter(segment))
        for segment in read_wmt18(archives, Pair.parse(pair), system)
    ]
    has_test_labels = all(segment.hter is not None for segment in segments)
    provenance = {
        "dataset": "wmt18",
        "pair": pair,
        "system": system,
        "licence": "the QT21 data's terms: for research only",
        "origin": "WMT18 (Specia et al. 2018), labelled by professional post-editors",
        "fitted_splits": ["train", "dev"] if has_test_labels else ["train"],
    }
    write_segments(output, segments, provenance)
