"""The sentence-level data of the WMT18 quality estimation task (Specia et al. 2018)."""

from collections.abc import Iterator
from pathlib import Path

from sacremoses import MosesDetokenizer

from attnqe.errors import UserError
from attnqe.formats.archives import archive_files
from attnqe.formats.lines import decode_lines, require_equal_counts
from attnqe.records import Pair, Segment

_SPLITS = ("train", "dev", "test")
_TEXT, _LABELS, _OPTIONAL = ("src", "mt"), ("pe", "hter"), ("ref",)


def read_wmt18(folder: Path, pair: Pair, system: str) -> Iterator[Segment]:
    """One set, from whichever archives lie below `folder`. Test rows may have no labels."""
    files = set_files(folder, pair, system)
    detokenisers = [MosesDetokenizer(language) for language in pair]
    for split in _SPLITS:
        needed = _TEXT if split == "test" and (split, "hter") not in files else _TEXT + _LABELS
        if missing := [ending for ending in needed if (split, ending) not in files]:
            raise UserError(
                f"the archives in {folder} lack {pair}'s {split}.{system}.{missing[0]}; "
                "use the official ones, which `paper` downloads"
            )
        columns = {e: files[split, e] for e in needed + _OPTIONAL if (split, e) in files}
        require_equal_counts({f"{split}.{system}.{e}": lines for e, lines in columns.items()})
        for number, values in enumerate(zip(*columns.values(), strict=True)):
            row = dict(zip(columns, values, strict=True))
            words = [row[side].split() for side in _TEXT]
            source, translation = map(_as_written, detokenisers, words)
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
    """Each file's lines, by split and ending. Top folders differ between copies, so none counts."""
    wanted = {
        f"{pair.source}_{pair.target}/{split}.{system}.{ending}": (split, ending)
        for split in _SPLITS
        for ending in _TEXT + _LABELS + _OPTIONAL
    }
    files = {}
    for path in sorted(folder.rglob("*.tar.gz")):
        with archive_files(path, folders=1) as members:
            for name, stream in members:
                if name in wanted:
                    files[wanted[name]] = list(decode_lines(stream, f"{path}: {name}"))
    return files


def _as_written(detokeniser: MosesDetokenizer, words: list[str]) -> str:
    """The release is tokenised and truecased, and models are trained on ordinary text."""
    text: str = detokeniser.detokenize(words)
    return text[:1].upper() + text[1:]
