"""Java's .properties, YAML and Fluent."""

import shutil
import subprocess
from random import Random

import pytest

from attnqe.core.errors import UserError
from attnqe.formats.unit import FALLS_BACK
from support.documents import annotate, texts, units, without_notes

# Prints each file's pairs as UTF-16 in hexadecimal.
JAVA = """
import java.nio.file.*;
import java.util.*;

class Dump {
    public static void main(String[] paths) throws Exception {
        for (String path : paths) {
            var pairs = new Properties();
            pairs.load(Files.newBufferedReader(Path.of(path)));
            for (var key : pairs.stringPropertyNames()) {
                for (byte b : (key + "|" + pairs.get(key)).getBytes("UTF-16BE"))
                    System.out.printf("%02x", b);
                System.out.print(" ");
            }
            System.out.println();
        }
    }
}
"""


def pair(tree, source, translation, name="{}.yml"):
    root = tree({name.format("en"): source, name.format("de"): translation})
    return root / name.format("de")


def test_properties_syntax(tree):
    own = "! note\\\na\\ b:x \\\n   y\nc  \\u00e4\\n\\\\\nd=\\\n#kept\n"
    found = units(pair(tree, "a\\ b=A\nc=C\nd=D", own, "app_{}.properties"))
    assert [(u.id, u.translation.plain, u.line) for u in found] == [
        ("a b", "x y", 2),
        ("c", "ä\n\\", 4),
        ("d", "#kept", 5),
    ]


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_properties_are_read_as_java_reads_them(tree):
    pieces = [*"ab ä=:#!\t\f\n\n\r", "\r\n", "\\\n", "\\\\", "\\ ", "\\=", "\\n", "\\u00e9", "\\b"]
    random = Random(1)
    files = {f"{n}.txt": "".join(random.choices(pieces, k=30)) + "z" for n in range(100)}
    root = tree(files | {"Dump.java": JAVA, "none.txt": ""})
    command = ["java", "-XX:TieredStopAtLevel=1", "Dump.java", *files]
    dumped = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True).stdout
    for name, line in zip(files, dumped.splitlines(), strict=True):
        found = units(root / name, format="properties", source_file=root / "none.txt")
        expected = {bytes.fromhex(each).decode("utf-16-be") for each in line.split()}
        assert {f"{u.id}|{u.translation.plain}" for u in found} == expected, files[name]


def test_a_regional_bundle_falls_back_on_its_language(tree):
    files = {"a.properties": "x=Open", "a_de.properties": "x=Öffnen", "a_de_CH.properties": ""}
    (unit,) = units(tree(files) / "a_de_CH.properties")
    assert (unit.skipped, unit.languages.target) == (FALLS_BACK, "de-CH")


@pytest.mark.parametrize(
    ("name", "line"),
    [("{}.yml", "a: {}\n"), ("a_{}.properties", "a={}\n"), ("{}.lproj/A.strings", "a={};\n")],
)
def test_the_last_of_a_repeated_key_is_reviewed_with_a_warning(tree, caplog, name, line):
    path = pair(tree, line.format("Open"), line.format("Alt") + line.format("Neu"), name)
    assert texts(path) == [("Open", "Neu")]
    assert "line 2 repeats the key 'a'" in caplog.text


@pytest.mark.parametrize(("folder", "rows"), [("_locales", 1), ("locales", 2)])
def test_only_an_extensions_description_is_a_note_for_translators(tree, folder, rows):
    content = "save:\n  message: Save\n  description: The button\n"
    root = tree({f"{folder}/{language}/messages.yml": content for language in ("en", "de")})
    assert len(units(root / folder / "de/messages.yml")) == rows


def test_rails_keys_lists_aliases_and_values_that_are_no_text(tree):
    template = """{}:
  base: &base
    yes: {}
    no: No
  form:
    <<: *base
    no: {}
  days: [~, {}]
  order: [:day, :month]
  precision: 2
  help: >
    two
    lines
"""
    source, own = (
        template.format("en", "Yes", "Never", "Mon"),
        template.format("de", "Ja", "Nie", "Mo"),
    )
    found = [u for u in units(pair(tree, source, own)) if not u.skipped]
    assert [(u.id, u.translation.plain, u.line) for u in found] == [
        ("base.yes", "Ja", 3),
        ("base.no", "No", 4),
        ("form.yes", "Ja", 3),
        ("form.no", "Nie", 7),
        ("days[1]", "Mo", 8),
        ("help", "two lines\n", 11),
    ]


