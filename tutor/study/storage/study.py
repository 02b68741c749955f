"""Opens and creates a study's SQLite file, and gives its transactions."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from sqlite_utils import Database

from policies.errors import UserError
from policies.files import can_write, remove_abandoned_drafts, staged
from tutor.course.model import Course
from tutor.study.settings import Settings
from tutor.study.storage.connection import (
    Connection,
    add_origin,
    check_format,
    configure,
    connect,
    copy_to_memory,
    is_sound,
    retry_while_locked,
    write_copy,
)
from tutor.study.storage.encoding import SharedNumbers
from tutor.study.storage.errors import (
    LOCKED,
    READ_ONLY,
    StudyBusy,
    StudyError,
    cause_of,
    damaged,
    error_code,
    explained,
    latest_copy,
    way_back,
)
from tutor.study.storage.schema import FORMAT_VERSION
from tutor.study.storage.side_files import read_unwritable, set_foreign_journals_aside
from tutor.study.storage.transactions import InMemory, OnDisk, is_open_here
from tutor.study.storage.upgrade import migrate, upgrade_file

ANSWER_SECONDS = 5.0  # that a student waits for the write lock, before being asked to send again
NOT_A_FILE = "it is not a Tactician study, which is one file. Check the path"


def default_path() -> Path:
    return Path(os.environ.get("TACTICIAN_STUDY") or "logs/study.db")


class Study:
    def __init__(self, backend: InMemory) -> None:
        self.path, self.backend = backend.path, backend
        self._current = backend  # or a snapshot of it
        self.shared_numbers: SharedNumbers = {}  # a cache of the table `shared`
        self.edit_snapshot: Callable[[Connection], object] = lambda copy: None

    @classmethod
    def open(cls, path: Path | str, upgrade: bool = True) -> Self:
        """Upgrades an older format. If it may not or cannot, the study can be read, and refuses writes."""
        path = Path(path)
        with explained(path):
            if not path.exists():
                mend = f" If it is lost, {way_back(path)}." * bool(latest_copy(path))
                raise UserError(
                    f"There is no study at {path}. Run `tactician init`, or name yours with --study.{mend}"
                )
            if not path.is_file():
                raise StudyError(path, NOT_A_FILE)
            return cls(_open(path, upgrade))

    @classmethod
    def in_memory(cls, path: Path, connection: Connection | None = None) -> Self:
        """Makes a study of a database in memory, by default an empty one. `path` names it in messages."""
        return cls(InMemory(path, migrate(connection or configure(connect()), path)))

    @classmethod
    def create(cls, path: Path, course: Course, settings: Settings) -> Self:
        with explained(path), cls.in_memory(path) as study:
            with study.writing() as db:
                values = {"settings": settings.to_json(), "course": course.to_json()}
                db.conn.executemany("INSERT INTO settings VALUES (?, ?)", values.items())
                db.table("phases").insert({"mode": "random", "started": time.time()})
            if path.exists():
                raise UserError(f"{path} exists, and is never overwritten. Name a new file with --study.")
            study.save_as(path)
        return cls.open(path).start_log()

    def start_log(self) -> Self:
        """Gives a new file its write-ahead log now, since a reader could hold that up later."""
        with self.writing():
            return self

    def save_as(self, target: Path, last_check: Callable[[], None] = lambda: None) -> None:
        """Writes a snapshot as a new file, unless `last_check` raises just before the file would appear."""
        with self.snapshot(), explained(target), staged(target, overwrite=False) as draft:
            add_origin(self.connection, self.path)
            write_copy(self.connection, draft)
            last_check()

    def verify(self) -> None:
        """Checks the whole file, so a session, which must start as fast in any study, does without."""
        with self.snapshot():
            if not is_sound(self.connection):
                raise damaged(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        with closing(self.backend):
            if not failure:
                self.backend.confirm()

    @property
    def db(self) -> Database:
        return self._current.db

    @property
    def connection(self) -> Connection:
        return self._current.connection

    @contextmanager
    def writing(self, seconds: float | None = None) -> Iterator[Database]:
        """Gives a transaction that is on the disk when it ends. `seconds` limits the wait for the lock."""
        try:
            with self._using(self.backend), self._transaction(True, seconds):
                yield self.db
        except BaseException:
            self.shared_numbers.clear()  # some of its rows may be rolled back
            raise

    def wait_for_write_lock(self) -> None:
        """Raises StudyBusy if an answer could not be stored soon."""
        if self.backend.is_locked(ANSWER_SECONDS):
            raise StudyBusy(self.path, LOCKED)

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """Gives a transaction for a few quick reads. Checkpoints wait for it."""
        with self._transaction(False):
            yield self.db

    @contextmanager
    def present(self) -> Iterator[Database]:
        """Reads the study as it is now, even from within a snapshot."""
        with self._using(self.backend), self.reading() as db:
            yield db

    def copy(self) -> "Study":
        """Copies the study as it is now into memory."""
        with self.present():
            return Study(InMemory(self.path, copy_to_memory(self.connection)))

    @contextmanager
    def snapshot(self) -> Iterator[Database]:
        """Lets every read inside see one moment, from a copy in memory, so that no checkpoint waits."""
        if self._current is not self.backend or self.backend.in_transaction:
            yield self.db
            return
        with self.copy() as copy, self._using(copy.backend), self.reading() as db:
            self.edit_snapshot(copy.connection)
            yield db

    @contextmanager
    def _using(self, backend: InMemory) -> Iterator[None]:
        outer, self._current = self._current, backend
        try:
            yield
        finally:
            self._current = outer

    def _transaction(self, write: bool, seconds: float | None = None) -> AbstractContextManager[None]:
        if self._current.in_transaction:
            return explained(self.path)
        return self._current.transaction(write, seconds)

    def rows(self, sql: str, *parameters: object) -> list[dict[str, Any]]:
        with self._transaction(False):
            cursor = self.connection.execute(sql, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def value(self, sql: str, *parameters: object) -> Any:
        with self._transaction(False):
            return self.connection.value(sql, *parameters)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Reports a stored text that does not parse as damage, which SQLite itself cannot see."""
        try:
            yield
        except (ValueError, TypeError, KeyError) as error:
            raise damaged(self.path) from error

    @cached_property
    def settings(self) -> Settings:
        with self.decoding():
            return Settings.from_json(self.value("SELECT value FROM settings WHERE name = 'settings'"))

    @cached_property
    def course(self) -> Course:
        with self.decoding():
            return Course.from_json(self.value("SELECT value FROM settings WHERE name = 'course'"))


def _open(path: Path, upgrade: bool) -> InMemory:
    """Opens the file or, if it cannot be written as this release's format, a copy of it in memory."""
    file = path.resolve()
    remove_abandoned_drafts(file.parent)
    if not (can_write(file) and can_write(file.parent)):
        return _copy_only(path, read_unwritable(file), READ_ONLY)
    if not is_open_here(file):
        set_foreign_journals_aside(file)
    with ExitStack() as on_failure:
        disk = on_failure.enter_context(closing(OnDisk(path, file)))
        try:
            version = retry_while_locked(lambda: check_format(configure(disk.connection), path))
        except sqlite3.OperationalError as error:
            if error_code(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN):
                raise
            on_failure.close()  # even reading needs room for the log's index
            return _copy_only(path, read_unwritable(file), cause_of(error))
        if version == FORMAT_VERSION:
            on_failure.pop_all()
            return disk
    if not (cause := upgrade_file(file, path) if upgrade else READ_ONLY):
        return _open(path, upgrade=False)
    with closing(connect(file)) as old:
        return _copy_only(path, copy_to_memory(old), cause)


def _copy_only(path: Path, memory: Connection, cause: str) -> InMemory:
    check_format(memory, path)
    return InMemory(path, migrate(memory, path), cause)
