"""Reads a table with a header from a file, and remembers each row's number, for messages."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from policies.errors import UserError
from policies.tables.cells import (
    HEADER_WITHIN,
    MISSING,
    SAVE_AS_UTF8,
    UNDECODED,
    clean,
    decimal_mark,
    header_key,
    open_cells,
    parse_number,
    quoted,
)

MANIFEST = "export.json"
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
_CELLS_AT_ONCE = 500_000
_MOST_ABSENT = 20  # cells that short rows lack, for each that they have


@dataclass(frozen=True, eq=False)
class Column:
    """A column that holds, and parses, each distinct text once: row i holds `texts[codes[i]]`."""

    name: str
    codes: np.ndarray
    texts: np.ndarray

    @classmethod
    def of(cls, name: str, cells: np.ndarray) -> "Column":
        codes, texts = pd.factorize(cells)
        return cls(name, codes.astype(np.int32), texts)

    @cached_property
    def key(self) -> str:
        return header_key(self.name)

    @cached_property
    def undecoded(self) -> np.ndarray:
        return np.array([UNDECODED in text for text in self.texts], dtype=bool)[self.codes]

    def cells(self) -> np.ndarray:
        return self.texts[self.codes]

    def missing(self) -> np.ndarray:
        return np.array([text.casefold() in MISSING for text in self.texts], dtype=bool)[self.codes]

    def keep(self, rows: np.ndarray | slice) -> "Column":
        codes, used = pd.factorize(self.codes[rows])
        return Column(self.name, codes.astype(np.int32), self.texts[used])


@dataclass(frozen=True)
class Sheet:
    path: Path
    separator: str
    columns: Sequence[Column]
    rows: np.ndarray  # the file's number of each row
    notes: list[str]

    def find(self, *keys: str) -> Column | None:
        """Returns the column of the first of these header keys that the table has."""
        for key in keys:
            if found := [column for column in self.columns if column.key == key]:
                return self.legible(self.only(found))
        return None

    def only(self, namesakes: Sequence[Column]) -> Column:
        """Returns the one column that is meant by a name. Copies and empty namesakes do not count."""
        first, *others = [column for column in namesakes if any(column.texts)] or namesakes
        for other in others:
            if (differ := first.cells() != other.cells()).any():
                raise UserError(
                    f"{self.path} has both a column {quoted(first.name)} and a column {quoted(other.name)}, "
                    f"which differ in {self.where(differ)}. Rename one."
                )
        return first

    def legible(self, column: Column) -> Column:
        """Refuses a column that was not saved as UTF-8. One that is never used may be in any encoding."""
        if UNDECODED in column.name:
            raise UserError(
                f"{self.path} is not UTF-8 text: see the header {quoted(column.name)}. {SAVE_AS_UTF8}"
            )
        self.refuse(column.undecoded, column, f"The file is not UTF-8 text. {SAVE_AS_UTF8}")
        return column

    def require(self, *keys: str) -> Column:
        column = self.find(*keys)
        if column is None:
            raise UserError(f"{self.path} has no column {keys[0]!r}. Add it.")
        return column

    def keep(self, rows: np.ndarray) -> "Sheet":
        return replace(self, columns=[column.keep(rows) for column in self.columns], rows=self.rows[rows])

    def refuse(self, faulty: np.ndarray, column: Column, fault: str) -> None:
        """Stops at the first faulty row, if there is one."""
        if faulty.any():
            cell = column.texts[column.codes[faulty.argmax()]]
            holds = f"holds {quoted(cell)}" if cell else "is empty"
            raise UserError(f"{self.path}, {self.where(faulty)}: {quoted(column.name)} {holds}. {fault}")

    def note(self, rows: np.ndarray, rule: str) -> None:
        """Records a rule, if it applied to any row."""
        if rows.any():
            self.notes.append(f"{self.path.name}, {self.where(rows)}: {rule}")

    def where(self, rows: np.ndarray) -> str:
        others = int(rows.sum()) - 1
        return f"row {self.rows[rows.argmax()]}" + (f" and {others:,} more" if others else "")

    def is_numeric(self, column: Column) -> bool:
        """Tells whether most of the filled cells are numbers."""
        counts = np.bincount(column.codes[~column.missing()], minlength=len(column.texts)).tolist()
        half, numeric = sum(counts) / 2, 0
        for text, count in zip(column.texts, counts, strict=True):
            if parse_number(text, ".") is not None or parse_number(text, ",") is not None:
                numeric += count
                if numeric > half:
                    return True
        return False

    def numbers(self, column: Column) -> np.ndarray:
        """Parses the column's values, with NaN where one is missing."""
        mark = self._decimal_mark(column)
        values = [parse_number(text, mark) for text in column.texts]
        unread = np.array([value is None for value in values], dtype=bool)[column.codes]
        if unread.any():
            fault = "That is not a number. Correct it, or empty the cell."
            if decimal_mark(column.texts[column.codes[unread.argmax()]]):
                fault = f"Other cells of the column have {mark!r} as their decimal mark. Use one mark in all."
            self.refuse(unread, column, fault)
        return np.array(values, dtype=float)[column.codes]

    def _decimal_mark(self, column: Column) -> str:
        """Settles 1,234 as the rest of its column is written, or else as the other columns are."""
        if mark := _proven_mark(column):
            return mark
        doubtful = np.array([_reads_two_ways(text) for text in column.texts], dtype=bool)
        if not doubtful.any():
            return "."
        marks = {mark for other in self.columns if self.is_numeric(other) and (mark := _proven_mark(other))}
        if self.separator in (",", "") and not any("," in text for text in column.texts[doubtful]):
            marks.add(".")
        if len(marks) != 1:
            self.refuse(
                doubtful[column.codes],
                column,
                "Nothing in the file settles whether that mark sets off decimals or thousands. "
                "Save the numbers without thousands separators and with four decimals, or save as .xlsx.",
            )
        return marks.pop()


