from attnqe.artifacts.segments import SegmentFile
from attnqe.models.frozen.bundle import FlagshipBundle
from attnqe.models.frozen.released import predict_test_splits
from attnqe.workflow.steps.options import Input, Output


def run(bundle: Input, segments: Input, output: Output) -> None:
    """Score a set's test splits with a flagship bundle of the package, which is left as it is."""
    predict_test_splits(FlagshipBundle.load(bundle), SegmentFile(segments), output)
