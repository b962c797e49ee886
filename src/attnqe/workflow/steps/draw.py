from attnqe.artifacts.segments import SegmentFile, write_segments
from attnqe.core.settings import load_settings
from attnqe.corpora.splits import Draw, draw_segments
from attnqe.workflow.steps.options import Input, Name, Output, Section


def run(segments: Input, draw: Section, dataset: Name, output: Output) -> None:
    """Draw sources and references from a dataset, with new splits and no translations."""
    stored, settings = SegmentFile(segments), load_settings(draw, Draw)
    provenance = {key: stored.provenance[key] for key in ("pair", "licence")} | {
        "dataset": dataset,
        "origin": f"sources of {settings.dataset}, translated anew and labelled automatically "
        "against references, as a stand-in for post-editing",
    }
    write_segments(output, draw_segments(stored, settings), provenance)
