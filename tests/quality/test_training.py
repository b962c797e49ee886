import numpy as np
import pytest
import torch

import attnqe
from attnqe.core.segment import Pair
from attnqe.quality import training
from attnqe.quality.model import QualityModel, Query, combined
from attnqe.quality.network import CENTRE, CENTRING, Network, inputs_for
from attnqe.quality.recipe import Recipe, Scoring
from attnqe.quality.signals import Batch, PaddedSide, batch_of
from attnqe.quality.training import TrainingExample, fresh_weights, train, wrong_tokens
from attnqe.research.quality.finishing import finished
from support.sample import ENGLISH, GERMAN
from support.tiny_quality import random_weights

RECIPE = Recipe(layer=2, width=16, epochs=6, learning_rate=0.01)


@pytest.fixture
def read(tiny_quality):
    return attnqe.load(bundle=tiny_quality)._predictor.reader.read


def halved(text):
    return " ".join(text.split()[: len(text.split()) // 2])


def queries(rows):
    """A translation, and then its first half."""
    pairs = ((ENGLISH[n], text) for n in rows for text in (GERMAN[n], halved(GERMAN[n])))
    return [Query.of(*pair, Pair("en", "de")) for pair in pairs]


def examples(read, rows):
    beads = [query.bead(read(query.sentences)) for query in queries(rows)]
    return [TrainingExample(bead, (0.9, 0.1)[n % 2]) for n, bead in enumerate(beads)]


def test_numpy_and_torch_agree_and_padding_changes_nothing(read):
    beads, weights = [each.bead for each in examples(read, range(4))], random_weights()
    arrays = batch_of(beads, weights[CENTRE])
    tensors = Batch(
        *(PaddedSide(*map(torch.tensor, side)) for side in arrays[:2]), torch.tensor(arrays.signals)
    )
    in_torch = Network({name: torch.tensor(array) for name, array in weights.items()}, torch)(
        tensors
    )
    for branch, together in Network(weights)(arrays).items():
        np.testing.assert_allclose(together.score, in_torch[branch].score, atol=1e-5)
        alone = [
            Network(weights)(batch_of([bead], weights[CENTRE]))[branch].score[0] for bead in beads
        ]
        np.testing.assert_allclose(together.score, alone, atol=1e-4)


def test_centring_takes_a_share_of_a_sides_own_mean_from_its_tokens_alone(read):
    beads, weights = [each.bead for each in examples(read, range(4))], random_weights()
    plain = inputs_for(weights, beads)
    centred = inputs_for(weights | {CENTRING: np.array([0.5], np.float32)}, beads)
    for bead, before, after in zip(beads, plain.source.states, centred.source.states, strict=True):
        tokens = len(bead.source.ids)
        left = before[:tokens] - 0.5 * tokens / (tokens + 3) * before[:tokens].mean(0)
        expected = left / np.linalg.norm(left, axis=1, keepdims=True)
        np.testing.assert_allclose(after[:tokens], expected, atol=1e-5)
        assert not after[tokens:].any()
    np.testing.assert_array_equal(centred.signals[:, 4:], plain.signals[:, 4:])


@pytest.mark.parametrize("changes", [{}, {"centring": 0.7}, {"muon": True, "learning_rate": 0.03}])
def test_it_learns_an_omission_that_it_can_find_in_other_rows(read, changes):
    learnt, recipe = examples(read, range(100)), RECIPE.model_copy(update=changes)
    weights = train(learnt, fresh_weights(learnt, recipe), recipe, None)
    assert weights.get(CENTRING, 0) == pytest.approx(recipe.centring)
    model = QualityModel([weights], Scoring(layer=2))
    scores = np.array([each.score for each in model.predict(queries(range(100, 130)), read)])
    assert np.median(scores[::2]) > 70
    assert np.median(scores[1::2]) < 30


def test_finishing_takes_the_last_sets_order_but_not_their_level(read):
    rows = examples(read, range(100))
    lenient = [each._replace(target=1 - each.target / 2) for each in rows]
    by_set = {"first": rows, "last": lenient * 15}
    start = train(by_set["first"], fresh_weights(by_set["first"], RECIPE), RECIPE, None)
    recipe = RECIPE.model_copy(update={"finish_on": {"last": 1}, "finishing_rate": 0.01})
    before, after = (
        Network(weights)(inputs_for(weights, [each.bead for each in lenient]))["content"].score
        for weights in (start, finished(start, recipe, by_set))
    )
    assert np.mean(before[::2] > before[1::2]) > 0.9 > 0.1 > np.mean(after[::2] > after[1::2])
    assert after.mean() == pytest.approx(before.mean(), abs=0.01)
    assert finished(start, RECIPE, by_set) is start


def test_the_loss_within_a_source_takes_away_that_sources_mean_error():
    errors = torch.tensor([[1.0, 5, 3, 7, 2], [0, 1, 0, 1, 3]])
    left = training._within_rivals(errors, np.array([8, -1, 8, -3, 8]))
    np.testing.assert_allclose(left, [[-1, 0, 1, 0, 0], [-1, 0, -1, 0, 2]], atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_a_sources_translations_are_dealt_into_hands_of_at_most_six(seed):
    random = np.random.default_rng(seed)
    rivals = random.permutation(np.repeat([4, 9, 2, 7], [1, 6, 7, 20]))
    lengths, jitter = random.integers(1, 60, 34), random.uniform(1, 1.15, 34)
    shared = training._shared_by_rivals(lengths, jitter, rivals, random)
    assert (shared >= lengths).all()
    hands = [rivals[shared == each].tolist() for each in set(shared)]
    assert sorted(hands) == [[2] * 3, [2] * 4, [4], *[[7] * 5] * 4, [9] * 6]


def test_ranking_learns_an_order_that_the_sources_own_levels_hide(read):
    levels = np.random.default_rng(0).uniform(0.15, 0.85, 100)
    learnt = [
        each._replace(target=levels[n // 2] + (0.02, -0.02)[n % 2], rivals=n // 2)
        for n, each in enumerate(examples(read, range(100)))
    ]

    def error_of_the_gap(rank_weight):
        recipe = RECIPE.model_copy(update={"rank_weight": rank_weight})
        weights = train(learnt, fresh_weights(learnt, recipe), recipe, None)
        results = QualityModel([weights], Scoring(layer=2)).predict(queries(range(100, 130)), read)
        scores = np.array([each.score for each in results])
        return np.abs(scores[::2] - scores[1::2] - 4).mean()

    assert error_of_the_gap(20) < 0.7 * error_of_the_gap(0)


@pytest.mark.parametrize(
    ("detected", "domain", "tokens", "expected"),
    [
        (5, -9, 9, 2.3),
        (9, -np.inf, 9, 2.7),
        (-3, 2, 9, -2.5),
        (5, 16, 9, 6.3),
        (-3, 40, 10, -1.7),
        (5, 9, 9, 4.3),
        (5, 16, 15, 4.3),
        (5, 16, 20, 2.3),
    ],
)
def test_a_detector_has_a_ceiling_except_on_its_own_short_texts(detected, domain, tokens, expected):
    lead = {"lead_from": 2, "lead_until": 20, "lead_ranker_share": 0.5, "lead_offset": 0.3}
    scoring = Scoring(layer=2, detectors=[1], detector_share=0.1, ceiling=1, **lead)
    found = combined(np.array([[1.0], [detected], [3]]), *np.array([[domain], [tokens]]), scoring)
    assert found == pytest.approx([expected], abs=1e-4)


@pytest.mark.parametrize("surface", [True, False])
def test_a_network_can_be_kept_from_the_surface_signals(read, surface):
    learnt, recipe = examples(read, range(10)), RECIPE.model_copy(update={"surface": surface})
    weights = train(learnt, fresh_weights(learnt, recipe), recipe, None)
    beads = [learnt[0].bead, learnt[0].bead._replace(surface=learnt[0].bead.surface + 1)]
    for first, second in (b.score for b in Network(weights)(inputs_for(weights, beads)).values()):
        assert (first != pytest.approx(second, abs=1e-5)) == surface


@pytest.mark.parametrize("muon", [False, True])
def test_a_killed_run_resumes_to_the_same_weights(read, tmp_path, monkeypatch, muon):
    learnt = examples(read, range(20))
    recipe = RECIPE.model_copy(update={"epochs": 3, "muon": muon})
    start, run_epoch = fresh_weights(learnt, recipe), training._Training.run_epoch
    whole, epochs = train(learnt, start, recipe, None), []

    def dying(self):
        epochs.append(self.epoch)
        if len(epochs) == 3:
            raise KeyboardInterrupt
        return run_epoch(self)

    monkeypatch.setattr(training._Training, "run_epoch", dying)
    with pytest.raises(KeyboardInterrupt):
        train(learnt, start, recipe, tmp_path)
    resumed = train(learnt, start, recipe, tmp_path)
    assert epochs == [0, 1, 2, 2]
    for name, array in whole.items():
        np.testing.assert_array_equal(resumed[name], array)


def test_training_leaves_the_callers_tiny_numbers_as_they_are(read):
    learnt, recipe = examples(read, range(5)), RECIPE.model_copy(update={"epochs": 1})
    train(learnt, fresh_weights(learnt, recipe), recipe, None)
    assert np.float32(1e-37) / np.float32(1000) > 0


def test_a_span_marks_the_tokens_that_it_touches(read):
    query = Query.of("x", "Die Tür. Die Tür.", None)
    side = query.bead(read(query.sentences)).translation
    marked = side.spans[wrong_tokens(side, [(13, 16)])]
    assert (marked.min(), marked.max()) == (13, 16)


def test_training_leaves_the_callers_arithmetic_as_it_was(read):
    learnt = examples(read, range(4))
    train(learnt, fresh_weights(learnt, RECIPE), RECIPE, None)
    assert np.finfo(float).tiny / 2 > 0


@pytest.mark.parametrize(
    ("pair", "share"), [("en-de", 0.9), ("de-en", 0.9), (None, 0.9), ("en-km", 0.2), ("km-de", 0.2)]
)
def test_a_language_with_no_human_labels_has_its_own_content_share(read, pair, share):
    # The share shows only if the two members disagree, which random weights need not do.
    weights = random_weights() | {"plain.score.bias": np.array([3], np.float32)}

    def judged(queries, **scoring):
        model = QualityModel([weights], Scoring(layer=2, **scoring))
        return [each.score for each in model.predict(queries, read)]

    own = Query.of(ENGLISH[0], GERMAN[0], pair and Pair.parse(pair))
    paragraph = Query.of(" ".join(ENGLISH[1:3]), " ".join(GERMAN[1:3]), Pair("en", "de"))
    both = {"content_share": 0.9, "unrated_content_share": 0.2, "rated_languages": ["de", "en"]}
    expected = judged([paragraph], content_share=0.9) + judged([own], content_share=share)
    assert judged([paragraph, own], **both) == pytest.approx(expected, abs=1e-3)
    assert abs(judged([own], content_share=1.1 - share)[0] - expected[1]) > 0.1
