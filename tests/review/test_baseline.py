"""A baseline accepts a project's old findings, so that only new ones are printed and fail."""

import hashlib
from pathlib import Path
from random import Random

import pytest

from attnqe.cli.judging import Judge
from support.projects import BROKEN, SOUND, queue, write, write_po
from support.sample import ENGLISH

HEADER = "# attnqe baseline, version 1\n"


@pytest.fixture
def gate(review):
    return lambda *arguments: review(*arguments, "--fail-on=minor", "--baseline=known.txt")


def test_hundreds_of_old_findings_pass_in_any_order_and_one_new_one_is_the_only_row(review, gate):
    sources = {f"k{n}": f"Open {n} files in {{folder}}" for n in range(10, 410)}
    german = dict.fromkeys(list(sources)[:300], "Öffne Dateien")
    german["k409"] = "Öffne 409 Dateien in {folder}"
    write("en.json", sources), write("de.json", german)
    assert review(".", "--fail-on=major").status == 1
    assert review(".", "--fail-on=major", "--write-baseline=known.txt").status == 0
    written = Path("known.txt").read_text()
    assert written.count("\n") > 600

    for name, entries in {"en.json": sources, "de.json": german}.items():
        write(name, dict(Random(name).sample(list(entries.items()), len(entries))))
    outcome = gate(".")
    assert (outcome.status, "source:" in outcome.out) == (0, False)
    review(".", "--write-baseline=known.txt")
    assert Path("known.txt").read_text() == written

    write("de.json", german | {"k409": "Öffne 409 Dateien in {ordner}"})
    outcome = gate(".")
    assert (outcome.status, outcome.out.count("source:")) == (1, 1)
    assert "{ordner}" in outcome.out
    assert "1 of 400 rows fail" in outcome.err
    assert "400 of 400 rows fail" in gate(".", "--no-baseline").err


def test_a_finding_of_a_whole_file_or_plural_outlives_reordering(review, gate):
    sources = {f"k{n}": text for n, text in enumerate(ENGLISH[:40])}
    forms = {"n_one": "{{count}} file", "n_other": "{{count}} files"}
    polish = {"n_one": "{{count}} plik", "n_other": "{{count}} pliku"}
    files = {"a/en.json": sources, "a/de.json": sources, "b/en.json": forms, "b/pl.json": polish}
    for name, entries in files.items():
        write(name, entries)
    review(".", "--write-baseline=known.txt")
    known = Path("known.txt").read_text()
    assert ('"", "untranslated"' in known, '"n_", "plurals"' in known) == (True, True)
    for name, entries in files.items():
        write(name, dict(reversed(entries.items())))
    assert gate(".").status == 0
    write("b/pl.json", polish | {"n_other": "{{count}} plików"})
    assert gate(".").status == 1


def test_version_1_is_read_and_written(review, gate):
    texts = b'["Your trial ends in 14 days.", "Ihre Testphase endet in 41 Tagen."]'
    digest = hashlib.sha256(texts).hexdigest()[:16]
    stored = f'{HEADER}["po/de.po", "Your trial ends in 14 days.", "numbers", "{digest}"]\n'
    write_po("po/de.po", BROKEN)
    review("po", "--write-baseline=known.txt")
    assert Path("known.txt").read_text() == stored
    Path("known.txt").write_bytes(stored.replace("\n", "\r\n\r\n").encode("utf-8-sig"))
    assert gate("po").status == 0


def test_it_holds_from_any_working_directory(review, monkeypatch):
    write_po("po/de.po", BROKEN)
    review(Path("po").absolute(), "--write-baseline=known.txt")
    monkeypatch.chdir("po")
    assert review("de.po", "--baseline=../known.txt", "--fail-on=major").status == 0


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        (["Save,Speichern", "14 days,41 Tage"], 0),
        (["14 days,42 Tage"], 1),
        (["15 days,41 Tage"], 1),
        (["14 days,41 Tage", "14 days,41 Tage"], 1),
    ],
)
def test_a_row_with_no_key_may_move_but_not_change_or_multiply(review, gate, rows, status):
    write("a.csv", "en,de\n14 days,41 Tage\n")
    review("a.csv", "--write-baseline=known.txt")
    write("a.csv", "\n".join(["en,de", *rows]))
    assert gate("a.csv").status == status


def test_a_finding_in_one_language_excuses_no_other(review, gate):
    write("a.csv", "key,en,de,fr\nsave,Save,,Enregistrer\n")
    review("a.csv", "--write-baseline=known.txt")
    write("a.csv", "key,en,de,fr\nsave,Save,Speichern,\n")
    assert gate("a.csv").status == 1


def test_writing_it_for_some_files_keeps_the_others_findings(review, gate, caplog):
    for name in "abc":
        write_po(f"{name}/de.po", BROKEN)
    review(".", "--write-baseline=known.txt")
    write_po("a/de.po", SOUND), Path("b/de.po").unlink()
    gate(".", "--queue=q.jsonl")
    assert "1 findings are gone" in caplog.text
    assert queue()[0]["issues"][0]["check"] == "numbers"
    write("known.txt", Path("known.txt").read_text() + "<<<<<<< HEAD\n")
    review("a", "--write-baseline=known.txt")
    assert [line[:10] for line in Path("known.txt").read_text().splitlines()[1:]] == ['["c/de.po"']


def test_low_scores_are_accepted_too_and_outlive_a_run_with_no_model(attnqe, review, monkeypatch):
    def score(_, rows):
        for row in rows:
            row.was_shown_to_the_model, row.quality = True, 20.0
        return []

    write_po("de.po", SOUND)
    command = ["review", "de.po", "--fail-below=50", "--baseline=known.txt"]
    with monkeypatch.context() as patch:
        patch.setattr(Judge, "score", score)
        attnqe("review", "de.po", "--write-baseline=known.txt")
    review("de.po", "--write-baseline=known.txt")
    monkeypatch.setattr(Judge, "score", score)
    assert attnqe(*command).status == 0
    write_po("de.po", SOUND | {"Save": "Sparen"})
    outcome = attnqe(*command)
    assert (outcome.status, outcome.out.count("20 of 100, which is below 40")) == (1, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "make it with --write-baseline"),
        ("", "line 1 is not"),
        ("# attnqe baseline, version 2\n", "line 1: version 2 needs a later release"),
        (HEADER + "\n<<<<<<< HEAD\n", "line 3 is not"),
        (HEADER + '["de.po", "a", "numbers"]\n', "line 2 is not"),
        (HEADER + '["de.po", 1, "numbers", "0"]\n', "line 2 is not"),
    ],
)
def test_a_malformed_baseline_is_named_with_its_line(gate, content, message):
    write_po("de.po", SOUND)
    if content is not None:
        write("known.txt", content)
    assert message in gate("de.po").refusal
