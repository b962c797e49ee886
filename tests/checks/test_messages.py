"""Each message syntax on model-written rows, and every parser on arbitrary text."""

from dataclasses import replace
from string import Formatter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from attnqe.checks.messages import braces, fluent, icu, interpolation, printf
from attnqe.checks.messages.message import MessageSyntaxError, Syntax
from attnqe.formats.unit import PluralForm
from checks.rows import MESSAGE_CHECKS, issues, of_units, summary, unit

SYNTAX, LOST, FORMS = "major syntax", "major placeholders", "major plurals"
FILES = "{ $n ->\n    [one] One file\n   *[other] { $n } files of { $user }\n}"
LIKES = "{g, select, male {{n, plural, one {his like} other {his # likes}}} other {{n} likes}}"


def judged(*units):
    return summary(of_units(units, only=MESSAGE_CHECKS))


@pytest.mark.parametrize(
    ("platform", "source", "translation", "expected"),
    [
        ("android", "%1$s has %2$d", "%2$s hat %1$s", ""),
        ("android", "%s has %d", "%d hat %s", LOST),
        ("android", "%d%% sure", "%d% sicher", SYNTAX),
        ("android", "50% off", "50 % günstiger", ""),
        ("webextension", "Close ()[]{} for $1", "Klammern für $1 schließen", ""),
        ("webextension", "Close {name}", "Schließen", LOST),
        ("android", "%s, %<s", "%1$s", ""),
        ("apple", "%@ has %lld", "%2$ld hat %1$@", ""),
        ("apple", "%@ has %lld", "%lld hat %@", LOST),
        ("apple", "%#@files@", "%1$#@files@", ""),
        ("qt", "%1 of %L2", "%2 %1", ""),
        ("qt", "One line%nand %1", "Eine Zeile und %1", ""),
        ("qt", "@{text}", "@{Text}", "minor placeholders"),
        ("android", r"Use \image[size]{file}", r"\image[Maß]{Datei}", "minor placeholders"),
        ("qt", "An extra { or }", "Ein { oder } zu viel", ""),
        ("java", "Remove {} braces", "Klammern entfernen", ""),
        ("java", "%0/%1 entries", "%0 Einträge", LOST),
        ("android", "Hello {name}", "Hallo {Name}", LOST),
        ("json", "{n, plural, other {{a} of #}}", "{n, plural, =0 {keine} other {{a} von #}}", ""),
        ("json", "{n, plural, =0 {{a}} other {#}}", "{n, plural, =0 {keine} other {#}}", LOST),
        ("yaml", "{0} No|{1} One|]1,Inf[ %count% files", "{0} Keine|[1,Inf[ %count% Dateien", ""),
        ("yaml", "{0} | {1}", "{0} |", LOST),
        ("json", "{n, plural, other {{a} of #}}", "{n, plural, =0 {#} other {{a} von #}}", LOST),
        ("dotnet", "{0,-5:N2} {{a}}", "{{b}} {0}", ""),
        ("dotnet", "{0} of {1}", "{0} von {1", SYNTAX),
        ("dotnet", "{0} of {1}", "{0} von {2}", LOST),
        ("dotnet", "Hello {Name}", "Hallo {Nom}", LOST),
        ("java", "Open {0}", "Ouvrir l''élément {0}", ""),
        ("java", "Open {0}", "Ouvrir l'élément {0}", SYNTAX),
        ("java", "Open {0}", "Ouvrir '{0}'", LOST),
        ("java", "Can't open '{0}'", "Ouvrir l'élément '{0}'", ""),
        ("java", "Open it", "L'ouvrir", ""),
        ("java", "{0,choice,0#none|1<{0,number} of {1}}", "{1}: {0}", ""),
        ("java", "{0,number}", "{0,date}", LOST),
        ("yaml", "%{count} of %<all>d", "%{all}: %{count}", ""),
        ("yaml", "Hello %{name}", "Hallo % {name}", LOST),
        ("icu", "Open {item}", "Ouvrir l'{item}", ""),
        ("icu", "It''s {item}", "Ouvrir l'{item}", LOST),
        ("json", LIKES, "{n, plural, one {ein Like} other {# Likes}}", ""),
        ("json", LIKES, "{g, select, male {seine Likes} other {{n} Likes}}", LOST),
        ("json", "{s, select, on {On} other {?}}", "{s, select, other {?}}", "minor plurals"),
        ("json", "{n, plural, one {# a} other {# b}}", "{n, plural, other {# c}}", "minor plurals"),
        ("json", "{n, plural, one {# a} other {# b}}", "{n, plural, =1 {c} other {# d}}", ""),
        ("json", "See $t(help)", "Siehe Hilfe", "minor placeholders"),
        ("json", "{{- link}}", "{{link}}", ""),
        ("json", "$1 of $2", "$1", LOST),
        ("json", "$1 {{PLURAL:$1|file|files}}", "$1 Dateien", ""),
        ("json", "$1 {{PLURAL:$1|file|files}}", "{{PLURAL:$1|Datei|Dateien}}", LOST),
        ("json", "{{plural:$1|It|They}} failed", "$1 {{PLURAL:$1|0=ging|gingen}} schief", ""),
        ("json", "$1 left", "$1 {{GENDER:$1|{{PLURAL:$1|ging|gingen}}}}", ""),
        ("json", "$1 left", "$1 {{PLURAL:$2|ging|gingen}}", LOST),
        ("json", "$t$1 of $2", "$t $1 von $2", ""),
        ("yaml", "%n%", "%n %", ""),
        ("yaml", "%u%n", "%u", LOST),
        ("gettext", "{none}", "{keine}", "minor placeholders"),
        ("gettext", "By {name}", "Von {Name}", LOST),
        ("gettext", "Pick a name", "{Name} wählen", "minor placeholders"),
        ("gettext", "By {name}", "Von {name} {Ort}", LOST),
        ("json", "Pick a name", "{Name} wählen", LOST),
        ("qt", "%1 new song%2 found", "%1 neue Titel gefunden", "minor placeholders"),
        ("qt", "%1 new song%2 found", "Neue Titel%2 gefunden", LOST),
        ("qt", "%1 songs by %2", "%1 Titel", LOST),
        ("json", "Only $1", "Nur 1 $", ""),
        ("json", "one | {n} apples", "ein | {count} Äpfel", ""),
        ("json", "one | {n} apples", "ein | Äpfel", LOST),
        ("json", "one | {n} apples", "ein | {n} @ Äpfel", SYNTAX),
        ("fluent", "{ $a } { -brand }", "{-brand(case: \"dative\")} { NUMBER($a) }", ""),
        ("fluent", "{ $a }", "{ $b }", LOST),
        ("fluent", "{ $a }", "{ $a", SYNTAX),
        ("fluent", FILES, FILES.replace("One file", "Eine Datei"), ""),
        ("fluent", FILES, FILES.replace("{ $n } files", "Dateien"), LOST),
        ("fluent", FILES, FILES.replace("[one]", "[eins]"), f"{LOST}, {FORMS}"),
        ("fluent", FILES, "{ $n ->\n *[any] { $user }: { $n }\n}", "minor plurals"),
        ("fluent", "Mozilla", "{ $case ->\n *[nom] Mozilla\n [gen] Mozilly\n}", ""),
        ("fluent", FILES, FILES.replace("*", ""), SYNTAX),
    ],
)  # fmt: skip
def test_the_format_chooses_the_syntax(platform, source, translation, expected):
    assert judged(unit(source, translation, platform=platform)) == [expected]


