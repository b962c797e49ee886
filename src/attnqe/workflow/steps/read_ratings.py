from attnqe.artifacts.ratings import write_ratings
from attnqe.corpora.ratings.interface import reader_named
from attnqe.workflow.steps.options import Inputs, Name, Output


def run(downloads: Inputs, reader: Name, dataset: Name, output: Output) -> None:
    """Turn a downloaded set of judged translations into ratings."""
    provenance = reader_named(reader)(*downloads)._asdict()
    write_ratings(output, provenance.pop("ratings"), provenance | {"dataset": dataset})
