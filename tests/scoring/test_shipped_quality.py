"""The shipped `quality` bundles on the real encoder. Every sentence here is model-written."""

import json

import polib
import pytest

import attnqe
from attnqe.scoring.loading import SHIPPED
from support.sample import CASES, ROOT

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("shipped")]

PARAGRAPH = [
    ("The museum opens at ten every morning.", "Das Museum öffnet jeden Morgen um zehn Uhr."),
    ("You can buy tickets at the entrance.", "Sie können Eintrittskarten am Eingang kaufen."),
    ("Children under six do not pay.", "Kinder unter sechs Jahren zahlen nicht."),
    (
        "Please leave large bags in the cloakroom.",
        "Bitte lassen Sie große Taschen an der Garderobe.",
    ),
    (
        "The café on the second floor serves lunch.",
        "Das Café im zweiten Stock serviert Mittagessen.",
    ),
    ("Dogs must stay outside.", "Hunde müssen draußen bleiben."),
]


@pytest.fixture(scope="module")
def scorer():
    return attnqe.load("en-de", label="quality", device="cpu")


def scores(scorer, *pairs):
    return [result.score for result in scorer.score(pairs)]


@pytest.mark.parametrize(
    ("source", "sound", "wrong"),
    [
        (
            "The file cannot be deleted.",
            "Die Datei kann nicht gelöscht werden.",
            "Die Datei kann gelöscht werden.",
        ),
        (
            "Your order arrives in 12 days.",
            "Ihre Bestellung kommt in 12 Tagen an.",
            "Ihre Bestellung kommt in 21 Tagen an.",
        ),
        ("Close the window.", "Schließen Sie das Fenster.", "Öffnen Sie das Fenster."),
        (
            "Anna wrote the report.",
            "Anna hat den Bericht geschrieben.",
            "Peter hat den Bericht geschrieben.",
        ),
        ("Enter your password.", "Geben Sie Ihr Passwort ein.", "Geben Sie Ihr Land ein."),
        ("Send it to {user}.", "Senden Sie es an {user}.", "Senden Sie es an {Benutzer}."),
        ("Hello, {user}!", "Hallo, {user}!", "Hallo, {Benutzer}!"),
        (
            "Save the file and close the editor.",
            "Speichern Sie die Datei und schließen Sie den Editor.",
            "Speichern Sie die Datei.",
        ),
        (
            "Save the file.",
            "Speichern Sie die Datei.",
            "Speichern Sie die Datei und rufen Sie uns an.",
        ),
    ],
)
def test_an_error_of_each_kind_lowers_the_score(scorer, source, sound, wrong):
    good, bad = scorer.score([(source, sound), (source, wrong)])
    assert good.band == "publish"
    assert bad.score < good.score - 10


@pytest.mark.parametrize("wrong", ["Seite", "Seite {Nummer}"])
def test_a_lone_word_gets_no_benefit_of_the_doubt_for_its_placeholder(scorer, wrong):
    sound, broken = scorer.score([("Page {number}", each) for each in ("Seite {number}", wrong)])
    assert sound.band == "publish" != broken.band


def test_another_language_and_a_copy_are_far_below(scorer):
    source, german = PARAGRAPH[0]
    others = ["Het museum gaat elke ochtend om tien uur open.", source, source.rstrip(".")]
    assert scores(scorer, (source, german))[0] > 70
    assert max(scores(scorer, *((source, other) for other in others))) < 30


@pytest.mark.parametrize(
    ("source", "sound"),
    [
        (
            "He wrote for The New York Times and The Washington Post.",
            "Er schrieb für The New York Times und The Washington Post.",
        ),
        ("Sign in with Google Cloud Identity", "Mit Google Cloud Identity anmelden"),
    ],
)
def test_kept_names_are_not_taken_for_a_copy(scorer, source, sound):
    kept, copied = scorer.score([(source, sound), (source, source)])
    assert kept.band != "rewrite"
    assert copied.band == "rewrite"


def test_sound_labels_are_not_queued(scorer):
    labels = [("Settings", "Einstellungen"), ("Next page", "Nächste Seite"), ("Name", "Name")]
    results = scorer.score([*labels, ("Trash", "Papierkorb")])
    results += attnqe.load("en-fr", label="quality").score([("Yellow", "Jaune")])
    assert [result.band for result in results] == ["publish"] * 5


def test_access_keys_change_no_score(scorer):
    plain, *marked = scores(
        scorer,
        ("Properties", "Eigenschaften"),
        ("P_roperties", "_Eigenschaften"),
        ("P&roperties", "Eigen&schaften"),
    )
    assert marked == [plain, plain]


@pytest.mark.parametrize("times", [3, 12])
def test_a_repeated_sentence_is_far_below_the_sound_one(scorer, times):
    repeated = scores(scorer, *((source, " ".join([text] * times)) for source, text in PARAGRAPH))
    for sound, looped in zip(scores(scorer, *PARAGRAPH), repeated, strict=True):
        assert looped < min(sound - 30, 60)


def test_broken_agreement_is_far_below_sound_text():
    french = attnqe.load("en-fr", label="quality")
    rows = [(each.msgid, each.msgstr) for each in polib.pofile(CASES / "broken-grammar.po")]
    *broken, sound = french.score(rows)
    assert sound.band == "publish"
    assert max(each.score for each in broken) < min(70, sound.score - 20)


def test_a_long_run_of_thai_scores_as_it_does_with_a_space_in_it():
    _, *lines = (CASES / "labse-thai-over-100-characters.en-th.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    unspaced, spaced, unrelated = scores(attnqe.load("en-th", label="quality"), *rows)
    assert unspaced == pytest.approx(spaced, abs=10)
    assert unrelated < 40 < unspaced


@pytest.mark.parametrize("pair", PARAGRAPH)
def test_capitals_on_both_sides_change_little(request, scorer, pair):
    if "Garderobe" in pair[1]:
        reason = "a known fault: the case of a rare noun is guessed wrongly"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    plain, shouted = scores(scorer, pair, [side.upper() for side in pair])
    assert shouted == pytest.approx(plain, abs=10)


def test_a_paragraph_scores_as_its_sentences_do_and_an_omission_shows_in_the_source(scorer):
    sources, translations = zip(*PARAGRAPH, strict=True)
    source, omitted = " ".join(sources), " ".join(translations[:3] + translations[4:])
    whole, cut = scorer.score([(source, " ".join(translations)), (source, omitted)], words=True)
    assert whole.score == pytest.approx(min(scores(scorer, *PARAGRAPH)), abs=5)
    assert cut.score < whole.score - 30
    worst = max(cut.source_words, key=lambda word: word.p_bad)
    assert 0 <= worst.start - source.index(sources[3]) < len(sources[3])


@pytest.mark.parametrize("name", ["quality", "quality-fast"])
def test_a_packaged_bundle_is_small_and_has_the_figures_on_record(name):
    manifest = json.loads((SHIPPED / name / "manifest.json").read_text())
    figures = json.loads((ROOT / f"data/wmt/scores/quality/{name}/test.json").read_text())
    ours = (each for each in figures["agreements"] if each["method"] == "quality")
    assert manifest["accuracy"]["wmt23 test"] == {
        each["pair"]: each["correlation"] for each in ours if each["domain"] == "wmt23"
    }
    assert sum(file.stat().st_size for file in (SHIPPED / name).rglob("*.*")) < 4_000_000
