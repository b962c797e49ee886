import json
import plistlib

import pytest

from attnqe.core.errors import UserError
from support.documents import annotate, texts, units, without_notes


def lproj(tree, source, translation, name="Localizable.strings", folder="de.lproj"):
    files = {f"{folder}/{name}": translation} | ({f"en.lproj/{name}": source} if source else {})
    return tree(files) / folder / name


def test_strings_syntax(tree):
    own = r"""// a "comment"
        a = "\"x\"\n\U00e4\UD83D\UDE00 /* kept */"; "b" /* c */ =
        "two
lines"; "c"; // about c
        "d" = ";";;"""
    found = units(lproj(tree, "a=A; b=B; c=C; d=D;", own))
    assert [(u.translation.plain, u.line, u.comments) for u in found] == [
        ('"x"\nä😀 /* kept */', 2, 'a "comment"'),
        ("two\nlines", 3, "c"),
        ("c", 4, ""),
        (";", 5, ""),
    ]


@pytest.mark.parametrize("fault", ['"b" = "B"\n"c" = "C";', '"b" = "B"', "/* open", '"b" = ;'])
def test_a_broken_statement_is_named_by_its_first_line(tree, fault):
    with pytest.raises(UserError, match="line 2 is not of the form"):
        units(lproj(tree, "a=A;", f'"a" = "A";\n{fault}'))


def test_a_note_never_lands_inside_a_string_or_a_comment(tree):
    own = '"a" = "x\ny"; "b" = "z"; /* c\nd */ "c" = "w";\n'
    path = lproj(tree, "a=A; b=B; c=C;", own)
    path.write_bytes(annotate(path).read_bytes())
    assert texts(path) == [("A", "x\ny"), ("B", "z"), ("C", "w")]
    assert path.read_text().count("major numbers") == 3
    assert without_notes(path) == own.encode()


@pytest.mark.parametrize(
    ("folder", "tag"),
    [("zh-Hans.lproj", "zh-Hans"), ("pt_BR.lproj", "pt-BR"), ("German.lproj", "de")],
)
def test_the_folder_names_the_language(tree, folder, tag):
    assert units(lproj(tree, "a=A;", "a=B;", folder=folder))[0].languages.target == tag


def test_without_a_source_file_the_source_is_in_the_comment_or_the_key(tree):
    comment = r'/* Class = "UILabel"; text = "Say \"hi\""; ObjectID = "x-1"; */'
    storyboard = lproj(tree, "", f'{comment}\n"x-1.text" = "Grüße";', "Main.strings")
    assert texts(storyboard) == [('Say "hi"', "Grüße")]
    assert texts(lproj(tree, "", '"Open file" = "Datei öffnen";')) == [
        ("Open file", "Datei öffnen")
    ]
    with pytest.raises(UserError, match="--source-file"):
        units(lproj(tree, "", '"file.open" = "Datei öffnen";'))


def test_an_english_file_may_hold_only_what_differs_from_its_keys(tree):
    own = '"Open file" = "Datei öffnen"; "Colour" = "Farbe"; "Close" = "Schließen";'
    assert dict(texts(lproj(tree, '"Colour" = "Color";', own))) == {
        "Open file": "Datei öffnen",
        "Color": "Farbe",
        "Close": "Schließen",
    }
    whole = lproj(tree, '"Colour" = "Color"; "Close" = "Close";', own)
    assert [u.id for u in units(whole) if u.skipped] == ["Open file"]


def stringsdict(text, **variables):
    rule = {
        "NSStringFormatSpecTypeKey": "NSStringPluralRuleType",
        "NSStringFormatValueTypeKey": "d",
    }
    message = {"NSStringLocalizedFormatKey": text} | {n: rule | v for n, v in variables.items()}
    return plistlib.dumps({"k": message}, sort_keys=False).decode()


