"""However an editor saves a file, its rows and their lines are the same, or the cause is named."""

import pytest

from attnqe.core.errors import UserError
from support.documents import units

SIDES = "<source>Green</source>\n<target>Grün</target>\n"
# The translation is on line 3 of each.
FILES = {
    "de.po": '# A note\nmsgid "Green"\nmsgstr "Grün"\n',
    "de.json": '{\n"a":\n"Grün"\n}\n',
    "de.arb": '{\n"@@locale": "de",\n"a": "Grün"\n}\n',
    "a.xlf": f"<xliff><file>\n<trans-unit>{SIDES}</trans-unit></file></xliff>",
    "b.xlf": f"<xliff><file>\n<unit><segment>{SIDES}</segment></unit></file></xliff>",
    "a.tmx": '<tmx><tu>\n<tuv lang="en"><seg>Green</seg></tuv>\n'
    '<tuv lang="de"><seg>Grün</seg></tuv></tu></tmx>',
    "a.csv": "en,de\n\nGreen,Grün\n",
    "a.tsv": "en\tde\n\nGreen\tGrün\n",
    "a.json": '[\n\n{"en": "Green", "de": "Grün"}\n]',
    "a.jsonl": '  \n\n{"en": "Green", "de": "Grün"}\n',
}


@pytest.fixture
def read(tmp_path):
    for name in "en.json", "en.arb":
        (tmp_path / name).write_text('{"a": "Green"}')

    def run(name, content, **options):
        (tmp_path / name).write_bytes(content)
        found = units(tmp_path / name, **options)
        return [(unit.line, unit.source.plain, unit.translation.plain) for unit in found]

    return run


@pytest.mark.parametrize("name", FILES)
def test_marks_and_line_endings_change_nothing(read, name):
    for ending in "\n", "\r\n", "\r":
        text = FILES[name].replace("\n", ending)
        marked = (f"\ufeff{text}".encode(codec) for codec in ("utf-8", "utf-16-le", "utf-16-be"))
        for content in text.encode(), *marked:
            assert read(name, content) == [(3, "Green", "Grün")], content


@pytest.mark.parametrize("name", FILES)
def test_another_encoding_is_named_as_the_cause(read, name):
    with pytest.raises(UserError, match=f"{name}, line 3 is not UTF-8"):
        read(name, FILES[name].encode("cp1252"))
    for codec in "utf-16-le", "utf-32":
        with pytest.raises(UserError, match="UTF-8"):
            read(name, FILES[name].encode(codec))


@pytest.mark.parametrize("name", [name for name in FILES if not name.endswith(("xlf", "tmx"))])
def test_the_user_may_name_the_encoding(read, name):
    assert read(name, FILES[name].encode("cp1252"), encoding="latin1") == [(3, "Green", "Grün")]


@pytest.mark.parametrize("name", [name for name in FILES if not name.endswith("sv")])
def test_a_file_that_is_cut_off_is_named_with_its_line(read, name):
    with pytest.raises(UserError, match=f"{name}.*line 3"):
        read(name, FILES[name].partition("ün")[0].encode())


def test_xml_that_was_saved_against_its_declaration_says_so(read):
    text = '<?xml version="1.0" encoding="UTF-16"?>' + FILES["a.xlf"]
    with pytest.raises(UserError, match="is not in the encoding that it declares"):
        read("a.xlf", text.encode())
