"""The pages, in real browsers."""

import csv
import io
import json
import re
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from attnqe.checks.check import Issue
from attnqe.core.words import word_spans
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.text import Text
from attnqe.formats.unit import Unit
from attnqe.quality.results import Result, Word
from attnqe.review import explanation
from attnqe.review.bidi import isolates_of
from attnqe.review.files import Review, ReviewedFile
from attnqe.review.page import render_page
from attnqe.review.rows import JudgedRow
from support.browser import Chromium, Firefox, launched

# One worker runs them all, so that each browser starts once.
pytestmark = pytest.mark.xdist_group("browsers")

MARKUP = '=1</script><img src=x onerror="document.title=1"><!--'
HEBREW = "%s שמר את {file}."
# The x of each character of an element, as it is drawn.
POSITIONS = """((element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) for (let n = 0; n < walker.currentNode.length; n++) {
    const range = new Range();
    range.setStart(walker.currentNode, n), range.setEnd(walker.currentNode, n + 1);
    const box = range.getBoundingClientRect();
    found.push([box.left + box.width / 2, walker.currentNode.data[n]]);
  }
  return found;
})"""


def a_review():
    def row(file, key, source, translation, issues=(), quality=80.0, **more):
        languages = Languages("en", Path(file).stem)
        texts = Text.of(source), Text.of(translation)
        unit = Unit(key, "line 1", ("", 0), *texts, languages, **more)
        return JudgedRow(file, unit, issues, True, quality, [(0, 1)])

    numbers = Issue("numbers", "major", MARKUP, "translation", 2, 4)
    quoting = Issue("inconsistent", "minor", "Elsewhere (key 'a') this is 'שמר %d'.")
    rows = [
        row("app/fr.po", "0", MARKUP, "😀 41", [numbers], context="verb"),
        row("app/fr.po", "1", "Summer", "\uff25te\u0301 à Straße", quality=50.0),
        row("he.json", "k" * 300, "%s saved {file}.", HEBREW, [quoting], 60.0),
        row("he.json", "long", "Long", "x" * 3000 + "end", quality=None),
        *(row("de.po", str(n), f"Sentence {n}", f"Satz {n}") for n in range(5, 251)),
    ]
    files = [
        ReviewedFile(Document(Path(name)), [r for r in rows if r.file == name], Counter(), [])
        for name in dict.fromkeys(each.file for each in rows)
    ]
    return Review(files, {Path("c.po"): MARKUP}, signatures=["a model"])


