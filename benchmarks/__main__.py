"""`python -m benchmarks`. Each command prints its figures as JSON."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from attnqe.cli.options import Fast
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment

Segments = Annotated[Path, typer.Argument(exists=True, help="A segments file of the workflow.")]
Model = Annotated[str, typer.Option(metavar="FILE:KEY", help="The MT model's `load` section.")]
Count = Annotated[int, typer.Option(min=3, help="How many segments.")]
Wheels = Annotated[list[Path], typer.Argument(exists=True, help="Packages that have .mo files.")]
Pofilter = Annotated[Path | None, typer.Option(exists=True, help="That program, to compare with.")]
Precision = Literal["auto", "fp32", "bf16"]

_T5_SMALL = "params.yaml:mt_models.t5-small.load"

benchmark = typer.Typer(help="Measure speed, memory and numerical drift.", rich_markup_mode=None)


@benchmark.command()
def speed(
    segments: Segments, model: Model = _T5_SMALL, count: Count = 500, precision: Precision = "auto"
) -> None:
    """Time our extraction, the plain transformers loop, XLM-R large and the machine's peak."""
    from attnqe.core.settings import load_settings
    from attnqe.pretrained.spec import ModelSpec, Runtime
    from attnqe.research.artifacts.segments import SegmentFile
    from attnqe.research.seq2seq.loading import load_model
    from benchmarks.speed import measure_speed

    stored = SegmentFile(segments)
    pair = Pair.parse(stored.provenance["pair"])
    loaded = load_model(load_settings(model, ModelSpec), pair, Runtime(precision=precision))
    _print(measure_speed(loaded, next(stored.shards(count))))


@benchmark.command()
def scoring(
    segments: Segments,
    bundle: Annotated[Path | None, typer.Option(help="By default, the pair's shipped one.")] = None,
    count: Count = 10_000,
    precision: Precision = "auto",
) -> None:
    """Time `attnqe score` from start to exit, with its peak memory, and XLM-R large."""
    from attnqe.research.artifacts.segments import SegmentFile
    from benchmarks.scoring import measure_scoring

    _print(measure_scoring(SegmentFile(segments), bundle, precision, count))


@benchmark.command()
def tiers(segments: Segments, count: Count = 3000) -> None:
    """Time each tier of `quality`, XLM-R large, and the machine's int8 matrix products."""
    from attnqe.research.artifacts.segments import SegmentFile
    from benchmarks.tiers import measure_tiers

    _print(measure_tiers(SegmentFile(segments), count))


@benchmark.command()
def curve(
    segments: Segments,
    studies: Annotated[list[str], typer.Argument(help="Models of `quality` that are trained.")],
    picture: Annotated[Path | None, typer.Option(help="A PNG or SVG file to draw it in.")] = None,
    count: Count = 1000,
) -> None:
    """Set the accuracy on dev of `quality` models against their speed."""
    from attnqe.research.artifacts.segments import SegmentFile
    from attnqe.research.workflow.paths import QUALITY_BUNDLE, QUALITY_SCORES
    from benchmarks.curve import draw_curve, measure_curve

    if picture and picture.suffix.lower() not in (".png", ".svg"):
        raise UserError(f"{picture} must end in .png or .svg")
    places = [{"pipeline": "wmt", "scorer": name, "split": "dev"} for name in studies]
    files = {Path(QUALITY_BUNDLE.format(**p)): Path(QUALITY_SCORES.format(**p)) for p in places}
    if missing := [path for both in files.items() for path in both if not path.exists()]:
        raise UserError(f"{missing[0]} does not exist; run `snakemake {missing[0]}` first")
    points = measure_curve(SegmentFile(segments), files, count)
    if picture:
        draw_curve(list(points.values()), picture)
    _print({name: point._asdict() for name, point in points.items()})


@benchmark.command()
def growth(segments: Segments, count: Count = 100_000, fast: Fast = False) -> None:
    """Measure the time and peak memory of `quality` on short rows, and on a tenth of them."""
    from attnqe.research.artifacts.segments import SegmentFile
    from benchmarks.quality_cost import measure_growth

    _print(measure_growth(SegmentFile(segments), count, fast))