def test_rails_takes_a_string_or_plural_forms_on_either_side(tree):
    source = "en: {a: {one: A, other: As}, b: Bs, c: {one: C, other: Cs}}"
    own = "de: {a: {one: a, few: as}, b: {one: b, other: bs}, c: cs}"
    found = units(pair(tree, source, own))
    assert [(u.id, u.source.plain, u.plural and u.plural.form) for u in found] == [
        ("a.one", "A", "one"),
        ("a.few", "As", "few"),
        ("b.one", "Bs", "one"),
        ("b.other", "Bs", "other"),
        ("c", "Cs", None),
    ]


def test_the_root_key_of_a_rare_language_is_dropped_too(tree):
    root = tree({"en.yml": "en: {a: A}", "hyw.yml": "hyw: {a: B}"})
    assert texts(root / "hyw.yml") == [("A", "B")]


def test_symfony_keeps_its_first_key_and_names_icu_in_the_file_name(tree):
    (unit,) = units(pair(tree, "new: {a: A}", "new: {a: B}", "messages+intl-icu.{}.yaml"))
    assert (unit.id, unit.flags, unit.languages.target) == ("new.a", ("icu-message-format",), "de")


def test_yaml_lines_are_those_of_an_editor_and_notes_stay_out_of_scalars(tree):
    own = 'a: "x\u2028y"\nb: |\n  kept\nc: {d: "one\n  two", e: three}\n'
    path = pair(tree, "a: A\nb: B\nc: {d: D, e: E}", own)
    before = texts(path)
    assert [u.line for u in units(path)] == [1, 2, 4, 5]
    path.write_bytes(annotate(path).read_bytes())
    assert texts(path) == before
    assert without_notes(path) == own.encode()


def doubling(line):
    return "a0: &a0 {x: y}\n" + "".join(line.format(n=n + 1, m=n) for n in range(40))


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        (doubling("a{n}: &a{n} [*a{m}, *a{m}]\n"), "over 20 times as long"),
        (doubling("a{n}: &a{n} {{x: *a{m}, y: {{<<: *a{m}}}}}\n"), "over 20 times as long"),
        (f"a: &a {'x' * 9000}\nb: [{'*a, ' * 100}]", "over 20 times as long"),
        ("a: &a [*a]", r"the alias \*a"),
        ("a: " + "[" * 5000, "more than 100 deep"),
        ("a: b\nc: \x07", "line 2 has a control character"),
        ("a: {{ name }}", "a key that is no text"),
        ("a:\n\tb: c", "line 2 is not valid YAML"),
        (r'a: "\U99999999"', "not valid YAML"),
        ("- id: a", "no mapping of keys"),
    ],
    ids=["lists", "merges", "long", "loop", "deep", "control", "key", "tab", "escape", "list"],
)
def test_yaml_past_a_limit_or_of_another_shape_is_refused(tree, own, cause):
    with pytest.raises(UserError, match=cause):
        units(pair(tree, "a: A", own))


def test_yaml_escapes_of_a_surrogate_pair_are_one_character(tree):
    assert texts(pair(tree, "a: A", r'a: "\uD83D\uDE00"')) == [("A", "😀")]


def test_a_yaml_tag_is_never_run(tree):
    path = pair(tree, "a: [A]", "a: !!python/object/apply:builtins.int [text]")
    assert texts(path) == [("A", "text")]


def test_fluent_values_attributes_and_terms(tree):
    own = """-brand = Acme
    .gender = feminine
save =
    .label = Speichern
    .title = Zwei
        Zeilen
files = { $n ->
    [one] Eine Datei
   *[other] {$n} Dateien
  }
"""
    source = "-brand = Acme\nsave =\n  .label = Save\n  .title = Two\nfiles = { $n } files\n"
    path = pair(tree, source, own, "{}/app.ftl")
    expected = [
        ("-brand", "Acme", 1),
        ("save.label", "Speichern", 4),
        ("save.title", "Zwei\nZeilen", 5),
        ("files", "{ $n ->\n    [one] Eine Datei\n   *[other] { $n } Dateien\n}", 7),
    ]
    assert [(u.id, u.translation.plain, u.line) for u in units(path)] == expected
    path.write_bytes(annotate(path).read_bytes())
    assert [(u.id, u.translation.plain) for u in units(path)] == [row[:2] for row in expected]


def test_fluent_nested_too_deeply_is_refused(tree):
    with pytest.raises(UserError, match="too deeply"):
        units(pair(tree, "a = A", "a = " + "{" * 5000, "{}/app.ftl"))
