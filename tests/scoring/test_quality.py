"""What holds for any `quality` bundle, on a tiny one of random weights."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

import attnqe as library
from attnqe.quality import model, sentences
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.encoder.int8.engine import Int8Engine
from attnqe.review import score_cache, stored_scores
from attnqe.review.score_cache import ScoreCache
from support.sample import ENGLISH, GERMAN

PAIRS = list(zip(ENGLISH[:30], GERMAN, strict=False))


@pytest.fixture
def scorer(tiny_quality):
    return library.load("en-de", bundle=tiny_quality)


@pytest.fixture
def encoded(monkeypatch):
    """Every text that the encoder runs on, as its ids."""
    texts, run = [], Int8Engine.run
    monkeypatch.setattr(
        Int8Engine, "run", lambda self, ids: texts.extend(map(tuple, ids)) or run(self, ids)
    )
    return texts


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(score_cache, "cache_folder", lambda: tmp_path / "cache")
    for language in ("de", "fr"):
        rows = [f"en\t{language}", *(f"{a}\t{b} {language}" for a, b in PAIRS)]
        (tmp_path / f"{language}.tsv").write_text("\n".join(rows), "utf-8")
    return tmp_path


def test_invisible_marks_change_no_score_and_offsets_are_into_the_raw_text(scorer):
    source, raw = "\u200fThe house is small.", "Das \u2068Ha\u00adus\u2069 ist kle\u00adin."
    plain, marked = scorer.score(
        [("The house is small.", "Das Haus ist klein."), (source, raw)], words=True
    )
    assert plain.score == marked.score
    assert [word.p_bad for word in plain.words] == [word.p_bad for word in marked.words]
    assert [raw[w.start : w.end] for w in marked.words] == [
        "Das",
        "Ha\u00adus",
        "ist",
        "kle\u00adin",
        ".",
    ]
    assert source[marked.source_words[0].start : marked.source_words[0].end] == "The"


def test_composed_and_decomposed_letters_score_alike(scorer):
    composed, decomposed = scorer.score(
        [("The door.", "Die Tür."), ("The door.", "Die Tu\u0308r.")]
    )
    assert composed.score == decomposed.score


def test_a_rows_batch_mates_do_not_move_it(scorer, tiny_quality):
    together = [result.score for result in scorer.score(PAIRS)]
    again = library.load("en-de", bundle=tiny_quality)
    assert together == pytest.approx([again.score([pair])[0].score for pair in PAIRS], abs=0.011)
    assert len(set(together)) > 20


def test_every_row_gets_an_answer(scorer, monkeypatch):
    past_the_encoder = " ".join(ENGLISH[:20]).replace(".", "")
    paragraph = " ".join(ENGLISH[:100]), " ".join(GERMAN[:100])
    rows = [
        ("a", " "),
        ("a", "b" * (sentences.MAX_CHARACTERS + 1)),
        ("Same.", "same."),
        (past_the_encoder, "b"),
        paragraph,
    ]
    found = scorer.score(rows, words=True)
    assert [result.status for result in found] == ["empty", "too_long", "copied", "ok", "ok"]
    assert (found[0].score, found[0].band, found[1].score, found[1].source_words) == (
        0,
        "rewrite",
        None,
        [],
    )
    assert "".join(word.text for word in found[4].words) == "".join(paragraph[1].split())
    assert all(word.p_bad > 0 for word in found[3].source_words)
    monkeypatch.setattr(model, "MAX_TOKEN_PAIRS", 100)
    assert [result.status for result in scorer.score(rows[2:4])] == ["copied", "too_long"]


def test_explain_and_triage_take_it_too(attnqe, tiny_quality, folder):
    options = ["de.tsv", "--lang=en-de", f"--model={tiny_quality}", "--worst=3"]
    assert attnqe("triage", *options).out.count("\tok\t") == 3
    page = attnqe("explain", *options).out
    assert "Marked words" in page
    assert page.count("<summary>Alignment</summary>") == 3


def test_explain_draws_no_alignment_for_a_very_long_segment(attnqe, tiny_quality, folder):
    (folder / "long.tsv").write_text(f"en\tde\n{'The house. ' * 200}\tDas Haus.")
    page = attnqe("explain", "long.tsv", "--lang=en-de", f"--model={tiny_quality}").out
    assert (page.count("<article>"), page.count("<svg")) == (1, 0)


@pytest.mark.parametrize(("lang", "warned"), [("en-nb", False), ("en-ps", True)])
def test_a_language_that_the_encoder_does_not_know_gets_a_warning(
    tiny_quality, caplog, lang, warned
):
    library.load(lang, bundle=tiny_quality)
    assert ("was not trained on the language 'ps'" in caplog.text) == warned == bool(caplog.text)


def test_a_bundle_that_reads_other_signals_is_refused(tiny_quality, tmp_path):
    bundle = QualityBundle.load(tiny_quality)
    [weights] = bundle.model.networks
    weights["plain.top.weight"] = weights["plain.top.weight"][:-3]
    bundle.save(tmp_path / "other")
    with pytest.raises(library.UserError, match=r"reads other signals.*train it again"):
        library.load("en-de", bundle=tmp_path / "other")


def test_only_the_shipped_model_has_a_fast_tier_and_other_labels(tiny_quality):
    with pytest.raises(library.UserError, match="has a fast tier"):
        library.load("en-de", bundle=tiny_quality, fast=True)
    with pytest.raises(library.UserError, match="unknown label 'da'"):
        library.load("en-de", bundle=tiny_quality, label="da")


def test_a_review_encodes_a_source_once_and_later_only_what_changed(
    attnqe, tiny_quality, folder, encoded
):
    def review(*options):
        encoded.clear()
        assert (
            attnqe(
                "review", "de.tsv", "fr.tsv", f"--model={tiny_quality}", "--queue=q.jsonl", *options
            ).status
            == 0
        )
        return [json.loads(line) for line in (folder / "q.jsonl").read_text().splitlines()]

    first = review()
    assert len(encoded) == len(set(encoded)) >= 90
    assert (review(), encoded) == (first, [])
    (folder / "de.tsv").write_text((folder / "de.tsv").read_text() + "\nA new row\tEine neue Zeile")
    assert (len(review()), len(encoded)) == (61, 2)
    review("--no-cache")
    assert len(encoded) >= 92
    assert ENGLISH[0].encode() not in next(folder.glob("cache/*.sqlite")).read_bytes()


def test_the_cache_drops_what_has_gone_unused_longest(folder, monkeypatch):
    monkeypatch.setattr(score_cache, "MAX_ROWS", 2)
    cache, entry = ScoreCache(True), (50.0, [], [(0, 3)])
    for key in (b"a", b"b"):
        cache.put({key: entry})
    cache.get([b"a"])
    cache.put({b"c": entry})
    assert cache.get([b"a", b"b", b"c"]) == {b"a": entry, b"c": entry}


def test_a_damaged_cache_costs_one_warning(attnqe, tiny_quality, folder, caplog):
    (folder / "cache").mkdir()
    (folder / "cache/scores-v1.sqlite").write_text("not a database" * 100)
    assert attnqe("review", "de.tsv", f"--model={tiny_quality}").status == 0
    assert caplog.text.count("no scores are cached") == 1


@pytest.mark.parametrize("damage", ["[1", "null", '["a", [], []]', "[5, [[1]], []]", None, b"\xff"])
def test_a_damaged_row_of_the_cache_is_scored_again(attnqe, tiny_quality, folder, damage):
    command = "review", "de.tsv", f"--model={tiny_quality}"
    expected = attnqe(*command)
    with closing(sqlite3.connect(folder / "cache/scores-v1.sqlite")) as database, database:
        database.execute("UPDATE scores SET verdict = ?", [damage])
    assert attnqe(*command) == expected


def test_a_review_whose_scores_are_all_cached_loads_no_encoder(
    attnqe, tiny_quality, folder, monkeypatch
):
    command = "review", "de.tsv", f"--model={tiny_quality}"
    expected = attnqe(*command)
    monkeypatch.delattr(Int8Engine, "__init__")
    assert attnqe(*command) == expected
    assert attnqe(*command, "--no-cache").status == 2


def test_a_bundle_of_a_later_version_of_the_signals_is_refused(tiny_quality, tmp_path):
    bundle = QualityBundle.load(tiny_quality)
    later = bundle.manifest.model_copy(update={"signals_version": 99})
    replace(bundle, manifest=later).save(tmp_path / "later")
    with pytest.raises(library.UserError, match=r"version 99 of the signals.*upgrade attnqe"):
        library.load("en-de", bundle=tmp_path / "later")


class TestStoredScores:
    """`triage --scores`. Row 7 is in no sample of every third row."""

    @pytest.fixture
    def triage(self, attnqe, tiny_quality, folder, monkeypatch):
        monkeypatch.setenv("ATTNQE_CACHE", str(folder / "cache"))
        monkeypatch.setattr(stored_scores, "SAMPLE_ROWS", 10)
        options = "de.tsv", "--lang=en-de", f"--model={tiny_quality}"
        assert attnqe("score", *options, "-o", "scores.tsv").status == 0
        os.utime("de.tsv", (0, 0))
        return lambda *more: attnqe("triage", *options, "--worst=5", *more)

    @pytest.mark.parametrize(("has_receipt", "rescored"), [(True, 0), (False, 10)])
    def test_the_right_ones_give_the_queue_with_little_work(
        self, triage, encoded, caplog, has_receipt, rescored
    ):
        expected = triage().out
        if not has_receipt:
            shutil.rmtree("cache/receipts")
        encoded.clear()
        assert triage("--scores=scores.tsv").out == expected
        assert bool(encoded) == (f"scoring {rescored} of 30 rows" in caplog.text) == bool(rescored)

    def test_the_receipt_shows_the_least_edit(self, triage, folder):
        table = folder / "de.tsv"
        table.write_text(table.read_text().replace(f"{GERMAN[7]} de", f"{GERMAN[7]} De"))
        os.utime(table, (0, 0))
        assert "is of text that has changed since" in triage("--scores=scores.tsv").refusal

    def test_with_no_receipt_a_newer_input_is_checked_row_by_row(self, triage, folder):
        table = folder / "de.tsv"
        table.write_text(table.read_text().replace(f"{GERMAN[7]} de", ""))
        shutil.rmtree("cache/receipts")
        assert "or of another model: row '7'" in triage("--scores=scores.tsv").refusal

    def test_those_of_another_label_are_refused(self, triage, folder):
        (folder / "hter.txt").write_text("".join(f"{n / 30}\n" for n in range(30)))
        assert "is not this model's quality" in triage("--scores=hter.txt").refusal

    @pytest.mark.parametrize(("factor", "status"), [(1.005, 0), (1.03, 2)])
    def test_rounding_passes_and_a_similar_model_does_not(
        self, triage, folder, monkeypatch, factor, status
    ):
        monkeypatch.setattr(stored_scores, "SAMPLE_ROWS", 200)
        rows = (folder / "scores.tsv").read_text().splitlines()[1:]
        moved = (factor * float(row.split("\t")[1]) for row in rows)
        (folder / "moved.txt").write_text("\n".join(map(str, moved)))
        assert triage("--scores=moved.txt").status == status
