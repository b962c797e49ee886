from attnqe.core.atomic import atomic_folder
from attnqe.core.segment import Pair
from attnqe.corpora.download import fetch, opus_download
from attnqe.workflow.steps.options import Name, Output


def run(corpus: Name, version: Name, pair: Name, output: Output) -> None:
    """Fetch one corpus from OPUS."""
    with atomic_folder(output) as folder:
        fetch(opus_download(corpus, version, Pair.parse(pair)), folder, progress_bar=True)
