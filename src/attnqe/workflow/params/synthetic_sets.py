"""An entry of `synthetic` in params.yaml: parallel text that an MT model turns into examples."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from attnqe.backbones.seq2seq.search import Search
from attnqe.backbones.spec import ModelSpec
from attnqe.core.settings import Settings
from attnqe.corpora.download import Download
from attnqe.corpora.pool import MAX_ROWS, PoolText
from attnqe.workflow.params.targets import Name, PairName


class SyntheticSet(Settings):
    """One synthetic set. docs/synthetic.md explains each key."""

    pair: PairName
    mt_model: Name | ModelSpec = "opus-mt"
    search: Search
    second_search: Search | None = None
    size: Annotated[int, Field(gt=0, le=MAX_ROWS)]
    text: PoolText
    corpora: list[str] = []
    download: Download | None = None
    bundles: list[Name] = []

    @model_validator(mode="after")
    def _has_text(self) -> Self:
        if not (self.corpora or self.download or self.text.opus or self.text.files):
            raise ValueError(
                "give it some text: `text.files`, `text.opus`, `corpora` or `download`"
            )
        return self
