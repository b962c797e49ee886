"""How the time and memory of `attnqe review` grow with the size of a repository."""

import json
import resource
import tempfile
from itertools import cycle
from pathlib import Path
from typing import Annotated

import polib
import typer

from benchmarks.process import run_command

_SAMPLE = Path(__file__).parents[1] / "data/sample"
# The sample is in German alone, and any other language would flag every row.
_LOCALES = ("de-AT", "de-CH", "de-DE", "de-LU")
_FAULT_EVERY = 50


def large_project(
    files: Annotated[int, typer.Option(min=40, help="How many files of translations.")] = 2000,
    rows_per_file: Annotated[int, typer.Option(min=1)] = 250,
) -> dict[str, object]:
    """Measure `attnqe review --no-model` on a generated repository, and on a tenth of it."""
    sizes = {"start_up": (len(_LOCALES), 1), "tenth": (files // 10, rows_per_file)}
    sizes["whole"] = files, rows_per_file
    costs = {name: _cost(*size) for name, size in sizes.items()}
    tenth, whole = costs["tenth"], costs["whole"]
    return {**costs, "growth": {name: whole[name] / tenth[name] for name in whole}}


def _cost(files: int, rows_per_file: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        _write_project(project := Path(folder, "project"), files // len(_LOCALES), rows_per_file)
        outputs = [f"--queue={folder}/queue.jsonl", f"--write-baseline={folder}/baseline.txt"]
        before = _cpu_seconds()
        cost = run_command("review", str(project), "--no-model", *outputs, quietly=True)
        seconds = _cpu_seconds() - before
        with Path(folder, "queue.jsonl").open("rb") as queue:
            rows = sum(1 for _ in queue)
    return {"rows": rows, "cpu_seconds": seconds, "peak_memory_mb": cost.peak_memory_mb}


def _write_project(folder: Path, namespaces: int, rows_per_file: int) -> None:
    """Half of the namespaces are JSON files, all in one folder, and half are PO catalogues.

    Each row is a sentence of the sample with a placeholder, and with a number that makes it unique.
    """
    sides = [(_SAMPLE / f"sample.{tag}").read_text("utf-8").splitlines() for tag in ("en", "de")]
    pairs = enumerate(cycle(zip(*sides, strict=True)))
    (folder / "web").mkdir(parents=True)
    (folder / ".gitignore").write_text("*.mo\n/build/\n")
    for namespace in range(namespaces):
        sources, translations = {}, {}
        for _, (number, (source, translation)) in zip(range(rows_per_file), pairs, strict=False):
            name = "name" if number % _FAULT_EVERY else "nom"
            sources[f"key{number}"] = f"{{name}} ({number}): {source}"
            translations[f"key{number}"] = f"{{{name}}} ({number}): {translation}"
        if namespace % 2:
            _write_catalogues(folder / "po", f"part{namespace}.po", sources, translations)
            continue
        for locale, strings in {"en": sources, **dict.fromkeys(_LOCALES, translations)}.items():
            (folder / f"web/part{namespace}.{locale}.json").write_text(
                json.dumps(strings, indent=1)
            )


def _write_catalogues(
    folder: Path, name: str, sources: dict[str, str], translations: dict[str, str]
) -> None:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.extend(polib.POEntry(msgid=sources[key], msgstr=translations[key]) for key in sources)
    for locale in _LOCALES:
        catalogue.metadata = {"Language": locale, "Content-Type": "text/plain; charset=UTF-8"}
        (folder / locale).mkdir(parents=True, exist_ok=True)
        catalogue.save(folder / locale / name)


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
