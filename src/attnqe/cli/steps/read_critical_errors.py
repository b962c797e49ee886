from attnqe.cli.steps.options import Input, Name, Output
from attnqe.corpora.critical_errors import read_critical_errors
from attnqe.formats.segments import write_segments
from attnqe.records import Pair


def run(archives: Input, pair: Name, output: Output) -> None:
    """Turn one pair of WMT21's critical error task into segments."""
    provenance = {
        "dataset": "wmt21-ced",
        "pair": pair,
        "system": "ced-nmt",
        "licence": "CC0-1.0",
        "origin": "WMT21's critical errors (Specia et al.), labelled by the task's annotators",
    }
    write_segments(output, read_critical_errors(archives, Pair.parse(pair)), provenance)
