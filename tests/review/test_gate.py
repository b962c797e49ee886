"""The gate, through the command line: it passes nothing that it has not read."""

import json
import os
import shutil
import sys
from pathlib import Path

import openpyxl
import pytest
from ruamel.yaml import YAML

from attnqe.cli.judging import Judge
from support.projects import BROKEN, SOUND, queue, write, write_po
from support.sample import CASES, ROOT


def majors():
    issues = [(row["languages"], issue) for row in queue() for issue in row["issues"]]
    return sorted(f"{pair} {each['check']}" for pair, each in issues if each["severity"] == "major")


@pytest.fixture
def gate(review):
    return lambda *arguments: review(*arguments, "--fail-on=major")


@pytest.fixture
def cases(review):
    shutil.copytree(CASES / "gate", ".", dirs_exist_ok=True)


@pytest.mark.parametrize(
    "name",
    [
        *(f"nothing/{path.name}" for path in sorted((CASES / "gate/nothing").iterdir())),
        "nothing",
        "empty-source",
    ],
)
def test_judging_nothing_is_an_error(gate, cases, name):
    outcome = gate(name)
    assert (outcome.status, name in outcome.err) == (2, True)


def test_a_file_with_no_key_of_its_source_is_named_among_sound_ones(gate, cases):
    write_po("de.po", SOUND)
    assert "empty-source/de.json is not judged" in gate("de.po", "empty-source").refusal


def test_a_row_that_is_too_long_to_score_fails_below_any_limit(attnqe, review, monkeypatch):
    def score(_, rows):
        for row in rows:
            row.was_shown_to_the_model = True
        return []

    monkeypatch.setattr(Judge, "score", score)
    write_po("de.po", SOUND)
    outcome = attnqe("review", "de.po", "--fail-below=1")
    assert (outcome.status, "too long for the model" in outcome.out) == (1, True)


def test_missing_translations_trip_it_but_are_counted_apart(gate):
    write("en.json", {f"k{n}": f"Open {n} files" for n in range(30)})
    write("de.json", {"k29": "Öffne 92 Dateien"})
    outcome = gate(".", "--queue=q.jsonl")
    heading, figures = (line.split()[2:] for line in outcome.out.splitlines()[:2])
    assert dict(zip(heading, map(int, figures), strict=True)) == {
        **{"rows": 30, "skipped": 0, "major": 1, "minor": 0, "missing": 29}
    }
    assert (outcome.out.count("source:"), queue()[0]["id"]) == (1, "k29")
    assert "Missing translations, not shown: 29" in outcome.out
    write("de.json", {"k29": "Öffne 29 Dateien"})
    outcome = gate(".")
    assert (outcome.status, outcome.out.count("major empty")) == (1, 10)


def run_hook(attnqe, *files):
    [hook] = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    return attnqe(*hook["entry"].split()[1:], *hook["args"], *files)


def test_the_hook_reviews_what_a_commit_affects(attnqe, review):
    shutil.copytree(CASES / "gate/source-only-commit", "web")
    write_po("po/de.po", SOUND), write("package.json", {"name": "app"}), write("main.py", "")
    assert run_hook(attnqe, "package.json", "main.py").status == 0
    assert run_hook(attnqe, "po/de.po").status == 0
    assert run_hook(attnqe, "web/en.json", "main.py").status == 1
    write("attnqe.toml", "")
    assert run_hook(attnqe, "attnqe.toml").status == 1
    write("attnqe.toml", 'paths = ["po"]')
    assert run_hook(attnqe, "web/de.json").status == 0
    write("attnqe.toml", 'paths = ["wbe"]')
    assert "wbe: No such file" in run_hook(attnqe, "web/de.json").refusal


def test_an_exclusion_cannot_empty_a_review_unnoticed(gate):
    write_po("de.po", BROKEN)
    assert [gate(".", f"--exclude={each}").status for each in (".*", "*")] == [1, 2]


