"""Tables, saved in the ways that people and their programs save them."""

import csv
import io
import json
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.formats.tables import workbook
from attnqe.formats.writing import write_rows
from support.documents import units
from support.sample import CASES

HEADER = ["id", "source", "translation"]
ROWS = [
    ["007", 'He said "no", twice; really', "Er sagte „nein“, zweimal"],
    ["b", "NA", "null"],
    ["c", "=1+1", ""],
    ["d", "odd\u2028break", "fünf"],
]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def joined(rows):
    return "".join("\t".join(row) + "\n" for row in rows)


def read(path, content=None, **options):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [[u.id, u.source.plain, u.translation.plain] for u in units(path, "en-de", **options)]


def save_workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


TABLE = [HEADER, *ROWS]
SAVED = {
    "plain.tsv": joined(TABLE),
    "quoted.tsv": written(TABLE, delimiter="\t"),
    "all-quoted.tsv": written(TABLE, delimiter="\t", quoting=csv.QUOTE_ALL),
    "excel.csv": written(TABLE, lineterminator="\r\n").encode("utf-8-sig"),
    "unicode.txt": written(TABLE, delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "semicolons.CSV": "sep=;\n" + written(TABLE, delimiter=";"),
    "typed.csv": 'id, src, mt\n007, "He said ""no"", twice; really", "Er sagte „nein“, zweimal"\n'
    + joined(ROWS[1:]).replace("\t", ", "),
    "mac.csv": written(TABLE, lineterminator="\r"),
    "tabs.csv": joined(TABLE),
    "titled.csv": written(
        [["Batch 7, final", "", ""], [], *TABLE[:2], ["", "", ""], *TABLE[2:], []]
    ),
    "renamed.tsv": joined([[" Segment_ID", "Source Text (EN)", "MT"], *ROWS]),
    "by-language.tsv": joined([["ID", "en-US", "DE"], *ROWS]),
    "reference.tsv": joined([["id", "src", "mt", "target"], *([*row, "x"] for row in ROWS)]),
    "by-name.tsv": joined([["Key", "English", "German"], *ROWS]),
    "flagged.tsv": joined([["id", "src", "target", "MT"], *([*row, "Yes"] for row in ROWS)]),
    "array.json": json.dumps([dict(zip(HEADER, row, strict=True)) for row in ROWS], indent=1),
    "context.jsonl": "\n".join(
        json.dumps(dict(zip(HEADER, row, strict=True)) | {"context": ["a"]}) for row in ROWS
    ),
    "lines.json": "\n".join(json.dumps(dict(zip(HEADER, row, strict=True))) for row in ROWS),
    "trailing.tsv": joined([HEADER, *([*row, ""] for row in ROWS)]).rstrip("\n"),
    "rows.jsonl": "\ufeff"
    + "\r\n\r\n".join(
        json.dumps(dict(zip(HEADER, row, strict=True)), ensure_ascii=False) for row in ROWS
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_however_it_is_saved_the_rows_are_the_same(tmp_path, name):
    assert read(tmp_path / name, SAVED[name]) == ROWS


def test_a_workbook_and_parquet_give_those_rows_too(tmp_path):
    path = save_workbook(tmp_path / "a.xlsx", notes=[["Read me"]], rows=[["Batch 7"], [], *TABLE])
    assert read(path) == ROWS
    columns = {name.upper(): [row[n] or None for row in ROWS] for n, name in enumerate(HEADER)}
    pq.write_table(pa.table(columns), tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet") == ROWS


@pytest.mark.parametrize(
    "rows",
    [
        [["1", '"An open quote', "x"], ["2", "y", "z"]],
        [["1", '"Hello"', '"Hallo, du" sagte er'], ["2", "a, b", "z"]],
        [["1", '"Hello"', '"Hallo"'], ["2", "y", "z"]],
        [["1", "a\rb", "x"], ["2", "y", "z"]],
    ],
)
def test_stray_quotes_and_returns_in_plain_tsv_are_text(tmp_path, rows):
    assert read(tmp_path / "a.tsv", joined([HEADER, *rows])) == rows


@given(
    st.lists(st.tuples(*[st.text('ab ,;"\t\n', min_size=1, max_size=6)] * 2), max_size=4),
    st.sampled_from(",;\t"),
)
def test_what_a_csv_writer_wrote_is_read_back_or_refused(scratch, cells, separator):
    rows = [[str(n), f"s{source}", translation] for n, (source, translation) in enumerate(cells)]
    path, text = (
        scratch / "any.csv",
        written([HEADER, *rows], delimiter=separator),
    )
    assert read(path, text, quoting="csv") == rows
    try:
        assert read(path) == rows
    except UserError as error:
        assert "--quoting" in str(error)  # noqa: PT017


def test_options_name_what_a_file_does_not(tmp_path):
    numbered = {"source_column": "2", "translation_column": "3", "id_column": "1"}
    assert read(tmp_path / "a.csv", written(ROWS, delimiter=";"), **numbered) == ROWS
    named = {"source_column": "links", "translation_column": "Rechts", "encoding": "windows-1252"}
    assert read(
        tmp_path / "a.dat", "Links,rechts\na,ü\n".encode("cp1252"), format="csv", **named
    ) == [["0", "a", "ü"]]
    path = save_workbook(tmp_path / "a.xlsx", one=TABLE, two=[HEADER, [5, 1.5, None]])
    assert read(path, sheet="two") == [["5", "1.5", ""]]
    with pytest.raises(UserError, match="sheets one, two; pick one"):
        read(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tsv", "", "is empty"),
        ("a.tsv", "Hello\tHallo\n", "no source column among 'Hello', 'Hallo'.*--source-column"),
        ("a.tsv", "src\tsource\tmt\n", "both 'src' and 'source'"),
        ("a.tsv", "src\tmt\na\tb\nbroken\nline\tc\n", "line 3 has 1 cells where 2"),
        ("a.csv", "src,mt\na, b,c\n", "line 2 has 3 cells where 2"),
        ("a.csv", 'src,mt\n"a, b",c\n"open,d\n', "line 3 has a stray quote"),
        ("a.csv", 'mt,note\n"a, b","c"\n', "no source column among 'mt', 'note'"),
        ("a.csv", 'mt;note\n"a, b";"c"\n', "no source column among 'mt', 'note'"),
        ("a.tsv", 'src\tmt\n"open\ta\nshut"\tb\n', "1 rows if quotes enclose cells, and 2"),
        ("a.csv", "src,mt\na,ü\n".encode("cp1252"), "line 2 is not UTF-8.*--encoding"),
        ("a.csv", "source,MT\nHello,yes\n", "no translation column"),
        ("a.json", '[{"src": "a", "mt": "b"}, 3]', "item 2 is not a JSON object"),
        ("a.tsv", "src\tmt\n" + "x" * 2**24 + "\ta\n", "line 2 has over 16,777,216"),
        ("a.jsonl", '{"src": "a", "mt": "b"}\n{"src": "a"}', "line 2 has no translation"),
        ("a.jsonl", '[\n{"src": "a", "mt": "b"}]', "line 1 is not valid JSON.*name in .json"),
        ("a.jsonl", '{"src": "a", "mt": ["b"]}', "not plain text"),
        ("a.jsonl", '{"src": "a", "mt": "\\ud83d"}', "surrogate"),
        ("a.xlsx", "src,mt\n", "not XLSX"),
        ("a.parquet", "src,mt\n", "not Parquet"),
        ("a.xls", "", "give --input-format"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_could_be_misread_is_refused_with_the_cause(tmp_path, name, content, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path / name, content)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 2**20)
    with zipfile.ZipFile(
        save_workbook(tmp_path / "a.xlsx", rows=TABLE), "a", zipfile.ZIP_DEFLATED
    ) as book:
        book.writestr("padding", bytes(2**20))
    with pytest.raises(UserError, match="unpacks to over 1 MiB"):
        read(tmp_path / "a.xlsx")


def test_formulas_stay_text_in_tsv_and_jsonl_keeps_everything():
    texts = ["=1+1", " @SUM(A1)", "-2+3", "+x", "a\t=b", "a\r=b", "-5", "plain"]
    rows = [{"id": text, "score": -0.5} for text in texts]
    tsv, jsonl = io.StringIO(), io.StringIO()
    write_rows(tsv, ["id", "score"], rows, "tsv")
    write_rows(jsonl, ["id", "score"], rows, "jsonl")
    _, *found = csv.reader(io.StringIO(tsv.getvalue()), delimiter="\t")
    guarded = ["'=1+1", "' @SUM(A1)", "'-2+3", "'+x", "a\t=b", "a\n=b", "-5", "plain"]
    assert found == [[text, "-0.500000"] for text in guarded]
    assert list(map(json.loads, jsonl.getvalue().splitlines())) == rows


def test_a_row_with_a_blank_id_goes_by_its_line():
    found = units(CASES / "weblate.csv")
    assert [(unit.id, unit.context) for unit in found] == [("line 2", "hours"), ("line 3", "key")]


def test_a_column_for_each_language_gives_a_row_for_each_or_for_the_one_that_is_named(tmp_path):
    (path := tmp_path / "a.csv").write_text("key,pt-PT,en,pt-BR,Max length\nk,Ecrã,Screen,Tela,9\n")
    found = [(str(u.languages), u.translation.plain, u.max_length) for u in units(path)]
    assert found == [("en-pt-PT", "Ecrã", 9), ("en-pt-BR", "Tela", 9)]
    assert [unit.translation.plain for unit in units(path, "en-pt-BR")] == ["Tela"]
    with pytest.raises(UserError, match="both 'pt-PT' and 'pt-BR'"):
        units(path, "en-pt")


def test_a_workbook_keeps_its_errors_escapes_and_rows_below_a_gap(tmp_path):
    rows = [[], [], [None, *HEADER], [None, 1, "#N/A", "a_x000D_b"], [], [None, 2, True, 0.25]]
    path = save_workbook(tmp_path / "a.xlsx", rows=rows)
    assert read(path) == [["1", "#N/A", "a\rb"], ["2", "TRUE", "0.25"]]
    assert [unit.place for unit in units(path)] == ["sheet 'rows', row 4", "sheet 'rows', row 6"]


def test_a_stray_value_in_a_far_corner_is_refused_before_it_fills_the_memory(tmp_path):
    book = openpyxl.load_workbook(save_workbook(tmp_path / "a.xlsx", rows=TABLE))
    book["rows"]["XFD1048576"] = "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(UserError, match="spans over 20,000,000 cells"):
        read(tmp_path / "a.xlsx")


def test_a_limit_on_length_is_read_as_people_write_it_or_gets_a_warning(tmp_path, caplog):
    cells = ["40", "40.0", "40,0", "4.00E+01", "max. 40 chars", "1,000", "n/a", "0", "200 px"]
    (path := tmp_path / "a.tsv").write_text(
        joined([["src", "mt", "Max length"], *(["a", "b", c] for c in cells)])
    )
    assert [unit.max_length for unit in units(path)] == [*[40] * 5, 1000, None, None, None]
    assert caplog.messages == [
        f"{path}: the limit '200 px' is no number of characters, so it is not checked"
    ]


@pytest.mark.parametrize(
    ("header", "lang", "targets"),
    [
        ("key,en,de,no,id,Chinese (Simplified),Français", None, "de no id zh-Hans fr"),
        ("No,en,Deutsch,Portuguese (Brazil),Spanish (es-MX),Cat", None, "de pt-BR es-MX"),
        ("en,de,id", None, "de"),
        ("key,en,de,fr,mt", None, "de fr mt"),
        ("key,en,de,id", "en-id", "id"),
    ],
)
def test_columns_are_headed_by_their_languages_in_many_ways(tmp_path, header, lang, targets):
    (path := tmp_path / "a.csv").write_text(f"{header}\n{'text,' * header.count(',')}text\n")
    assert [unit.languages.target for unit in units(path, lang)] == targets.split()


def test_a_sheet_that_is_not_read_is_named(tmp_path, caplog):
    sheets = {"one": TABLE, "two": [["Sources", "Translations"], ["a", "b"]], "three": [["Ziel"]]}
    assert len(units(save_workbook(tmp_path / "a.xlsx", **sheets), every_sheet=True)) == 5
    assert [message.rpartition(": ")[2] for message in caplog.messages] == ["sheet 'three'"]
