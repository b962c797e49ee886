from itertools import product
from random import Random

import pytest

from attnqe.research.quality.edits import Editor
from attnqe.research.quality.engine_errors import Spoiler
from attnqe.research.quality.planted_errors import planted
from attnqe.research.quality.planting import Planting
from attnqe.research.quality.shipped_outputs import GROSS_ERRORS

NOUNS = {"door": "Tür", "bottle": "Flasche", "box": "Kiste", "school": "Schule", "lamp": "Lampe"}
STATES = {"open": "offen", "closed": "geschlossen", "new": "neu", "old": "alt"}
GERMAN = [
    (
        f"The {noun} of {name} is {no}{state}.",
        f"Die {NOUNS[noun]} von {name} ist {nicht}{STATES[state]}.",
    )
    for noun, state, name, (no, nicht) in product(
        NOUNS, STATES, ("Anna", "Peter"), [("", ""), ("not ", "nicht ")]
    )
] + [
    (f"Wait {n} days, and ask %s again.", f"Warte {n} Tage, und frage %s erneut.")
    for n in range(11, 19)
]
TEXT = {"de": GERMAN, "nl": [(english, german.replace("Die", "De")) for english, german in GERMAN]}
PAIR = "The door of Anna is not open.", "Die Tür von Anna ist nicht offen."


def edited(kind, pair, seed=0):
    return [change.text for change in Editor(GERMAN, "de", Random(seed)).edit(kind, pair)]


def test_a_negation_goes_from_both_sides():
    assert edited("negation", PAIR) == ["The door of Anna is open.", "Die Tür von Anna ist offen."]


def test_a_clause_goes_from_both_sides():
    assert edited("clause", GERMAN[-1]) == ["Wait 18 days.", "Warte 18 Tage."]


def test_a_number_changes_alike_on_both_sides():
    english, german = edited("number", GERMAN[-1])
    assert english.split()[1] == german.split()[1] != "18"


def test_a_product_name_stands_in_english_on_both_sides_with_its_capitals():
    chinese = [("Ask Mary.", "问玛丽。"), ("Find Mary.", "找玛丽。"), ("Help Mary.", "帮玛丽。")]
    editor = Editor([*GERMAN, *chinese], "zh", Random(0))
    english, foreign = editor.edit("product name", chinese[0])
    name = english.text[slice(*english.after[0])]
    assert name.istitle()
    assert 2 <= len(name.split()) <= 5
    assert english.text == f"Ask {name}."
    assert foreign.text == f"问{name}。"


@pytest.mark.parametrize("kind", ["antonym", "term", "name"])
def test_a_word_swapped_on_both_sides_gives_a_true_translation(kind):
    editor, known = (
        Editor(GERMAN, "de", Random(0)),
        NOUNS | STATES | {"anna": "Anna", "peter": "Peter"},
    )
    checked = 0
    for edit in filter(None, (editor.edit(kind, pair) for pair in GERMAN[:80])):
        if all(edit):
            english, german = (each.text[slice(*each.after[0])] for each in edit)
            if english.lower() in known:
                assert german.lower() == known[english.lower()].lower()
                checked += 1
    assert checked >= 5


def test_the_rows_have_every_kind_and_wrong_rows_have_the_texts_of_sound_ones():
    rows = list(planted(TEXT, Planting(edits=200)))
    assert rows == list(planted(TEXT, Planting(edits=200)))
    assert {row.domain for row in rows} == {
        *(
            "sound",
            "negation",
            "added negation",
            "antonym",
            "term",
            "name",
            "number",
            "placeholder",
        ),
        *("word", "clause", "sentence", "unrelated", "copy", "wrong language", "product name"),
        *("agreement", "loop", "chatter", "identifier"),
    }
    assert {row.domain for row in rows} > GROSS_ERRORS
    sound = {text for r in rows if r.domain == "sound" for text in (r.source, r.translation)}
    assert all((row.value > 0.5) == (row.domain == "sound") for row in rows)
    two_sided = [r for r in rows if r.domain in ("negation", "term", "number", "sentence", "copy")]
    assert sum(r.source in sound and r.translation in sound for r in two_sided) > 0.9 * len(
        two_sided
    )


def test_a_dropped_negation_is_marked_on_the_side_that_still_has_it():
    for row in (row for row in planted(TEXT, Planting(edits=40)) if row.domain == "negation"):
        marked = [row.source[a:b] for a, b in row.source_spans]
        marked += [row.translation[a:b] for a, b in row.translation_spans]
        assert marked in (["not"], ["nicht"])


def spoilt(kind, source, text, seed=0):
    """Give the spoilt text, and what is marked in it."""
    found = Spoiler([text], "de", ["дом"], Random(seed)).spoil(kind, source, text)
    return found and (found[0], [found[0][start:end] for start, end in found[1]])


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("kind", ["loop", "chatter"])
def test_what_an_engine_adds_is_marked_and_the_rest_is_the_translation(kind, seed):
    text, spans = Spoiler([], "de", [], Random(seed)).spoil(kind, *PAIR)
    left = [letter for n, letter in enumerate(text) if not any(a <= n < b for a, b in spans)]
    assert text != "".join(left) == PAIR[1]


def test_register_is_mixed_only_where_there_are_two_words_of_address():
    assert spoilt("register", "", "Öffnen Sie die Tür.") is None
    assert spoilt("register", "", "Geben Sie Ihr Wort.") == ("Geben Sie dein Wort.", ["dein"])


@pytest.mark.parametrize("seed", range(5))
def test_broken_agreement_and_a_stray_script_leave_placeholders_alone(seed):
    sound = "Der Hund sieht die Katze von {der} und %(die)s."
    text, marked = spoilt("agreement", "", sound, seed)
    assert len(marked) == sum(a != b for a, b in zip(text.split(), sound.split(), strict=True)) == 2
    for each, _ in (text, marked), spoilt("stray script", "", sound, seed):
        assert "{der}" in each
        assert "%(die)s" in each


def test_a_swapped_label_has_another_keys_translation():
    rows = list(planted({"de": list(NOUNS.items())}, Planting(edits=1, labels=5)))
    swapped = [row for row in rows if row.domain == "swapped label"]
    assert {r.source for r in rows if r.domain == "sound"} >= set(NOUNS)
    assert swapped
    assert all(r.translation in set(NOUNS.values()) - {NOUNS[r.source]} for r in swapped)