def _proven_mark(column: Column) -> str | None:
    return next(filter(None, (decimal_mark(text) for text in column.texts if not text.isdigit())), None)


def _reads_two_ways(text: str) -> bool:
    return ("." in text or "," in text) and parse_number(text, ".") != parse_number(text, ",") and text != "."


def find_table(folder: Path, stem: str, notes: list[str]) -> Path | None:
    """Returns the file with this stem, and notes which one is read if there are several."""
    try:
        files = {file.name.lower(): file for file in sorted(folder.iterdir())}
    except OSError as error:
        raise UserError(f"The folder {folder} cannot be read: {error.strerror}.") from error
    found = [files[stem + suffix] for suffix in _SUFFIXES if stem + suffix in files]
    if len(found) > 1:
        notes.append(f"{found[0].name} is read, not {' or '.join(file.name for file in found[1:])}.")
    return found[0] if found else None


def read_sheet(
    path: Path, required: Sequence[Sequence[str]], verbatim: Container[str] = (), may_be_empty: bool = False
) -> Sheet:
    """Reads the table under the first row that has, for each group of header keys, one of them.

    The cells of the columns named in `verbatim` are not cleaned.
    """

    def absent(row: Sequence[str]) -> list[str]:
        keys = set(map(header_key, row))
        return [group[0] for group in required if keys.isdisjoint(group)]

    cells = open_cells(path, lambda row: not absent(row))
    rows = enumerate(cells.rows, 1)
    above = []
    for _, row in islice(rows, HEADER_WITHIN):
        if not absent(row):
            sheet = _read_body(path, cells.separator, [clean(name) for name in row], rows, verbatim)
            if not len(sheet.rows) and not may_be_empty:
                raise UserError(f"{path} has a header but no rows. Check that it is the file you mean.")
            return sheet
        above.append([clean(cell) for cell in row if cell.strip()])
    if not any(above):
        raise UserError(f"{path} is empty. Check that it is the file you mean.")
    nearest = min(above, key=lambda row: (len(absent(row)), -len(row)))
    raise UserError(
        f"{path} has no column {' or '.join(map(repr, absent(nearest)))}. Its header seems to be row "
        f"{above.index(nearest) + 1}: {', '.join(map(quoted, nearest[:12]))}. Add or rename the column."
    )


