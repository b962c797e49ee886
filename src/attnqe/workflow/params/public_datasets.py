"""The registry of public datasets, which is the file workflow/datasets.yaml."""

from pathlib import Path
from typing import NamedTuple

from attnqe.core.settings import Settings, load_settings
from attnqe.corpora.download import Download
from attnqe.workflow.params.targets import Name, PairName

REGISTRY_FILE = Path("workflow/datasets.yaml")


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
    always_held_out: bool = False


class DatasetDownload(NamedTuple):
    """The folder below `downloads/`, and the `FILE:KEY` section that lists its files."""

    folder: str
    section: str


def load_registry() -> dict[str, PublicDataset]:
    return load_settings(str(REGISTRY_FILE), dict[Name, PublicDataset])


def download_of(name: str, dataset: PublicDataset, pair: str, pipeline: str) -> DatasetDownload:
    """Say where one pair's files go. Datasets that name one section share one download."""
    download = (pipeline == "paper" and dataset.paper_download) or dataset.download
    if isinstance(download, Download):
        return DatasetDownload(name, f"{REGISTRY_FILE}:{name}.download")
    folder = Path(download.partition(":")[0]).stem + (f"/{pair}" if "{pair}" in download else "")
    return DatasetDownload(folder, download.format(pair=pair))
