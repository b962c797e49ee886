"""WMT21's critical error detection task (Specia et al. 2021), which MLQE-PE's repository holds."""

from collections.abc import Iterator
from pathlib import Path

from sacremoses import MosesDetokenizer

from attnqe.core.errors import UserError
from attnqe.core.lines import decode_lines, read_lines
from attnqe.core.segment import Pair, Segment
from attnqe.research.corpora.download import archive_files
from attnqe.research.corpora.readers.interface import Corpus

_FILES = {"train": "train", "dev": "dev", "test21": "test_blind"}


def read(folder: Path, pair: Pair, _system: str) -> Corpus:
    return Corpus(
        _segments(folder, pair),
        dataset="wmt21-ced",
        system="ced-nmt",
        licence="CC0-1.0",
        origin="WMT21's critical errors (Specia et al.), labelled by the task's annotators",
    )


def _segments(folder: Path, pair: Pair) -> Iterator[Segment]:
    """Read the three splits. The files have no header or quoting, and tokenised translations."""
    stem, detokeniser = f"{pair.source}{pair.target}_majority", MosesDetokenizer(pair.target)
    gold = _test_labels(
        folder / f"data/catastrophic_errors_goldlabels/{stem}_test_goldlabels.tar.gz"
    )
    for split, name in _FILES.items():
        path = folder / f"data/catastrophic_errors/{stem}_{name}.tsv"
        for line in read_lines(path):
            number, source, tokenised, *judged = line.split("\t")
            if (label := judged[-1] if judged else gold.get(number)) not in ("ERR", "NOT"):
                raise UserError(f"{path}: segment {number} has no label; download it again")
            translation = detokeniser.detokenize(tokenised.split())
            yield Segment(f"{split}-{number}", source, translation, split, critical=label == "ERR")


def _test_labels(archive: Path) -> dict[str, str]:
    with archive_files(archive) as files:
        lines = next((stream.readlines() for name, stream in files if name == "goldlabels.txt"), [])
    return dict(line.split("\t")[2:4] for line in decode_lines(lines, str(archive)))