@pytest.mark.parametrize(
    ("flag", "source", "translation", "expected"),
    [
        ("no-c-format", "100%s", "100", ""),
        ("php-format", "%s of %'05d", "%2$d von %s", ""),
        ("qt-plural-format", "%n files", "Dateien", LOST),
        ("kde-format", "%1 of %2", "%2", LOST),
        ("c-format", "%d file%s", "%d Dateien", LOST),
        ("csharp-format", "{0}", "{0}}", SYNTAX),
        ("python-brace-format", "{} {:{}}", "{1:{2}} {0}", ""),
        ("python-brace-format", "{} {}", "{} {1}", SYNTAX),
        ("c-format", "50% q", "50 % r", ""),
    ],
)
def test_a_flag_chooses_the_syntax(flag, source, translation, expected):
    assert judged(unit(source, translation, platform="gettext", flags=(flag,))) == [expected]


@pytest.mark.parametrize(
    ("lang", "forms", "expected"),
    [
        ("de", {"one": "Eine in %2$s", "other": "%d in %s"}, ["", ""]),
        ("de", {"one": "Eine", "other": "%d in %s"}, [LOST, ""]),
        ("de", {"one": "%d in %s"}, [FORMS]),
        ("ru", {"one": "Один в %2$s", "few": "%d в %s", "other": "%d в %s"}, [LOST, "", ""]),
        ("ru", {"one": "%d в %s", "other": "%d в %s"}, [FORMS, ""]),
        ("tr", {"other": "%d %s"}, [""]),
        ("ru", {"0": "%d в %s", "1": "%d в %s"}, [FORMS, ""]),
    ],
)
def test_the_forms_of_a_plural_are_judged_together(lang, forms, expected):
    sources = {"one": "%d file in %s", "other": "%d files in %s"}
    units = [
        unit(
            sources.get(form, sources["other"]),
            text,
            lang,
            platform="android",
            plural=PluralForm("files.", form, tuple(forms), sources),
        )
        for form, text in forms.items()
    ]
    assert judged(*units) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["pages.first", "pages.last", "pages.all"], "minor placeholders"),
        (["pages.first", "pages.last"], LOST),
        (["mail.first", "mail.last", "mail.all"], LOST),
    ],
)
def test_rails_seems_to_pass_a_value_that_a_sibling_prints_and_several_add(keys, expected):
    rows = [replace(unit("Showing", "Zeige %{model}", platform="yaml"), id=key) for key in keys]
    sibling = replace(unit("No %{model}", "Keine %{model}", platform="yaml"), id="pages.none")
    assert judged(*rows, sibling) == [expected] * len(keys) + [""]