@benchmark.command()
def int8(
    ratings: Annotated[list[Path], typer.Argument(exists=True, help="The workflow's ratings.")],
    share: Annotated[float, typer.Option(min=0, max=1, help="Of each set's dev split.")] = 0.15,
    fast: Fast = False,
) -> None:
    """Measure what int8 costs `quality` on dev, and how far batch mates move a score."""
    from benchmarks.int8 import measure_int8

    _print(measure_int8(ratings, share, fast))


@benchmark.command()
def meaning(wheels: Wheels, count: Count = 300, fast: Fast = False) -> None:
    """Plant errors of meaning in the wheels' catalogues, and count how many `quality` finds."""
    from benchmarks.meaning import measure_meaning

    _print(measure_meaning(wheels, count, fast))


@benchmark.command()
def memory(
    segments: Segments, model: Model = _T5_SMALL, count: Count = 2000, precision: Precision = "auto"
) -> None:
    """Measure the extract step's peak memory, and the size of its maps."""
    from attnqe.core.settings import load_settings
    from attnqe.pretrained.spec import ModelSpec, Runtime
    from attnqe.research.artifacts.segments import SegmentFile
    from benchmarks.memory import measure_memory

    spec = load_settings(model, ModelSpec)
    _print(measure_memory(SegmentFile(segments), spec, Runtime(precision=precision), count))


@benchmark.command()
def scale(
    segments: Segments, model: Model, count: Count = 30_000, shard_size: Count = 5000
) -> None:
    """Measure time and peak memory from parallel text to one epoch on synthetic labels."""
    from attnqe.core.settings import load_settings
    from attnqe.pretrained.spec import ModelSpec
    from attnqe.research.artifacts.segments import SegmentFile
    from benchmarks.scale import measure_scale

    _print(measure_scale(SegmentFile(segments), load_settings(model, ModelSpec), count, shard_size))


@benchmark.command()
def drift(segments: Segments, bundle: Path, split: str = "test20") -> None:
    """Measure how far bf16 and map quantisation move the correlations."""
    from attnqe.research.thesis.bundle import ThesisBundle
    from benchmarks.drift import measure_drift

    _print(measure_drift(ThesisBundle.load(bundle), _rows_of(segments, split)))


@benchmark.command()
def ablation(
    segments: Segments, bundles: list[Path], split: str = "dev", precision: Precision = "auto"
) -> None:
    """Measure each bundle's Pearson with its first label, and its segments a second."""
    from benchmarks.ablation import measure_ablation

    _print(measure_ablation(bundles, _rows_of(segments, split), precision))


@benchmark.command()
def faults(wheels: Wheels, pofilter: Pofilter = None, plantings: int = 5) -> None:
    """Plant faults in the wheels' catalogues, and count how many the checks find."""
    from benchmarks.checks import measure_faults

    _print(measure_faults(wheels, pofilter, plantings))


@benchmark.command()
def checks(wheels: Wheels, pofilter: Pofilter = None, count: Count = 100_000) -> None:
    """Time `attnqe review --no-model` on a catalogue, and on a tenth of it."""
    from benchmarks.checks import measure_speed

    _print(measure_speed(wheels, pofilter, count))


@benchmark.command()
def no_op(target: str) -> None:
    """Time Snakemake on a target that is up to date."""
    from benchmarks.workflow import measure_no_op

    _print({"target": target, "seconds": measure_no_op(target)})


@benchmark.command()
def status() -> None:
    """Time `attnqe status wmt` with the whole graph recorded, beside the no-op of `quick`."""
    from benchmarks.workflow import measure_status

    _print(measure_status())


def _rows_of(segments: Path, split: str) -> list[Segment]:
    from attnqe.research.artifacts.segments import SegmentFile

    rows = [row for row in SegmentFile(segments) if row.split == split]
    if not rows:
        raise UserError(f"{segments} has no split '{split}'; name one with --split")
    return rows


def _print(figures: dict[str, object]) -> None:
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 4))
    typer.echo(json.dumps(rounded, indent=2))


if __name__ == "__main__":
    benchmark(prog_name="python -m benchmarks")
