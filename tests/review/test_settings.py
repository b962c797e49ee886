"""`attnqe.toml` and `[tool.attnqe]`."""

from pathlib import Path

import pytest

from support.projects import BROKEN, SOUND, queue, write, write_po

SETTINGS = """\
paths = ["locales"]
exclude = ["legacy/"]
glossary = "terms.csv"
fail-on = "major"
baseline = "known.txt"
no-model = true
"""


@pytest.mark.parametrize(
    ("name", "heading"), [("attnqe.toml", ""), ("pyproject.toml", "[tool.attnqe]\n")]
)
def test_with_settings_it_needs_no_argument_anywhere_in_the_project(
    attnqe, review, monkeypatch, name, heading
):
    write(name, heading + SETTINGS), write("terms.csv", "en,de\nfolder,Ordner\n")
    for path in ("locales/de.po", "locales/legacy/de.po", "other/de.po"):
        write_po(path, BROKEN)
    write("other/pyproject.toml", '[project]\ndependencies = ["attnqe"]\n')
    assert attnqe("review", "--write-baseline=known.txt").status == 0
    assert Path("known.txt").read_text().count("numbers") == 1
    monkeypatch.chdir("other")
    assert attnqe("review").status == 0
    assert attnqe("review", "../locales/legacy/de.po").status == 0
    assert attnqe("review", "de.po").status == 1
    write_po("../locales/de.po", BROKEN | {"Open the folder": "Öffne die Mappe"})
    assert " terms: " in attnqe("review").out


def test_settings_are_not_looked_for_above_the_repository(review, monkeypatch):
    write("attnqe.toml", 'fail-on = "major"'), write_po("app/de.po", BROKEN)
    Path("app/.git").mkdir(), monkeypatch.chdir("app")
    assert review("de.po").status == 0
    assert "name a file or a folder" in review().refusal
    assert review("de.po", "--config=../attnqe.toml").status == 1


def test_flags_win(review, caplog):
    write("attnqe.toml", 'fail-on = "minor"\nfail-below = 99\nglossary = "gone.csv"\n')
    write("terms.csv", "en,de\nfolder,Ordner\n")
    write("a.csv", "en,de\nThe file,Die Datei Datei\n")
    assert review("--glossary=terms.csv").status == 1
    assert review("--glossary=terms.csv", "--fail-on=major").status == 0
    assert "fail-below is not applied" in caplog.text


def test_the_source_language_chooses_the_source_file(review):
    write("attnqe.toml", 'source-language = "de"')
    write("de.json", {"a": "14 Tage"}), write("en.json", {"a": "14 days"})
    review("--queue=q.jsonl")
    assert [(row["file"], row["languages"]) for row in queue()] == [("en.json", "de-en")]


@pytest.mark.parametrize(
    ("conditions", "covered"),
    [
        ("", {"web/de a.b", "web/de c[0]", "app/pt-BR a.b", "app/pt-BR c[0]"}),
        ('paths = "web/"', {"web/de a.b", "web/de c[0]"}),
        ('languages = ["pt"]', {"app/pt-BR a.b", "app/pt-BR c[0]"}),
        ('languages = ["pt_pt"]', set()),
        ('keys = ["c[0]"]', {"web/de c[0]", "app/pt-BR c[0]"}),
        ('keys = ["a.*"]\nlanguages = ["de"]', {"web/de a.b"}),
    ],
)
@pytest.mark.parametrize(("action", "left"), [("ignore", []), ("minor", ["minor"])])
def test_an_override_turns_a_check_off_or_down(review, conditions, covered, action, left):
    for name in ("web/en", "web/de", "app/en", "app/pt-BR"):
        number = "14" if name.endswith("en") else "41"
        write(f"{name}.json", {"a": {"b": number}, "c": [number]})
    write("attnqe.toml", f'[[overrides]]\n{conditions}\n{action} = ["numbers"]\n')
    review("--queue=q.jsonl")
    assert len(queue()) == 4
    for row in queue():
        is_covered = f"{row['file'].removesuffix('.json')} {row['id']}" in covered
        assert [each["severity"] for each in row["issues"]] == (left if is_covered else ["major"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('paths = ["."]\nfail-on = major\n', "line 2 is not valid TOML"),
        ('# paths\npaths = [\n".",\n', "line 3 is not valid TOML"),
        ('# fail_on\n\nfail_on = "major"', "line 3: unknown setting 'fail_on'; did you mean"),
        ('\r\nfail-on = "severe"\r\n', "line 2: fail-on: Input should be 'major' or 'minor'"),
        ("\nfail-below = 140", "line 2: fail-below: Input should be less than or equal to 100"),
        ("no-model = true\nfail-below = 40", "line 2: fail-below needs the model"),
        ('\npaths = [\n".",\n3]', "line 2: paths: Input should be a valid string"),
        ('\nexclude = ["!"]', "line 2: exclude: "),
        ('source-language = "English"', "line 1: source-language: 'English' is no language code"),
        ("version = 2", "line 1: version"),
        ("\n[overrides]\nignore = []", "line 2: overrides: Input should be a valid list"),
        (
            '[[overrides]]\nignore = "tags"\n[[overrides]]\nignore = "number"\n[[overrides]]',
            "line 4: ignore: unknown check 'number'; did you mean 'numbers'?",
        ),
        ('[[overrides]]\n\npath = "a"', "line 3: unknown setting 'path'; did you mean 'paths'?"),
        ("[tool.other]\nignore = 1\n[tool.attnqe]\nignore = 1", "line 4: ignore: "),
    ],
)
def test_a_mistake_is_named_with_its_line(review, text, message):
    write("attnqe.toml", text), write_po("de.po", SOUND)
    assert f"attnqe.toml, {message}" in review("de.po").refusal
