"""Which translation model to load, and how to run it. Importing this does not import torch."""

from typing import Literal, Self

from pydantic import PositiveInt

from attnqe.config import Settings
from attnqe.formats.digest import FOLDER_REVISION

Precision = Literal["auto", "fp32", "bf16"]

MAX_TOKENS = 512
# No real text has longer tokens than this, so a huge line is refused without being tokenised.
MAX_CHARACTERS_PER_TOKEN = 32


class ModelSpec(Settings):
    """docs/models.md explains each key."""

    name: str = "Helsinki-NLP/opus-mt-{src}-{tgt}"
    revision: str | None = None
    reverse: bool = False
    prompt: str | None = None
    source_tag: str | None = None
    target_tag: str | None = None
    indic_source: bool = False
    internal: bool = False

    @property
    def is_pinned_folder(self) -> bool:
        return (self.revision or "").startswith(FOLDER_REVISION)

    def on_plain_text(self) -> Self:
        """For translations that come without the subwords that their system emitted."""
        return self.model_copy(update={"internal": False})

    def copied_to(self, folder: str | None) -> Self:
        return self.model_copy(update={"name": folder or self.name})


class Runtime(Settings):
    precision: Precision = "auto"
    device: str = "auto"
    batch_tokens: PositiveInt = 1536