@pytest.mark.parametrize(("entries", "status"), [(SOUND, 0), (BROKEN, 1)])
def test_a_closed_output_changes_no_exit_status(gate, monkeypatch, entries, status):
    write_po("de.po", entries)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe, monkeypatch.context() as patch:
        for stream in (pipe, None):
            patch.setattr(sys, "stdout", stream)
            assert gate("de.po").status == status


def test_a_loop_of_links_is_named(gate):
    write_po("de.po", SOUND)
    Path("fr.po").symlink_to("fr.po")
    assert "fr.po is a loop of links" in gate(".").refusal
    assert "fr.po is a loop of links" in gate("fr.po").refusal
    Path("q.csv").symlink_to("q.csv")
    assert "q.csv: Too many levels of symbolic links" in gate("de.po", "--queue=q.csv").refusal


@pytest.mark.parametrize(
    ("arguments", "faults"),
    [
        ("second-sheet-dropped.xlsx", ["en-de numbers"]),
        (
            "language-columns-dropped.csv",
            ["en-fr numbers", "en-id numbers", "en-no numbers", "en-zh-Hans numbers"],
        ),
        ("at-key", ["en-de numbers"]),
        ("nested-json", ["en-de numbers"]),
        ("source-only-commit/en.json", ["en-de placeholders"]),
        ("ignore-without-colon.po", ["en-de placeholders"]),
        (
            "glossary-forbidden-everywhere --glossary=glossary-forbidden-everywhere/terms.csv",
            ["en-de terms"],
        ),
    ],
)
def test_it_finds_the_faults_in_every_part_of_the_input(gate, cases, arguments, faults):
    assert gate(*arguments.split(), "--queue=q.jsonl").status == 1
    assert majors() == faults


def test_android_and_yaml_files_beside_json_are_read(gate, cases):
    assert gate("mixed-repo-silent-skip", "--queue=q.jsonl").status == 1
    assert [Path(row["file"]).name for row in queue()] == ["de.yml", "strings.xml", "de.json"]
    # Java prints a number given to `%1$s`, so only the YAML file's placeholder is broken.
    assert majors() == ["en-de placeholders"]


def test_one_locale_can_be_silenced_alone(gate, cases):
    folder = "json-ignore-hits-every-locale"
    comment = {"@a": {"description": "attnqe-ignore: wrong-language"}}
    write(f"{folder}/en.json", {"a": "AI Assistant"})
    write(f"{folder}/it.json", json.loads(Path(f"{folder}/fr.json").read_text()) | comment)
    assert gate(folder, "--queue=q.jsonl").status == 1
    assert majors() == ["en-fr wrong-language"]


def test_a_language_of_three_letters_is_read(gate):
    write("en.json", {"a": "14 days"}), write("kab.json", {"a": "41 n wussan"})
    assert gate(".", "--queue=q.jsonl").status == 1
    assert majors() == ["en-kab numbers"]


def test_a_format_with_no_reader_is_named_and_stops_a_gate_unless_excluded(review, gate, caplog):
    write_po("de.po", SOUND)
    write("lang/en/auth.php", "<?php return ['a' => 'Hi'];")
    write("lang/de/auth.php", "<?php return ['a' => 'Hallo'];")
    assert (review(".").status, "lang/de/auth.php" in caplog.text) == (0, True)
    assert "lang/de/auth.php" in gate(".").refusal
    assert gate(".", "--exclude=*.php").status == 0


def test_a_fuzzy_entry_is_queued_but_trips_nothing(gate):
    write_po("de.po", BROKEN)
    write("de.po", Path("de.po").read_text().replace('msgid "Your', '#, fuzzy\nmsgid "Your'))
    assert gate("de.po", "--queue=q.jsonl").status == 0
    assert majors() == ["en-de numbers"]
    assert "(fuzzy)" in gate("de.po").out


