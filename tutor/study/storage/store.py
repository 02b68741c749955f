"""Where a study's transactions run: in memory, or in a file that is watched for being moved or replaced.

The file has a rollback journal, so it is whole by itself after each commit. Each commit also numbers itself
in the table `revisions`, and each transaction starts by looking there for the last revision that this
program saw. So no answer is confirmed in a file that is no longer the study. docs/storage.md has the reasons.
"""

import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, NoReturn, TypeVar
from weakref import WeakSet

from sqlite_utils import Database

from policies.files import staged
from tutor.study.storage import database
from tutor.study.storage.database import Connection, configure, connect, copy_to_memory, identity, write_copy
from tutor.study.storage.errors import LOCKED, StudyError, StudyLost, error_code, explained

Result = TypeVar("Result")

_open_files: WeakSet["FileStore"] = WeakSet()


class Revision(NamedTuple):
    number: int
    writer: str


class Store:
    """A database in memory. If `unwritable` is given, each write is refused with that cause."""

    def __init__(self, path: Path, connection: Connection, unwritable: str = "") -> None:
        self.path, self.unwritable = path, unwritable
        self._use(connection)

    def _use(self, connection: Connection) -> None:
        self.connection, self.db = connection, Database(connection, execute_plugins=False)

    @contextmanager
    def transaction(self, write: bool, seconds: float | None = None) -> Iterator[None]:
        if write and self.unwritable:
            raise StudyError(self.path, self.unwritable)
        with explained(self.path), self.connection:
            self.connection.execute("BEGIN")
            yield

    def keep_mirror(self) -> None:
        """From now on keeps a copy in memory, to save if the file is overwritten where it lies."""

    def confirm(self) -> None:
        """Raises StudyLost unless all that was written is still in the study."""

    def close(self) -> None:
        self.connection.close()


