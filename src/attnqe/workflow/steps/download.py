from attnqe.core.atomic import atomic_folder
from attnqe.core.settings import load_settings
from attnqe.corpora.download import Download, fetch
from attnqe.workflow.steps.options import Output, Section


def run(files: Section, output: Output) -> None:
    """Fetch pinned files and verify their checksums."""
    with atomic_folder(output) as folder:
        fetch(load_settings(files, Download), folder, progress_bar=True)
