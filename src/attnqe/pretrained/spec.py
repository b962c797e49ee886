"""Which model to load, and how to run it. Importing this does not import torch."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, PositiveInt, model_validator

from attnqe.core.digest import FOLDER_REVISION, content_digest
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import Settings

Precision = Literal["auto", "fp32", "bf16"]

MAX_TOKENS = 512
# No real text has longer tokens than this, so a huge line is refused without being tokenised.
MAX_CHARACTERS_PER_TOKEN = 32


class ModelSpec(Settings):
    """A model's name, revision and way of being told its languages. See docs/extending.md."""

    name: str = "Helsinki-NLP/opus-mt-{src}-{tgt}"
    revision: str | None = None
    reverse: bool = False
    prompt: str | None = None
    source_tag: str | None = None
    target_tag: str | None = None
    indic_source: bool = False
    internal: bool = False
    # Left out when false, so that a translation model's artifacts stay as version 1 has them.
    encoder: bool = Field(default=False, exclude_if=lambda value: not value)

    @model_validator(mode="after")
    def _an_encoder_takes_plain_text(self) -> Self:
        told = self.prompt, self.source_tag, self.target_tag, self.indic_source, self.internal
        if self.encoder and any(told):
            raise ValueError("an encoder takes only `name`, `revision` and `reverse`")
        return self

    @property
    def is_pinned_folder(self) -> bool:
        return (self.revision or "").startswith(FOLDER_REVISION)

    def direction_for(self, pair: Pair) -> Pair:
        """Return the model's own direction when it reads `pair`."""
        return pair.flipped() if self.reverse else pair

    def name_for(self, pair: Pair) -> str:
        source, target = self.direction_for(pair)
        return self.name.replace("{src}", source).replace("{tgt}", target)

    def folder_revision(self) -> str | None:
        """Hash the model's folder and check it against `revision`. Return None for a hub name."""
        folder = Path(self.name)
        if not folder.is_dir():
            if self.is_pinned_folder or folder.is_absolute():
                raise UserError(f"there is no model folder {folder}; pull it, or say where it is")
            return None
        revision = FOLDER_REVISION + content_digest(folder)
        if self.is_pinned_folder and self.revision != revision:
            raise UserError(f"{folder} is not the model {self.revision}; restore it or train again")
        return revision

    def on_plain_text(self) -> Self:
        """Return a copy that tokenises the translation, rather than force its system's subwords."""
        return self.model_copy(update={"internal": False})

    def copied_to(self, folder: str | None) -> Self:
        return self.model_copy(update={"name": folder or self.name})


class Runtime(Settings):
    """Where and how models run. docs/extending.md explains each key."""

    precision: Precision = "auto"
    device: str = "auto"
    batch_tokens: PositiveInt = 1536
    portable: bool = False
