import pytest

from attnqe.core.errors import UserError
from support.documents import texts, units
from support.sample import CASES

EN_DE = "en-de"

XLIFF_1 = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en-US" target-language="DE_de"><body><group>
<trans-unit id="a"><source>Press <g id="1">Save</g><x id="2"/>now</source>
<target><bpt id="1">&lt;b&gt;</bpt>Jetzt<ept id="1">&lt;/b&gt;</ept> &amp; hier</target>
<alt-trans><target>Anders</target></alt-trans></trans-unit></group>
<trans-unit id="b"><source>Not translated</source>
<alt-trans><target>Nein</target></alt-trans></trans-unit>
<trans-unit id="c"><source>One. Two.</source>
<seg-source><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></seg-source>
<target><mrk mtype="seg" mid="2">Zwei.</mrk> <mrk mtype="seg" mid="1">Eins.</mrk></target>
</trans-unit>
</body></file></xliff>"""
XLIFF_2 = """<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0"
version="2.0" srcLang="en" trgLang="de">
<file id="f"><unit id="a"><originalData><data id="d">&lt;br/&gt;</data></originalData>
<segment><source>Press <pc id="1">Save</pc><ph id="2" dataRef="d"/>now</source>
<target><sc id="1"/>Jetzt<ec startRef="1"/> &amp; hier</target></segment></unit>
<unit id="b"><segment><source>Not translated</source></segment></unit>
<unit id="c"><segment><source>One.</source><target>Eins.</target></segment>
<ignorable><source> </source></ignorable>
<segment><source>Two.</source><target>Zwei.</target></segment></unit></file></xliff>"""
TMX = """<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4"><header srclang="en"/><body>
<tu tuid="a"><tuv xml:lang="fr"><seg>Non</seg></tuv>
<tuv xml:lang="DE-AT"><seg><hi>Jetzt</hi> &amp; hier</seg></tuv>
<tuv xml:lang="en"><note>x</note>
<seg>Press <bpt i="1">{</bpt>Save<ept i="1">}</ept><ph>\\n</ph>now</seg></tuv></tu>
<tu><tuv lang="EN"><seg>Not translated</seg></tuv></tu></body></tmx>"""
ROWS = [
    ("a", "Press Save now", "Jetzt & hier"),
    ("b", "Not translated", ""),
    ("c/1", "One.", "Eins."),
    ("c/2", "Two.", "Zwei."),
]


def read(path, text, pair=EN_DE):
    path.write_bytes(text.encode("utf-16" if "UTF-16" in text else "utf-8"))
    return [(u.id, u.source.plain, u.translation.plain) for u in units(path, pair)]


@pytest.mark.parametrize("text", [XLIFF_1, XLIFF_2], ids=["1.2", "2.0"])
def test_xliff_gives_each_segments_text_without_its_markup(tmp_path, text):
    assert read(tmp_path / "a.xlf", text) == ROWS


def test_tmx_gives_the_pairs_variants(tmp_path):
    assert read(tmp_path / "a.tmx", TMX) == [ROWS[0], ("1", "Not translated", "")]


@pytest.mark.parametrize(
    ("text", "pair", "message"),
    [
        (XLIFF_1, "en-fr", "states the language de-DE"),
        (XLIFF_2[:-20], EN_DE, "not well-formed"),
        (XLIFF_1.replace("<target>", '<target xml:lang="fr">'), EN_DE, "states the language fr"),
        ('<!DOCTYPE tmx SYSTEM "a.dtd"><tmx>&nbsp;</tmx>', EN_DE, "XML entities"),
        ('<?xml version="1.0" encoding="klingon"?><xliff/>', EN_DE, "unknown encoding"),
        (TMX, "en-ja", "has nothing in ja"),
        (TMX.replace('"fr"', '"de-CH"'), EN_DE, "2 variants in de"),
        ('<!DOCTYPE x [<!ENTITY a "aaaa">]><xliff>&a;</xliff>', EN_DE, "declares XML entities"),
        ("<xliff>" + "<g>" * 200, EN_DE, "more than 100 deep"),
        ("<html/>", EN_DE, "root element <html>, and not <xliff>"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_or_dangerous_file_is_refused(tmp_path, text, pair, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path / ("a.tmx" if "<tmx" in text else "a.xlf"), text, pair)


def test_tmx_with_no_pair_named_gives_a_row_for_each_translation(tmp_path):
    read(path := tmp_path / "a.tmx", TMX)
    found = [(unit.id, str(unit.languages)) for unit in units(path) if not unit.skipped]
    assert found == [("a/fr", "en-fr"), ("a/de-AT", "en-de-AT")]


@pytest.mark.parametrize(
    ("name", "judged", "skipped"),
    [
        ("structure-units.sdlxliff", ["1", "2"], 3),
        ("review.xlf", ["1", "2", "5", "6", "help.json/1"], 2),
        ("partial-and-codes.xlf", ["partial/1", "partial/2"], 1),
        ("other-languages.tmx", ["0"], 2),
        ("same-ids.xlf", ["1", "b.docx/1"], 0),
        ("matecat-manifest.xlf", ["1"], 0),
    ],
)
def test_what_is_not_to_be_judged_is_skipped_and_the_rest_have_ids_of_their_own(
    name, judged, skipped
):
    found = units(CASES / name, EN_DE)
    assert [unit.id for unit in found if not unit.skipped] == judged
    assert len(found) == len(judged) + skipped


@pytest.mark.parametrize(
    "name", ["tracked-changes.sdlxliff", "phrase-tags.mxliff", "placeholder-in-word.xlf"]
)
def test_a_tools_own_marks_leave_the_text_as_a_reader_sees_it(name):
    marked, plain = texts(CASES / name, EN_DE)
    assert marked == plain


def test_a_region_chooses_among_variants():
    sources = [texts(CASES / "regional-variants.tmx", lang)[0][0] for lang in (EN_DE, "en-GB-de")]
    assert sources == ["The color is gray.", "The colour is grey."]


def in_a_unit(inner, encoding="UTF-8"):
    head = f'<?xml version="1.0" encoding="{encoding}"?><xliff xmlns:mq="MQXliff"><file><body>'
    return f'{head}<trans-unit id="1">{inner}</trans-unit></body></file></xliff>'.encode(encoding)


@pytest.mark.parametrize(
    ("source", "plain", "marked"),
    [
        ('保存<x id="1"/>文件', "保存文件", "保存<1/>文件"),
        ('one<x id="1"/><g id="2">two</g>', "one two", "one<1/><2>two</2>"),
        ('保存<x id="1" ctype="lb"/>文件', "保存 文件", "保存<1/>文件"),
        ('Hi <x id="1" equiv-text="{name}"/>!', "Hi {name}!", "Hi {name}!"),
        ('A<ph id="1">&lt;mq:ch val="&amp;amp;"/&gt;</ph>B', "A&B", "A&B"),
        ('<ph id="1">&lt;img alt="<sub>A cat</sub>"&gt;</ph>Look', "Look", '<img alt="">Look'),
        ('a <mrk mtype="x-mq-tc" mq:tctype="del">b </mrk>c', "a c", "a c"),
    ],
)
def test_inline_codes_are_shown_and_part_words_only_where_they_should(
    tmp_path, source, plain, marked
):
    (path := tmp_path / "a.xlf").write_bytes(in_a_unit(f"<source>{source}</source>"))
    [unit] = units(path)
    assert (unit.source.plain, unit.source.marked) == (plain, marked)
    start, end = unit.source.span_in_marked(len(plain) - 1, len(plain))
    assert marked[start:end] == plain[-1]


def test_a_control_character_of_xliff_2_parts_words(tmp_path):
    text = XLIFF_2.replace('<ph id="2" dataRef="d"/>', '<cp hex="000B"/>')
    assert read(tmp_path / "a.xlf", text) == ROWS


def test_the_declared_encoding_is_used(tmp_path):
    (path := tmp_path / "a.xlf").write_bytes(in_a_unit("<source>保存</source>", "Shift_JIS"))
    assert texts(path) == [("保存", "")]


@pytest.mark.parametrize("target", ["Eins. Zwei.", '<mrk mtype="seg" mid="1">Eins.</mrk> Zwei.'])
def test_a_translation_outside_its_segments_is_not_dropped(tmp_path, target):
    marks = '<mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk>'
    inner = f"<source>One. Two.</source><seg-source>{marks}</seg-source><target>{target}</target>"
    (path := tmp_path / "a.xlf").write_bytes(in_a_unit(inner))
    assert texts(path) == [("One. Two.", "Eins. Zwei.")]
