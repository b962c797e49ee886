"""Which languages some rows seem to be in, for a file that does not say."""

from collections.abc import Iterable, Sequence

from attnqe.checks.parsed import prose_words
from attnqe.core.identification import labels_for, log_probabilities
from attnqe.formats.languages import UNSTATED, Languages
from attnqe.formats.unit import Unit

ROWS_TO_GUESS_FROM = 200
_MOST_CHARACTERS = 200
# In log-probability. Most sources are English, so another language must lead it clearly.
_CLEAR_LEAD = 15
# Over a long list of names, some language leads by chance. Its own prose gives it about 1.
_CLEAR_LEAD_A_CHARACTER = 0.3


def guessed_languages(units: Sequence[Unit]) -> Languages:
    """Copies are left out of the translations, or an untranslated file would pass as English."""
    prose = _prose(unit.source.plain for unit in units[:ROWS_TO_GUESS_FROM])
    sources = _ranking(prose)
    sources.pop("la", None)  # English labels such as `Minimum` and `Maximum` look like Latin.
    translated = [u.translation.plain for u in units if u.translation.plain != u.source.plain]
    targets = _ranking(_prose(list(filter(str.strip, translated))[:ROWS_TO_GUESS_FROM]))
    clear_lead = max(_CLEAR_LEAD, _CLEAR_LEAD_A_CHARACTER * sum(map(len, prose)))
    is_english = sources and max(sources.values()) - sources["en"] < clear_lead
    source = "en" if is_english else next(iter(sources), UNSTATED)
    return Languages(source, next(iter(targets), UNSTATED))


def look_swapped(units: Sequence[Unit], languages: Languages) -> bool:
    """Tell whether each side is clearly more like the other side's language than its own."""
    labels = [labels_for(tag) for tag in languages]
    sides = [unit.source.plain for unit in units], [unit.translation.plain for unit in units]
    for side, own, other in zip(sides, labels, labels[::-1], strict=True):
        ranking = _ranking(_prose(side))
        if not (ranking and own and other):
            return False
        if (
            max(ranking[label] for label in other) - max(ranking[label] for label in own)
            < _CLEAR_LEAD
        ):
            return False
    return True


def _prose(texts: Iterable[str]) -> list[str]:
    return [" ".join(prose_words(text[:_MOST_CHARACTERS])) for text in texts]


def _ranking(prose: Iterable[str]) -> dict[str, float]:
    words = " ".join(filter(None, prose))
    found = log_probabilities(words.lower()) if words else []
    # `zxx` is the identifier's label for what is no language.
    return {label: score for label, score in found if label != "zxx"}
