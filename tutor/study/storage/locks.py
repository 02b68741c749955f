"""Names the files beside a study, and takes the locks among them, which end with their process."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout

from policies.files import OWNER_ONLY


def beside(path: Path, suffix: str) -> Path:
    file = path.resolve()
    return file.with_name(file.name + suffix)


def lock_folder(path: Path) -> Path:
    return beside(path, "-seats")


def backup_folder(path: Path) -> Path:
    return beside(path, "-backups")


def rolling_backups(path: Path) -> list[Path]:
    """Lists the backups that servers have made, oldest first."""
    return sorted(backup_folder(path).glob("*-rolling-*.db"), key=lambda file: file.stem)


def backups_lock(path: Path) -> FileLock:
    """Gives the lock that keeps a rolling backup, made before a withdrawal, from appearing after it."""
    return FileLock(backup_folder(path) / "lock", timeout=60, mode=OWNER_ONLY)


class WriteLock:
    """The lock round each commit and checkpoint. Two at once may corrupt a file in SQLite up to 3.51.2.

    It is a transaction on an empty database, which costs a turn far less than a FileLock does.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._depth = path, 0

    @cached_property
    def _empty(self) -> sqlite3.Connection:
        if not (file := beside(self._path, "-lock")).exists():
            file.touch(self._path.stat().st_mode & 0o666 | OWNER_ONLY)  # whoever may write may lock
        empty = sqlite3.connect(file, 0, check_same_thread=False)
        empty.execute("PRAGMA journal_mode = MEMORY")
        return empty

    def __enter__(self) -> None:
        """Takes the lock, or raises SQLITE_BUSY at once."""
        if not self._depth:
            self._empty.execute("BEGIN IMMEDIATE")
        self._depth += 1

    def __exit__(self, *failure: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._empty.rollback()

    def close(self) -> None:
        if empty := vars(self).pop("_empty", None):
            empty.close()


@contextmanager
def serving(path: Path) -> Iterator[None]:
    lock_folder(path).mkdir(mode=0o700, exist_ok=True)
    file = lock_folder(path) / f"server-{secrets.token_hex(4)}"
    try:
        with FileLock(file, mode=OWNER_ONLY, thread_local=False):
            yield
    finally:
        with suppress(OSError):
            file.unlink()


def is_in_use(path: Path) -> bool:
    """Tells whether a server or a participant's session has the study."""
    try:
        for file in lock_folder(path).glob("*"):
            with FileLock(file, mode=OWNER_ONLY, blocking=False):
                pass
    except Timeout:
        return True
    return False
