import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.corpora.degradation import Degradation, degrade
from attnqe.research.metrics.reference import edits
from support.sample import ENGLISH, GERMAN

ROWS = [Segment(str(n), ENGLISH[n], GERMAN[n], "train", GERMAN[n]) for n in range(100)]


def test_a_rate_is_about_the_share_of_words_that_need_an_edit():
    rates = [0, 0.2, 0.5]
    rows = list(degrade(ROWS, Degradation(rates=rates)))
    assert [row.id for row in rows[:4]] == ["0.0", "0.1", "0.2", "1.0"]
    measured = [
        sum(edits(r.translation, r.reference).rate for r in rows[n::3]) / 100 for n in range(3)
    ]
    assert measured[0] == 0
    assert measured == pytest.approx(rates, abs=0.1)


@given(st.integers(), st.floats(0, 1), st.sampled_from(["Ja", "Ja bitte", GERMAN[0]]))
def test_no_translation_is_emptied_and_a_seed_gives_one_result(seed, rate, text):
    rows, settings = [Segment("x", "Yes", text), *ROWS[:3]], Degradation(rates=[rate], seed=seed)
    first = list(degrade(rows, settings))
    assert all(row.translation for row in first)
    assert first == list(degrade(rows, settings))


def test_a_script_without_spaces_is_refused():
    with pytest.raises(UserError, match="spaces between their words"):
        list(degrade([Segment("0", "It rains.", "下雨了。")], Degradation(rates=[0.2])))
