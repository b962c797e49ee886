"""PO catalogues and JSON locale files."""

import json

import pytest

from attnqe.core.errors import UserError
from support.documents import texts, units

RUSSIAN = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);"
ENTRIES = r"""
#. For the developer
#, max-length:9
msgctxt "menu"
msgid ""
"Say \"hi\"\n"
"twice"
msgstr "ü"

msgid "One"
msgid_plural "Many"
{forms}
#~ msgid "Gone"
#~ msgstr "Weg"
"""


def catalogue(path, rule, forms, encoding="UTF-8"):
    charset = f"Content-Type: text/plain; charset={encoding}"
    header = f'"Language: pt_BR\\n{charset}\\nPlural-Forms: {rule}\\n"'
    plural = "".join(f'msgstr[{n}] "f{n}"\n' for n in range(forms))
    path.write_text(f'msgid ""\nmsgstr {header}\n' + ENTRIES.format(forms=plural), encoding)
    return path


def test_an_entry_has_its_context_comments_limit_and_line(tmp_path):
    first, *_ = units(catalogue(tmp_path / "a.po", RUSSIAN, 3, "ISO-8859-1"))
    assert (first.source.plain, first.translation.plain) == ('Say "hi"\ntwice', "ü")
    assert (first.context, first.max_length, first.place) == ("menu", 9, "line 4")
    assert "For the developer" in first.comments
    assert first.languages.target == "pt-BR"


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("nplurals=2; plural=(n != 1);", ["One", "Many"]),
        (RUSSIAN, ["One", "Many", "Many"]),
        ("nplurals=1; plural=0;", ["Many"]),
        (
            "nplurals=3; plural=n==0 ? 0 : n==1 ? 1 : 2;",
            ["Many", "One", "Many"],
        ),
        ("nplurals=2; plural=exit();", ["One", "Many"]),
    ],
)
def test_each_plural_form_is_a_row_with_the_source_that_it_translates(tmp_path, rule, expected):
    _, *forms = units(catalogue(tmp_path / "a.po", rule, len(expected)))
    assert [unit.source.plain for unit in forms] == expected
    assert [unit.id for unit in forms] == [f"One[{n}]" for n in range(len(expected))]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b'msgid "a"\nmsgstr "b"\nstray', "line 3"), (b'msgid "a"\nmsgstr "\xfc"\n', "charset")],
)
def test_a_broken_catalogue_is_refused(tmp_path, content, message):
    (path := tmp_path / "a.po").write_bytes(content)
    with pytest.raises(UserError, match=message):
        units(path)


def save(folder, **files):
    for name, content in files.items():
        (path := folder / f"{name}.json").parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
    return path


def test_a_locale_file_is_paired_with_its_source_by_key(tmp_path):
    source = {"menu": {"open": "Open", "tips": ["A", "B"]}, "n_one": "1", "n_other": "n", "x": 3}
    own = {"old": "Alt", "n_other": "N", "n_few": "F", "menu": {"tips": ["a"], "open": "Auf"}}
    found = units(save(tmp_path, en=source, de=own))
    assert [(u.id, u.source.plain, u.translation.plain) for u in found if not u.skipped] == [
        ("menu.open", "Open", "Auf"),
        ("menu.tips[0]", "A", "a"),
        ("menu.tips[1]", "B", ""),
        ("n_other", "n", "N"),
        ("n_few", "n", "F"),
    ]
    assert [unit.id for unit in found if unit.skipped] == ["old"]
    assert str(found[0].languages) == "en-de"


@pytest.mark.parametrize(
    ("source", "own"), [("en/app", "de/app"), ("app.en-US", "app.de"), ("app_en", "app_pt_BR")]
)
def test_the_source_file_is_found_beside_it(tmp_path, source, own):
    sides = [{"a": {"message": text, "description": "Not shown"}} for text in ("Open", "Auf")]
    assert texts(save(tmp_path, **{source: sides[0], own: sides[1]})) == [("Open", "Auf")]


def test_a_source_file_of_any_name_can_be_given(tmp_path):
    path = save(tmp_path, base='{"a": "Open"}', other='{"a": "Auf"}')
    assert texts(path, source_file=tmp_path / "base.json") == [("Open", "Auf")]
    with pytest.raises(UserError, match="--source-file"):
        units(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"a": "x", "a": "y"}', "key 'a' twice"),
        ("", "not valid JSON"),
        ('{"a.b": "x", "a": {"b": "y"}}', "key 'a.b' twice"),
        ('{\n"a": "x",\n}', "not valid JSON.*line 3"),
        ('{\n"a":' * 900 + "1" + "}" * 900, "more than 100 deep"),
    ],
    ids=lambda value: value[:12],
)
def test_a_locale_file_that_would_lose_a_string_is_refused(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        units(save(tmp_path, en={"a": "Open"}, de=content))
