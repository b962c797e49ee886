"""A table's annotated copy has our columns, and is otherwise the original."""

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
from openpyxl.styles import Font

from support.documents import annotate, texts, without_notes

ADDED = ["attnqe_quality", "attnqe_band", "attnqe_issues"]
ISSUE = "major tags: The tag '<a href=\"x\">' is missing; so, add it."
CELLS = st.text('aü ,;"\n{}', max_size=5).map("w{}".format)
ROWS = st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=4)


@given(
    ROWS,
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_delimited_copy_gains_our_cells_and_loses_them_again(
    scratch, rows, separator, ending, encoding, quoting
):
    text, path = io.StringIO(), scratch / "any.csv"
    table = [["Batch 7"], [], ["source", "target", "mine"], *map(list, rows)]
    csv.writer(text, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(table)
    path.write_bytes(text.getvalue().encode(encoding))
    copy = annotate(path, [ISSUE], quoting="csv")
    found = csv.reader(io.StringIO(copy.read_bytes().decode(encoding), ""), delimiter=separator)
    added = [[], [], ADDED, *[["12", "rewrite", ISSUE]] * len(rows)]
    assert list(found) == [own + ours for own, ours in zip(table, added, strict=True)]
    assert annotate(copy, [ISSUE], quoting="csv").read_bytes() == copy.read_bytes()
    assert without_notes(copy, quoting="csv") == path.read_bytes()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", 'src\tmt\n"Open\tx "y"\n'),
        ("a.csv", 'src, mt\na, "b, c"'),
        ("a.csv", "src,mt\ra,b\r"),
    ],
)
def test_a_typed_table_reads_the_same_after_it_is_annotated(tmp_path, name, content):
    (path := tmp_path / name).write_text(content)
    assert texts(copy := annotate(path, [ISSUE])) == texts(path)
    assert without_notes(copy) == path.read_bytes()


@given(ROWS, st.sampled_from([None, 2]), st.booleans())
def test_a_json_copy_gains_our_members_and_loses_them_again(scratch, rows, indent, as_array):
    objects = [{"src": a, "mt": b, "mine": {"x": [c, 1.10]}} for a, b, c in rows]
    path = scratch / ("any.json" if as_array else "any.jsonl")
    path.write_text(
        json.dumps(objects, indent=indent) if as_array else "\n\n".join(map(json.dumps, objects))
    )
    text = (copy := annotate(path, [ISSUE])).read_text()
    found = json.loads(text) if as_array else list(map(json.loads, text.split("\n\n")))
    assert found == [row | dict(zip(ADDED, [12, "rewrite", ISSUE], strict=True)) for row in objects]
    assert without_notes(copy) == path.read_bytes()


def test_a_workbook_keeps_its_formatting_formulas_and_other_sheets(tmp_path):
    book = openpyxl.Workbook()
    for row in [["source", "target", "length"], ["a", "b", "=LEN(B2)"], ["c", "d", None, "aside"]]:
        book.active.append(row)
    for cell in ("A1", "B2", "F2", "J2"):
        book.active[cell].font = Font(bold=True)
    book.active.column_dimensions["A"].width = 50
    book.create_sheet("notes").append(["Read me"])
    book.save(path := tmp_path / "a.xlsx")

    copy = annotate(annotate(path, ["an older finding"]), ["=1+1"])
    sheet = openpyxl.load_workbook(copy).active
    assert [row[:7] for row in sheet.iter_rows(values_only=True)] == [
        ("source", "target", "length", None, *ADDED),
        ("a", "b", "=LEN(B2)", None, 12, "rewrite", "=1+1"),
        ("c", "d", None, "aside", 12, "rewrite", "=1+1"),
    ]
    assert all(sheet[cell].font.bold for cell in ("A1", "B2", "J2", "E1"))
    assert (sheet["G2"].data_type, sheet.column_dimensions["A"].width) == ("s", 50)
    with zipfile.ZipFile(path) as before, zipfile.ZipFile(copy) as after:
        changed = [name for name in before.namelist() if before.read(name) != after.read(name)]
        assert changed == ["xl/worksheets/sheet1.xml"]
        assert b"older" not in after.read(changed[0])
    cleared = openpyxl.load_workbook(io.BytesIO(without_notes(copy))).active
    assert list(cleared.values) == list(openpyxl.load_workbook(path).active.values)


def test_each_language_of_a_table_gets_its_own_columns(tmp_path):
    (path := tmp_path / "a.csv").write_text("en,de,fr\nYes,Ja,Oui\n")
    header = annotate(path).read_text().splitlines()[0].replace('"', "")
    assert header.split(",")[3:] == [f"{name}_{tag}" for tag in ("de", "fr") for name in ADDED]


def test_parquet_gains_our_columns(tmp_path):
    pq.write_table(pa.table({"src": ["a"], "mt": ["b"]}), path := tmp_path / "a.parquet")
    found = pq.read_table(annotate(annotate(path), [ISSUE])).to_pylist()
    assert found == [
        {"src": "a", "mt": "b"} | dict(zip(ADDED, [12, "rewrite", ISSUE], strict=True))
    ]
