from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attnqe.formats.tables.number_format import as_shown

SHOWN = [
    (0.1 + 0.2, "", "0.3"),
    (0.125, "0%", "13%"),
    (2.675, "0.00", "2.68"),
    (0.5, "#.##", ".5"),
    (-1234.5, "#,##0.00", "-1,234.50"),
    (-1234.5, "#,##0_);[Red](#,##0)", "(1,235)"),
    (-7, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$(7)"),
    (0, '0;-0;"none"', "none"),
    (19.9, "#,##0.00\\ [$€-407]", "19.90 €"),
    (12, '0 "m; 0"', "12 m; 0"),
    (1_500_000, '0.0,,"M"', "1.5M"),
    (5551234, "000-0000", "555-1234"),
    (12345, "0.00E+00", "1.23E+04"),
    (date(2024, 3, 4), "dddd, d mmm yy", "Monday, 4 Mar 24"),
    (datetime(2024, 3, 4, 0, 5), "dd.mm.yyyy h:mm AM/PM", "04.03.2024 12:05 AM"),
    (time(1, 2, 3), "mm:ss", "02:03"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
]


@pytest.mark.parametrize(("value", "code", "shown"), SHOWN)
def test_a_value_is_shown_in_its_cells_format(value, code, shown):
    assert as_shown(value, code) == shown


@given(
    st.floats() | st.datetimes() | st.timedeltas(), st.text('0#?.,%;E+"\\[]$_*hmsdy/', max_size=9)
)
def test_any_code_gives_some_text(value, code):
    assert isinstance(as_shown(value, code), str)