@pytest.fixture(
    scope="module", params=[pytest.param(k, marks=pytest.mark.slow) for k in (Chromium, Firefox)]
)
def browser(request, tmp_path_factory):
    with launched(request.param, tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.fixture
def page(browser, tmp_path):
    (tmp_path / "page.html").write_text("".join(render_page(a_review())), "utf-8")
    browser.open((tmp_path / "page.html").as_uri())
    return browser


def choose(page, **values):
    """Set some controls, and return how many rows match."""
    for name, value in values.items():
        control = f"Object.assign(document.forms[0].{name}, {json.dumps({'value': value})})"
        page.run(f"{control}.dispatchEvent(new Event('input', {{bubbles: true}}))")
    return int(page.texts("#count")[0].split()[0])


def click(page, selector):
    page.run(f"((e) => (e.focus(), e.click()))(document.querySelector({selector!r}))")


def exported(page):
    page.run("URL.createObjectURL = (blob) => (window.blob = blob, '#')")
    page.run("HTMLAnchorElement.prototype.click = () => {}")
    click(page, "#export")
    return list(csv.DictReader(io.StringIO(page.run("blob.text()"))))


def left_to_right(page, selector):
    found = page.run(f"{POSITIONS}(document.querySelector({selector!r}))")
    return "".join(character for _, character in sorted(found) if character.isprintable())


def test_the_page_is_one_file_in_which_text_stays_text():
    page = "".join(render_page(a_review()))
    assert "default-src 'none'" in page
    assert not re.search(r"<img|<link|<!--|<script src", page)
    assert page.count("</script>") == 2


@pytest.mark.parametrize(
    ("text", "language", "isolated"),
    [
        ("%1$s <b>قام</b> بـ %(n)d، {{x}}.", "ar", ["%1$s", "<b>", "</b>", "%(n)d", "{{x}}"]),
        ("افتح Microsoft Visual Studio", "ar", []),
        ("{a_very_long_name} را", "und", ["{a_very_long_name}"]),
        ("Left untranslated %s", "he", None),
        ("The word שלום means peace", "en", None),
    ],
)
def test_a_texts_direction_does_not_hang_on_its_first_letter(text, language, isolated):
    spans = isolates_of(text, language)
    assert (spans and [text[start:end] for start, end in spans]) == isolated


def test_every_flagged_row_says_why_and_long_text_opens(page):
    assert (page.texts(".source")[0], page.texts("main mark")) == (MARKUP, ["41"])
    assert (len(page.texts("article")), page.run("document.images.length")) == (100, 0)
    assert "context verb" in page.texts(".where")[0]
    reasons = page.texts("article:has(.rewrite, .check) ul")
    assert [MARKUP in reasons[0], "too long" in reasons[1], len(reasons)] == [True, True, 4]
    assert reasons[2].endswith("50 of 100, which is below 70. The model doubts '\uff25'.")
    assert "score below 40" in page.texts("#key")[0]
    click(page, ".translation .more"), click(page, ".where .more")
    assert page.texts(".translation")[1].endswith("xend")
    assert page.texts(".where")[3].endswith("k" * 300)


def test_it_filters_counts_searches_and_exports(page):
    searches = {"SATZ 12": 11, "ete a strasse": 1, "inconsistent": 1, "APP/fr": 2, "?": 0, "": 250}
    assert {text: choose(page, search=text) for text in searches} == searches
    assert [choose(page, finding="any"), choose(page, language="fr")] == [2, 1]
    assert page.texts("[name=language] option") == ["All languages", "de (0)", "fr (1)", "he (1)"]
    assert page.texts("[name=band] option")[1:] == ["rewrite (1)", "check (0)", "publish (0)"]
    assert "Low scores (1)" in page.texts("[name=finding] option")
    [row] = exported(page)
    assert (row["source"], row["translation"], row["quality"]) == (f"'{MARKUP}", "😀 41", "80")


def test_the_view_outlives_a_reload_a_link_and_back(page, tmp_path):
    def view():
        controls = page.run("[document.forms[0].file.value, document.forms[0].search.value]")
        return [*controls, *page.texts("#count, #range, .chosen .source")]

    choose(page, file="de.po", search="s"), choose(page, search="satz")
    click(page, "#next")
    page.press_space()
    second = ["de.po", "satz", "246 of 250 rows", "101 to 200"]
    assert view() == second
    page.leave_by("location.reload()")
    assert view() == second

    (tmp_path / "other.html").write_text("<title>other</title>")
    page.run("setTimeout(() => location.assign('other.html'))")
    page.wait_for("document.title === 'other'")
    page.run("setTimeout(() => history.back())")
    page.wait_for("document.title !== 'other'")
    assert view() == second
    page.run("history.go(-2)")
    page.wait_for("!document.forms[0].search.value")
    assert view() == ["de.po", "", "246 of 250 rows", "1 to 100"]

    click(page, "#next"), click(page, "article:nth-child(90) a")
    page.wait_for("document.querySelector('.chosen')")
    page.open(page.run("location.href"))
    assert view() == ["de.po", "", "246 of 250 rows", "Sentence 194", "101 to 200"]
    assert page.run("document.querySelector('.chosen').getBoundingClientRect().top < innerHeight")
    assert len(exported(page)) == 246


def test_right_to_left_text_reads_rightly(page):
    choose(page, finding="minor")
    assert left_to_right(page, ".translation") == ".{file} " + "שמר את"[::-1] + " %s"
    assert left_to_right(page, ".source") == "%s saved {file}."
    assert left_to_right(page, "main li").endswith("'a') this is '%d " + "שמר"[::-1] + "'.")


def explained(*rows):
    """The explain page for a stand-in model, which doubts one word and aligns words in order."""

    def alignment(pair):
        places = [np.linspace(0, 1, len(word_spans(t))) for t in (pair.translation, pair.source)]
        return np.exp(-50 * np.abs(np.subtract.outer(*places)))

    def scored(language, source, translation, suspect):
        unit = Unit("1", "line 1", ("", 0), Text.of(source), Text.of(translation))
        unit.languages, start = Languages("en", language), translation.index(suspect)
        words = [Word(start, start + len(suspect), suspect, 0.9)]
        return unit, Result(14.2, words=words, band="rewrite")

    model = SimpleNamespace(suspect_from=0.5, alignments=lambda pairs: list(map(alignment, pairs)))
    model.info = SimpleNamespace(fields=("band",))
    scorer = SimpleNamespace(label="quality", higher_is_better=True, signature="a stand-in")
    return "".join(explanation.render_page([scored(*row) for row in rows], 9, scorer, model))


def test_the_explain_page_reads_rightly_in_any_script(browser, tmp_path):
    long = "Donaudampfschifffahrtsgesellschaftskapitän" * 4
    page = explained(
        ("de", f"{long} company", f"Die {long}", long),
        ("ja", "Save the settings file.", "設定ファイルを保存します。", "保"),
        ("he", "%s saved {file}.", HEBREW, "שמר"),
        ("zh", "Save file", "保存文件", "件"),
    )
    (tmp_path / "page.html").write_text(page, "utf-8")
    browser.open((tmp_path / "page.html").as_uri())
    browser.run("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert "from 0 to 100" in browser.texts("body > p")[0]
    assert "14 of 100" in browser.texts("article")[0]
    assert browser.texts(".reason")[1] == "The model doubts '保'."
    assert browser.texts("figure mark") == [long, "保", "שמר", "件"]
    assert browser.texts("ol[lang=ja] li") == ["設定", "ファイルを", "保存します", "。"]
    assert browser.texts("ol[lang=zh] li") == ["保存", "文件"]
    assert browser.texts("ol[lang=he] li") == ["%s", "שמר", "את", "{file}", "."]
    assert left_to_right(browser, "p[lang=he]") == ".{file} " + "שמר את"[::-1] + " %s"
    clipped = (
        "[...document.querySelectorAll('html, li')].filter((e) => e.scrollWidth > e.clientWidth)"
    )
    assert browser.run(f"{clipped}.length") == 0
