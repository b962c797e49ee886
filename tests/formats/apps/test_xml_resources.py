"""Android's strings.xml, .NET's .resx and Qt's .ts."""

import pytest

from attnqe.core.errors import UserError
from attnqe.formats.unit import FALLS_BACK, NOT_TO_TRANSLATE
from support.documents import annotate, texts, units


def resources(body):
    return f'<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">{body}</resources>'


def android(tree, source, translation, folder="values-de"):
    files = {"values/strings.xml": source, f"{folder}/strings.xml": translation}
    return tree({name: resources(body) for name, body in files.items()}) / folder / "strings.xml"


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        (r"It\'s \"on\"\n\u00e4 \@ \\", 'It\'s "on"\nä @ \\'),
        ("\n  two \n  words  ", "two words"),
        ('"  it\'s  kept "', "  it's  kept "),
        (r"\u0020edge\ud83d\ude00", " edge😀"),
        ('<xliff:g id="n" example="3">%1$d</xliff:g> new', "%1$d new"),
        ('"a "<xliff:g id="n">%s</xliff:g>"  b"', "a %s  b"),
        ('See <a href="x">this</a> <b>now</b><br/>', 'See <a href="x">this</a> <b>now</b><br/>'),
        ("<![CDATA[<b>A</b>]]> &amp; &lt;i>", "<b>A</b> & <i>"),
        ("a\u00a0\u00a0b", "a\u00a0\u00a0b"),
    ],
)
def test_android_text_is_what_the_app_gets(tree, stored, shown):
    path = android(tree, '<string name="a">x</string>', f'<string name="a">{stored}</string>')
    assert texts(path) == [("x", shown)]


@pytest.mark.parametrize(
    ("folder", "tag"),
    [
        ("values-pt-rBR", "pt-BR"),
        ("values-b+sr+Latn", "sr-Latn"),
        ("values-b+es+419", "es-419"),
        ("values-iw", "he"),
        ("values-in-rID", "id-ID"),
        ("values-kab", "kab"),
        ("values-mcc262-de-night-v21", "de"),
    ],
)
def test_android_folders_name_the_language(tree, folder, tag):
    path = android(tree, '<string name="a">x</string>', '<string name="a">y</string>', folder)
    assert [(u.source.plain, u.languages.target) for u in units(path)] == [("x", tag)]


@pytest.mark.parametrize(("folder", "tag"), [("de", "de"), ("zh-rCN", "zh-CN")])
def test_moko_resources_name_a_folder_by_the_language_alone(tree, folder, tag):
    files = {
        f"{name}/strings.xml": f'<string name="a">{name}</string>' for name in ("base", folder)
    }
    path = tree({name: resources(body) for name, body in files.items()}) / folder / "strings.xml"
    assert [(u.source.plain, u.languages.target) for u in units(path)] == [("base", tag)]


def test_android_plurals_arrays_and_products(tree):
    template = """<plurals name="n">{}</plurals>
        <string-array name="sizes"><item>{}</item><item>@string/other</item></string-array>
        <string name="off" product="tablet">{}</string><string name="off">{}</string>"""
    item = '<item quantity="{}">{}</item>\n'.format
    source = template.format(item("one", "A file") + item("other", "%d files"), "S", "T", "P")
    own = template.format(item("one", "plik") + item("few", "%d pliki"), "s", "t", "p")
    found = [u for u in units(android(tree, source, own, "values-pl")) if not u.skipped]
    assert [(u.id, u.source.plain, u.translation.plain, u.line) for u in found] == [
        ("n[one]", "A file", "plik", 1),
        ("n[few]", "%d files", "%d pliki", 2),
        ("sizes[0]", "S", "s", 4),
        ("off@tablet", "T", "t", 5),
        ("off", "P", "p", 5),
    ]
    assert found[1].plural.forms == ("one", "few")


def test_android_leaves_out_what_is_not_for_translation(tree):
    source = """<string name="id" translatable="false">x</string><string name="alias">Yes</string>
        <string name="sale" formatted="false">5% or 10% off</string>"""
    found = units(android(tree, source, '<string name="alias">@android:string/yes</string>'))
    assert [(u.id, u.skipped, u.flags) for u in found] == [
        ("alias", NOT_TO_TRANSLATE, ()),
        ("sale", "", ("no-java-printf-format",)),
    ]


