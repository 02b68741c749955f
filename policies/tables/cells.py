"""Reads a CSV, TSV or xlsx file as rows of text, and parses numbers as spreadsheets write them.

The nth row given is row n in a spreadsheet.
"""

import csv
import math
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from policies.errors import UserError
from policies.tables.delimited import MAX_ROW_CHARACTERS, split_rows

MAX_BYTES = 500_000_000  # of text, or of a workbook once unpacked
MAX_ROWS = 3_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 100_000_000
HEADER_WITHIN = 50  # rows
UNDECODED = "\ufffd"  # stands for each byte that is not UTF-8
SAVE_AS_UTF8 = 'In the spreadsheet, save it as "CSV UTF-8" or as .xlsx.'

_SEPARATORS = "\t;,|"  # on a tie, the one least likely to occur inside a cell
_SAMPLED = 130_000  # characters, to find the separator; fewer than the csv module allows in a cell
_OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers"}
_GUARDED = re.compile(r"'[=+\-@]")
_WORKBOOK_SHEET = re.compile(r"xl/worksheets/[^/]+")
_INVISIBLE = "\ufeff\u200b"

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "\\n", "-", "–", "—", ".", "?"}
TRUTHS = dict.fromkeys(("true", "yes", "wahr", "vrai", "verdadero", "vero"), 1.0)
TRUTHS |= dict.fromkeys(("false", "no", "falsch", "faux", "falso"), 0.0)
LARGEST = 1e100  # squares and sums of anything smaller stay finite

_PLAIN_SIGNS = str.maketrans("０１２３４５６７８９．，－％−", "0123456789.,-%-")
_SPACERS = " \u00a0\u202f\u2009'’"

IsHeader = Callable[[Sequence[str]], bool]


class Cells(NamedTuple):
    rows: Iterator[list[str]]
    separator: str  # "" for a workbook


def open_cells(path: Path, is_header: IsHeader, max_bytes: int = MAX_BYTES) -> Cells:
    """Gives the rows, untrimmed, one at a time. `is_header` helps to choose the separator or the sheet."""
    if path.suffix.lower() in _OTHER_FORMATS:
        raise UserError(f"{path}: {path.suffix} files are not read. Save it as .xlsx or as CSV UTF-8.")
    try:
        _check_size(path, path.stat().st_size, max_bytes)
        if not path.is_file():
            raise UserError(f"{path} cannot be read: it is a folder, pipe or device. Give a saved file.")
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            return Cells(_within_limits(path, _workbook_rows(path, is_header, max_bytes), 0, is_header), "")
        with path.open("rb") as file:
            lines = _count(file, b"\n", b"\r")
    except OSError as error:
        raise _unreadable(path, error) from error
    _check_rows(path, lines)
    separator = _separator(_lines(path), is_header)
    return Cells(_within_limits(path, split_rows(path, _lines(path), separator), lines, is_header), separator)


def clean(cell: str) -> str:
    """Removes padding, and the apostrophe that keeps a spreadsheet from running the cell as a formula."""
    cell = unicodedata.normalize("NFC", cell.strip().strip(_INVISIBLE))
    return cell[1:] if _GUARDED.match(cell) else cell


def header_key(name: str) -> str:
    """Normalises a header, so that it is the same for `main_kc`, `Main KC` and `MAIN-KC`."""
    return re.sub(r"[\W_]", "", name.casefold())


