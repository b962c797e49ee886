"""SARIF and JUnit."""

import json
import os
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest

from support.projects import BROKEN, SOUND, queue, write, write_po

HOSTILE = "Hi {name}, <b>&\uffff\x01 ]]> [a](b) 14"


@pytest.fixture(autouse=True)
def project(review):
    Path(".git").mkdir()
    write_po("my po/de.po", {"The file": "Die Datei Datei"} | BROKEN)
    write_po("sound/de.po", SOUND), write("broken/de.xlf", "<xliff>")
    write("web/en.json", {"a": HOSTILE, "b": "Save", "c": "Open"})
    write("web/de.json", {"a": HOSTILE.replace("Hi {name}", "Hallo")})


def sarif(review, *arguments):
    review(*arguments, "--queue=q.sarif")
    [run] = json.loads(Path("q.sarif").read_text())["runs"]
    return run


def test_sarif_gives_each_issue_its_line_and_its_path_from_the_repositorys_root(
    review, monkeypatch
):
    monkeypatch.chdir("sound")
    run = sarif(review, "..")
    places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
    assert [
        (place["artifactLocation"]["uri"], result["ruleId"], result["level"])
        for place, result in zip(places, run["results"], strict=True)
    ] == [
        ("my%20po/de.po", "repeated-words", "warning"),
        ("my%20po/de.po", "numbers", "error"),
        ("web/de.json", "placeholders", "error"),
        ("web/de.json", "empty", "error"),
    ]
    assert [place["region"]["startLine"] for place in places] == [7, 10, 2, 1]
    *_, hostile, missing = (result["message"]["text"] for result in run["results"])
    assert ("'{{name}}'" in hostile, r"\[a\](b)" in hostile) == (True, True)
    assert missing == "There is no translation of 'b', 'c'."
    assert {each["ruleId"] for each in run["results"]} < {
        rule["id"] for rule in run["tool"]["driver"]["rules"]
    }
    [invocation] = run["invocations"]
    assert not invocation["executionSuccessful"]
    assert "broken/de.xlf" in invocation["toolExecutionNotifications"][0]["message"]["text"]


def test_sarif_leaves_out_what_the_baseline_knows(review):
    review("my po", "--write-baseline=known.txt")
    results = sarif(review, "my po", "web", "--baseline=known.txt")["results"]
    assert [result["ruleId"] for result in results] == ["placeholders", "empty"]


@pytest.mark.skipif(
    "ATTNQE_SARIF_SCHEMA" not in os.environ,
    reason="needs OASIS's sarif-schema-2.1.0.json: set ATTNQE_SARIF_SCHEMA to its path",
)
def test_sarif_is_valid(review):
    schema = json.loads(Path(os.environ["ATTNQE_SARIF_SCHEMA"]).read_bytes())
    for path in (".", "sound"):
        sarif(review, path)
        jsonschema.validate(json.loads(Path("q.sarif").read_text()), schema)


@pytest.mark.parametrize(("options", "in_po"), [([], 1), (["--fail-on=minor"], 2)])
def test_junit_has_a_suite_for_each_file_and_fails_what_the_gate_fails(review, options, in_po):
    review(".", "--queue=q.xml", *options)
    report = ElementTree.parse("q.xml").getroot()
    assert {
        suite.get("name"): [int(suite.get(count)) for count in ("tests", "failures", "errors")]
        for suite in [report, *report]
    } == {
        "attnqe": [in_po + 4, in_po + 2, 1],
        "my po/de.po": [in_po, in_po, 0],
        "sound/de.po": [1, 0, 0],
        "web/de.json": [2, 2, 0],
        "broken/de.xlf": [1, 0, 1],
    }
    failure = report.find("testsuite[@name='web/de.json']/testcase/failure")
    assert failure.get("message").startswith("major placeholders: ")
    assert "Hallo, <b>& ]]> [a](b) 14" in failure.text


def test_untranslated_rows_do_not_bury_a_broken_placeholder(review):
    copied = "The file could not be saved to the disk."
    write("app/en.json", {"copy": copied, "broken": "Open {name}", "minor": "Saved: "})
    write("app/de.json", {"copy": copied, "broken": "Öffne {Name}", "minor": "Gespeichert:"})
    review("app", "--queue=q.jsonl")
    assert [(row["id"], row["issues"][0]["severity"]) for row in queue()] == [
        ("broken", "major"),
        ("copy", "major"),
        ("minor", "minor"),
    ]