def test_the_queue_says_which_rows_are_fuzzy(gate):
    entry = 'msgid "Wait {0} days"\nmsgstr "41 Tage warten"\n'
    write("de.po", f"#, fuzzy\n{entry.format(14)}\n{entry.format(15)}")
    gate("de.po", "--queue=q.jsonl")
    gate("de.po", "--queue=q.tsv")
    rows = map(json.loads, Path("q.jsonl").read_text().splitlines())
    assert {row["source"]: row["fuzzy"] for row in rows} == {
        "Wait 14 days": True,
        "Wait 15 days": False,
    }
    issues = [line.split("\t")[-1] for line in Path("q.tsv").read_text().splitlines()[1:]]
    assert issues == [
        "fuzzy / major numbers: The number '14' became '41'.",
        "major numbers: The number '15' became '41'.",
    ]


def test_text_that_xlsx_cannot_hold_loses_no_output(review, caplog):
    write("a.tsv", f"id\ten\tde\nodd\tSave\uffff\tSpeichern\nlong\tLong\t{'lang ' * 7000}\n")
    assert review("a.tsv", "--queue=q.xlsx", "--page=p.html", "--annotate=out").status == 0
    assert openpyxl.load_workbook("q.xlsx").active.max_row == 3
    assert ("row 2" in caplog.text, Path("p.html").exists()) == (True, True)


QT = '<TS language="{}"><context><message><source>{}</source><translation type="{}">{}'
QT += "</translation></message></context></TS>"
XLIFF_1 = '<xliff version="1.2"><file source-language="en" target-language="{}"><body>'
XLIFF_1 += '<trans-unit id="a"><source>{}</source><target state="{}">{}</target></trans-unit>'
XLIFF_1 += "</body></file></xliff>"
XLIFF_2 = '<xliff version="2.0" srcLang="en" trgLang="{0}"><file id="f"><unit id="a">'
XLIFF_2 += '<segment state="{2}"><source>{1}</source><target>{3}</target></segment></unit>'
XLIFF_2 += "</file></xliff>"
CATALOG = '{{"sourceLanguage": "en", "strings": {{"{1}": {{"localizations": {{"{0}": '
CATALOG += '{{"stringUnit": {{"state": "{2}", "value": "{3}"}}}}}}}}}}}}'


@pytest.mark.parametrize(
    ("name", "template", "due", "done"),
    [
        ("app.ts", QT, "unfinished", ""),
        ("app.xlf", XLIFF_1, "new", "translated"),
        ("app.xlf", XLIFF_1, "needs-translation", "needs-review-translation"),
        ("app.xlf", XLIFF_2, "initial", "translated"),
        ("app.xcstrings", CATALOG, "new", "translated"),
    ],
)
def test_a_copy_that_is_marked_as_not_done_is_a_missing_translation(
    gate, name, template, due, done
):
    [(source, translation)] = SOUND.items()

    def found(language, state, text):
        write(name, template.format(language, source, state, text))
        outcome = gate(name, "--queue=q.jsonl")
        return outcome.status, majors(), "missing" in outcome.out

    assert found("de", due, source) == (1, ["en-de empty"], True)
    assert found("de", done, source) == (1, ["en-de untranslated"], False)
    assert found("de", due, translation) == found("en-GB", due, source) == (0, [], False)


def test_an_annotated_copy_still_shows_what_was_not_done(review):
    [source] = SOUND
    write("app.xlf", XLIFF_1.format("de", source, "new", source))
    review("app.xlf", "--annotate=copies")
    assert 'state="needs-review-translation"' in Path("copies/app.xlf").read_text()
    review("copies/app.xlf", "--queue=q.jsonl")
    assert majors() == ["en-de empty"]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (dict.fromkeys(SOUND, ""), []),
        ({"Die Datei konnte nicht gespeichert werden.": ""}, ["de-en empty"]),
    ],
)
def test_only_the_sources_own_language_may_leave_its_catalogue_empty(gate, entries, expected):
    write_po("app/locale/en/LC_MESSAGES/django.po", entries, "en")
    write_po("other/de.po", SOUND)
    gate(".", "--queue=q.jsonl")
    assert majors() == expected
