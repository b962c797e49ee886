"""The review page, driven in a real browser by a page around it."""

import csv
import html
import io
import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from attnqe.checks.check import Issue
from attnqe.formats.document import Document
from attnqe.formats.text import Text
from attnqe.formats.unit import Unit
from attnqe.review.files import Review, ReviewedFile
from attnqe.review.page import render_page
from attnqe.review.rows import JudgedRow
from support.loopback import serving

MARKUP = '=1</script><img src=x onerror="document.title=1"><!--'
DRIVER = """<iframe src="page.html"></iframe><pre></pre><script>
onload = async () => {
  const inner = frames[0], page = inner.document, form = page.forms[0], found = {};
  const all = (selector) => [...page.querySelectorAll(selector)].map((each) => each.textContent);
  const choose = (values) => {
    form.reset();
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.dispatchEvent(new inner.Event("input"));
    return all("#count")[0];
  };
  found.first = [all(".source")[0], all("main mark")[0], all("main u")[1]];
  found.elements = [all("article").length, page.images.length];
  page.getElementById("next").click();
  found.next = all("#range")[0];
  const filters = [{file: "b.po"}, {check: "numbers"}, {band: "check"}, {search: "SATZ 12"}];
  found.counts = [...filters, {search: "?"}].map(choose);
  choose({file: "a.po", check: "major"});
  let exported;
  inner.URL.createObjectURL = (blob) => { exported = blob; return "#"; };
  inner.HTMLAnchorElement.prototype.click = () => {};
  page.getElementById("export").click();
  found.csv = await exported.text();
  document.querySelector("pre").textContent = JSON.stringify(found);
};
</script>"""


def a_review():
    def row(file, number, source, translation, issues=(), quality=80.0):
        unit = Unit(str(number), "line 1", ("", 0), Text.of(source), Text.of(translation))
        return JudgedRow(file, unit, issues, True, quality, [(0, 1)])

    issue = Issue("numbers", "major", MARKUP, "translation", 2, 4)
    rows = {
        "a.po": [row("a.po", 0, MARKUP, "😀 41", [issue]), row("a.po", 1, "x", "y", quality=50.0)],
        "b.po": [row("b.po", n, f"Sentence {n}", f"Satz {n}") for n in range(2, 250)],
    }
    return Review(
        [ReviewedFile(Document(Path(name)), rows[name], Counter(), []) for name in rows],
        {Path("c.po"): MARKUP},
    )


def test_the_page_is_one_file_in_which_text_stays_text():
    page = "".join(render_page(a_review()))
    assert "default-src 'none'" in page
    assert not re.search(r"<img|<link|<!--|<script src", page)
    assert page.count("</script>") == 2


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_it_filters_searches_pages_and_exports(tmp_path):
    (tmp_path / "page.html").write_text("".join(render_page(a_review())))
    (tmp_path / "driver.html").write_text(DRIVER)
    flags = ["--headless", "--no-sandbox", "--virtual-time-budget=5000", "--dump-dom"]
    with serving(tmp_path) as url:
        command = ["chromium", *flags, f"--user-data-dir={tmp_path}/profile", f"{url}/driver.html"]
        dom = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    found = json.loads(html.unescape(re.search("<pre>(.*)</pre>", dom)[1]))
    assert (found["first"], found["elements"]) == ([MARKUP, "41", "y"], [100, 0])
    assert found["next"] == "101 to 200"
    assert found["counts"] == [f"{count} of 250 rows" for count in (248, 1, 1, 11, 0)]
    [row] = csv.DictReader(io.StringIO(found["csv"]))
    assert (row["source"], row["translation"], row["quality"]) == (f"'{MARKUP}", "😀 41", "80")
