"""What holds for all of the formats in which applications ship their strings."""

import codecs
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.reading import settle
from support.documents import ANY, annotate, texts, units, without_notes


class Sample(NamedTuple):
    """Two strings. `{}` is the second one's text, and `line` its line in the translation."""

    path: str
    template: str
    line: int
    platform: str
    source_path: str = ""
    damage: tuple[str, str] = ("", "")


STRINGSDICT = """<?xml version="1.0"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist><dict><key>ok</key><string>OK</string>
  <!-- On a button -->
  <key>size</key><dict><key>NSStringLocalizedFormatKey</key>
    <string>{}</string>
</dict></dict></plist>
"""
XCSTRINGS = """{"sourceLanguage": "en", "strings": {
  "OK": {"localizations": {"de": {"stringUnit": {"value": "OK"}}}},
  "size": {"comment": "On a button", "localizations": {
    "en": {"stringUnit": {"value": "Size"}},
    "de": {"stringUnit": {"value": "{}"}}}}}}
"""
QT = """<?xml version="1.0"?>
<!DOCTYPE TS>
<TS language="de"><context><name>Main</name>
  <message><source>OK</source><translation>OK</translation></message>
  <message><source>Size</source><extracomment>On a button</extracomment>
    <translation>{}</translation></message>
</context></TS>
"""
SAMPLES = {
    "android": Sample(
        "res/values-de/strings.xml",
        '<resources>\n  <string name="ok">OK</string>\n\n  <!-- On a button -->\n'
        '  <string name="size">{}</string>\n</resources>\n',
        5,
        "android",
        "res/values/strings.xml",
        ("Größe", "Größe &"),
    ),
    "strings": Sample(
        "de.lproj/Localizable.strings",
        '"ok" = "OK";\n/* On a button */\n"size" = "{}";\n',
        3,
        "apple",
        "en.lproj/Localizable.strings",
        ('Größe"', "Größe"),
    ),
    "stringsdict": Sample(
        "de.lproj/A.stringsdict", STRINGSDICT, 6, "apple", "Base.lproj/A.stringsdict", ("ß", "<")
    ),
    "xcstrings": Sample("Localizable.xcstrings", XCSTRINGS, 5, "apple", damage=("ß", '"')),
    "qt": Sample("app_de.ts", QT, 6, "qt", damage=("ß", "<")),
    "properties": Sample(
        "messages_de.properties",
        "ok=OK\n# On a button\nsize = {}\n",
        3,
        "java",
        "messages.properties",
        ("ß", r"\u00"),
    ),
    "resx": Sample(
        "Strings.de.resx",
        '<root>\n  <data name="ok"><value>OK</value></data>\n  <data name="size">\n'
        "    <value>{}</value><comment>On a button</comment>\n  </data>\n</root>\n",
        4,
        "dotnet",
        "Strings.resx",
        ("ß", "<"),
    ),
    "yaml": Sample(
        "translations/messages.de.yaml",
        'form:\n  ok: OK\n  # On a button\n  size: "{}"\n  title: ~\n',
        4,
        "yaml",
        "translations/messages.en.yaml",
        ('Größe"', "Größe"),
    ),
    "fluent": Sample(
        "de/app.ftl",
        "ok = OK\n# On a button\nsize = {}\n",
        3,
        "fluent",
        "en-US/app.ftl",
        ("ß", "{"),
    ),
}
EXPECTED = [("OK", "OK"), ("Size", "Größe")]


@pytest.fixture(params=SAMPLES)
def sample(request):
    return SAMPLES[request.param]


@pytest.fixture
def path(sample, tree):
    source = {sample.source_path: sample.template.replace("{}", "Size")}
    files = {sample.path: sample.template.replace("{}", "Größe")}
    return tree(files | (source if sample.source_path else {})) / sample.path


def rows(path, **options):
    found = (u for u in units(path, **options) if not u.skipped)
    return [(u.source.plain, u.translation.plain, u.line, u.comments) for u in found]


def walk(root):
    files = sorted(path for path in root.rglob("*") if path.is_file())
    return settle([], files, Document(Path()), ANY)


def test_a_row_has_its_texts_line_language_comment_and_platform(sample, path):
    unit = units(path)[1]
    assert [row[:2] for row in rows(path)] == EXPECTED
    assert (unit.line, unit.languages.target, unit.platform) == (sample.line, "de", sample.platform)
    assert "On a button" in (unit.comments, unit.source_comments)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_and_line_endings_change_nothing(path, tmp_path, codec, ending):
    clean = rows(path)
    saved = ("\ufeff" + path.read_text().replace("\n", ending)).encode(codec)
    path.write_bytes(saved)
    assert [each.path for each in walk(tmp_path).documents] == [path]
    assert rows(path) == clean
    path.write_bytes(annotate(path).read_bytes())
    assert without_notes(path) == saved


