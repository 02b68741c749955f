import csv
import math
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.errors import UserError
from policies.tables import cells
from policies.tables.cells import clean, decimal_mark, open_cells, parse_number

CELL = st.text('ab ,;|\t"é=', max_size=5).map(str.strip)


def read_cells(path, is_header=lambda row: False):
    return [[clean(cell) for cell in row] for row in open_cells(path, is_header).rows]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(CELL, min_size=2, max_size=2), max_size=4), st.sampled_from(",;\t|"))
def test_any_table_reads_back(tmp_path_factory, body, separator):
    path, rows = tmp_path_factory.getbasetemp() / "any.csv", [["id", "x"], *body]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    assert read_cells(path, lambda row: "id" in row) == rows


@pytest.mark.parametrize("text", ["one\ntwo", "First, this,\nthen, that, too", '"\n"', "a\n\nb,c"])
def test_a_cell_of_several_lines_stays_one_cell(tmp_path, text):
    rows = [["id", "note", "x"], ["a", text, "1"], ["b", "", "2"]]
    with (tmp_path / "t.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    assert read_cells(tmp_path / "t.csv") == rows


def test_a_quotation_mark_that_csv_does_not_allow_is_text(tmp_path):
    (tmp_path / "t.csv").write_text('id,said\na,"about 5\nb,ok\nc,"two\nlines"\n"d","work" I think\ne,"so')
    assert read_cells(tmp_path / "t.csv")[1:] == [
        ["a", '"about 5'], ["b", "ok"], ["c", "two\nlines"], ["d", '"work" I think'], ["e", '"so'],
    ]  # fmt: skip


def test_only_a_guarding_apostrophe_is_removed(tmp_path):
    (tmp_path / "t.csv").write_text("'=1+1,'-2,'@a,'tis\n")
    assert read_cells(tmp_path / "t.csv") == [["=1+1", "-2", "@a", "'tis"]]


def test_a_workbook_gives_what_its_cells_show(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("ids")
    sheet["A2"], sheet["B2"], sheet["C2"], sheet["D2"] = 7, "007", 0.25, 3.0
    sheet["A2"].number_format = "000"
    book.save(tmp_path / "t.XLSX")
    assert read_cells(tmp_path / "t.XLSX") == [[], ["007", "007", "0.25", "3"]]

    book.active["A1"] = "Read me"
    book.save(tmp_path / "t.XLSX")
    assert read_cells(tmp_path / "t.XLSX", lambda row: "007" in row)[1][0] == "007"
    with pytest.raises(UserError, match="'Sheet', 'ids' could be the table"):
        read_cells(tmp_path / "t.XLSX")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "a,b".encode("utf-16-le"), "not UTF-8"),
        ("t.csv", b'a,b\n1,2\n"3,4,5\n5,6\n', "row 3: a quotation mark"),
        ("t.csv", b'a,b,c\n1,2,"3\n4,5,6"\n', "row 2: a quotation mark opens here"),
        ("t.csv", b'a,b,c\n"1,2,3\n4,5,6\n7,8",9\n', "row 2: a quotation mark opens here"),
        ("t.csv", b'a, b, c\n1, 2, "3\n4, 5, 6"\n', "row 2: a quotation mark opens here"),
        ("t.csv", b"a,b\n1," + b"x" * 140_000, "row 2: a cell has more than 131,072"),
        ("t.csv", b"a,b\n" + b'a","b\n' * 400_000, "more than 2,000,000 characters"),
        ("t.csv", b"a," * 2001, "2,000 columns"),
        ("t.xlsx", b"a,b", "not an Excel workbook"),
        ("t.ods", b"", "Save it as .xlsx"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_file_names_its_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_cells(tmp_path / name)


def test_an_absent_file_and_a_folder(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(UserError, match="cannot be read"):
            read_cells(path)


def test_limits_of_size(tmp_path, monkeypatch):
    monkeypatch.setattr(cells, "MAX_CELLS", 50)
    (tmp_path / "wide.csv").write_text("a," * 10 + "\na" * 8)
    monkeypatch.setattr(cells, "MAX_ROWS", 10)
    (tmp_path / "big.csv").write_text("a" * 1001)
    (tmp_path / "long.csv").write_text("a\n" * 11)
    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", "a" * 5000)
    for name in ("big.csv", "long.csv", "wide.csv", "packed.xlsx"):
        with pytest.raises(UserError, match="the limit"):
            list(open_cells(tmp_path / name, lambda row: True, max_bytes=1000).rows)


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