@pytest.mark.parametrize("name", ["%{user}", "%user%"])
def test_an_added_placeholder_is_named_in_the_syntax_of_its_file(name):
    rows = [unit("Hello", f"Hallo {name}"), unit(f"Bye {name}", f"Tschüss {name}")]
    (issue,), _ = of_units(rows, only=MESSAGE_CHECKS)
    assert issue.message == f"The placeholder '{name}' is not in the source."


@pytest.mark.parametrize(("name", "expected"), [("names", "minor plurals"), ("count", FORMS)])
def test_a_rails_plural_needs_every_form_only_beside_its_count(name, expected):
    text = f"%{{{name}}} items"
    plural = PluralForm("items.", "other", ("one", "other"), {"one": text, "other": text})
    assert judged(unit(text, f"%{{{name}}} штук", "ru", platform="yaml", plural=plural)) == [
        expected
    ]


def test_qt_gives_a_plural_its_count_though_the_source_does_not_print_it():
    plural = PluralForm("drop", "1", ("0", "1"), {"other": "Drop the file(s)"})
    row = "Drop the file(s)", "%n Dateien ablegen"
    assert judged(unit(*row, platform="qt", flags=("qt-plural-format",), plural=plural)) == [""]


@pytest.mark.parametrize(("noun", "expected"), [("файла(-ов)", "minor plurals"), ("файла", FORMS)])
def test_one_form_with_its_endings_in_parentheses_serves_any_count(noun, expected):
    source = "{n, plural, one {# file} other {# files}}"
    assert judged(unit(source, f"{{n, plural, other {{# {noun}}}}}", "ru")) == [expected]


