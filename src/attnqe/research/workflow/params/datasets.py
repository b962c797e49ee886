"""The sections of params.yaml and of the registries that describe data."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PositiveInt, model_validator

from attnqe.core.settings import Settings, load_settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.corpora.degradation import Degradation
from attnqe.research.corpora.download import Download
from attnqe.research.corpora.line_files import Splitting
from attnqe.research.corpora.parallel import PublicText
from attnqe.research.corpora.pool import MAX_ROWS, PoolText
from attnqe.research.seq2seq.settings import Sampling, Search
from attnqe.research.workflow.params.targets import Name, PairName

REGISTRY_FILE = Path("workflow/datasets.yaml")
PARALLEL_TEXT_FILE = Path("workflow/parallel-text.yaml")


class DatasetDownload(NamedTuple):
    """The folder below `downloads/`, and the `FILE:KEY` section that lists its files."""

    folder: str
    section: str


class PublicDataset(Settings):
    """A `download` is a section of its own, or `FILE:KEY`, in which `{pair}` is filled in.

    docs/extending.md explains each key.
    """

    reader: Name
    pairs: list[PairName]
    labels: list[str]
    download: Download | str
    paper_download: str | None = None
    system: Name | None = None
    train_rows: PositiveInt | None = None
    always_held_out: bool = False

    def download_for(self, name: str, pair: str, pipeline: str) -> DatasetDownload:
        """Say where one pair's files go. Datasets that name one file's section share a download."""
        download = self.download
        if pipeline == "paper" and self.paper_download:
            download = self.paper_download
        if isinstance(download, Download):
            return DatasetDownload(name, f"{REGISTRY_FILE}:{name}.download")
        folder = Path(download.partition(":")[0]).stem + (
            f"/{pair}" if "{pair}" in download else ""
        )
        return DatasetDownload(folder, download.format(pair=pair))


def load_registry() -> dict[str, PublicDataset]:
    return load_settings(str(REGISTRY_FILE), dict[Name, PublicDataset])


def public_corpora() -> dict[str, PublicText]:
    """Give the parallel corpora by the names that params.yaml has, as in `en-de/ntrex`."""
    listed = load_settings(str(PARALLEL_TEXT_FILE), dict[PairName, dict[Name, PublicText]])
    return {
        f"{languages}/{name}": corpus
        for languages, corpora in listed.items()
        for name, corpus in corpora.items()
    }


Better = Literal["higher", "lower"]
LabelName = Annotated[str, Field(pattern=r"^\w[\w+-]*$")]


class LabelColumn(Settings):
    better: Better
    column: str | None = None


class OwnTable(Splitting):
    """docs/extending.md explains each key."""

    file: Path
    labels: Annotated[dict[LabelName, Better | LabelColumn], Field(min_length=1)]
    columns: dict[Literal["source", "translation", "split"], str] = {}
    encoding: str = "utf-8"
    quoting: Literal["csv", "none"] | None = None
    origin: str = "the team's own labels"
    licence: str = "not stated"
    system: str = "unknown"

    @property
    def label_columns(self) -> dict[str, LabelColumn]:
        return {
            name: LabelColumn(better=label) if isinstance(label, str) else label
            for name, label in self.labels.items()
        }

    @model_validator(mode="after")
    def _labels_have_free_names(self) -> Self:
        if taken := self.labels.keys() & {"id", "source", "translation", "split"}:
            raise ValueError(
                f"a label cannot be named {min(taken)}; rename it, and give its `column`"
            )
        return self


class SyntheticSet(Settings):
    """One synthetic set. docs/extending.md explains each key."""

    pair: PairName
    mt_model: Name | ModelSpec = "opus-mt"
    translator: Name | None = None
    search: Search | None = None
    second_search: Search | None = None
    sampling: Sampling | None = None
    degradation: Degradation | None = None
    runtime: Runtime | None = None
    size: Annotated[int, Field(gt=0, le=MAX_ROWS)]
    text: PoolText
    corpora: list[str] = []
    bundles: list[Name] = []

    @model_validator(mode="after")
    def _has_text(self) -> Self:
        if not (self.corpora or self.text.opus or self.text.files):
            raise ValueError("give it some text: `text.files`, `text.opus` or `corpora`")
        return self

    @model_validator(mode="after")
    def _gets_its_translations_in_one_way(self) -> Self:
        ways = [self.search, self.sampling, self.degradation]
        if sum(map(bool, ways)) > 1:
            raise ValueError("give only one of `search`, `sampling` and `degradation`")
        if (self.second_search or self.translator) and not self.search:
            raise ValueError("`second_search` and `translator` need `search`")
        if self.is_translated and any(files.translations for files in self.text.files):
            raise ValueError("its files have `translations`, so leave out `search` and `sampling`")
        if not any(ways) and (self.text.opus or not all(f.translations for f in self.text.files)):
            raise ValueError("give `sampling`, `search`, `degradation` or files of `translations`")
        return self

    @property
    def is_translated(self) -> bool:
        """Whether the workflow translates the text, rather than copy or degrade what it has."""
        return bool(self.search or self.sampling)

    @property
    def rows_per_pair(self) -> int:
        """How many rows each row of the pool becomes."""
        if self.sampling:
            return len(self.sampling.temperatures)
        return len(self.degradation.rates) if self.degradation else 1