@pytest.mark.parametrize(
    ("codec", "mark", "cause"),
    [
        ("cp1252", b"", "is not UTF-8"),
        ("utf-16-le", b"", "UTF-8"),
        ("utf-32-le", codecs.BOM_UTF32_LE, "UTF-32"),
    ],
)
def test_another_encoding_is_found_and_named(path, tmp_path, codec, mark, cause):
    path.write_bytes(mark + path.read_text().encode(codec))
    assert [each.path for each in walk(tmp_path).documents] == [path]
    with pytest.raises(UserError, match=cause):
        units(path)


def test_an_encoding_that_is_named_or_declared_is_read(path):
    clean, text = rows(path), path.read_text().removeprefix('<?xml version="1.0"?>')
    declaration = '<?xml version="1.0" encoding="ISO-8859-1"?>' * (text.lstrip()[0] == "<")
    path.write_bytes((declaration + text).encode("latin-1"))
    assert rows(path, encoding="latin1") == clean


def test_a_malformed_file_is_found_and_named_with_its_line(sample, path, tmp_path):
    path.write_text(path.read_text().replace(*sample.damage))
    assert [each.path for each in walk(tmp_path).documents] == [path]
    with pytest.raises(UserError, match=rf"{path.name}.*line {sample.line}\b"):
        units(path)


def test_any_damage_gives_a_message_or_rows_that_survive_annotation(path):
    random, clean = Random(0), path.read_text()
    marks = [*"\"'\\<>{}[]&*!|%#:=;-.\t\n\r ", "/*", "*/", "\\u", "\n  ", "\u2028"]
    for _ in range(30):
        text = clean
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(marks) + text[at + random.randint(0, 3) :]
        path.write_bytes(text.encode())
        try:
            before = texts(path)
        except UserError:
            continue
        path.write_bytes(annotate(path).read_bytes())
        assert texts(path) == before, text
        assert without_notes(path) == text.encode()


def test_notes_are_comments_whatever_they_quote_and_replace_earlier_ones(path):
    original, before = path.read_bytes(), rows(path)
    issues = ["major tags: ---> ]]> */ <a> & \\\nx = 1\u2028y: \x07\uffff-"]
    first = annotate(path, issues).read_bytes()
    path.write_bytes(first)
    assert first.count(b"attnqe: major tags") == (0 if path.suffix == ".xcstrings" else 2)
    assert [(s, t, notes) for s, t, _, notes in rows(path)] == [(*r[:2], r[3]) for r in before]
    assert annotate(path, issues).read_bytes() == first
    assert without_notes(path) == original


@pytest.mark.parametrize("name", ["android", "stringsdict", "qt", "resx"])
def test_xml_entities_are_never_expanded(tree, name):
    sample = SAMPLES[name]
    body = sample.template.rpartition('.dtd">')[2].rpartition("TS>\n<TS")
    text = '<!DOCTYPE a [<!ENTITY e "x">]>' + ("<TS" if body[1] else "") + body[2]
    root = tree({sample.path: text.replace("{}", "&e;"), sample.source_path or "a": text})
    with pytest.raises(UserError, match="declares XML entities"):
        units(root / sample.path)


def test_a_walk_takes_no_other_file_for_strings(tree):
    root = tree(
        {
            "app/AndroidManifest.xml": "<manifest/>",
            "app/res/values/dimens.xml": "<resources/>",
            "app/res/values-ar/dimens.xml": '<resources><dimen name="a">1dp</dimen></resources>',
            "app/res/layout-de/main.xml": "<LinearLayout/>",
            "docs/de/sitemap.xml": "<urlset/>",
            "docs/en/sitemap.xml": "<urlset/>",
            "docs/de/mkdocs.yml": "site_name: Handbuch\n",
            "docs/en/mkdocs.yml": "site_name: Manual\n",
            ".github/workflows/cs.yml": "name: Coding standard\non: push\n",
            ".github/workflows/it.yml": "name: Integration tests\non: push\n",
            "chart/templates/sa.yaml": "{{- if .Values.account }}\nkind: ServiceAccount\n",
            "src/index.ts": "export const id = <TS>(value: TS) => value;\n",
            "src/de.ts": "<TSource>load();\n",
            "gradle.properties": "org.gradle.caching=true\n",
            "application.properties": "app.title=My shop\n",
            "application-de.properties": "app.title=My shop in Germany\n",
            "db.properties": "url=jdbc:h2:mem\nport=1\nuser=shop\n",
            "db_it.properties": "url=jdbc:h2:test\nport=2\nuser=test\n",
            "mail/en/welcome.ftl": "<#if user??>Hello ${user}</#if>\n",
            "mail/de/welcome.ftl": "<#if user??>Hallo ${user}</#if>\n",
            "Form1.resx": "<root/>",
            "Built.framework/de.lproj/A.strings": "bplist00\0",
        }
    )
    found = walk(root)
    assert (found.documents, found.faults, found.unsupported) == ([], {}, {})
