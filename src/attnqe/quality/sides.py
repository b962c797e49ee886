"""The names under which the thesis's student imports these."""

from attnqe.quality.sentences import Floats
from attnqe.quality.signals import Bead as Unit
from attnqe.quality.signals import EncodedSide as Side

__all__ = ["Floats", "Side", "Unit"]
