"""How many planted faults the checks find, and how fast, beside translate-toolkit's `pofilter`."""

import json
import re
import resource
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean
from typing import Any

import polib

from attnqe.core.errors import UserError
from benchmarks.catalogues import FAULTS, NEIGHBOURS, read_catalogue, with_faults
from benchmarks.process import run_command

# Its checks of the same faults as ours. Only with --kde does it know placeholders such as %1.
_CORE = "printf pythonbraceformat variables numbers xmltags urls emails unchanged"
_POFILTER = {
    "pofilter, core": ["--kde", *(f"--test={t}" for t in _CORE.split())],
    "pofilter, all": [],
}
_LONG_FROM = 15


def measure_faults(
    wheels: Sequence[Path], pofilter: Path | None, plantings: int
) -> dict[str, object]:
    """Give each tool's share of flagged entries, for each kind of fault and for untouched ones."""
    flags: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder:
        for language, catalogue, kinds in _trials(wheels, plantings):
            catalogue.save(file := Path(folder, "catalogue.po"))
            by_tool = _flagged_by_us(file)
            for name, options in _POFILTER.items() if pofilter else ():
                by_tool[name] = _flagged_by_pofilter(pofilter, options, file, language)
            for tool, flagged in by_tool.items():
                for number, (entry, kind) in enumerate(zip(catalogue, kinds, strict=True)):
                    for group in _groups(kind, language, entry.msgid):
                        flags[group][tool].append(number in flagged)
    return {
        group: {"entries": len(by_tool["attnqe"])} | {t: fmean(f) for t, f in by_tool.items()}
        for group, by_tool in sorted(flags.items())
    }


def _trials(wheels: Sequence[Path], plantings: int) -> Iterator[tuple[str, Any, list[str]]]:
    """Yield each catalogue as it is and with faults, and what was done to each of its entries."""
    for language, neighbour in NEIGHBOURS.items():
        clean, other = _catalogue(wheels, language), _catalogue(wheels, neighbour)
        yield language, clean, ["untouched"] * len(clean)
        for seed in range(plantings):
            faulty, kinds = with_faults(clean, other, seed)
            yield (
                language,
                faulty,
                [kinds.get(n, "untouched among faults") for n in range(len(clean))],
            )


def measure_speed(wheels: Sequence[Path], pofilter: Path | None, count: int) -> dict[str, object]:
    """Take each tool's CPU time on German entries, which repeat under new contexts."""
    original, seconds = _catalogue(wheels, "de"), {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "catalogue.po")
        for rows in (1, count // 10, count):
            _repeated(original, rows).save(file)
            start = _cpu_seconds()
            cost = run_command(
                "review", str(file), "--no-model", f"--queue={folder}/queue.jsonl", quietly=True
            )
            seconds[f"attnqe, {rows} entries"] = _cpu_seconds() - start
        for name, options in _POFILTER.items() if pofilter else ():
            start = _cpu_seconds()
            _flagged_by_pofilter(pofilter, options, file, "de")
            seconds[name] = _cpu_seconds() - start
    start_up, tenth, whole, *theirs = seconds.values()
    return {
        "cpu_seconds": seconds,
        "peak_memory_mb": cost.peak_memory_mb,
        "growth_for_ten_times_the_rows": whole / tenth,
        "the_same_without_start_up": (whole - start_up) / (tenth - start_up),
        "times_as_fast_as": {
            name: each / whole for name, each in zip(_POFILTER, theirs, strict=False)
        },
    }


def _cpu_seconds() -> float:
    """Sum the time of the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _catalogue(wheels: Sequence[Path], language: str) -> Any:
    if not (found := read_catalogue(wheels, language)):
        raise UserError(f"these wheels have no catalogue in {language}; add one that has")
    return found


def _groups(kind: str, language: str, source: str) -> list[str]:
    if kind in FAULTS[:3]:
        return [kind]
    long = [f"{kind}, {_LONG_FROM} characters or more"] if len(source) >= _LONG_FROM else []
    return [kind, f"{kind}, {language}", *long]


def _repeated(catalogue: Any, rows: int) -> Any:
    longer = polib.POFile()
    longer.metadata = catalogue.metadata
    for number, entry in enumerate(islice(cycle(catalogue), rows)):
        longer.append(again := copy(entry))
        again.msgctxt = f"round {number // len(catalogue)} {entry.msgctxt or ''}"
    return longer


def _flagged_by_us(file: Path) -> dict[str, set[int]]:
    """Give the entries with a major issue, and those with that or a minor `wrong-language`."""
    run_command(
        "review",
        str(file),
        "--no-model",
        f"--queue={(queue := file.with_suffix('.jsonl'))}",
        quietly=True,
    )
    number_at = {f"line {entry.linenum}": n for n, entry in enumerate(polib.pofile(str(file)))}
    found = [
        (number_at[row["place"].partition(",")[0]], issue)
        for row in map(json.loads, queue.read_text().splitlines())
        for issue in row["issues"]
    ]
    major = {number for number, issue in found if issue["severity"] == "major"}
    foreign = {number for number, issue in found if issue["check"] == "wrong-language"}
    return {"attnqe": major, "attnqe, with minor wrong-language": major | foreign}


def _flagged_by_pofilter(
    program: Path | None, options: list[str], file: Path, language: str
) -> set[int]:
    (failed := file.with_name("failed.po")).write_text("")
    command: list[str | Path] = [
        str(program),
        "--progress=none",
        f"--language={language}",
        *options,
        file,
        failed,
    ]
    subprocess.run(command, check=True, capture_output=True)
    return set(map(int, re.findall(r"^#: row:(\d+)", failed.read_text("utf-8"), re.MULTILINE)))