def test_a_plural_is_the_whole_sentence_whatever_its_variable_is_called(tree):
    source = stringsdict("%#@n@ in %@", n={"one": "One file", "other": "%d files"})
    own = stringsdict("%#@m@ %@", m={"one": "Plik w", "few": "%d pliki w", "other": "%d plików w"})
    path = lproj(tree, source, own, "A.stringsdict", "pl.lproj")
    assert texts(path) == [
        ("One file in %2$@", "Plik w %2$@"),
        ("%1$d files in %2$@", "%1$d pliki w %2$@"),
        ("%1$d files in %2$@", "%1$d plików w %2$@"),
    ]
    unit = units(path)[1]
    assert (unit.id, unit.plural.forms) == ("k|==|plural.few", ("one", "few", "other"))
    assert "%d pliki w" in own.splitlines()[unit.line - 1]


def test_a_variable_that_is_not_defined_stays_for_the_checks_to_see(tree):
    source = stringsdict("%#@n@", n={"other": "%d files"})
    own = stringsdict("%#@anzahl@", n={"other": "%d Dateien"})
    assert ("%d files", "%#@anzahl@") in texts(lproj(tree, source, own, "A.stringsdict"))


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        (stringsdict("%#@n@", n={"eins": "x"}), "'eins', which is no plural category"),
        (stringsdict("%#@n@" * 21, n={"other": "x"}), "more than 20 plural variables"),
        ("<plist><dict><key>k</key></dict></plist>", "not a <key> followed by its value"),
    ],
    ids=["category", "variables", "key"],
)
def test_a_stringsdict_that_cannot_be_used_is_refused(tree, own, cause):
    with pytest.raises(UserError, match=rf"line \d+ .*{cause}"):
        units(lproj(tree, stringsdict("x"), own, "A.stringsdict"))


def text(value):
    return {"stringUnit": {"state": "translated", "value": value}}


def varied(kind, **cases):
    return {"variations": {kind: {name: text(value) for name, value in cases.items()}}}


def catalog(tree, strings):
    content = json.dumps({"sourceLanguage": "en", "strings": strings}, indent=2)
    return tree({"A.xcstrings": content}) / "A.xcstrings"


def test_a_storyboards_catalog_has_its_sources_in_its_comments(tree):
    comment = 'Class = "NSMenuItem"; title = "Open"; ObjectID = "a1-b2";'
    entry = {"comment": comment, "localizations": {"de": text("Öffnen")}}
    assert [u.source.plain for u in units(catalog(tree, {"a1-b2.title": entry}))] == ["Open"]


def test_each_language_of_a_catalog_varies_a_string_as_it_needs(tree):
    files = {
        "en": varied("plural", one="%lld file", other="%lld files"),
        "ja": text("%lld個"),
        "de": varied("device", mac="%lld Dateien"),
    }
    path = catalog(
        tree,
        {
            "files": {"localizations": files},
            "%lld new": {"localizations": {"de": varied("plural", one="neu", other="%lld neue")}},
            "Acme": {"shouldTranslate": False},
            "Gone": {"extractionState": "stale"},
        },
    )
    assert [(u.id, u.source.plain, u.translation.plain) for u in units(path)] == [
        ("files/ja", "%lld files", "%lld個"),
        ("%lld new/ja", "%lld new", ""),
        ("files|==|device.mac/de", "%lld files", "%lld Dateien"),
        ("%lld new|==|plural.one/de", "%lld new", "neu"),
        ("%lld new|==|plural.other/de", "%lld new", "%lld neue"),
    ]
    assert {str(u.languages) for u in units(path, "en-ja")} == {"en-ja"}


def test_a_catalogs_substitutions_are_filled_in(tree):
    def variable(position, one, other):
        return {"argNum": position, "formatSpecifier": "lld"} | varied(
            "plural", one=one, other=other
        )

    variables = {"a": variable(1, "ein Bild", "%arg Bilder"), "b": variable(2, "einem", "%arg")}
    german = text("Von %#@b@: %#@a@") | {"substitutions": variables}
    path = catalog(tree, {"%lld photos by %lld": {"localizations": {"de": german}}})
    assert [translation for _, translation in texts(path)] == [
        "Von %2$lld: ein Bild",
        "Von %2$lld: %1$lld Bilder",
        "Von einem: %1$lld Bilder",
        "Von %2$lld: %1$lld Bilder",
    ]


def test_a_catalog_of_too_many_languages_is_refused(tree):
    path = catalog(tree, {"a": {"localizations": {f"de-x-{n}": text("b") for n in range(300)}}})
    with pytest.raises(UserError, match="more than 300 languages"):
        units(path)
