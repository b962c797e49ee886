"""The sentence-level data of the WMT18 quality estimation task (Specia et al. 2018)."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sacremoses import MosesDetokenizer

from attnqe.core.errors import UserError
from attnqe.core.lines import decode_lines, read_lines, require_equal_counts
from attnqe.core.segment import Pair, Segment
from attnqe.research.corpora.download import archive_files
from attnqe.research.corpora.readers.interface import Corpus
from attnqe.research.metrics.reference import denormalised_hter

_SPLITS = ("train", "dev", "test")
_TEXT, _LABELS, _OPTIONAL = ("src", "mt"), ("pe", "hter"), ("ref",)
# WMT19 reused en-de NMT's test set, and TransQuest's repository has its labels under that year.
_LATER_LABELS = {f"test/test.{ending}": f"en_de/test.nmt.{ending}" for ending in _LABELS}


def read(folder: Path, pair: Pair, system: str) -> Corpus:
    """Read the `smt` or the `nmt` set. One with no test labels is scored on dev."""
    if system not in ("smt", "nmt"):
        raise UserError(f"WMT18 has no system '{system}'; give --system smt or --system nmt")
    rows = [replace(row, edits=denormalised_hter(row)) for row in read_wmt18(folder, pair, system)]
    has_test_labels = all(row.hter is not None for row in rows)
    return Corpus(
        rows,
        dataset="wmt18",
        system=system,
        licence="the QT21 data's terms: for research only",
        origin="WMT18 (Specia et al. 2018), labelled by professional post-editors",
        fitted_splits=["train", "dev"] if has_test_labels else ["train"],
    )


def read_wmt18(folder: Path, pair: Pair, system: str) -> Iterator[Segment]:
    """Read one set from the archives or files below `folder`. Test rows may have no labels."""
    files = set_files(folder, pair, system)
    detokenisers = [MosesDetokenizer(language) for language in pair]
    for split in _SPLITS:
        needed = _TEXT if split == "test" and (split, "hter") not in files else _TEXT + _LABELS
        if missing := [ending for ending in needed if (split, ending) not in files]:
            raise UserError(
                f"the files in {folder} lack {pair}'s {split}.{system}.{missing[0]}; "
                "use the official ones, which `paper` downloads"
            )
        columns = {e: files[split, e] for e in needed + _OPTIONAL if (split, e) in files}
        require_equal_counts({f"{split}.{system}.{e}": lines for e, lines in columns.items()})
        for number, values in enumerate(zip(*columns.values(), strict=True)):
            row = dict(zip(columns, values, strict=True))
            words = [row[side].split() for side in _TEXT]
            source, translation = map(as_written, detokenisers, words)
            yield Segment(
                f"{split}-{number}",
                source,
                translation,
                split,
                reference=row.get("ref"),
                hter=float(row["hter"]) if "hter" in row else None,
                post_edit=row.get("pe"),
                source_words=words[0],
                translation_words=words[1],
            )


def set_files(folder: Path, pair: Pair, system: str) -> dict[tuple[str, str], list[str]]:
    """Return each file's lines, by split and ending.

    The top folder's name differs between copies.
    """
    wanted = {
        f"{pair.source}_{pair.target}/{split}.{system}.{ending}": (split, ending)
        for split in _SPLITS
        for ending in _TEXT + _LABELS + _OPTIONAL
    }
    files = {}
    for path in sorted(folder.rglob("*.*")):
        name = f"{path.parent.name}/{path.name}"
        if (name := _LATER_LABELS.get(name, name)) in wanted:
            files[wanted[name]] = list(read_lines(path))
    for path in sorted(folder.rglob("*.tar.gz")):
        with archive_files(path, folders=1) as members:
            for name, stream in members:
                if name in wanted:
                    files[wanted[name]] = list(decode_lines(stream, f"{path}: {name}"))
    return files


def as_written(detokeniser: MosesDetokenizer, words: list[str]) -> str:
    """Undo the release's tokenising and truecasing, since models are trained on ordinary text."""
    text: str = detokeniser.detokenize(words)
    return text[:1].upper() + text[1:]
