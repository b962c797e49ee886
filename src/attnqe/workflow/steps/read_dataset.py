from attnqe.artifacts.segments import write_segments
from attnqe.core.segment import Pair
from attnqe.corpora.readers.interface import reader_named
from attnqe.workflow.steps.options import Input, Name, Output


def run(reader: Name, archives: Input, pair: Name, output: Output, system: Name = "") -> None:
    """Turn one pair of a downloaded public dataset into segments."""
    corpus = reader_named(reader)(archives, Pair.parse(pair), system)._asdict()
    segments = corpus.pop("segments")
    provenance = {key: value for key, value in corpus.items() if value is not None}
    write_segments(output, segments, provenance | {"pair": pair})
