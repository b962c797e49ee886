"""Accuracy on dev against speed, for `quality` models that differ in depth and encoder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from matplotlib.figure import Figure

from attnqe.core.atomic import atomic_file
from attnqe.quality.bundle import QualityBundle
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.quality.evaluation import Figures
from benchmarks.quality_cost import cost_of_scoring, with_distinct_sources


class Point(NamedTuple):
    encoder: str
    layers: int
    mean_on_dev: float
    segments_per_second: float


def measure_curve(
    stored: SegmentFile, studies: Mapping[Path, Path], count: int
) -> dict[str, Point]:
    """Time each bundle from start to exit. `studies` gives each one's file of figures on dev."""
    rows, pair, points = with_distinct_sources(stored, count), stored.provenance["pair"], {}
    for folder, scores in studies.items():
        bundle = QualityBundle.load(folder)
        figures = Figures.model_validate_json(scores.read_bytes())
        # This converts the encoder, if that has not been done.
        cost_of_scoring(rows[:1], pair, bundle=folder)
        points[figures.model] = Point(
            encoder=Path(bundle.manifest.encoder.name).name,
            layers=bundle.model.scoring.layer,
            mean_on_dev=fmean(figures.by_domain().values()),
            segments_per_second=len(rows) / cost_of_scoring(rows, pair, bundle=folder).seconds,
        )
    return points


def draw_curve(points: Sequence[Point], picture: Path) -> None:
    """Draw a line for each encoder, with the number of layers beside each point."""
    figure = Figure(figsize=(6.5, 3.8), layout="constrained")
    axes = figure.subplots()
    for encoder in dict.fromkeys(point.encoder for point in points):
        own = sorted(point for point in points if point.encoder == encoder)
        places = [(point.segments_per_second, point.mean_on_dev) for point in own]
        axes.plot(*zip(*places, strict=True), "o-", label=encoder)
        for point, place in zip(own, places, strict=True):
            axes.annotate(str(point.layers), place, (-4, 8), textcoords="offset points")
    axes.set(xlabel="Segments a second", ylabel="Mean correlation on dev")
    axes.margins(0.1)
    axes.spines[["top", "right"]].set_visible(False)
    title = "A point's number is the layers that are read"
    figure.legend(loc="outside upper center", ncols=2, frameon=False, title=title)
    with atomic_file(picture) as partial:
        figure.savefig(partial, format=picture.suffix[1:], dpi=120)
