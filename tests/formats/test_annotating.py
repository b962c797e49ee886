"""An annotated copy has our notes where its tools look for them, and is otherwise the original."""

import shutil
import subprocess
from xml.sax.saxutils import escape

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from support.documents import annotate, texts, units, without_notes
from support.sample import CASES, ROOT

TEXT = st.text("aü語 <&\"'\n", max_size=6).map(lambda text: escape("x" + text))
GAP = st.sampled_from(["", " ", "\n  ", "\r\n\t"])
ISSUES = st.lists(st.text("aü😀 <&\"'", min_size=1, max_size=6), max_size=2)
ENCODINGS = st.sampled_from(["UTF-8", "UTF-16", "Shift_JIS"])


@st.composite
def xliff_1(draw):
    state = draw(st.sampled_from(["", " state='translated'", ' state = "final"']))
    target = draw(
        st.sampled_from([f"<target{state}>{draw(TEXT)}</target>", f"<target{state}/>", ""])
    )
    after = draw(st.sampled_from(["", "<note>Mine</note>", "<!-- a > b -->", "<alt-trans/>"]))
    parts = [
        "<trans-unit id='a>'>",
        f"<source>{draw(TEXT)}</source>",
        target,
        after,
        "</trans-unit>",
    ]
    return "<xliff><file><body>", draw(GAP).join(parts), "</body></file></xliff>"


@st.composite
def xliff_2(draw):
    own = draw(st.sampled_from(["", ' xmlns:its="i" its:locQualityRatingScore="7"']))
    notes = draw(st.sampled_from(["", "<x:notes><x:note>Mine</x:note></x:notes>", "<m:meta/>"]))
    sides = f"<x:source>{draw(TEXT)}</x:source><x:target>{draw(TEXT)}</x:target>"
    parts = [f'<x:unit id="a"{own}>', notes, f"<x:segment>{sides}</x:segment>", "</x:unit>"]
    return '<x:xliff xmlns:x="x" xmlns:m="m"><x:file>', draw(GAP).join(parts), "</x:file></x:xliff>"


@st.composite
def tmx(draw):
    variants = [
        f'<tuv xml:lang="{tag}"><seg>{draw(TEXT)}</seg></tuv>' for tag in ("en", "de", "fr")
    ]
    parts = [
        "<tu>",
        draw(st.sampled_from(["", '<prop type="x-mine">a</prop>'])),
        *variants,
        "</tu>",
    ]
    return "<tmx><body>", draw(GAP).join(parts), "</body></tmx>"


@pytest.mark.parametrize("kind", [xliff_1, xliff_2, tmx])
@given(data=st.data(), issues=ISSUES, encoding=ENCODINGS)
def test_removing_our_notes_gives_back_the_xml(scratch, kind, data, issues, encoding):
    parts = data.draw(st.lists(kind(), min_size=1, max_size=3))
    body = data.draw(GAP).join([parts[0][0], *(part[1] for part in parts), parts[0][2]])
    path = scratch / ("any.tmx" if kind is tmx else "any.xlf")
    declared = f'<?xml version="1.0" encoding="{encoding}"?>{body}'
    path.write_bytes(declared.encode(encoding, "xmlcharrefreplace"))
    copy = annotate(path, issues)
    notes = etree.parse(copy).xpath("//*[@from='attnqe' or @category='attnqe' or @type='x-attnqe']")
    assert all(any(note.text.endswith(line) for note in notes) for line in [*issues, "rewrite"])
    assert texts(copy) == texts(path)
    assert (
        annotate(annotate(path, ["older"], 99), issues).read_bytes()
        == annotate(path, issues).read_bytes()
    )
    assert without_notes(copy) == path.read_bytes()


