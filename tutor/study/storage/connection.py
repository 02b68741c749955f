"""Connects to SQLite files, checks them, and copies databases between files and memory."""

import json
import os
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePath
from typing import Any, TypeVar

from policies.errors import UserError
from tutor.study.storage.errors import StudyError, error_code
from tutor.study.storage.schema import APPLICATION_ID, FORMAT_VERSION

OLDEST_SQLITE = (3, 37)  # for STRICT tables
BUSY_SECONDS = 60.0  # that a command waits for a lock
STUDY_ID = "SELECT json_extract(value, '$.id') FROM settings WHERE name = 'settings'"
LAST_NUMBER = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'participants'"

_PRAGMAS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",  # no student's words in a temporary file
    "cache_spill = OFF",  # nothing is written before a commit
    "fullfsync = ON",  # macOS otherwise leaves a commit in the drive's cache
    "synchronous = EXTRA",  # as FULL, and also flushes the commit of an upgrade, which has a rollback journal
)

Result = TypeVar("Result")


class Connection(sqlite3.Connection):
    def value(self, sql: str, *parameters: object) -> Any:
        rows = self.execute(sql, parameters).fetchall()
        return rows[0][0] if rows else None

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.execute(sql, parameters)]


def connect(file: Path | None = None, options: str = "mode=rw") -> Connection:
    """Opens an existing file, or with None an empty database in memory. It never waits for a lock."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UserError(
            f"A study needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Install a newer Python. The study is unchanged."
        )
    uri = f"{file_uri(file.absolute())}?{options}" if file else ":memory:"
    return sqlite3.connect(uri, 0, uri=True, check_same_thread=False, factory=Connection)


def file_uri(file: PurePath) -> str:
    """Names a file for SQLite, which takes a network path's server only as a part of the path."""
    path = file.as_uri().removeprefix("file://")
    return f"file://{path}" if path.startswith("/") else f"file:////{path}"


def configure(connection: Connection) -> Connection:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    return connection


def retry_while_locked(action: Callable[[], Result], seconds: float | None = None) -> Result:
    deadline = time.monotonic() + (BUSY_SECONDS if seconds is None else seconds)
    while True:
        try:
            return action()
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                raise
            time.sleep(0.003)


def check_format(connection: Connection, path: Path) -> int:
    """Returns the format's version, if this release can read it."""
    if connection.value("PRAGMA application_id") != APPLICATION_ID:
        raise StudyError(path, "it is not a Tactician study. Check the path")
    if (version := connection.value("PRAGMA user_version")) > FORMAT_VERSION:
        cause = f"it is from a newer release (format {version}; this one reads up to {FORMAT_VERSION})"
        raise StudyError(path, f"{cause}. Upgrade Tactician")
    return version


def log_table(connection: Connection) -> str:
    """Names the table of what the participants did. Their own column of that name counts its rows."""
    return "events" if connection.value("PRAGMA user_version") == 1 else "exchanges"


def is_sound(connection: Connection) -> bool:
    """Checks the whole study. A file that was copied while it changed may have sound pages that disagree."""
    try:
        log = log_table(connection)
        counted = f"SELECT count(*) FROM {log} WHERE participant = participants.number"
        return (
            connection.value("PRAGMA integrity_check(1)") == "ok"
            and not connection.value(f"SELECT 1 FROM participants WHERE {log} != ({counted})")
            and connection.value(f"SELECT (SELECT count(*) FROM {log}) = total({log}) FROM participants")
        )
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def peek(file: Path) -> Connection:
    """Opens a file alone, without its locks or side files, so that nothing changes and nobody waits."""
    connection = connect(file, "immutable=1")
    connection.execute("PRAGMA writable_schema = ON")  # tolerates a file that is growing just now
    return connection


def study_id(file: Path) -> str | None:
    """Gives the id that a study shares with its copies, or None if the file is no study."""
    with suppress(OSError, ValueError, sqlite3.DatabaseError):
        if file.is_file():
            with closing(peek(file)) as connection:
                return connection.value(STUDY_ID)
    return None


def origins(connection: Connection) -> list[Path]:
    """Lists where a study was made, and the files that it was copied from, which may know of withdrawals."""
    known = connection.value("SELECT value FROM settings WHERE name = 'origins'")
    return list(map(Path, json.loads(known or "[]")))


def add_origin(connection: Connection, path: Path) -> None:
    known = sorted(map(str, {*origins(connection), path.resolve()}))
    connection.execute("INSERT OR REPLACE INTO settings VALUES ('origins', ?)", (json.dumps(known),))


def copy_to_memory(source: Connection) -> Connection:
    source.backup(copy := connect())
    return configure(copy)


def new_writer() -> str:
    return secrets.token_hex(8)


def restart_revisions(memory: Connection, number: int = 1) -> None:
    """Gives a copy a history of its own, so that no program takes it for the file that it came from."""
    with memory:
        memory.execute("DELETE FROM revisions")
        memory.execute("INSERT INTO revisions VALUES (?, ?)", (number, new_writer()))


def write_copy(memory: Connection, draft: Path) -> None:
    """Writes a study as a compact file. It has no write-ahead log, so it opens from any kind of disk."""
    restart_revisions(memory)
    memory.execute("VACUUM INTO ?", (str(draft.absolute()),))


def identity(file: Path) -> tuple[int, int] | None:
    """Tells one file from another that later has its name."""
    try:
        status = file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def dated_name(file: Path, label: str, folder: Path | None = None) -> Path:
    """Gives an unused name such as study-backup-20270131-093000.db, by default beside `file`."""
    stem = f"{file.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = ((folder or file.parent) / f"{stem}{f'-{n}' * (n > 1)}.db" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
