"""Connects to SQLite files, and copies databases between files and memory."""

import errno
import os
import secrets
import sqlite3
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from policies.errors import UserError
from policies.files import staged
from tutor.study.storage.errors import StudyError
from tutor.study.storage.schema import APPLICATION_ID, FORMAT_VERSION

if sys.platform != "win32":
    import resource

OLDEST_SQLITE = (3, 37)  # for STRICT tables
LOCK_SECONDS = 1.0  # for one try at a lock
BUSY_SECONDS = 60  # for all tries
CAN_REPLACE_OPEN_FILES = sys.platform != "win32"

CHANGE_COUNTER = slice(24, 28)  # in the file's header
_VERSION_VALID_FOR = slice(92, 96)

_PRAGMAS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",  # no student's words in a temporary file
    "cache_spill = OFF",  # the file changes only at a commit
    "fullfsync = ON",  # macOS otherwise leaves a commit in the drive's cache
    "synchronous = EXTRA",  # FULL does not flush the journal's deletion, which is the commit
)

Statement = tuple[str, list[Any]]  # SQL, and the parameters for each time that it ran


class Connection(sqlite3.Connection):
    """While `changes` is a list, adds to it each statement that may have changed the database."""

    changes: list[Statement] | None = None

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, parameters)
        if self.changes is not None and not sql.startswith(("SELECT", "PRAGMA")):
            self.changes.append((sql, [parameters]))
        return cursor

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        cursor = super().executemany(sql, rows := list(parameters))
        if self.changes is not None:
            self.changes.append((sql, rows))
        return cursor

    def value(self, sql: str, *parameters: object) -> Any:
        rows = self.execute(sql, parameters).fetchall()
        return rows[0][0] if rows else None


def connect(file: Path | None = None, options: str = "mode=rw") -> Connection:
    """Opens an existing file, or with None an empty database in memory. Nothing is read yet."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UserError(
            f"A study needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Install a newer Python. The study is unchanged."
        )
    uri = f"{file.absolute().as_uri()}?{options}" if file else ":memory:"
    # A server hands its connection to one worker thread.
    return sqlite3.connect(uri, LOCK_SECONDS, uri=True, check_same_thread=False, factory=Connection)


def configure(connection: Connection) -> Connection:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    return connection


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
    """Reads the whole study. A file that was copied in mid-commit may have sound pages that disagree."""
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


def check_size_limit(connection: Connection) -> None:
    """Past a `ulimit -f` even the undoing of a commit fails, which would leave the study unreadable."""
    if sys.platform != "win32":
        limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
        if 0 <= limit < connection.value("PRAGMA page_count") * connection.value("PRAGMA page_size"):
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))


def copy_to_memory(source: Connection) -> Connection:
    """Copies the pages as they are, which is quick enough to do while others wait to write."""
    copy = connect()
    source.backup(copy)
    return configure(copy)


def replay(changes: Iterable[Statement], connection: Connection) -> None:
    with connection:
        connection.execute("BEGIN")
        for sql, runs in changes:
            for parameters in runs:
                connection.execute(sql, parameters).fetchall()


def new_writer() -> str:
    return secrets.token_hex(8)


def write_copy(memory: Connection, draft: Path) -> None:
    """Writes a study as a compact file, which no program or journal can take for the one it came from."""
    with memory:
        memory.execute("DELETE FROM revisions")
        memory.execute("INSERT INTO revisions VALUES (1, ?)", (new_writer(),))
    memory.execute("VACUUM INTO ?", (str(draft.absolute()),))
    counter = secrets.randbits(31).to_bytes(4)
    with draft.open("r+b") as file:
        for field in (CHANGE_COUNTER, _VERSION_VALID_FOR):
            file.seek(field.start)
            file.write(counter)


def replace_file(file: Path, old: Connection, write: Callable[[Path], object]) -> None:
    """Puts what `write` makes in place of the file on which `old` holds the write lock, and closes `old`."""
    status = file.stat()
    with closing(old), staged(file) as draft:
        write(draft)
        if not CAN_REPLACE_OPEN_FILES:
            old.close()
        else:
            with suppress(OSError):
                os.chown(draft, status.st_uid, status.st_gid)
    with suppress(OSError):
        file.chmod(status.st_mode)


def identity(file: Path) -> tuple[int, int] | None:
    """Tells one file from another that later has its name."""
    try:
        status = file.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def dated_name(file: Path, label: str, folder: Path | None = None) -> Path:
    """An unused name such as study-backup-20270131-093000.db, by default beside `file`."""
    stem = f"{file.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    paths = ((folder or file.parent) / f"{stem}{f'-{n}' * (n > 1)}.db" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
