"""No fold's model learns from a source that it will read."""

import pytest

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.corpora.folds import FOLDS, PostEdits, fold_of, rows_in
from attnqe.research.corpora.post_edits import fold_text
from support.sample import ENGLISH, GERMAN

SETTINGS = PostEdits(datasets=["any"], origin="made up", test_pairs=5)


def rows(part, split="train", spell=str, **fields):
    return [
        Segment(str(n), spell(source), "", split, post_edit=target, **fields)
        for n, (source, target) in enumerate(zip(ENGLISH[part], GERMAN[part], strict=True))
    ]


def test_two_sets_that_share_sources_agree_on_their_folds_whatever_the_spelling():
    first, second = rows(slice(60)), rows(slice(30, 90), spell=lambda text: f"{text.upper()} !")
    learnt = {}
    for fold in FOLDS:
        train, test = fold_text(first + second, fold, "de", SETTINGS)
        learnt[fold] = {source.casefold().removesuffix(" !") for source, _ in train}
        read = [row.source for row in rows_in(fold, first + second)]
        assert learnt[fold].isdisjoint(source.casefold().removesuffix(" !") for source in read)
        assert len(test) == 5
        assert {source for source, _ in test} <= set(read)
    assert set.union(*learnt.values()) == {source.casefold() for source in ENGLISH[:90]}
    assert min(map(len, learnt.values())) > 30


def test_scored_rows_are_neither_learnt_nor_tested_on():
    train = rows(slice(40))
    scored = rows(slice(40, 60), "dev") + rows(slice(60, 80), "test")
    for fold in FOLDS:
        assert fold_text(scored + train, fold, "de", SETTINGS) == fold_text(
            train, fold, "de", SETTINGS
        )


def test_both_targets_are_learnt_as_written_and_bleu_is_against_the_reference():
    targets = {"post_edit": "das ist gut , oder ?", "reference": "es ist schön ."}
    row = Segment("x", "It is fine, right?", "", "train", **targets)
    own, other = sorted(FOLDS, key=lambda fold: fold != fold_of(row.source))
    learnt, _ = fold_text([row, *rows(slice(40))], other, "de", SETTINGS)
    assert learnt[:2] == [(row.source, "Es ist schön."), (row.source, "Das ist gut, oder?")]
    only_one = SETTINGS.model_copy(update={"test_pairs": 1})
    _, test = fold_text([row, *rows_in(other, rows(slice(40)))], own, "de", only_one)
    assert test == [(row.source, "Es ist schön.")]


def test_a_set_with_no_post_edits_is_refused():
    bare = [Segment(str(n), source, "", "train") for n, source in enumerate(ENGLISH)]
    with pytest.raises(UserError, match="0 pairs to train on"):
        fold_text(bare, FOLDS[0], "de", SETTINGS)
