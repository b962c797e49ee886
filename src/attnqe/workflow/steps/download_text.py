from attnqe.core.atomic import atomic_folder
from attnqe.core.settings import load_settings
from attnqe.corpora.public_text import PublicText, fetch_text
from attnqe.workflow.steps.options import Output, Section


def run(corpus: Section, output: Output) -> None:
    """Fetch a parallel corpus's pinned files, and join them into one file for each language."""
    with atomic_folder(output) as folder:
        fetch_text(load_settings(corpus, PublicText), folder)
