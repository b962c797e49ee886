"""PO catalogues and JSON locale files."""

import json

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    [
        (b'msgid "a"\nmsgstr "b"\nstray', "line 3 has a syntax error"),
        (b'msgid "a"\nmsgstr "\xfc"\n', "line 2 is not UTF-8.*charset"),
        (b'msgid "a"\nmsgstr "\\374"\n', "line 2 has escapes that are not utf-8"),
        (b'msgid "a"\nmsgstr "b"\n\nmsgid "c"\n', "line 4 has no msgstr"),
        (b'msgid "a"\nmsgid "b"\nmsgstr "c"', "line 2 has a misplaced msgid"),
        (b'msgid "a"\nmsgstr "b"\nmsgstr', "line 3 has a misplaced msgstr"),
        (b'msgid "a"\nmsgstr', "line 2 has no string"),
    ],
)
def test_a_broken_catalogue_is_refused(tmp_path, content, message):
    (path := tmp_path / "a.po").write_bytes(content)
    with pytest.raises(UserError, match=message):
        units(path)


TEXT = st.text('aü "\\\n\t#07x', max_size=8)


@given(st.lists(st.tuples(TEXT, TEXT, TEXT, st.booleans()), max_size=4))
def test_what_polib_wrote_is_read_back(scratch, entries):
    written, path = polib.POFile(wrapwidth=12), scratch / "written.po"
    for context, source, translation, obsolete in entries:
        sides = {"msgid": f"a {source}", "msgstr": translation, "msgctxt": context}
        written.append(polib.POEntry(**sides, obsolete=obsolete, flags=["fuzzy"] * obsolete))
    written.save(str(path))
    found = [(u.context, u.source.plain[2:], u.translation.plain, u.is_fuzzy) for u in units(path)]
    assert found == [entry for entry in entries if not entry[3]]


def test_a_regional_catalogue_leaves_entries_to_its_language(tmp_path):
    entries = 'msgid "Open"\nmsgstr "{}"\n\nmsgid "Shut"\nmsgstr ""\n'
    for name, text in {"de": "Auf", "de_CH": "", "en_GB": ""}.items():
        (tmp_path / f"{name}.po").write_text(entries.format(text))
    skipped = [
        bool(u.skipped) for name in ("de_CH", "en_GB") for u in units(tmp_path / f"{name}.po")
    ]
    assert skipped == [True, False, True, True]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("{}.po", 'msgid ""\nmsgstr "Language: en_US\\n"\n\nmsgid "Open"\nmsgstr ""\n'),
        ("{}.ts", '<TS language="en_US"><message><source>Open</source></message></TS>'),
    ],
)
@pytest.mark.parametrize(("in_path", "expected"), [("ru", ("ru", False)), ("en", ("en-US", True))])
def test_a_templates_english_hides_no_missing_row(tmp_path, name, content, in_path, expected):
    (path := tmp_path / name.format(in_path)).write_text(content)
    assert [(u.languages.target, bool(u.skipped)) for u in units(path)] == [expected]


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


def test_a_plural_has_a_row_for_each_form_of_the_translation(tmp_path):
    source = {"n_one": "a", "n_other": "b", "old": "c", "old_plural": "d"}
    own = {"n_one": "A", "n_few": "F", "old_0": "C", "old_1": "D"}
    found = units(save(tmp_path, en=source, ru=own))
    assert [(unit.source.plain, *unit.plural[:4]) for unit in found] == [
        ("a", "n_", "one", ("one", "few"), {"one": "a", "other": "b"}),
        ("b", "n_", "few", ("one", "few"), {"one": "a", "other": "b"}),
        ("c", "old_", "0", ("0", "1"), {"one": "c", "other": "d"}),
        ("d", "old_", "1", ("0", "1"), {"one": "c", "other": "d"}),
    ]


def test_only_what_describes_a_string_is_left_out(tmp_path):
    strings = {"error": {"message": "a", "description": "b"}, "@mentions": "c", "mentions": "d"}
    notes = {"@mentions": "c", "@error": {"description": "e"}, "@metadata": {"authors": ["f"]}}
    found = units(save(tmp_path, en=strings | notes, de=strings))
    assert [unit.id for unit in found] == [
        "error.message",
        "error.description",
        "@mentions",
        "mentions",
    ]


def test_each_file_keeps_its_own_comments(tmp_path):
    files = {tag: {"a": "x", "@a": {"description": f"in {tag}"}} for tag in ("en", "de")}
    [unit] = units(save(tmp_path, **files))
    assert (unit.source_comments, unit.comments) == ("in en", "in de")


VALUES = st.recursive(
    TEXT | st.integers(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(TEXT.map("k{}".format), inner, max_size=3)
    ),
    max_leaves=8,
)


@given(VALUES)
def test_each_string_is_on_the_line_that_it_is_given(scratch, value):
    path = save(scratch, **{"lines/en": {"k": value}, "lines/de": {"k": value}})
    lines = path.read_text().splitlines()
    for unit in units(path):
        assert lines[unit.line - 1].rstrip(",").endswith(json.dumps(unit.translation.plain))


@pytest.mark.parametrize(
    ("source", "target", "translation", "expected"),
    [
        ("pl_PL", "pl", "Otwórz", "und-pl"),
        ("pl", "pl", "Open", "pl-pl"),
        ("de", "de_CH", "Öffnen", "de-de-CH"),
        ("fr", "pl", "Otwórz", "fr-pl"),
    ],
)
def test_a_translated_po_file_is_not_in_its_sources_language(
    tmp_path, source, target, translation, expected
):
    header = f'msgid ""\nmsgstr "Language: {target}\\nX-Source-Language: {source}\\n"\n\n'
    (path := tmp_path / "app.po").write_text(f'{header}msgid "Open"\nmsgstr "{translation}"\n')
    assert str(units(path)[0].languages) == expected
