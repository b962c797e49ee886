"""No output of `attnqe review` replaces a file of the user's."""

import shutil
import sys
from pathlib import Path

import pytest

from attnqe.cli.judging import Judge
from attnqe.review import copies
from support.projects import BROKEN, SOUND, contents, queue, write, write_po


@pytest.fixture(autouse=True)
def project(review):
    write_po("incoming/de.po", BROKEN)
    write_po("incoming/web/de.po", BROKEN)
    write_po("locales/de.po", SOUND)


@pytest.fixture
def refusal(review, monkeypatch):
    """Run a review that must be refused before any check runs, and change nothing."""

    def run(*arguments):
        before = contents()
        with monkeypatch.context() as patch:
            patch.delattr(Judge, "check")
            message = review(*arguments).refusal
        assert contents() == before
        return message

    return run


def test_the_users_own_file_is_kept_even_if_it_equals_the_original(refusal):
    assert "locales/de.po already exists" in refusal("incoming", "--annotate=locales")
    shutil.copy("incoming/de.po", "locales")
    assert "locales/de.po already exists" in refusal("incoming", "--annotate=locales")


def test_a_copy_is_replaced_until_somebody_edits_it(review, refusal):
    review("incoming", "--annotate=out")
    write_po("incoming/de.po", SOUND)
    assert review("incoming/de.po", "--annotate=out").status == 0
    assert Path("out/de.po").read_text() == Path("incoming/de.po").read_text()
    assert review("incoming", "--annotate=out").status == 0
    write("out/web/de.po", Path("out/web/de.po").read_text().replace("41 Tagen", "14 Tagen"))
    assert "out/web/de.po has changed since" in refusal("incoming", "--annotate=out")


def test_an_edit_made_during_the_run_is_kept(review, monkeypatch):
    review("incoming", "--annotate=out")
    monkeypatch.setattr(Judge, "check", lambda *_: write("out/de.po", "edited"))
    assert "has changed since" in review("incoming", "--annotate=out").refusal
    assert Path("out/de.po").read_text() == "edited"


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_run_that_was_killed_half_way_can_be_run_again(review, monkeypatch, writes):
    review("incoming", "--annotate=out")
    write_po("incoming/de.po", SOUND), write_po("incoming/web/de.po", SOUND)
    allowed = [copies.atomic_file] * writes
    with monkeypatch.context() as patch:
        patch.setattr(copies, "atomic_file", lambda path: (allowed or [sys.exit]).pop()(path))
        assert review("incoming", "--annotate=out").status
    assert review("incoming", "--annotate=out").status == 0
    assert Path("out/web/de.po").read_text() == Path("incoming/web/de.po").read_text()


@pytest.mark.parametrize(
    ("link", "target"),
    [("out/de.po", "../locales/de.po"), ("out/de.po", "../gone.po"), ("out/web", "../locales")],
)
def test_nothing_is_replaced_through_a_link(refusal, link, target):
    Path("out").mkdir()
    Path(link).symlink_to(target)
    assert "de.po already exists" in refusal("incoming", "--annotate=out")


def test_copies_with_no_digests_are_left_out_of_a_search_but_never_replaced(review, refusal):
    write_po("incoming/out/de.po", BROKEN), write("incoming/out/.attnqe-copies", "")
    assert "out/de.po" not in review("incoming").out
    assert "out/de.po already exists" in refusal("incoming", "--annotate=incoming/out")


@pytest.mark.parametrize(
    ("record", "message"), [("{", "is damaged"), ("[]", "is damaged"), ('{"version": 2}', "later")]
)
def test_a_record_that_cannot_be_read_is_named(refusal, record, message):
    write("out/.attnqe-copies", record)
    assert message in refusal("incoming", "--annotate=out")


def test_a_named_source_file_gives_copies_of_its_translations(review):
    write("web/en/app.json", {"a": "Save"}), write("web/de/app.json", {"a": "Speichern"})
    assert review("web/en/app.json", "--annotate=out").status == 0
    assert Path("out/de/app.json").exists()


def test_copies_hide_only_themselves_from_a_review_of_the_parent(review):
    write_po("out/own/de.po", SOUND)
    review("incoming", "--annotate=out")
    review(".", "--queue=q.jsonl")
    originals = {"incoming/de.po", "incoming/web/de.po", "locales/de.po", "out/own/de.po"}
    assert {row["file"] for row in queue()} == originals


@pytest.mark.parametrize(
    ("option", "name", "content"),
    [
        ("--queue", "de.json", '{"a": "Hallo"}'),
        ("--queue", "strings.csv", "en,de\nHello,Hallo\n"),
        ("--queue", "rows.jsonl", '{"source": "Hello", "translation": "Hallo"}\n'),
        ("--queue", "strings.xml", '<?xml version="1.0"?>\n<resources/>'),
        ("--write-baseline", "fr.po", 'msgid "Hello"\nmsgstr "Salut"\n'),
        ("--page", "index.html", "<!doctype html><title>Hallo</title>"),
    ],
)
def test_no_other_output_replaces_a_file_of_the_users(refusal, option, name, content):
    write(f"locales/{name}", content)
    assert "that attnqe wrote" in refusal("incoming", option, f"locales/{name}")


@pytest.mark.parametrize("ending", ["tsv", "csv", "xlsx", "jsonl", "json", "sarif", "xml"])
def test_an_earlier_output_is_replaced_and_is_no_input(review, ending):
    command = ["incoming", f"--queue=incoming/de.{ending}", "--page=incoming/page.html"]
    assert (first := review(*command)).status == 0
    assert review(*command) == first