def quoted(cell: str) -> str:
    """Quotes a cell for a message: short, and with no character that a terminal would obey."""
    return repr(cell if len(cell) <= 40 else f"{cell[:39]}…")


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    groups = rf"[1-9]\d{{0,2}}(?P<spacer>[{thousands}{_SPACERS}])\d{{3}}(?:(?P=spacer)\d{{3}})*"
    digits = rf"(?:(?:\d+|{groups})(?:[{decimal}]\d*)?|[{decimal}]\d+)"
    return re.compile(rf"(?P<number>[-+]?{digits}(?:[eE][-+]?\d+)?)[{_SPACERS}]?(?P<percent>%)?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def parse_number(text: str, decimal: str) -> float | None:
    """Returns the value with `decimal` as its decimal mark, NaN if it is missing, or None if it is text."""
    plain = text if text.isascii() else text.translate(_PLAIN_SIGNS)
    if plain.startswith("(") and plain.endswith(")"):  # a negative, in Excel's accounting format
        plain = f"-{plain[1:-1]}"
    match = _PATTERNS[decimal].fullmatch(plain)
    if match is None:
        word = text.casefold()
        return math.nan if word in MISSING else TRUTHS.get(word)
    number, spacer, percent = match.groups()
    value = float((number.replace(spacer, "") if spacer else number).replace(",", "."))
    if abs(value) > LARGEST:
        return None
    return value / 100 if percent else value


def decimal_mark(text: str) -> str | None:
    """Returns the decimal mark that this cell proves: "." for 0.5 or 1,234.5, but none for 1.234 or 12."""
    possible = [mark for mark in ".," if parse_number(text, mark) is not None]
    return possible[0] if len(possible) == 1 else None


def _lines(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            for line in iter(partial(file.readline, MAX_ROW_CHARACTERS + 1), ""):
                if "\0" in line:
                    raise UserError(f"{path} is not UTF-8 text. {SAVE_AS_UTF8}")
                yield line
    except OSError as error:
        raise _unreadable(path, error) from error


def _separator(file: Iterator[str], is_header: IsHeader) -> str:
    lines: list[str] = []
    room = _SAMPLED
    while room and len(lines) < 4 * HEADER_WITHIN and (line := next(file, "")):
        lines.append(line[:room])
        room -= len(lines[-1])

    def merit(separator: str) -> tuple[bool, int]:
        # Line by line, so that a stray quotation mark hides no other line.
        rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
        return any(is_header(row[:MAX_COLUMNS]) for row in rows[:HEADER_WITHIN]), sum(
            len(row) > 1 for row in rows
        )

    return max(_SEPARATORS, key=merit)


def _workbook_rows(path: Path, is_header: IsHeader, max_bytes: int) -> Iterator[list[str]]:
    import openpyxl

    try:
        with path.open("rb") as file:
            archive = zipfile.ZipFile(file)
            _check_size(path, sum(part.file_size for part in archive.infolist()), max_bytes)
            for name in filter(_WORKBOOK_SHEET.fullmatch, archive.namelist()):
                _check_rows(path, _count(archive.open(name), b"<row"))
            with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
                book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            yield from _sheet_rows(_the_sheet(path, book, is_header))
    except UserError:
        raise
    except OSError as error:
        raise _unreadable(path, error) from error
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise UserError(
            f"{path} is damaged, locked by a password, or not an Excel workbook. "
            "Save it again as .xlsx or CSV."
        ) from error


def _the_sheet(path: Path, book: Any, is_header: IsHeader) -> Any:
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    tops = {sheet: list(islice(_sheet_rows(sheet), HEADER_WITHIN)) for sheet in shown}
    candidates = [sheet for sheet, top in tops.items() if any(map(is_header, top))]
    candidates = candidates or [sheet for sheet, top in tops.items() if any(map(any, top))] or shown[:1]
    if len(candidates) > 1:
        names = ", ".join(quoted(sheet.title) for sheet in candidates)
        raise UserError(f"{path}: any of the sheets {names} could be the table. Save the one you mean alone.")
    return candidates[0]


def _sheet_rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs record a wrong size, and openpyxl would stop at it
    for row in sheet.iter_rows():
        texts = [_shown(cell) for cell in row]
        while texts and not texts[-1]:
            texts.pop()
        yield texts


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        return str(value)
    # The id 007 is often the number 7 in the format 000.
    digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
    return f"{int(value):0{digits}d}"


def _count(file: IO[bytes], *marks: bytes) -> int:
    """Counts the commonest of the marks that end or begin a row, until it is past the limit."""
    counts, tail = dict.fromkeys(marks, 0), b""
    while max(counts.values()) <= MAX_ROWS and (block := file.read(1 << 20)):
        block = tail + block  # a mark may lie across two blocks
        counts = {mark: count + block.count(mark) - tail.count(mark) for mark, count in counts.items()}
        tail = block[-8:]
    return max(counts.values())


def _within_limits(
    path: Path, rows: Iterable[list[str]], expected: int, is_header: IsHeader
) -> Iterator[list[str]]:
    """Passes the rows on, and stops as soon as a limit is sure to be passed."""
    width = 0
    for number, row in enumerate(rows, 1):
        if len(row) > MAX_COLUMNS:
            if any(row[MAX_COLUMNS:]):
                raise UserError(
                    f"{path}, row {number}: more than {MAX_COLUMNS:,} columns, which is the limit."
                )
            row = row[:MAX_COLUMNS]
        if not width and number <= HEADER_WITHIN and is_header(row):
            width = sum(map(bool, row))
        if number > MAX_ROWS or max(number, expected) * width > MAX_CELLS:
            _check_rows(path, number)
            raise UserError(
                f"{path} has {max(number, expected):,} rows under {width:,} headers; the limit is "
                f"{MAX_CELLS:,} cells. Leave out columns or students."
            )
        yield row


def _check_rows(path: Path, rows: int) -> None:
    if rows > MAX_ROWS:
        raise UserError(f"{path} has more than {MAX_ROWS:,} rows, which is the limit. Use fewer students.")


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise UserError(
            f"{path} holds {size / 1e6:,.0f} MB; the limit is {limit / 1e6:,.0f} MB. "
            "Leave out columns or students."
        )


def _unreadable(path: Path, error: OSError) -> UserError:
    return UserError(f"{path} cannot be read: {error.strerror or error}. Check the path.")
