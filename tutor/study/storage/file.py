"""Opens and creates a study's SQLite file, and gives its transactions."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from sqlite_utils import Database

from policies.errors import UserError
from policies.files import OWNER_ONLY as OWNER_ONLY
from policies.files import remove_abandoned_drafts, staged
from tutor.course.model import Course
from tutor.study.design.settings import Settings
from tutor.study.storage.database import (
    check_format,
    configure,
    connect,
    copy_to_memory,
    is_sound,
    write_copy,
)
from tutor.study.storage.errors import READ_ONLY, StudyDamaged, StudyError, damaged, explained
from tutor.study.storage.journal import is_writable, recover
from tutor.study.storage.schema import FORMAT_VERSION
from tutor.study.storage.store import FileStore, Store, is_open_here, patiently
from tutor.study.storage.upgrade import migrate, upgrade_file


class Study:
    def __init__(self, store: Store) -> None:
        self.path, self.store = store.path, store
        self._current = store  # or a snapshot of it

    @classmethod
    def open(cls, path: Path | str, upgrade: bool = True) -> Self:
        """Upgrades an older format. If it may not or cannot, the study can be read, and refuses writes."""
        path = Path(path)
        with explained(path):
            if not path.exists():
                raise UserError(
                    f"There is no study at {path}. Run `tactician init`, or name yours with --study."
                )
            if not path.is_file():
                raise StudyError(path, "it is not a Tactician study, which is one file. Check the path")
            return cls(_open_store(path, upgrade))

    @classmethod
    def create(cls, path: Path, course: Course, settings: Settings) -> Self:
        with explained(path), cls(Store(path, migrate(configure(connect()), path))) as study:
            values = {"settings": settings.to_json(), "course": course.to_json()}
            with study.writing() as db:
                db.table("settings").insert_all(
                    {"name": name, "value": value} for name, value in values.items()
                )
                db.table("phases").insert({"mode": "random", "started": time.time()})
            if path.exists():
                raise UserError(f"{path} exists, and is never overwritten. Name a new file with --study.")
            study.save_as(path)
        return cls.open(path)

    def save_as(self, target: Path, last_check: Callable[[], None] = lambda: None) -> None:
        """Writes a snapshot as a new file, unless `last_check` raises just before the file would appear."""
        with self.snapshot(), explained(target), staged(target, overwrite=False) as draft:
            self._current.connection.rollback()
            write_copy(self._current.connection, draft)
            last_check()

    def verify(self) -> None:
        """Reads the whole file, so a session, which must start as fast in any study, does without."""
        with self.snapshot():
            if not is_sound(self._current.connection):
                raise damaged(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        with closing(self.store):
            if not failure:
                self.store.confirm()

    @property
    def db(self) -> Database:
        return self._current.db

    @contextmanager
    def writing(self, seconds: float | None = None) -> Iterator[Database]:
        """A transaction that is on the disk when it ends. `seconds` limits the wait for another writer."""
        with self._using(self.store), self._transaction(True, seconds) as db:
            yield db

    def reading(self) -> AbstractContextManager[Database]:
        """A transaction for a few quick reads. Writers wait for it."""
        return self._transaction(False)

    @contextmanager
    def present(self) -> Iterator[Database]:
        """As `reading`, but of the study as it is now, even from within a snapshot."""
        with self._using(self.store), self.reading() as db:
            yield db

    @contextmanager
    def snapshot(self) -> Iterator[Database]:
        """Every read inside sees one moment, from a copy in memory, so that no writer waits for them."""
        if self._current is not self.store or self.store.connection.in_transaction:
            yield self.db
            return
        with self.reading():
            copy = Store(self.path, copy_to_memory(self.store.connection))
        with closing(copy), self._using(copy), self.reading() as db:
            yield db

    @contextmanager
    def _using(self, store: Store) -> Iterator[None]:
        outer, self._current = self._current, store
        try:
            yield
        finally:
            self._current = outer

    @contextmanager
    def _transaction(self, write: bool, seconds: float | None = None) -> Iterator[Database]:
        store = self._current
        with explained(self.path) if store.connection.in_transaction else store.transaction(write, seconds):
            yield store.db

    def rows(self, sql: str, *parameters: object) -> list[dict[str, Any]]:
        with self.reading() as db:
            cursor = db.execute(sql, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def value(self, sql: str, *parameters: object) -> Any:
        with self.reading():
            return self._current.connection.value(sql, *parameters)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """SQLite cannot see damage inside a stored text, but its reader can."""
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


def _open_store(path: Path, upgrade: bool) -> Store:
    file = path.resolve()
    remove_abandoned_drafts(file.parent)
    if not is_open_here(file) and (memory := recover(file)):
        check_format(memory, path)
        return Store(path, migrate(memory, path), READ_ONLY)
    with ExitStack() as on_failure:
        store = on_failure.enter_context(closing(FileStore(path, file)))
        if patiently(lambda: check_format(configure(store.connection), path)) == FORMAT_VERSION:
            if store.connection.value("PRAGMA journal_mode") == "wal":  # another tool's doing
                with suppress(sqlite3.OperationalError):
                    store.connection.value("PRAGMA journal_mode = DELETE")
            on_failure.pop_all()
            return store
    cause = READ_ONLY
    if upgrade and is_writable(file):
        try:
            with explained(path):
                upgrade_file(file, path)
            return _open_store(path, upgrade=False)
        except StudyDamaged:
            raise
        except StudyError as error:
            cause = error.cause
    with closing(connect(file)) as old:
        return Store(path, migrate(copy_to_memory(old), path), cause)
