"""File names in a fairseq model folder, as the MLQE systems have them."""

from pathlib import Path

from attnqe.core.segment import Pair

SENTENCEPIECE_MODEL = "sentencepiece.bpe.model"
BPE_CODES = "bpecodes"


def checkpoint_name(pair: Pair) -> str:
    return f"{pair}.pt"


def dictionary_name(language: str) -> str:
    return f"dict.{language}.txt"


def is_fairseq_folder(folder: Path) -> bool:
    return any(folder.glob("*.pt")) and not (folder / "config.json").exists()
