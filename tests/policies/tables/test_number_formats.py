import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.tables.cells import decimal_mark, parse_number

SWAP = str.maketrans(".,", ",.")


@settings(derandomize=True, deadline=None)
@given(st.floats(-1e99, 1e99), st.sampled_from(["", ",", "E"]))
def test_a_number_reads_back_in_either_convention(value, form):
    text = format(value, form)
    expected = float(text.replace(",", ""))
    assert parse_number(text, ".") == parse_number(text.translate(SWAP), ",") == expected


@settings(derandomize=True, deadline=None)
@given(st.text("0123456789.,-+eE %'_٣", max_size=8), st.sampled_from(".,"))
def test_any_text_is_finite_missing_or_no_number(text, mark):
    value = parse_number(text, mark)
    assert value is None or not math.isinf(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [("−2", -2), ("50 %", 0.5), ("1\u202f250.5", 1250.5), ("1'250", 1250), ("TRUE", 1), ("falsch", 0)]
    + [("(1,250.5)", -1250.5), ("－０．５", -0.5)]
    + [
        (text, None)
        for text in (
            "(-2)",
            "()",
            "10²",
            "inf",
            "1e999",
            "1_000",
            "12,5",
            "1,23,456",
            "#DIV/0!",
            "3 s",
            "1.2.3",
        )
    ],
)
def test_spellings(text, value):
    assert parse_number(text, ".") == value


@pytest.mark.parametrize(
    ("text", "mark"), [("0.125", "."), ("1234,567", ","), ("1.234.567", ","), ("1.234", None), ("12", None)]
)
def test_what_a_cell_proves(text, mark):
    assert decimal_mark(text) == mark