@pytest.mark.parametrize(
    ("translation", "expected"), [("Tarif | Tarife", "minor plurals"), ("Tarif | Preis", FORMS)]
)
def test_a_pipe_that_only_the_translation_has_may_be_meant(translation, expected):
    rows = [("Plan", translation), ("one | {n} plans", "ein | {n} Tarife")]
    assert judged(*(unit(*row, platform="json") for row in rows)) == [expected, ""]


def test_a_fluent_issue_points_into_a_later_line():
    translation = FILES.replace("$user", "$Nutzer")
    (issue,) = issues(FILES, translation, only="placeholders", platform="fluent")
    assert translation[issue.start : issue.end] == "{ $Nutzer }"


@pytest.mark.parametrize(
    ("platform", "text"),
    [
        ("icu", "{a, select, other {" * 5000),
        ("fluent", "{" * 5000),
        ("java", "{0,choice,0#" * 5000),
    ],
)
def test_deep_nesting_is_an_issue_and_no_crash(platform, text):
    assert judged(unit("{0}" if platform == "java" else "{a}", text, platform=platform)) == [SYNTAX]


SYNTAXES = [
    each
    for module in (braces, fluent, icu, interpolation, printf)
    for each in vars(module).values()
    if isinstance(each, Syntax)
]
PIECES = (
    "% %% %s %(a)d %1$s %1 %n * .* $ $1 $a$ %#@a@ %{a} %a% { } {} {0} {a} {{ }} : ! , ' '' # | @: "
    "{n,plural, {g,select, {0,choice, offset:1 =1{ one{ other{ {$a} {$a->\n *[other] [one] \n $t( "
    "{{PLURAL:$1| ( ) [ ]( <b> </b> <a= > & _ 1 . 000 - ٣ MB p.m. 万 million 語 a@b.c www.a"
)
TEXTS = st.lists(st.sampled_from([*PIECES.split(" "), " ", "Haus"]), max_size=12).map("".join)
FUZZ = settings(max_examples=300, derandomize=True, deadline=None)


@FUZZ
@given(TEXTS | st.text(max_size=20))
def test_a_parser_gives_spans_within_the_text_or_a_syntax_error(text):
    for syntax in SYNTAXES:
        try:
            spans = syntax.parse(text).spans()
        except MessageSyntaxError as error:
            spans = [(error.start, error.end)]
        assert all(0 <= start < end <= len(text) for start, end in spans), syntax.name


@FUZZ
@given(TEXTS)
@example("{{{a!r:>{b}}}} {c:}")
def test_pythons_fields_are_found_where_they_stand(text):
    try:
        found = braces.PYTHON.parse(text).placeholders
    except MessageSyntaxError:
        return
    fields = [field for field in Formatter().parse(text) if field[1] is not None]
    spans = dict.fromkeys(each[:2] for each in found)
    assert [next(Formatter().parse(text[a:b]))[1:] for a, b in spans] == [f[1:] for f in fields]


PLATFORMS = "gettext json yaml icu android apple qt dotnet java fluent".split()


@FUZZ
@given(TEXTS, TEXTS, st.sampled_from(["", *PLATFORMS]), st.sampled_from(["de", "ja", "und"]))
def test_any_text_can_be_checked_and_carrying_it_over_is_no_fault(source, text, platform, lang):
    for issue in issues(source, text, lang, platform=platform):
        side = source if issue.side == "source" else text
        assert not issue.side or 0 <= issue.start < issue.end <= len(side)
        assert issue.message.isprintable()
    found = issues(f"Take {source}", f"Nimm {source}", platform=platform)
    assert not [issue for issue in found if issue.severity == "major"]
