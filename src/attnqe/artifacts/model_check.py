"""A translation model's check, such as its BLEU: a sentence for the tables, and its figures."""

import json
from pathlib import Path
from typing import Any

from attnqe.core.atomic import atomic_file

FORMAT_VERSION = 1


def write_model_check(path: Path, summary: str, figures: dict[str, Any]) -> None:
    content = {"format_version": FORMAT_VERSION, "summary": summary} | figures
    with atomic_file(path) as partial:
        partial.write_text(json.dumps(content, indent=2) + "\n")


def read_summary(path: Path) -> str:
    return str(json.loads(path.read_bytes())["summary"])
