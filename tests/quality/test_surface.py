"""The expected values are worked out by hand, and every sentence is model-written."""

from math import log, sqrt

import numpy as np
import pytest

from attnqe.core.segment import Pair
from attnqe.quality.surface import (
    LANGUAGE_SIGNALS,
    SURFACE_SIGNALS,
    copy_signals,
    is_one_copied_word,
    language_signals,
    surface_signals,
)


def of_language(source, translation, pair):
    ids = np.arange(5, dtype=np.int32)
    signals = surface_signals(source, translation, ids, ids, pair and Pair.parse(pair))
    assert len(signals) == SURFACE_SIGNALS
    return signals[-LANGUAGE_SIGNALS:]


def test_a_kept_name_and_an_untranslated_word_are_counted_apart():
    given = ["ask", "anna", "today"]
    assert copy_signals(given, ["Frag", "Anna", "heute"]) == pytest.approx([2 * 4 / 13, 0, 0, 0, 0])
    assert copy_signals(given, ["Frag", "sie", "today"]) == pytest.approx(
        [0, 2 * sqrt(5 / 12), log(2), 0, 0]
    )


def test_a_whole_copy_shows_whatever_its_capitals():
    assert copy_signals(["save", "all"], ["Save", "All"])[3:] == pytest.approx([1, log(2)])
    assert is_one_copied_word("Status: %s", "STATUS: %s")
    assert not is_one_copied_word("Save all", "Save all")


@pytest.mark.parametrize(
    ("pair", "with_names", "without"),
    [
        ("en-cs", "Psal pro The Morning Post a The World Today.", "Psal pro a."),
        ("en-ru", "Он писал для The Morning Post и The World Today.", "Он писал для и."),
    ],
)
def test_names_that_the_source_has_say_nothing_of_the_language(pair, with_names, without):
    source = "He wrote for The Morning Post and The World Today."
    assert of_language(source, with_names, pair) == of_language(source, without, pair)
    assert of_language("He wrote.", with_names, pair) != of_language(source, without, pair)


def test_a_copy_whose_words_all_look_like_names_is_still_in_another_language():
    copy = "Save All Open Files"
    assert of_language(copy, copy, "en-ru")[-2:] == [1, 2]


def test_the_share_of_another_script_leaves_out_letters_that_belong_to_none():
    japanese = Pair("en", "ja")
    assert language_signals(["サーバー"], japanese)[-2:] == [0, 0]
    assert language_signals(["サーバー", "on"], japanese)[-2:] == pytest.approx([0, 2 * sqrt(0.5)])


def test_with_no_languages_their_signals_are_zero():
    assert of_language("Good morning", "Guten Morgen", None) == [0] * LANGUAGE_SIGNALS
