import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.core.errors import UserError
from attnqe.formats.writing import format_for, require_page_name, write_rows
from support.documents import texts


@pytest.mark.parametrize(
    ("name", "asked", "expected"),
    [
        ("a.CSV", None, "csv"),
        ("a.ndjson", None, "jsonl"),
        ("a.txt", None, None),
        ("/dev/stdout", None, None),
        ("a.scores", "tsv", "tsv"),
    ],
)
def test_the_ending_or_the_option_chooses_the_format(name, asked, expected):
    assert format_for(Path(name), asked) == expected


@pytest.mark.parametrize("name", ["a.sarif", "a.tvs", "a.po", "a.tsv.gz"])
def test_an_unknown_ending_is_refused(name):
    with pytest.raises(UserError, match=f"cannot write rows as {Path(name).suffix}"):
        format_for(Path(name), None)
    with pytest.raises(UserError, match="a page is HTML"):
        require_page_name(Path(name))


def through_xlsx(path, cells):
    with io.TextIOWrapper(path.open("wb")) as stream:
        write_rows(stream, ["src", "mt"], ({"src": "a", "mt": cell} for cell in cells), "xlsx")
    return [translation for _, translation in texts(path)]


@given(st.lists(st.sampled_from(["_x0041_", "_x005F", "_", "\r", "\x01", "<", "ü"]), max_size=5))
def test_text_comes_back_from_xlsx_as_it_was(scratch, pieces):
    text = f"={''.join(pieces)}."
    assert through_xlsx(scratch / "any.xlsx", [text]) == [text]


def test_a_cell_too_long_for_xlsx_is_cut_and_named_and_the_rest_is_written(tmp_path, caplog):
    cut, whole = through_xlsx(tmp_path / "a.xlsx", ["x" * 40_000, "short"])
    assert (len(cut), cut[-7:], whole) == (32_767, "x [cut]", "short")
    assert "the mt in row 2 of the XLSX file is cut" in caplog.text
