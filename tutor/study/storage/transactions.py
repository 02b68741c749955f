"""Runs a study's transactions: in memory, or in a file that is watched for being moved or replaced.

A commit goes to the write-ahead log, and a checkpoint then copies it into the file. Emptying the log is
slower, so that is done in the background. Each commit also numbers itself in the table `revisions`, and each
transaction starts by looking there for the last revision that this program saw. So a file that is no longer
the study is noticed. docs/storage.md has the reasons.
"""

import logging
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple, NoReturn
from weakref import WeakSet

from sqlite_utils import Database

from policies.files import staged
from tutor.study.storage.connection import (
    Connection,
    connect,
    copy_to_memory,
    dated_name,
    identity,
    is_sound,
    new_writer,
    retry_while_locked,
    write_copy,
)
from tutor.study.storage.errors import StudyError, StudyLost, error_code, explained, way_back
from tutor.study.storage.locks import WriteLock, beside, is_in_use

RETRY_SECONDS = 0.25  # before each try at emptying the log
_FOREIGN = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)  # not the disk's or a lock's

log = logging.getLogger(__name__)
_open_files: WeakSet["OnDisk"] = WeakSet()


class Revision(NamedTuple):
    number: int
    writer: str


class InMemory:
    """A database in memory. If `unwritable` is given, each write is refused with that cause."""

    def __init__(self, path: Path, connection: Connection, unwritable: str = "") -> None:
        self.path, self.unwritable = path, unwritable
        self.connection, self.db = connection, Database(connection, execute_plugins=False)
        self.has_erased = False  # then the next commit empties the log at once, with its old pages
        self._threads = threading.RLock()

    @property
    def in_transaction(self) -> bool:
        """Tells whether this thread is in one. Another's is waited for, and must never be joined."""
        with self._threads:
            return self.connection.in_transaction

    @contextmanager
    def transaction(self, write: bool, seconds: float | None = None) -> Iterator[None]:
        if write and self.unwritable:
            raise StudyError(self.path, self.unwritable)
        with explained(self.path), self.connection:
            self.connection.execute("BEGIN")
            yield

    def is_locked(self, seconds: float) -> bool:
        """Tells whether another program keeps the write lock for all this time."""
        return False

    def confirm(self) -> None:
        """Raises StudyLost unless all that was written is still in the study."""

    def close(self) -> None:
        self.connection.close()


