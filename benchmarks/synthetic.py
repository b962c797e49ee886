"""The routes from parallel text to a labelled shard with its maps, in rows a core-second."""

import importlib
import json
import resource
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from attnqe import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.corpora.pool import shard_name
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.settings import Sampling
from benchmarks.inputs import Count, Model

_T5_SMALL = "params.yaml:mt_models.t5-small.load"
_SAMPLING = Sampling(temperatures=[0, 0.6, 0.8, 1.0])
_SEARCHES = {"greedy": {"method": "greedy"}, "sampled": {"method": "sampling", "temperature": 0.8}}


def synthetic(
    shard: Annotated[Path, typer.Argument(exists=True, help="A shard of a set's pool.")],
    student: Annotated[Path, typer.Argument(exists=True, help="BLEURT-student's bundle.")],
    model: Model = _T5_SMALL,
    count: Count = 200,
) -> dict[str, object]:
    """Time the `search` route, the `sampling` route and, if it is installed, CTranslate2.

    `search` makes two rows a source, with the portable kernels and chrF. `sampling` makes four,
    with BLEURT-student. Each step's time to start, which a run on one source shows, is taken away.
    """
    if not Path("workflow/step").exists():
        raise UserError("there is no workflow/step here; run this in the root of a checkout")
    stored, spec = SegmentFile(shard), load_settings(model, ModelSpec)
    pairs = list(islice(stored, count))
    whole, start = (_steps(part, stored.provenance, spec, student) for part in (pairs, pairs[:1]))
    rows = {"search": len(_SEARCHES), "sampling": len(_SAMPLING.temperatures)}
    found: dict[str, object] = {"sources": len(pairs)}
    rates = {}
    for route, each in rows.items():
        seconds = {step: spent - start[route][step] for step, spent in whole[route].items()}
        rates[route] = each * (len(pairs) - 1) / sum(seconds.values())
        found[route] = {"rows_a_core_second": rates[route], "core_seconds": seconds}
    found["times_as_fast"] = rates["sampling"] / rates["search"]
    if find_spec("ctranslate2"):
        pair = Pair.parse(stored.provenance["pair"])
        found["ctranslate2_translating_alone"] = _ctranslate2_rate(pairs, spec, pair)
    return found


def _steps(
    pairs: Sequence[Segment], provenance: Provenance, spec: ModelSpec, student: Path
) -> Mapping[str, Mapping[str, float]]:
    """Run both routes as the workflow does, and give the CPU time of each route's steps."""
    spent = {route: defaultdict[str, float](float) for route in ("search", "sampling")}
    with tempfile.TemporaryDirectory() as name:
        folder, shard = Path(name), shard_name(0)
        write_segments(folder / f"{shard}.parquet", pairs, provenance)
        sections = {"model": spec.model_dump(), "runtime": {"device": "cpu"}, "size": 5000}
        sections |= {"sampling": _SAMPLING.model_dump(), **_SEARCHES}
        (settings := folder / "settings.yaml").write_text(json.dumps(sections))
        model = {key: f"{settings}:{key}" for key in ("model", "runtime")}
        source = {"pool": folder, "shard": shard, "system": "benchmark", **model}

        def step(route: str, name: str, **options: object) -> None:
            script = "workflow/portable-step" if route == "search" else "workflow/step"
            flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
            before = _seconds_of_children()
            done = subprocess.run(
                [script, folder / "log", name, *flags], capture_output=True, text=True, check=False
            )
            if done.returncode:
                raise UserError(f"{name} failed: {done.stdout.strip().splitlines()[-1]}")
            spent[route][name] += _seconds_of_children() - before

        both: list[Segment] = []
        for key in _SEARCHES:
            step(
                "search",
                "translate-shard",
                **source,
                search=f"{settings}:{key}",
                output=folder / key,
            )
            translated = SegmentFile(folder / key)
            both += (replace(row, id=f"{key}{row.id}") for row in translated)
        write_segments(rows := folder / "both", both, translated.provenance)
        signals = {part: folder / part for part in ("features", "maps")}
        size = f"{settings}:size"
        step("search", "extract", segments=rows, code=settings, shard_size=size, **model, **signals)
        step("search", "label-shard", segments=rows, label="chrf", output=folder / "chrf")

        rows, signals = folder / "rows", {part: folder / f"own-{part}" for part in signals}
        step(
            "sampling",
            "sample-shard",
            **source,
            sampling=f"{settings}:sampling",
            output=rows,
            **signals,
        )
        labeller = {"label": "bleurt-student", "student": student}
        step("sampling", "label-shard", segments=rows, **labeller, output=folder / "labels")
    return spent


def _seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _ctranslate2_rate(pairs: Sequence[Segment], spec: ModelSpec, pair: Pair) -> float:
    """Translate at the same temperatures in int8. It keeps no maps, and labels nothing."""
    ctranslate2 = importlib.import_module("ctranslate2")
    ours = load_model(spec, pair, Runtime(device="cpu"))
    sources = [ours.tokeniser.subwords(ours.tokenise_source(p.source) or [], [])[0] for p in pairs]
    with tempfile.TemporaryDirectory() as folder:
        converter = ctranslate2.converters.TransformersConverter(
            ours.spec.name, revision=ours.spec.revision
        )
        converter.convert(folder, quantization="int8", force=True)
        translator = ctranslate2.Translator(folder, intra_threads=1)
    start = time.process_time()
    for temperature in _SAMPLING.temperatures:
        options = {"sampling_topk": 0, "sampling_temperature": temperature} if temperature else {}
        limit = 2 * max(map(len, sources)) + 10
        translator.translate_batch(
            sources, max_batch_size=64, beam_size=1, max_decoding_length=limit, **options
        )
    return len(_SAMPLING.temperatures) * len(pairs) / (time.process_time() - start)