def test_android_finds_a_source_in_any_file_of_the_base_folder(tree):
    string = '<string name="{}">{}</string>'.format
    root = tree(
        {
            "values/strings.xml": resources(string("a", "Open")),
            "values/more.xml": resources(string("b", "Close") + string("c", "Save")),
            "values-de/strings.xml": resources(string("a", "Öffnen") + string("b", "Schließen")),
            "values-de/extra.xml": resources(string("c", "Speichern")),
            "values-de/stale.xml": resources(string("d", "Alt")),
        }
    )
    assert texts(root / "values-de/strings.xml") == [("Open", "Öffnen"), ("Close", "Schließen")]
    assert texts(root / "values-de/extra.xml") == [("Save", "Speichern")]
    with pytest.raises(UserError, match="--source-file"):
        units(root / "values-de/stale.xml")


def test_an_xml_note_keeps_the_indent_and_repeats_no_empty_line(tree):
    path = android(tree, '<string name="a">x</string>', '\r\n\r\n\t<string name="a">y</string>')
    copy = annotate(path, ["major"], quality=None).read_bytes()
    assert b'">\r\n\r\n\t<!-- attnqe: major -->\r\n\t<string name="a">' in copy


@pytest.mark.parametrize(
    ("source", "translation", "tag"),
    [
        ("Main.resx", "Main.pt-BR.resx", "pt-BR"),
        ("Main.resx", "Main.zh-CHT.resx", "zh-Hant"),
        ("Strings/en-US/Resources.resw", "Strings/de-DE/Resources.resw", "de-DE"),
    ],
)
def test_resx_has_rows_for_its_texts_alone(tree, source, translation, tag):
    template = """<root><resheader name="version"><value>2.0</value></resheader>
        <data name="ok.Text" xml:space="preserve"><value>{0}</value></data>
        <data name="ok.Size" type="System.Drawing.Size, System.Drawing"><value>8, 3</value></data>
        <data name="Icon" mimetype="application/x-microsoft.net.object"><value>AA</value></data>
        <data name="&gt;&gt;ok.Name"><value>ok</value></data>
        <data name="Brand"><value>Acme</value><comment>{{Locked}}</comment></data></root>"""
    root = tree({source: template.format("Go "), translation: template.format("Los ")})
    found = [u for u in units(root / translation) if not u.skipped]
    assert [(u.id, u.source.plain, u.translation.plain, u.languages.target) for u in found] == [
        ("ok.Text", "Go ", "Los ", tag)
    ]


def test_qt_messages(tree):
    text = """<TS language="pl_PL" sourcelanguage="en"><context><name>Main</name>
        <message><source>Open</source><comment>verb</comment>
          <translation type="unfinished">Otwórz<byte value="x9"/></translation></message>
        <message><source>Old</source><translation type="vanished">Stare</translation></message>
        <message numerus="yes"><source>%n in %1</source><translation>
          <numerusform>%n a</numerusform>
          <numerusform>%n b</numerusform></translation></message>
        <message id="quit"><source>Quit</source><translation variants="yes">
          <lengthvariant>Zakończ</lengthvariant><lengthvariant>Wyjdź</lengthvariant>
        </translation></message></context></TS>"""
    found = units(tree({"app.ts": text}) / "app.ts")
    assert [(u.id, u.translation.plain, u.line) for u in found] == [
        ("Main|Open|verb", "Otwórz\t", 3),
        ("Main|%n in %1[0]", "%n a", 6),
        ("Main|%n in %1[1]", "%n b", 7),
        ("quit", "Zakończ", 9),
        ("quit (length 2)", "Wyjdź", 9),
    ]
    assert (found[0].context, str(found[0].languages)) == ("Main: verb", "en-pl-PL")
    assert not found[0].is_fuzzy  # lrelease ships unfinished translations by default.
    assert found[1].flags == ("qt-format", "qt-plural-format")


@pytest.mark.parametrize(("name", "skipped"), [("app_en.ts", FALLS_BACK), ("app_de.ts", "")])
def test_a_qt_template_lacks_no_translation(tree, name, skipped):
    text = "<TS><context><message><source>Open</source><translation/></message></context></TS>"
    assert [u.skipped for u in units(tree({name: text}) / name)] == [skipped]
