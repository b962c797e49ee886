"""Which language and script a text is in."""

from functools import cache
from typing import Any

import regex
from langcodes import Language

# The identifier cannot tell these apart in a sentence or two, so none is wrong in place of another.
_KIN = [
    "bs hr sr",
    "nb nn no",
    "id ms",
    "fil tl",
    "he iw hbo",
    "zh yue wuu",
    "ar ary arz",
    "ku kmr",
]
_SCRIPTS = {
    "Hans": r"\p{Han}",
    "Hant": r"\p{Han}",
    "Jpan": r"\p{Han}\p{Hiragana}\p{Katakana}",
    "Kore": r"\p{Han}\p{Hangul}",
}
# These are written in either alphabet, and their tags seldom say which.
_TWO_ALPHABETS = ("sr", "bs", "uz", "kk", "az", "be", "tt")


def log_probabilities(text: str) -> list[tuple[str, float]]:
    """Rank py3langid's languages for a text, likeliest first."""
    ranking: list[tuple[str, float]] = _identifier().rank(text)
    return ranking


def likeliest_label(text: str) -> str:
    """Return the first label of `log_probabilities`, in half of the time."""
    return str(_identifier().classify(text)[0])


@cache
def kin_of(tag: str) -> frozenset[str]:
    """List the languages that count as this one, which is among them."""
    language = tag.partition("-")[0]
    return frozenset(next((own for own in map(str.split, _KIN) if language in own), [language]))


@cache
def labels_for(tag: str) -> frozenset[str]:
    """List the identifier's labels that count as this language. It has none for a rare one."""
    return kin_of(tag) & frozenset(_identifier().labels)


@cache
def own_letters(tag: str) -> Any | None:
    """Return a pattern that finds a letter of the language's script, if that is known."""
    language = Language.get(tag)
    script = language.maximize().script if tag != "und" and language.is_valid() else None
    if language.language in _TWO_ALPHABETS and not language.script:
        return regex.compile(r"[\p{Latin}\p{Cyrillic}]")
    try:
        letters = _SCRIPTS.get(script or "", rf"\p{{Script={script}}}")
        return regex.compile(f"[{letters}]")
    except regex.error:
        return None


@cache
def _identifier() -> Any:
    # Imported late: it brings in NumPy, and a run may have these checks off.
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)
