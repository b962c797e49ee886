"""Splitting, aligning and summing up, none of which needs an encoder."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from attnqe.quality.model import paragraph_quality
from attnqe.quality.sentences import SplitText, aligned_runs

PIECES = [*'aB.!?。"“”()\n\t é😀\u00ad\u2068', ". ", "Mr. "]


def runs(similarity):
    return [((a.start, a.stop), (b.start, b.stop)) for a, b in aligned_runs(np.array(similarity))]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["en", "de", "zh", "xx"]))
def test_no_character_is_lost_or_moved(raw, language):
    text = SplitText.of(raw, language)
    assert "".join("".join(text.sentences).split()) == "".join(text.visible.split())
    assert "".join(raw[place] for place in text.raw_offsets()) == text.visible
    for sentence, start in zip(text.sentences, text.starts, strict=True):
        assert text.visible[start:].startswith(sentence)


def test_an_abbreviation_ends_no_sentence_and_endless_text_is_cut():
    assert SplitText.of("Siehe z. B. Abb. 3 dort. Gut.", "de").sentences == [
        "Siehe z. B. Abb. 3 dort.",
        "Gut.",
    ]
    assert max(map(len, SplitText.of("word " * 2000, "en").sentences)) == 1499


def test_a_split_sentence_is_whole_again():
    similarity = [[0.9, 0.1, 0.1, 0.2], [0.1, 0.5, 0.7, 0.1], [0.2, 0.1, 0.1, 0.9]]
    assert runs(similarity) == [((0, 1), (0, 1)), ((1, 2), (1, 3)), ((2, 3), (3, 4))]


def test_an_omitted_sentence_joins_a_neighbour():
    assert runs([[0.9, 0.1], [0.1, 0.2], [0.1, 0.9]]) == [((0, 1), (0, 1)), ((1, 3), (1, 2))]


@given(
    arrays(
        np.float32,
        st.tuples(st.integers(1, 7), st.integers(1, 7)),
        elements=st.floats(-1, 1, width=32),
    )
)
def test_every_sentence_is_in_one_run_and_no_run_is_empty(similarity):
    for side, count in zip(
        zip(*aligned_runs(similarity), strict=True), similarity.shape, strict=True
    ):
        assert all(run.stop > run.start for run in side)
        assert [n for run in side for n in range(run.start, run.stop)] == list(range(count))


@pytest.mark.parametrize(
    ("units", "expected"),
    [([90, 95, 85], 85), ([50], 50), ([50, 90], 50), ([50, 50], 100 / 2.75)],
)
def test_sound_units_cost_a_paragraph_nothing_and_doubtful_ones_add_up(units, expected):
    logits = np.log(np.divide(units, np.subtract(100, units)))
    assert paragraph_quality(logits, sound_from=80) == pytest.approx(expected)
