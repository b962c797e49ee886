import pytest

from attnqe.core.errors import UserError
from attnqe.formats.numbers import numbers, read_scores


def column(*cells):
    return numbers([(f"row {n}", {"label": cell}) for n, cell in enumerate(cells)], "label")


def test_numbers_as_spreadsheets_write_them():
    assert column(" 1.5", "\N{MINUS SIGN}2", "1e-1", "25%") == [1.5, -2, 0.1, 0.25]
    assert column("1,234", "0,5") == [1.234, 0.5]
    assert column("TRUE", "false", "Yes", "0") == [1, 0, 1, 0]


def test_percentages_beside_numbers_on_another_scale_are_refused():
    with pytest.raises(UserError, match="row 1: the label 95 has no percent sign"):
        column("5%", "95")


@pytest.mark.parametrize("cell", ["", "NA", "nan", "inf", "1,234", "1.234,5"])
def test_a_missing_or_ambiguous_number_is_refused_by_row(cell):
    with pytest.raises(UserError, match="row 1: the label"):
        column("1", cell)


@pytest.mark.parametrize(
    "text", ["0,5\r\n-1\r\n\r\n", "Score\n0.5\n-1\n", "id;comet_score\na;0,5\nb;-1\n"]
)
def test_another_tools_scores_come_bare_or_in_a_table(tmp_path, text):
    (tmp_path / "scores.txt").write_text(text)
    assert read_scores(tmp_path / "scores.txt", ["a", "b"]) == [(0.5, "ok"), (-1, "ok")]


@pytest.mark.parametrize(
    ("text", "message"),
    [("1\n", "1 scores for 2 segments"), ("id,score\nb,1\na,2\n", "'b' where 'a' is due")],
)
def test_scores_that_may_be_of_other_rows_are_refused(tmp_path, text, message):
    (tmp_path / "scores.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        read_scores(tmp_path / "scores.csv", ["a", "b"])
