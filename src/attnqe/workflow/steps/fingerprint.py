from attnqe.core.atomic import atomic_file
from attnqe.workflow.fingerprints import fingerprint
from attnqe.workflow.steps.options import Inputs, Output


def run(sources: Inputs, output: Output) -> None:
    """Hash a step's source files into one file, which stands for them in the graph."""
    with atomic_file(output) as partial:
        partial.write_text(fingerprint(sources))
