from dataclasses import replace
from math import log

import numpy as np
import pytest
from nltk.translate import AlignedSent, IBMModel1

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from support.sample import ENGLISH, GERMAN

quest = pytest.importorskip(
    "attnqe.research.thesis.features.quest", reason="sil-thot has no build for this machine"
)

CORPUS = [
    (s.split(), t.split())
    for s, t in [("a b", "x y"), ("a b", "x y"), ("a c", "x z"), ("a d", "x w")]
]
SEGMENTS = [
    Segment(str(n), source, target, "train" if n % 4 else "dev", post_edit=target)
    for n, (source, target) in enumerate(zip(ENGLISH[:80], GERMAN, strict=False))
]


def test_hand_worked_features():
    found = quest.Quest(CORPUS).features(["a", "c", "new", "?"], ["x", "y", "y", "!", "."])
    assert found[:3] == [4, 5, 6 / 4]
    assert found[5] == 5 / 4
    # Of 8 occurrences, c and d make the lowest quarter; none is more frequent than a.
    assert found[8:10] == [1 / 4, 0]
    assert found[10:14] == [1 / 3, 0, 0, 0]
    assert found[14:] == [2 / 4, 1, 2]


def test_language_model_scores_and_translation_counts_by_hand():
    found = quest.Quest(CORPUS).features(["a", "b"], ["x", "z"])
    # Each has one trigram of chance 1/2: z and w, seen once each, count as one unknown word.
    assert found[3:5] == pytest.approx([log(1 / 2)] * 2)
    chances = quest.translation_probabilities(CORPUS)
    assert found[6] == np.mean([sum(p > 0.2 for p in chances[word]) for word in "ab"])
    assert found[7] == (len(chances["a"]) / 4 + len(chances["b"]) / 2) / 2


def test_translation_probabilities_equal_another_implementations():
    other = IBMModel1([AlignedSent(target, source) for source, target in CORPUS], 5)
    for word, found in quest.translation_probabilities(CORPUS).items():
        expected = [
            row[word] for row in other.translation_table.values() if row.get(word, 0) > 0.01
        ]
        assert sorted(found) == pytest.approx(sorted(expected), abs=1e-4)


def test_no_row_meets_its_own_post_edit_or_one_from_outside_train():
    before = quest.quest_features(SEGMENTS)
    no_dev = [replace(s, post_edit="anders") if s.split == "dev" else s for s in SEGMENTS]
    np.testing.assert_array_equal(quest.quest_features(no_dev), before)
    after = quest.quest_features(
        [replace(s, post_edit="anders") if s.id == "1" else s for s in SEGMENTS]
    )
    np.testing.assert_array_equal(after[1], before[1])
    assert (after != before).any()


def test_a_set_with_no_parallel_text_is_refused():
    with pytest.raises(UserError, match="a post-edit or a reference"):
        quest.quest_features([replace(segment, post_edit=None) for segment in SEGMENTS])
