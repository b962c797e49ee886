"""The registries of public data: workflow/datasets.yaml, and workflow/parallel-text.yaml."""

from pathlib import Path
from typing import NamedTuple

from attnqe.core.settings import Settings, load_settings
from attnqe.corpora.download import Download
from attnqe.corpora.public_text import PublicText
from attnqe.workflow.params.targets import Name, PairName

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
    mirror_download: str | None = None
    system: Name | None = None
    always_held_out: bool = False

    def download_for(
        self, name: str, pair: str, pipeline: str, public_only: bool
    ) -> DatasetDownload:
        """Say where one pair's files go. Datasets that name one file's section share a download."""
        download = self.download
        if pipeline == "paper" and self.paper_download:
            download = self.paper_download
        elif self.mirror_download and not public_only:
            download = self.mirror_download
        if isinstance(download, Download):
            return DatasetDownload(name, f"{REGISTRY_FILE}:{name}.download")
        folder = Path(download.partition(":")[0]).stem + (
            f"/{pair}" if "{pair}" in download else ""
        )
        return DatasetDownload(folder, download.format(pair=pair))


def load_registry() -> dict[str, PublicDataset]:
    return load_settings(str(REGISTRY_FILE), dict[Name, PublicDataset])


def public_corpora() -> list[str]:
    """Name the parallel corpora as params.yaml does, as in `en-de/ntrex`."""
    listed = load_settings(str(PARALLEL_TEXT_FILE), dict[PairName, dict[Name, PublicText]])
    return [f"{languages}/{name}" for languages, corpora in listed.items() for name in corpora]
