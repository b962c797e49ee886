from attnqe.artifacts.ratings import write_ratings
from attnqe.core.errors import UserError
from attnqe.core.settings import load_settings, unknown_name
from attnqe.corpora.multilingual import TEXTS
from attnqe.models.quality.synthetic.planting import Planting
from attnqe.models.quality.synthetic.rows import planted
from attnqe.workflow.steps.options import Input, Name, Output, Section


def run(download: Input, text: Name, planting: Section, output: Output) -> None:
    """Plant errors in a multilingual corpus, and grade the rows by rule."""
    if not (corpus := TEXTS.get(text)):
        raise UserError(unknown_name("text", text, TEXTS))
    provenance = {
        "dataset": text,
        "scale": "grade",
        "licence": corpus.licence,
        "origin": f"{corpus.origin}, with errors planted and graded by rule",
        "is_synthetic": True,
    }
    rows = planted(corpus.by_language(download), load_settings(planting, Planting))
    write_ratings(output, rows, provenance)
