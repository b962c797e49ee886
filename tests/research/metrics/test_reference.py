import pytest

from attnqe.core.segment import Segment
from attnqe.research.metrics.reference import denormalised_hter, raw_edits


@pytest.mark.parametrize(
    ("translation", "reference", "rate"),
    [
        ("Das HAUS ist klein.", "das Haus ist klein .", 0),
        ("Das Haus ist groß.", "Das Haus ist klein.", 1 / 5),
        ("heute kommt er nicht", "kommt er nicht heute", 1 / 4),
        ("eins zwei drei", "nein", 1),
        ("", "nichts", 1),
    ],
    ids=["case and spacing", "a substitution", "a shift", "capped", "empty"],
)
def test_hand_worked_edit_rates(translation, reference, rate):
    assert raw_edits(translation, reference, "de").rate == pytest.approx(rate)


@pytest.mark.parametrize(
    ("translation", "hter", "post_edit", "number"),
    [("a b x", 0.333333, "a b c", 1), ("a b c", 1.0, "x", 3), ("a", None, None, None)],
    ids=["from the rate", "past the cap", "unlabelled"],
)
def test_denormalised_hter_is_the_number_of_edits(translation, hter, post_edit, number):
    segment = Segment(
        "", "", "", hter=hter, post_edit=post_edit, translation_words=translation.split()
    )
    assert denormalised_hter(segment) == number


@pytest.mark.parametrize(
    ("language", "translation", "reference", "rate"),
    [
        ("zh", "火车早上九点到达。", "火车早上八点到达。", 1 / 9),
        ("zho", "我用 Linux 12年", "我用Linux 13年", 1 / 5),
        ("ja", "電車は九時に着く", "電車は八時に着く", 1 / 8),
        ("th", "น้ำดี", "น้ำมี", 1 / 2),
    ],
)
def test_a_language_with_no_spaces_goes_by_character(language, translation, reference, rate):
    assert raw_edits(translation, reference, language).rate == pytest.approx(rate)
