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
from tutor.export.public import Anonymiser, undated
from tutor.export.rows import Row, Rows, audit_rows, records
from tutor.study import Study, everyone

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


def write_tables(
    study: Study, draft: Path, datashop: bool, public: bool, progress: Progress | None
) -> dict[str, int]:
    """Returns each file's number of rows."""
    kinds, people, now = study.settings.kinds, everyone(study), time.time()
    columns = codebook(actions={kind: study.course.actions[kind] for kind in kinds})
    anonymiser = Anonymiser(people) if public else None
    agendas = Agendas(study.course, study.settings.protocol)
    transactions = Transactions(agendas, kinds)
    headers: dict[str, Collection[str]] = {f"{name}.csv": header for name, header in columns.items()}
    meanings = [(f"{name}.csv", *column) for name, header in columns.items() for column in header.items()]
    headers["codebook.csv"] = ("file", "column", "meaning")
    headers |= {TRANSACTIONS: transactions.header} if datashop else {}
    with ExitStack() as files:
        tables = {}
        for name, header in headers.items():
            file = files.enter_context((draft / name).open("w", encoding="utf-8", newline=""))
            tables[name] = _Table(file, header, name == TRANSACTIONS)

        def add(name: str, rows: Iterable[Row]) -> None:
            tables[name].add(anonymiser.rows(headers[name], rows) if anonymiser else rows)

        add("codebook.csv", meanings)
        add("audit.csv", audit_rows(study))
        for done, record in enumerate(records(study, people=anonymiser.people if anonymiser else people), 1):
            record = anonymiser.record(record) if anonymiser else record
            rows = Rows(agendas[record.form], record, now)
            for name in columns.keys() - {"audit"}:
                add(f"{name}.csv", getattr(rows, name)())
            if datashop:
                add(TRANSACTIONS, transactions.rows(undated(record) if public else record))
            if progress:
                progress(done, len(people))
    return {name: table.rows for name, table in tables.items()}
