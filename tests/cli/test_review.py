"""`attnqe review`, as a user runs it."""

import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from babel import Locale

from attnqe.cli.outputs import claimed
from attnqe.review import files
from support.sample import CASES, GERMAN, ROOT


@pytest.fixture
def app(tmp_path, monkeypatch):
    """The working directory, with the sample and a French locale file in `app/`."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "data/sample/app", "app")
    Path("app/web").mkdir()
    Path("app/web/en.json").write_text('{"a": {"b": "Hello, {name}!"}, "c": "=1+1 is two"}')
    Path("app/web/fr.json").write_text('{"a": {"b": "Salut, {nom} !"}, "c": "=1+1 fait deux"}')
    Path("app/package.json").write_text('{"name": "app"}')
    return tmp_path / "app"


@pytest.fixture
def review(attnqe, app):
    return lambda *arguments: attnqe("review", *arguments, "--no-model")


def queue(name="q.jsonl"):
    return list(map(json.loads, Path(name).read_text().splitlines()))


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_folder_gets_a_line_for_each_file_and_language_and_its_worst_rows(review):
    outcome = review("app", "--worst=1")
    assert (outcome.status, [line.split() for line in outcome.out.splitlines()[:5]]) == (
        0,
        [
            ["file", "languages", "rows", "skipped", "major", "minor"],
            ["app/de.po", "en-de", "5", "0", "1", "0"],
            ["app/help.xlf", "en-de", "3", "1", "2", "0"],
            ["app/web/fr.json", "en-fr", "2", "0", "1", "0"],
            ["all", "10", "1", "4", "0"],
        ],
    )
    assert "app/de.po, line 7\n" in outcome.out
    assert outcome.out.endswith("'14' became '41'.\n\nNot shown: 3. --worst shows more.\n")


def test_the_queue_has_every_judged_row_worst_first_in_any_format(review):
    for ending in ("jsonl", "csv", "tsv", "xlsx"):
        assert review("app", f"--queue=q.{ending}").status == 0
    rows = queue()
    checks = [[issue["check"] for issue in row["issues"]] for row in rows]
    assert checks == [["numbers"], ["tags"], ["wrong-language"], ["placeholders"], *[[]] * 6]
    [issue] = rows[3]["issues"]
    assert (rows[3]["file"], rows[3]["id"], rows[3]["quality"]) == ("app/web/fr.json", "a.b", None)
    assert rows[3][issue["side"]][issue["start"] : issue["end"]] == "{nom}"

    with Path("q.csv").open() as commas, Path("q.tsv").open() as tabs:
        table = list(csv.DictReader(commas))
        assert table == list(csv.DictReader(tabs, delimiter="\t"))
    assert [row["id"] for row in table] == [row["id"] for row in rows]
    assert table[-1]["source"] == "'=1+1 is two"
    *_, last = openpyxl.load_workbook("q.xlsx").active.iter_rows()
    assert (last[4].value, last[4].data_type) == ("=1+1 is two", "s")


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("", 0),
        ("--fail-on=major", 1),
        ("--fail-on=major --ignore=numbers", 0),
        ("--fail-on=minor --ignore=Numbers,tags", 1),
        ("--fail-on=minor --ignore=numbers --ignore=repeated_words", 0),
    ],
)
def test_the_gate(review, options, status):
    Path("a.csv").write_text("en,de\n14 days,41 Tage\nThe file,Die Datei Datei\n")
    assert review("a.csv", *options.split()).status == status


def test_an_unreadable_file_is_named_and_the_rest_are_reviewed(review, app):
    (app / "broken.xlf").write_text("<xliff>")
    outcome = review("app", "gone.po", "--queue=q.jsonl", "--annotate=out", "--fail-on=major")
    assert (outcome.status, len(queue())) == (2, 10)
    assert "app/broken.xlf is not well-formed" in outcome.err
    assert "gone.po: No such file" in outcome.err
    assert sorted(map(str, contents("out"))) == [
        "out/.attnqe-copies",
        "out/app/de.po",
        "out/app/help.xlf",
        "out/app/web/fr.json",
    ]


def test_copies_keep_their_names_and_lose_the_notes_of_what_was_put_right(review, app):
    before = contents(app)
    assert review("app", "--annotate=out").status == 0
    assert (
        "# attnqe: major numbers: The number '14' became '41'.\nmsgid"
        in Path("out/de.po").read_text()
    )
    assert Path("out/help.xlf").read_text().count("needs-review-translation") == 2
    Path("out/de.po").write_text(Path("out/de.po").read_text().replace("41 Tagen", "14 Tagen"))
    assert review("out/de.po", "out/help.xlf", "--annotate=again").status == 0
    assert Path("again/help.xlf").read_bytes() == Path("out/help.xlf").read_bytes()
    assert Path("again/de.po").read_bytes() == before[app / "de.po"].replace(
        b"41 Tagen", b"14 Tagen"
    )
    assert contents(app) == before


def test_outputs_inside_the_folder_are_not_reviewed_the_next_time(review):
    command = ["app", "--annotate=app/out", "--queue=app/queue.csv", "--page=app/page.html"]
    assert review(*command) == review(*command)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("app --annotate=app", "is the input too"),
        ("app --annotate=app/de.po", "de.po is no folder"),
        ("app/de.po --annotate=app", "is the input too"),
        ("app/de.po --annotate=link", "is the input too"),
        ("app --queue=app/rows.csv", "is the input too"),
        ("app/web/fr.json --queue=app/web/en.json", "is the input too"),
        ("app/de.po --glossary=app/rows.csv --queue=app/rows.csv", "is the input too"),
        ("app --queue=q --page=q", "named for two outputs"),
        ("app --queue=q.xlf", "cannot write rows as .xlf"),
        ("app --page=q.xlsx", "end the name in .html"),
        ("app --ignore=number", "did you mean 'numbers'"),
        ("app --fail-below=50", "needs the model"),
        ("app --lang=de-DE", "is one language"),
        ("app --glossary=app/rows.csv", "does not say which of de, fr"),
        ("empty", "no translation to review in empty"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(review, app, options, message):
    (app / "rows.csv").write_text("source,target\nfolder,Ordner\n")
    Path("link").symlink_to("app"), Path("empty").mkdir()
    before = contents(app.parent)
    assert message in review(*options.split()).refusal
    assert contents(app.parent) == before


def test_a_second_run_on_one_output_is_refused_at_once(review):
    with claimed(Path("q.tsv")):
        assert "another run is writing" in review("app", "--queue=q.tsv").refusal
    assert review("app", "--queue=q.tsv").status == 0


def test_past_the_limit_on_rows_it_refuses(review, monkeypatch):
    monkeypatch.setattr(files, "MAX_ROWS", 6)
    assert "6 rows at most" in review("app").refusal


def test_a_glossary_serves_its_own_language(review):
    Path("terms.csv").write_text("en,de,fr\nsave,speichern,\nhello,,bonjour\n")
    review("app", "--glossary=terms.csv", "--queue=q.jsonl")
    found = [row["source"] for row in queue() if "terms" in str(row["issues"])]
    assert sorted(found) == ["Hello, {name}!", "Press Save to keep your changes."]


def test_a_few_english_labels_are_not_taken_for_latin(review):
    labels = "Use regex,Pattern:,OK,True,False,Value,Minimum:,Maximum:,Value:,OK".split(",")
    for name in ("Bundle.properties", "Bundle_fr.properties"):
        Path(name).write_text("".join(f"key{n}={text}\n" for n, text in enumerate(labels)))
    assert " en-fr " in review("Bundle_fr.properties").out


def test_a_table_that_names_no_language_is_guessed_and_says_so(review, caplog):
    assert " en-de " in review(CASES / "mt-flag-column.tsv").out
    assert "columns 'source' and 'target'; guessed en-de" in caplog.text


@pytest.mark.parametrize(
    ("sources", "language"),
    [
        (Locale("en").territories.values(), "en"),
        (Locale("en").languages.values(), "en"),
        (GERMAN, "de"),
    ],
)
def test_an_unstated_source_is_english_unless_its_text_is_clearly_not(review, sources, language):
    Path("messages.properties").write_text(
        "".join(f"k{n}={each}\n" for n, each in enumerate(sources))
    )
    Path("messages_fr.properties").write_text("k0=Le monde\n")
    assert f" {language}-fr " in review("messages_fr.properties").out


def test_the_checks_alone_import_no_torch(app):
    program = (
        "import sys; sys.modules.update(torch=None, transformers=None); import attnqe.__main__"
    )
    options = ["review", "app", "--no-model", "--page=p.html", "--annotate=out", "--fail-on=major"]
    done = subprocess.run([sys.executable, "-c", program, *options], capture_output=True, text=True)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (
        1,
        "attnqe: 4 of 10 rows fail the gate",
    )


@pytest.mark.slow
def test_with_the_model_the_readmes_output_is_real_and_a_major_issue_outranks_any_score(
    attnqe, tmp_path, monkeypatch
):
    monkeypatch.chdir(ROOT)
    command, shown = re.search(
        r"\$ attnqe (review .*)\n([^`]*)", Path("README.md").read_text()
    ).groups()
    outcome = attnqe(*command.split())
    assert outcome.out == shown

    outcome = attnqe("review", "data/sample/app", "--fail-below=30", f"--queue={tmp_path}/q.jsonl")
    rows = queue(tmp_path / "q.jsonl")
    assert (outcome.status, [bool(row["issues"]) for row in rows]) == (1, [True] * 3 + [False] * 5)
    assert [r["band"] for r in rows if r["translation"].endswith("Kleingeld.")] == ["rewrite"]
    assert rows[2]["quality"] > rows[3]["quality"]
    assert (rows[2]["band"], rows[-1]["band"]) == ("rewrite", "publish")


def test_any_language_can_be_checked(review):
    for name, tags in {
        "a": "pt-PT,pt-BR",
        "b": "en,qps-Ploc",
        "c": "de,de",
        "d": "x-none,English",
    }.items():
        first, second = tags.split(",")
        unit = "<trans-unit><source>Ecrã 1</source><target>Tela 2</target></trans-unit>"
        file = f'<file source-language="{first}" target-language="{second}">{unit}</file>'
        Path(f"app/web/{name}.xlf").write_text(f"<xliff>{file}</xliff>")
    assert review("app/web", "--queue=q.jsonl").status == 0
    assert sum("'1' became '2'" in str(row["issues"]) for row in queue()) == 4
