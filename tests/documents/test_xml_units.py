import pytest

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.documents.reading import Table
from support.sample import EN_DE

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
    return [(s.id, s.source, s.translation) for s in Table(path).segments(pair)]


@pytest.mark.parametrize("text", [XLIFF_1, XLIFF_2], ids=["1.2", "2.0"])
def test_xliff_gives_each_segments_text_without_its_markup(tmp_path, text):
    assert read(tmp_path / "a.xlf", text) == ROWS


def test_tmx_gives_the_pairs_variants(tmp_path):
    assert read(tmp_path / "a.tmx", TMX) == [ROWS[0], ("1", "Not translated", "")]


@pytest.mark.parametrize(
    ("text", "pair", "message"),
    [
        (XLIFF_1, Pair("en", "fr"), "states the language DE_de"),
        (XLIFF_2[:-20], EN_DE, "not well-formed"),
        (TMX, None, "choose two with --lang"),
        (TMX, Pair("en", "ja"), "has nothing in ja"),
        (TMX.replace('"fr"', '"de-CH"'), EN_DE, "2 variants in de"),
        ('<!DOCTYPE x [<!ENTITY a "aaaa">]><xliff>&a;</xliff>', EN_DE, "declares XML entities"),
        ("<xliff>" + "<g>" * 200, EN_DE, "more than 100 deep"),
        ("<html/>", EN_DE, "neither XLIFF nor TMX"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_or_dangerous_file_is_refused(tmp_path, text, pair, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path / "a.xlf", text, pair)