class FileStore(Store):
    def __init__(self, path: Path, file: Path) -> None:
        self._file, self._writer = file, database.new_writer()
        self._identity, connection = self._connect()
        super().__init__(path, connection)
        self._seen: Revision | None = None
        self._holds_work = self._mirrored = False
        self._mirror: Connection | None = None
        self._lost: StudyLost | None = None
        _open_files.add(self)

    def _connect(self) -> tuple[tuple[int, int] | None, Connection]:
        while True:
            before, connection = identity(self._file), connect(self._file)
            if identity(self._file) == before:
                return before, connection
            connection.close()

    @contextmanager
    def transaction(self, write: bool, seconds: float | None = None) -> Iterator[None]:
        """A write takes its lock at once: a deferred one fails, without waiting, if it must upgrade."""
        if self._lost:
            raise self._lost
        with explained(self.path):
            patiently(lambda: self._begin("BEGIN IMMEDIATE" if write else "BEGIN"), seconds)
            connection, before = self.connection, self.connection.total_changes
            connection.changes = [] if self._mirror else None
            try:
                yield
                if connection.total_changes > before:
                    self._commit(seconds)
            finally:
                self.connection.changes = None
                self.connection.rollback()

    def _begin(self, statement: str) -> None:
        try:
            while True:
                if identity(self._file) != self._identity:
                    self._follow()
                # SQLite trusts its cache if 16 bytes of the header agree, as they may in a copy.
                self.connection.execute("PRAGMA shrink_memory")
                self.connection.execute(statement)
                latest = _latest(self.connection)
                if identity(self._file) == self._identity:
                    break
                self.connection.rollback()
            if latest != self._seen and not self._is_continued(self.connection):
                self._stop("overwritten with another file")
            if self._mirrored and (latest != self._seen or not self._mirror):
                self._mirror = self._copy()
            self._seen = latest
        except sqlite3.DatabaseError as error:
            self.connection.rollback()
            if identity(self._file) != self._identity and error_code(error) != sqlite3.SQLITE_BUSY:
                self._follow()
                self._begin(statement)
            elif self._seen and _is_foreign(error):
                self._stop("overwritten with another file")
            else:
                raise

    def _is_continued(self, connection: Connection) -> bool:
        """True if nothing up to the last revision seen is missing. A writer's row only moves forward."""
        sql = "SELECT 1 FROM revisions WHERE number >= ? AND writer = ?"
        return self._seen is None or bool(connection.value(sql, *self._seen))

    def _follow(self) -> None:
        """Goes on in the file that now has the name, if that is this study after further commits."""
        if identity(self._file) is None:
            self._stop("moved or deleted")
        new_identity, successor = self._connect()
        try:
            follows = self._is_continued(configure(successor)) and _latest(successor) != self._seen
        except sqlite3.DatabaseError as error:
            if not _is_foreign(error):
                successor.close()
                raise
            follows = False
        if not follows:
            successor.close()
            self._stop("replaced by another file")
        self.connection.close()
        self._identity = new_identity
        self._use(successor)

    def _commit(self, seconds: float | None) -> None:
        database.check_size_limit(self.connection)
        connection, revision = self.connection, Revision((self._seen or (0,))[0] + 1, self._writer)
        if self._seen and self._seen.writer == self._writer:
            connection.execute("DELETE FROM revisions WHERE number = ?", (self._seen.number,))
        connection.execute("INSERT INTO revisions VALUES (?, ?)", revision)
        changes, connection.changes = connection.changes, None
        try:
            if database.CAN_REPLACE_OPEN_FILES:
                connection.commit()
            else:
                patiently(connection.commit, seconds)
        except sqlite3.OperationalError as error:
            if error_code(error) == sqlite3.SQLITE_BUSY and database.CAN_REPLACE_OPEN_FILES:
                self._commit_past_reader()
            elif error.sqlite_errorcode != sqlite3.SQLITE_IOERR_DELETE_NOENT:  # then all is written
                if identity(self._file) != self._identity:
                    self._stop("moved or deleted")
                raise
        self._seen, self._holds_work = revision, True
        if self._mirror:
            try:
                database.replay(changes or (), self._mirror)
            except sqlite3.DatabaseError:  # something other than Tactician has changed the file
                self._mirror = None

    def _commit_past_reader(self) -> None:
        """Leaves the old file to a reader that will not finish, and goes on in a new one of its name."""
        old = self.connection
        image = old.serialize()
        old.rollback()  # its journal must be gone before the new file can need that name
        old.execute("BEGIN IMMEDIATE")
        if identity(self._file) != self._identity or _latest(old) != self._seen:
            raise StudyError(self.path, LOCKED)
        database.replace_file(self._file, old, lambda draft: draft.write_bytes(image))
        self._follow()

    def _copy(self) -> Connection:
        copy = connect()
        copy.deserialize(self.connection.serialize())  # SQLite's backup cannot read under a write lock
        return configure(copy)

    def keep_mirror(self) -> None:
        self._mirrored = self._holds_work = True
        self.confirm()

    def confirm(self) -> None:
        if self._holds_work or self._lost:
            with self.transaction(write=False):
                pass

    def _stop(self, what: str) -> NoReturn:
        self.connection.rollback()
        cause = f"it was {what} while it was in use, so nothing more is stored in it"
        if self._holds_work:
            cause += f". {self._save()}"
        self._lost = StudyLost(self.path, cause)
        raise self._lost

    def _save(self) -> str:
        """Writes out what this program still holds, and says where."""
        held = self._mirror
        with suppress(sqlite3.DatabaseError), self.connection:  # a deleted file lasts while it is open
            self.connection.execute("BEGIN")
            if self._is_continued(self.connection):
                held = copy_to_memory(self.connection)
        if not held:
            return "What it held is gone, unless you have a copy: `tactician restore` goes back to a backup"
        nearest = next(folder for folder in self._file.parents if folder.is_dir())
        for folder in (nearest, Path.home(), Path(tempfile.gettempdir())):
            with suppress(OSError, sqlite3.DatabaseError):
                target = database.dated_name(self._file, "saved", folder)
                with staged(target, overwrite=False) as draft:
                    write_copy(held, draft)
                return f"Every confirmed answer is saved in {target}, from which `tactician restore` goes on"
        return "What it held could not be saved: no disk had room"

    def close(self) -> None:
        _open_files.discard(self)
        if self._mirror:
            self._mirror.close()
        super().close()


def is_open_here(file: Path) -> bool:
    return any(store._identity == identity(file) for store in list(_open_files))


def patiently(action: Callable[[], Result], seconds: float | None = None) -> Result:
    """Tries again while another program has the lock."""
    deadline = time.monotonic() + (database.BUSY_SECONDS if seconds is None else seconds)
    while True:
        try:
            return action()
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _latest(connection: Connection) -> Revision | None:
    rows = connection.execute("SELECT number, writer FROM revisions ORDER BY number DESC LIMIT 1").fetchall()
    return Revision(*rows[0]) if rows else None


def _is_foreign(error: sqlite3.Error) -> bool:
    """True if the error comes from what is in the file, and not from the disk or a lock."""
    return error_code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
