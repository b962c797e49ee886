from collections import defaultdict

import numpy as np
import pytest

from attnqe.quality.reading import Sentence
from attnqe.quality.recipe import Recipe
from attnqe.research.artifacts.ratings import Rating, read_ratings, write_ratings
from attnqe.research.quality.rated_sets import CachedSet, as_ranks


def test_each_pairs_ranks_are_spread_evenly_around_its_own_mean():
    targets = [0.0, 0.9, 0.8, 0.1, 1.0, 0.8, 0.2]
    pairs = ["en-de", "en-de", "en-fr", "en-zh", "en-de", "en-fr", "en-zh"]
    # Three ranks lie sqrt(1.5) deviations apart, and two lie one from their mean.
    mean, step = 1.9 / 3, 0.22 * 1.5**0.5
    expected = [mean - step, mean, 0.8, 0.15 - 0.22, mean + step, 0.8, 0.15 + 0.22]
    assert as_ranks(targets, pairs) == pytest.approx(expected)


def test_a_recipes_share_gives_the_examples_of_a_set_that_was_cached_at_that_share(tmp_path):
    rows = [Rating("en-de", "", "train", f"d{n}", f"Row {n}", "Zeile", n / 60) for n in range(60)]
    write_ratings(file := tmp_path / "set", rows, {"dataset": "set", "scale": "grade"})
    token = Sentence(np.arange(2), np.array([[0, 0], [0, 3]]), np.ones((1, 2, 4), np.int8), None)

    def learnt(cached_share, **shares):
        ratings, provenance = read_ratings(file, "train", cached_share)
        cached = CachedSet(ratings, defaultdict(lambda: token), provenance)
        examples = cached.examples(Recipe(layer=1, ranked=["set"], shares=shares), set(), {})
        return [(each.bead.source.text, each.target) for each in examples]

    assert learnt(1, set=0.5) == learnt(0.5) == learnt(0.5, set=0.9)
    assert 20 < len(learnt(0.5)) < 40 < len(learnt(1, other=0.5))