def _read_body(
    path: Path,
    separator: str,
    header: list[str],
    rows: Iterator[tuple[int, list[str]]],
    verbatim: Container[str],
) -> Sheet:
    while not header[-1]:
        header.pop()
    numbers: list[int] = []
    pieces: list[list[tuple[np.ndarray, np.ndarray]]] = [[] for _ in header]
    body = _filled_rows(path, rows, len(header))
    while batch := list(islice(body, _CELLS_AT_ONCE // len(header))):
        numbers += [number for number, _ in batch]
        for piece, cells in zip(pieces, np.array([row for _, row in batch], dtype=object).T, strict=True):
            codes, texts = pd.factorize(cells)
            piece.append((codes.astype(np.int32), texts))
    columns = [_joined(name, pieces.pop(0), str if name in verbatim else clean) for name in header]
    return _without_remarks(Sheet(path, separator, columns, np.array(numbers, dtype=int), []))


def _filled_rows(
    path: Path, rows: Iterator[tuple[int, list[str]]], width: int
) -> Iterator[tuple[int, list[str]]]:
    present = absent = 0
    for number, row in rows:
        if not any(map(str.strip, row)):
            continue
        present += len(row)
        if len(row) != width:
            if any(map(str.strip, row[width:])):
                raise UserError(
                    f"{path}, row {number}: there are more cells than the header's {width}. "
                    "Name every column, and put quotation marks round any cell that holds the separator, "
                    "such as a decimal comma."
                )
            absent += width - len(row)
            if absent > _CELLS_AT_ONCE + _MOST_ABSENT * present:
                raise UserError(
                    f"{path}, row {number}: the rows up to here fill less than 1 in {_MOST_ABSENT} of the "
                    f"header's {width:,} columns, which is the limit. Delete the columns that are not used."
                )
            row = row[:width] + [""] * (width - len(row))
        yield number, row


def _joined(name: str, pieces: list[tuple[np.ndarray, np.ndarray]], tidy: Callable[[str], str]) -> Column:
    if not pieces:
        return Column(name, np.zeros(0, np.int32), np.zeros(0, object))
    cleaned = np.array([tidy(text) for _, texts in pieces for text in texts], dtype=object)
    merged, distinct = pd.factorize(cleaned)
    starts = np.cumsum([0, *(len(texts) for _, texts in pieces[:-1])])
    codes = [merged[codes + start] for (codes, _), start in zip(pieces, starts, strict=True)]
    return Column(name, np.concatenate(codes).astype(np.int32), distinct)


def _without_remarks(sheet: Sheet) -> Sheet:
    """Drops remarks, and the headers that pasting files together repeats."""
    named = [column for column in sheet.columns if column.name]
    headers = np.all([(column.texts == column.name)[column.codes] for column in named], axis=0)
    alone = sum((column.texts != "")[column.codes].astype(np.int16) for column in sheet.columns) <= 1
    first = sheet.columns[0]
    comments = alone & np.array([text.startswith("#") for text in first.texts], bool)[first.codes]
    prose = alone & np.array([" " in text or not header_key(text) for text in first.texts], bool)[first.codes]
    remarks = comments | np.logical_and.accumulate((prose | comments)[::-1])[::-1]
    sheet.note(headers, "the header is repeated, and skipped.")
    sheet.note(remarks, "a remark, which is skipped.")
    return sheet.keep(~(headers | remarks)) if (headers | remarks).any() else sheet
