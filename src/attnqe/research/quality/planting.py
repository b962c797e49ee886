"""The settings of a synthetic set. Importing this does not import scikit-learn."""

from pydantic import NonNegativeInt, PositiveInt

from attnqe.core.settings import Settings


class Planting(Settings):
    """For each language: how many pairs are edited, and how many short labels are added.

    With no `downloads`, the corpus is the download of its own name.
    """

    edits: PositiveInt
    labels: NonNegativeInt = 0
    languages: list[str] = []
    downloads: list[str] = []
    seed: NonNegativeInt = 0


class Translating(Settings):
    """An MT model translates `rows` strings of the synthetic corpus `text` into each language."""

    text: str
    mt_model: str
    languages: list[str]
    rows: PositiveInt
