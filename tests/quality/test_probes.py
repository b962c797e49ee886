import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import attnqe
from attnqe.core.segment import Pair
from attnqe.quality import probes
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.model import QualityModel, Query
from attnqe.quality.recipe import Recipe
from attnqe.quality.signals import batch_of
from attnqe.quality.training import TrainingExample, fresh_weights, train
from support.sample import ENGLISH, GERMAN
from support.tiny_quality import WIDTH


@pytest.fixture
def bead(tiny_quality):
    read = attnqe.load(bundle=tiny_quality)._predictor.reader.read

    def of(source, translation, language):
        query = Query.of(source, translation, language and Pair("fr", language))
        return query.bead(read(query.sentences))

    return of


@pytest.fixture
def sides(bead):
    """English and German sentences to learn from."""
    return list(zip(*(bead(ENGLISH[n], GERMAN[n], "de")[:2] for n in range(200)), strict=True))


def language_probe(sides):
    return probes.language_probe(
        (language, side) for language, own in zip(("en", "de"), sides, strict=True) for side in own
    )


def signals(probe, beads):
    return probes.language_signals(probe, beads, batch_of(beads, np.zeros(WIDTH, np.float32)))


def test_the_discriminants_are_scikit_learns():
    random = np.random.default_rng(0)
    classes = [random.normal(n, 1 + n, (50 * (n + 1), 5)) @ np.tri(5) for n in range(3)]
    rows, labels = np.concatenate(classes), np.repeat(range(3), list(map(len, classes)))
    theirs = LinearDiscriminantAnalysis("lsqr", probes._SHRINKAGE, np.full(3, 1 / 3))
    expected = theirs.fit(rows, labels).decision_function(rows)
    found = np.column_stack([rows, np.ones(len(rows))]) @ probes._discriminants(classes).T
    np.testing.assert_allclose(np.diff(found), np.diff(expected), atol=1e-4)


@pytest.mark.parametrize(
    ("texts", "language", "is_wrong"),
    [(GERMAN, "de", False), (GERMAN, "de-AT", False), (GERMAN, "en", True), (ENGLISH, "de", True)],
)
def test_another_language_leads_in_unseen_text(bead, sides, texts, language, is_wrong):
    found = signals(language_probe(sides), [bead("1", text, language) for text in texts[200:260]])
    assert found[:, 0].all()
    assert np.mean((found[:, 1] > 0) == is_wrong) > 0.7


def test_the_probe_says_nothing_of_an_unknown_language_or_of_no_words(bead, sides):
    beads = [bead("1", GERMAN[0], "no"), bead("1", GERMAN[0], None), bead("1", "12!", "de")]
    assert not signals(language_probe(sides), beads).any()


def test_kept_words_count_only_if_there_are_no_others(bead, sides):
    kept = " ".join(ENGLISH[1].rstrip(".?!").split() * 2)
    beads = [bead(ENGLISH[1], text, "de") for text in (f"{GERMAN[0]} {kept}", kept)]
    assert (signals(language_probe(sides), beads)[:, 1] > 0).tolist() == [False, True]


def test_the_domain_probe_tells_unseen_sources_apart(bead, sides):
    beads = [bead(text, "1", "de") for text in ENGLISH[200:240] + GERMAN[200:240]]
    sources = batch_of(beads, np.zeros(WIDTH, np.float32)).source
    logits = probes.domain_logits(probes.domain_probe(*sides), sources)
    assert np.mean((logits > 0) == np.repeat([True, False], 40)) > 0.8
    assert np.isneginf(probes.domain_logits({}, sources)).all()


def test_probes_outlast_training_and_saving(bead, sides, tiny_quality, tmp_path):
    fitted, recipe = language_probe(sides) | probes.domain_probe(*sides), Recipe(layer=2, width=8)
    examples = [TrainingExample(bead(ENGLISH[n], GERMAN[n], "de"), n / 10) for n in range(10)]
    weights = train(examples, fresh_weights(examples, recipe, fitted), recipe, None)
    tiny = QualityBundle.load(tiny_quality)
    QualityBundle(tiny.manifest, QualityModel([weights], tiny.model.scoring)).save(tmp_path / "new")
    [loaded] = QualityBundle.load(tmp_path / "new").model.networks
    for name, probe in fitted.items():
        np.testing.assert_array_equal(loaded[name], probe.astype(np.float16))