class OnDisk(InMemory):
    def __init__(self, path: Path, file: Path) -> None:
        self._file, self._log, self._writer = file, beside(file, "-wal"), new_writer()
        self._identities = {file: identity(file)}  # and from the first write on, its log's
        super().__init__(path, connect(file))
        self.served = False  # a server's thread never waits for the write lock
        self.revision: Revision | None = None  # the latest seen
        self._lock = WriteLock(file)
        self._retry: threading.Timer | None = None
        self._holds_work = self._disk_failed = self._is_behind = False
        self._lost: StudyLost | None = None
        _open_files.add(self)

    @contextmanager
    def transaction(self, write: bool, seconds: float | None = None) -> Iterator[None]:
        """Takes a write's lock at once: a deferred transaction fails, without waiting, if it must upgrade."""
        with self._threads, explained(self.path), ExitStack() as held:
            patience = 0 if write and self.served else seconds
            held.enter_context(retry_while_locked(lambda: self._begin(write), patience))
            before = self.connection.total_changes
            yield
            if self.connection.total_changes > before:
                with nullcontext() if write else self.locked():
                    self._commit()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps every other Tactician from writing."""
        with self._threads, explained(self.path), ExitStack() as held:
            retry_while_locked(lambda: held.enter_context(self._lock))
            yield

    def is_locked(self, seconds: float) -> bool:
        with self._threads:
            try:
                if not self._what_moved():
                    retry_while_locked(lambda: self.connection.execute("BEGIN IMMEDIATE"), seconds)
                    self.connection.rollback()
            except sqlite3.DatabaseError as error:  # any other is for the next transaction to explain
                return error_code(error) == sqlite3.SQLITE_BUSY
        return False

    def _begin(self, write: bool) -> ExitStack:
        if self._lost:
            raise self._lost
        if what := self._what_moved():
            self.abandon(what)
        with ExitStack() as held:
            if write:
                held.enter_context(self._lock)
                if self._disk_failed:  # nothing more goes into a log that cannot be emptied
                    self._checkpoint("TRUNCATE")
            held.callback(self.connection.rollback)
            try:
                if starts_log := write and self._log not in self._identities:
                    self.connection.value("PRAGMA journal_mode = WAL")
                self.connection.execute("PRAGMA shrink_memory")  # or the cache would hide another file
                self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                sql = "SELECT number, writer FROM revisions ORDER BY number DESC LIMIT 1"
                latest = next(map(Revision._make, self.connection.execute(sql).fetchall()), None)
                continued = latest == self.revision or self._is_continued()
            except sqlite3.DatabaseError as error:
                if not self.revision or error_code(error) not in _FOREIGN:
                    raise
                continued = False
            if not continued:
                self.abandon("it was overwritten")
            if starts_log:
                self._identities |= {side: identity(side) for side in (self._log, beside(self._file, "-shm"))}
            self.revision = latest
            return held.pop_all()

    def _what_moved(self) -> str:
        for file, known in self._identities.items():
            if (found := identity(file)) != known:
                name = "it" if file == self._file else file.name
                return f"{name} was {'replaced by another file' if found else 'moved or deleted'}"
        return ""

    def _is_continued(self) -> bool:
        """Tells whether all up to the last revision seen is there. A writer's row only moves forward."""
        sql = "SELECT 1 FROM revisions WHERE number >= ? AND writer = ?"
        return self.revision is None or bool(self.connection.value(sql, *self.revision))

    def _commit(self) -> None:
        last = self.revision or Revision(0, "")
        if last.writer == self._writer:
            self.connection.execute("DELETE FROM revisions WHERE number = ?", (last.number,))
        self.connection.execute("INSERT INTO revisions VALUES (?, ?)", (last.number + 1, self._writer))
        self.connection.commit()
        self.revision, self._holds_work = Revision(last.number + 1, self._writer), True
        with suppress(sqlite3.DatabaseError):  # the commit stands, and the next write reports the cause
            self._checkpoint("TRUNCATE" if self.has_erased else "PASSIVE")
        self.has_erased = False
        self._empty_log_later()

    def checkpoint(self) -> None:
        """Moves the log into the file: now, or else in the background once nothing is in the way."""
        with self._threads:
            if not (self._retry or self._what_moved() or self.empty_log()):
                self._empty_log_later()

    def _empty_log_later(self) -> None:
        def attempt() -> None:
            with self._threads, suppress(StudyError):
                self._retry = None
                if self in _open_files:
                    self.confirm()  # the log must not go into a file that was overwritten meanwhile
                    self.checkpoint()

        if not self._retry and self in _open_files:
            self._retry = threading.Timer(RETRY_SECONDS, attempt)
            self._retry.daemon = True
            self._retry.start()

    def empty_log(self) -> bool:
        """Tries to move the log into the file, without waiting for anyone. Returns whether it is empty."""
        with self._threads, suppress(OSError, sqlite3.DatabaseError):
            if not self._log.exists() or not self._log.stat().st_size:
                return True
            with self._lock:
                return self._checkpoint("TRUNCATE")
        return False

    def _checkpoint(self, mode: str) -> bool:
        self._disk_failed = self._is_behind = True
        blocked, logged, copied = self.connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()[0]
        self._disk_failed, self._is_behind = False, not 0 <= copied == logged
        return not blocked

    def confirm(self) -> None:
        if self._holds_work or self.served or self._lost:
            with self.transaction(write=False):
                pass

    def abandon(self, what: str) -> NoReturn:
        """Refuses every transaction from now on, and saves what the file held."""
        self.connection.rollback()
        cause = f"{what} while it was in use, so nothing more is stored in it"
        if self._holds_work or self.served:
            cause += f". {self._save()}"
        self._lost = StudyLost(self.path, cause)
        raise self._lost

    def _save(self) -> str:
        """Writes out what this program can still read, and says where."""
        held = None
        with suppress(sqlite3.DatabaseError):  # a deleted file lasts while it is open
            if self._is_continued() and is_sound(copy := copy_to_memory(self.connection)):
                held = copy
                self.connection.value("PRAGMA wal_checkpoint(TRUNCATE)")  # a moved file leaves its log behind
        if not held:
            return f"What it held cannot be read: {way_back(self.path)}"
        nearest = next(folder for folder in self._file.parents if folder.is_dir())
        for folder in (nearest, Path.home(), Path(tempfile.gettempdir())):
            with suppress(OSError, sqlite3.DatabaseError):
                with staged(target := dated_name(self._file, "saved", folder), overwrite=False) as draft:
                    write_copy(held, draft)
                return f"Every confirmed answer is saved in {target}, from which `tactician restore` goes on"
        return "What it held could not be saved: no disk had room"

    def close(self) -> None:
        with self._threads:
            waits = self._retry and self in _open_files and not self._lost and not self._what_moved()
            if waits and not self.empty_log() and self._is_behind and not is_in_use(self._file):
                cause = "the disk is full" if self._disk_failed else "another program is using the study"
                log.warning(
                    "The latest changes are still in %s, as %s. Move or copy neither file until a later "
                    "command has taken them in.",
                    self._log,
                    cause,
                )
            _open_files.discard(self)
            self._lock.close()
            super().close()


def is_open_here(file: Path) -> bool:
    return any(disk._identities[disk._file] == identity(file) for disk in list(_open_files))