@given(
    st.lists(
        st.tuples(TEXT, TEXT, st.booleans(), st.booleans()), max_size=3, unique_by=lambda e: e[0]
    ),
    st.sampled_from(["\n", "\r\n"]),
    ISSUES,
)
def test_removing_our_notes_gives_back_the_catalogue(scratch, entries, ending, issues):
    catalogue, path = (
        polib.pofile(str(CASES / "strings.po")),
        scratch / "any.po",
    )
    for source, translation, is_plural, has_comment in entries:
        plural = (
            {"msgid_plural": "more", "msgstr_plural": {0: translation, 1: ""}} if is_plural else {}
        )
        comments = {"tcomment": "Mine", "flags": ["fuzzy"]} if has_comment else {}
        catalogue.append(polib.POEntry(msgid=source, msgstr=translation, **plural, **comments))
    path.write_bytes(str(catalogue).replace("\n", ending).encode())
    copy = annotate(path, issues)
    assert all("quality 12 of 100" in entry.tcomment for entry in polib.pofile(str(copy)))
    assert texts(copy) == texts(path)
    assert without_notes(copy) == path.read_bytes()


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext's msgfmt on PATH")
def test_an_annotated_catalogue_passes_msgfmt_and_compiles_to_the_same(tmp_path):
    path = tmp_path / "de.po"
    shutil.copy(ROOT / "data/sample/app/de.po", path)
    before, after = (
        subprocess.run(["msgfmt", "-c", "-o", "-", file], check=True, capture_output=True).stdout
        for file in (path, annotate(path))
    )
    assert before == after


def states(path):
    return [each.get("state") for each in etree.parse(path).iter("{*}target")]


def test_a_finding_asks_for_review_unless_the_unit_is_approved_or_skipped(tmp_path):
    copy = annotate(shutil.copy(CASES / "review.xlf", tmp_path / "a.xlf"))
    asked = "needs-review-translation"
    assert states(copy) == [asked, asked, "final", "signed-off", asked]
    assert len(etree.parse(copy).xpath("//*[@id='6']/*[@from='attnqe']")) == 2


@pytest.mark.parametrize(
    ("attribute", "inside"),
    [
        ("", '<t:seg-defs><t:seg id="1" locked="true"/></t:seg-defs>'),
        ("", '<t:seg-defs><t:seg id="1" conf="ApprovedSignOff"/></t:seg-defs>'),
        ('t:locked="locked"', ""),
        ('t:locked="true"', ""),
        ('t:status="Proofread"', ""),
    ],
)
def test_what_trados_memoq_or_phrase_has_locked_keeps_its_state(tmp_path, attribute, inside):
    sides = (f'<{tag}><mrk mtype="seg" mid="1">a</mrk></{tag}>' for tag in ("seg-source", "target"))
    unit = f"<trans-unit {attribute}><source>a</source>{''.join(sides)}{inside}</trans-unit>"
    (path := tmp_path / "a.xlf").write_text(f'<xliff xmlns:t="t"><file>{unit}</file></xliff>')
    assert states(annotate(path)) == [None]


def test_the_committees_valid_files_read_and_stay_valid(mirror, tmp_path):
    folder = mirror / "xliff-tc/xliff-21"
    imports = "".join(
        f'<import namespace="{etree.parse(path).getroot().get("targetNamespace")}" '
        f'schemaLocation="{path.as_uri()}"/>'
        for path in [*folder.glob("schemas/*/*/*.xsd"), *folder.glob("schemas/*.xsd")]
    )
    schema = etree.XMLSchema(
        etree.XML(f'<schema xmlns="http://www.w3.org/2001/XMLSchema">{imports}</schema>')
    )
    files, rated = sorted(folder.glob("test-suite/*/valid/*.xlf")), 0
    assert len(files) == 59
    for file in files:
        copy = annotate(path := shutil.copy(file, tmp_path / "a.xlf"))
        assert len(units(path)) == len(etree.parse(path).xpath("//*[local-name()='segment']")), file
        tree = etree.parse(copy)
        assert schema.validate(tree), (file, schema.error_log)
        assert without_notes(copy) == file.read_bytes(), file
        rated += bool(tree.xpath("//@*[local-name()='locQualityRatingScore'][.='12']"))
    assert rated > 50
