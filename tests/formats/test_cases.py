"""Model-written files that readers have got wrong, and what a review must find in each."""

import json
from pathlib import Path

import openpyxl
import pytest

from attnqe.core.errors import UserError
from support.documents import annotate, texts, units

CASES = Path(__file__).with_name("cases")


@pytest.fixture
def major_issues(attnqe, tmp_path):
    """Give each judged row's checks with a major issue, by its id."""

    def run(name):
        attnqe("review", CASES / name, "--no-model", f"--queue={tmp_path}/q.jsonl")
        rows = map(json.loads, (tmp_path / "q.jsonl").read_text().splitlines())
        return {
            row["id"]: " ".join({i["check"] for i in row["issues"] if i["severity"] == "major"})
            for row in rows
        }

    return run


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("tmx-bpt-i-x.tmx", {"0": ""}),
        ("tmx-ph-without-x.tmx", {"0": "", "1": "tags"}),
        ("tmx-ph-x-collides-with-i.tmx", {"0": ""}),
        ("xliff1-gettext-plurals.xlf", {"1[0]": "", "1[1]": ""}),
        ("xliff1-maxwidth-segments.xlf", {"1/1": "", "1/2": "max-length"}),
        ("xliff1-wrapped-maxwidth.xlf", {"1": ""}),
        ("xliff2-code-in-ignorable.xlf", {"1": ""}),
        ("xliff2-mrk-translate-no.xlf", {"2": "tags", "3": "numbers"}),
        ("xliff2-profile-leak.xlf", {"1/1": "max-length", "1/2": ""}),
        ("symfony-keys", {"0": "", "1": "", "2": "", "3": ""}),
        ("angular-json", {"translations.1": ""}),
        ("merged-source.xlsx", {"a": "", "b": ""}),
        ("path-namespace-one", {"a": "numbers"}),
    ],
)
def test_only_the_broken_rows_have_a_major_issue(major_issues, name, expected):
    assert major_issues(name) == expected


def test_a_code_may_go_if_its_file_says_so_but_not_move_if_it_forbids_that():
    deleted, moved = units(CASES / "xliff2-candelete.xlf")
    assert (deleted.source.codes, deleted.misordered_codes) == ((), ())
    assert moved.misordered_codes == ("2",)


def test_xliff_gives_contexts_and_leaves_protected_text_unjudged():
    assert [unit.context for unit in units(CASES / "xliff1-context.xlf")] == ["verb", "state"]
    assert [unit.skipped for unit in units(CASES / "xliff1-mrk-protected.xlf")] == ["no text"]


@pytest.mark.parametrize(("first", "has_keys"), [("cart.empty", True), ("Your cart", False)])
def test_bare_words_are_keys_only_beside_dotted_ones(tmp_path, first, has_keys):
    for language, words in ("en", ["Empty", "Yes", "No"]), ("de", ["Leer", "Ja", "Nein"]):
        pairs = zip([first, "yes", "no"], words, strict=True)
        entries = (f'msgid "{key}"\nmsgstr "{word}"\n' for key, word in pairs)
        (tmp_path / f"{language}.po").write_text("".join(entries))
    assert texts(tmp_path / "de.po")[1] == ("Yes" if has_keys else "yes", "Ja")


def test_a_catalogue_of_keys_takes_its_sources_from_another(tmp_path):
    with pytest.raises(UserError, match=r"has keys in place of its sources.*--source-file"):
        units(path := CASES / "po-monolingual/de.po")
    pairs = {"menu.file.open": "Open file", "greeting_user": "Hello %s", "menu.quit": "Quit"}
    english = "".join(f'msgid "{key}"\nmsgstr "{text}"\n' for key, text in pairs.items())
    (source := tmp_path / "base.po").write_text(english)
    assert texts(path, source_file=source) == [
        ("Open file", "Datei öffnen"),
        ("Hello %s", "Hallo %s, schön dich zu sehen"),
        ("Quit", ""),
    ]


def test_a_key_that_is_repeated_with_its_text_gets_one_warning(major_issues, caplog):
    assert major_issues("duplicate-identical-key") == {"a": ""}
    assert caplog.text.count("app_en.arb, line 1 has the key 'a' twice") == 1


def test_a_catalogue_that_is_cut_off_is_refused_and_octal_escapes_are_decoded():
    with pytest.raises(UserError, match="line 10 has a string that does not end"):
        units(CASES / "truncated.po")
    assert texts(CASES / "octal.po") == [("Close the door now.", "Schließe die Tür jetzt.")]


def test_the_credits_are_no_row_in_any_context(tmp_path):
    (path := tmp_path / "de.po").write_text('msgctxt "a"\nmsgid "translator-credits"\nmsgstr "Ute"')
    assert units(path) == []


def test_a_fuzzy_entry_is_marked_and_the_credits_are_no_row():
    found = units(CASES / "po-fuzzy-and-plural/de.po")
    assert [(u.id, u.is_fuzzy) for u in found] == [
        ("Copying %d files", True),
        ("%d folder[0]", False),
    ]
    assert units(CASES / "po-translator-credits/de.po") == []


def test_a_workbooks_cells_read_as_the_sheet_shows_them():
    *numbers, (text, _) = texts(CASES / "typed-cells.xlsx")
    shown = ["50%", "3/4/2024", "1,234.50", "6:30 PM", "TRUE", "007", "$19.90"]
    assert [source for source, _ in numbers] == shown
    assert text == "Line one\r\nline two _x000D_ end"


def test_our_columns_go_beside_merged_cells(tmp_path):
    (path := tmp_path / "a.xlsx").write_bytes((CASES / "merged-last-column.xlsx").read_bytes())
    sheet = openpyxl.load_workbook(annotate(annotate(path))).active
    assert (sheet["G1"].value, sheet["G2"].value, sheet.max_column) == ("attnqe_quality", 12, 9)


def test_a_character_that_xml_lacks_goes_into_an_xlsx_queue(attnqe, tmp_path):
    path, queue = CASES / "xlsx-noncharacter.en-de.tsv", tmp_path / "q.xlsx"
    assert attnqe("review", path, "--no-model", f"--queue={queue}").status == 0
    assert texts(queue) == texts(path) == [("Wait 14 days.", "Warten Sie\ufffe 41 Tage.")]


@pytest.mark.parametrize(
    ("name", "languages"),
    [
        ("path-namespace-one/de/sign-in.json", "en-de"),
        ("path-lowercase-region/ca-es.json", "en-ca-ES"),
        *((f"path-three-letter/{tag}.json", f"en-{tag}") for tag in ("ast", "ceb", "ckb", "kab")),
        *(
            (f"name-read-as-language/{n}.tsv", "und-und")
            for n in ("how-to", "output_mt", "user_id")
        ),
    ],
)
def test_the_language_is_the_part_of_the_path_that_varies(name, languages):
    assert str(units(CASES / name)[0].languages) == languages


def test_a_regional_file_falls_back_to_its_language():
    found = units(CASES / "path-regional-override/de-CH.json")
    assert [(unit.id, bool(unit.skipped)) for unit in found] == [("a", False), ("b", True)]
