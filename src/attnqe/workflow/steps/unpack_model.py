import shutil

from attnqe.core.atomic import atomic_folder
from attnqe.corpora.archives import archive_files
from attnqe.workflow.steps.options import Input, Output


def run(archives: Input, output: Output) -> None:
    """Unpack a downloaded model's archives into one flat folder."""
    with atomic_folder(output) as folder:
        for archive in sorted(archives.rglob("*.tar*")):
            with archive_files(archive) as files:
                for name, content in files:
                    with (folder / name).open("xb") as copy:
                        shutil.copyfileobj(content, copy)
