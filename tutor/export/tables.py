"""Writes a study's tables as CSV files, and as DataShop's transactions."""

import csv
import io
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO

from policies.text import inert_cell
from tutor.dialogue.agenda import Agendas
from tutor.export.codebook import codebook
from tutor.export.datashop import Transactions
from tutor.export.records import audit_rows, records
from tutor.export.rows import Row, Rows
from tutor.study.people.participants import everyone
from tutor.study.storage.file import Study

TRANSACTIONS = "transactions.txt"
_MOST_REMEMBERED = 10_000

Progress = Callable[[int, int], None]


class _Cells(dict[object, str]):
    """One column's cells, as they are written. Most recur, and remembering them halves an export's time."""

    def __init__(self, datashop: bool) -> None:
        self._line, self._guard = io.StringIO(), str if datashop else inert_cell
        dialect: dict[str, Any] = {"delimiter": "\t", "quoting": csv.QUOTE_NONE} if datashop else {}
        self._writer = csv.writer(self._line, **dialect)

    def __missing__(self, value: object) -> str:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        if not isinstance(value, str):
            return self.setdefault(value, "" if value is None else str(value))
        self._line.seek(self._line.truncate(0))
        self._writer.writerow((self._guard(value), ""))
        return self.setdefault(value, self._line.getvalue()[:-3])  # less the empty cell and the line's end


class _Table:
    def __init__(self, file: TextIO, header: Collection[str], datashop: bool) -> None:
        self._file, self._separator, self.rows = file, "\t" if datashop else ",", -1
        self._columns = [_Cells(datashop) for _ in header]
        self.add([tuple(header)])

    def add(self, rows: Iterable[Row]) -> None:
        columns = zip(self._columns, zip(*rows, strict=True), strict=False)
        cells = [map(written.__getitem__, values) for written, values in columns]
        lines = list(map(self._separator.join, zip(*cells, strict=True)))
        self._file.write("\n".join([*lines, ""]))
        self.rows += len(lines)


def write_tables(study: Study, draft: Path, datashop: bool, progress: Progress | None) -> dict[str, int]:
    """Returns each file's number of rows."""
    columns, now = codebook(), time.time()
    total = len(everyone(study))
    agendas = Agendas(study.course, study.settings.protocol)
    transactions = Transactions(agendas)
    tables: dict[str, _Table] = {}
    with ExitStack() as files:

        def start(name: str, header: Collection[str]) -> _Table:
            tables[name] = _Table(
                files.enter_context((draft / name).open("w", encoding="utf-8", newline="")),
                header,
                name == TRANSACTIONS,
            )
            return tables[name]

        for name, header in columns.items():
            start(f"{name}.csv", header)
        start("codebook.csv", ("file", "column", "meaning")).add(
            (f"{name}.csv", *column) for name, header in columns.items() for column in header.items()
        )
        if datashop:
            start(TRANSACTIONS, transactions.header)
        tables["audit.csv"].add(audit_rows(study))
        for done, record in enumerate(records(study), 1):
            rows = Rows(agendas[record.form], record, now)
            for name in columns.keys() - {"audit"}:
                tables[f"{name}.csv"].add(getattr(rows, name)())
            if datashop:
                tables[TRANSACTIONS].add(transactions.rows(record))
            if progress:
                progress(done, total)
    return {name: table.rows for name, table in tables.items()}
