"""Builds a database in memory from whatever rows a study's bytes still hold."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from tutor.study.recovery.pages import Pages, Record
from tutor.study.storage.connection import Connection, configure, connect, log_table
from tutor.study.storage.errors import StudyError
from tutor.study.storage.schema import APPLICATION_ID, FORMAT_VERSION, migrations
from tutor.study.storage.side_files import (
    SQLITE_HEADER,
    pending_journals,
    read_with,
    set_foreign_journals_aside,
)

_USER_VERSION, _APPLICATION_ID = slice(60, 64), slice(68, 72)  # in the file's header


class ReadableRows(NamedTuple):
    database: Connection  # in format 1, or else the latest; its rows may refer to rows that are lost
    harmed: set[str]  # the tables that may lack rows
    ids: dict[int, str]  # by participant's number, from the index, which may outlive the table
    tables: list[str]

    @property
    def log(self) -> str:
        return log_table(self.database)


def read_image(file: Path) -> bytes:
    """Reads a file's bytes, with its own log or journal applied if SQLite can still do that."""
    with suppress(StudyError, OSError, sqlite3.DatabaseError):
        set_foreign_journals_aside(file)
    if journals := pending_journals(file):
        with suppress(sqlite3.DatabaseError), file.open("rb") as opened:
            return read_with(file, opened, journals).serialize()
    return file.read_bytes()


def readable_rows(image: bytes, path: Path, skip: Collection[str] = ()) -> ReadableRows:
    """Reads every row that is whole. The tables in `skip` are left empty."""
    pages = Pages(image)
    listed = [record.values for record in pages.tree(1)[0] if len(record.values) == 5]
    roots = {row[1]: row[3] for row in listed if isinstance(row[3], int)}
    version = 1 if "events" in roots else FORMAT_VERSION
    if image.startswith(SQLITE_HEADER) and int.from_bytes(image[_APPLICATION_ID]) == APPLICATION_ID:
        version = int.from_bytes(image[_USER_VERSION])
        if not 0 < version <= FORMAT_VERSION:
            raise StudyError(path, f"it is from a newer release (format {version}). Upgrade Tactician")
    database = _empty_study(version)
    # Where the list of tables is lost, they are where they always are in a compact file.
    usual = database.execute("SELECT name, rootpage FROM sqlite_master WHERE rootpage").fetchall()
    trees = {name: pages.tree(roots.get(name, root)) for name, root in usual}
    tables = database.column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
    harmed = {name for name in tables if not trees[name][1]}
    strays = list(pages.strays()) if harmed else []
    with database:
        # The sequence goes first, so that adding participants raises it and does not start another.
        for name in sorted(set(tables) - set(skip), key=lambda name: name != "sqlite_sequence"):
            if not _insert(database, name, trees[name][0]):
                harmed.add(name)
            if name in harmed:
                _insert(database, name, strays)
    if version > 1:  # the later formats only add columns and tables, which takes no row that may be lost
        with database:
            migrations.apply(Database(database, execute_plugins=False))
    index = [record.values for record in trees["sqlite_autoindex_participants_1"][0]]
    ids = {row[1]: row[0] for row in index if [type(value) for value in row] == [str, int]}
    return ReadableRows(database, harmed, ids, tables)  # type: ignore[arg-type]


def _empty_study(version: int) -> Connection:
    database = configure(connect())
    database.execute("PRAGMA foreign_keys = OFF")
    later = f"format_{version + 1}" if version < FORMAT_VERSION else None
    migrations.apply(Database(database, execute_plugins=False), stop_before=later)
    database.execute("VACUUM")
    return database


def _insert(database: Connection, table: str, records: list[Record]) -> bool:
    """Adds the records that have the table's shape. Returns whether all had."""
    columns = database.execute("SELECT name, type, pk FROM pragma_table_info(?)", (table,)).fetchall()
    has_rowid = not database.value("SELECT wr FROM pragma_table_list(?)", table)
    keys = [at for at, (_, _, key) in enumerate(columns) if key]
    alias = keys[0] if has_rowid and len(keys) == 1 and columns[keys[0]][1] == "INTEGER" else None
    if not has_rowid:  # such a table stores its key first
        columns.sort(key=lambda column: column[2] or len(keys) + 1)
    names = [f'"{name}"' for name, _, _ in columns]
    added = 0
    for rowid, values in records:
        # A row that is older than a column does not store it.
        if (rowid is not None) != has_rowid or not len(keys) <= len(values) <= len(names):
            continue
        row = [rowid if at == alias and value is None else value for at, value in enumerate(values)]
        with suppress(sqlite3.DatabaseError):
            sql = f"INSERT INTO {table} ({', '.join(names[: len(row)])}) VALUES ({', '.join('?' * len(row))})"
            added += database.execute(sql, row).rowcount
    return added == len(records)
