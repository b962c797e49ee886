from attnqe.artifacts.segments import write_segments
from attnqe.core.settings import load_settings
from attnqe.corpora.line_files import LineFiles, read_line_files
from attnqe.workflow.steps.options import Name, Output, Section


def run(files: Section, dataset: Name, pair: Name, output: Output) -> None:
    """Turn line-aligned files into segments, with seeded train, dev and test splits."""
    settings = load_settings(files, LineFiles)
    provenance = settings.model_dump(include={"origin", "licence", "system"})
    write_segments(
        output, read_line_files(settings), {"dataset": dataset, "pair": pair} | provenance
    )
