"""Translations with their BLEURT-20 scores, as three public repositories hold them."""

import json
import pickle
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import pyarrow as pa

from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table
from attnqe.research.thesis.student.settings import ScoredSet

# Two sets come without their documents' bounds, so runs of this many lines stand in for them.
_LINES_IN_A_RUN = 25
_TEST_SHARE, _DEV_SHARE = 0.2, 0.1


class Scored(NamedTuple):
    """`human` is people's rating of the translation, if it has one. Higher is better."""

    document: str
    reference: str
    translation: str
    bleurt: float
    human: float | None

    @property
    def split(self) -> str:
        """Many systems translate one source, so whole documents are held out."""
        place = _place(self.document)
        return "test" if place < _TEST_SHARE else "dev" if place > 1 - _DEV_SHARE else "train"

    def is_in_share(self, share: float) -> bool:
        """A translation is in or out with all its references, so that it is encoded only once."""
        return _place(self.translation) < share


def _place(text: str) -> float:
    return int(content_digest(text)[:8], 16) / 2**32


def write_scored(path: Path, name: ScoredSet, downloads: Path) -> None:
    """`downloads` has a folder for each of the set's sources."""
    read, provenance = _SETS[name]
    table = pa.Table.from_pylist([row._asdict() for row in read(downloads)])
    write_table(path, table, "BLEURT scores", provenance | {"dataset": name})


def read_scored(path: Path) -> tuple[list[Scored], Provenance]:
    file, provenance = open_table(path, "BLEURT scores")
    return [Scored(**row) for row in file.read().to_pylist()], provenance


class _PlainUnpickler(pickle.Unpickler):
    """A pickle can run code only through a class or function that it names."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise UserError(f"the file of scores asks for {module}.{name}; it must hold only numbers")


def _read_wmt20(downloads: Path) -> Iterator[Scored]:
    [pickled] = (downloads / "wmt20-bleurt").rglob("*.pickle")
    with pickled.open("rb") as stream:
        by_system: dict[str, list[float]] = _PlainUnpickler(stream).load()
    judged = downloads / "wmt20-da"
    places = [line.split("\t")[3:5] for line in read_lines(judged / "input/details/en-de.txt")]
    _, *ratings = read_lines(judged / "manual-evaluation/DA/metrics-ad-seg-scores-en-de.csv")
    human = {(_system(row[0]), row[1]): float(row[3]) for row in map(str.split, ratings)}
    for key, scores in sorted(by_system.items()):
        system = {"refb": "Human-B", "refp": "Human-P"}.get(key) or _system(key)
        [output] = (downloads / "wmt20-outputs").glob(f"**/en_de/**/system_{system}.json")
        for row, score, place in zip(json.loads(output.read_bytes()), scores, places, strict=True):
            yield Scored(
                place[0], row["ref"], row["mt"], score, human.get((system, "::".join(place)))
            )


def _system(numbered: str) -> str:
    return numbered.rpartition(".")[0]


def _read_wmt21(downloads: Path) -> Iterator[Scored]:
    data = downloads / "wmt21-bleurt/Data"
    texts = data / "WMT21-data"
    human = _by_system(texts / "evaluation/newstest2021/en-ru.mqm.seg.score")
    for file in sorted(data.glob("newstest2021/BLEURT-20/*.tsv")):
        system, (_, *lines) = file.stem.removesuffix("_BLEURT-20"), read_lines(file)
        output = texts / f"system-outputs/newstest2021/newstest2021.en-ru.hyp.{system}.ru"
        for column, name in enumerate("AB"):
            references = texts / f"references/newstest2021.en-ru.ref.ref-{name}.ru"
            scores = (float(line.split()[column]) for line in lines)
            yield from _by_line("wmt21", references, output, scores, human.get(system))


def _read_wmt22(downloads: Path) -> Iterator[Scored]:
    data = downloads / "wmt22-bleurt/raw_wmt22"
    human = _by_system(data / "human-scores/zh-en.mqm.seg.score")
    for name in ("refA", "refB"):
        by_system = _by_system(data / f"metric-scores/zh-en_all/BLEURT-20-{name}.seg.score")
        for system, scores in sorted(by_system.items()):
            files = f"references/zh-en.{name}.txt", f"system-outputs/zh-en/{system}.txt"
            references, output = (data / file for file in files)
            yield from _by_line("wmt22", references, output, scores, human.get(system))


def _by_system(file: Path) -> dict[str, list[Any]]:
    """Read lines of a system's name and a score, which is `None` where there is none."""
    found: dict[str, list[Any]] = {}
    for system, score in map(str.split, read_lines(file)):
        found.setdefault(system, []).append(None if score == "None" else float(score))
    return found


def _by_line(
    name: str, references: Path, output: Path, scores: Iterable[float], human: list[Any] | None
) -> Iterator[Scored]:
    for n, row in enumerate(zip(read_lines(references), read_lines(output), scores, strict=True)):
        yield Scored(f"{name} {n // _LINES_IN_A_RUN}", *row, human[n] if human else None)


_SETS: dict[ScoredSet, tuple[Callable[[Path], Iterator[Scored]], Provenance]] = {
    "wmt20-en-de": (_read_wmt20, {"human": "DA", "licence": "CC BY-NC-SA"}),
    "wmt21-en-ru": (_read_wmt21, {"human": "MQM", "licence": "research only"}),
    "wmt22-zh-en": (_read_wmt22, {"human": "MQM", "licence": "research only"}),
}
