"""Turns a failure of the disk or of SQLite into a message with its cause and mend."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from policies.errors import UserError

READ_ONLY = "it or its folder is read-only, or belongs to someone else. Mend the permissions and try again"
LOCKED = "another program keeps it locked. Close that program and try again"
NOT_A_STUDY = (
    "it is not a Tactician study, or its start is damaged. Check the path, or try `tactician rescue`"
)
_FULL = "the disk is full. Free some space and try again"
_DAMAGED = (
    "the file is damaged. `tactician rescue` copies out what can be read, "
    "and `tactician restore` goes back to a backup"
)

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk failed or is full. Check it, free some space and try again",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_NOTADB: NOT_A_STUDY,
    sqlite3.SQLITE_BUSY: LOCKED,
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: "the disk is full, or the file is over a size limit. Make room and try again",
    errno.EEXIST: "a file has that name, or the name of its folder. Choose another",
    errno.EROFS: READ_ONLY,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
}


class StudyError(UserError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot use {path}: {cause}.")
        self.cause = cause


class StudyDamaged(StudyError):
    pass


class StudyLost(StudyError):
    """The file was moved, deleted or replaced while it was open, so nothing more can be kept in it."""


def damaged(path: Path) -> StudyError:
    return StudyDamaged(path, _DAMAGED)


def error_code(error: sqlite3.Error) -> int:
    """SQLite's primary result code. Text that does not decode has none, and comes only from damage."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from error
        raise StudyError(path, _SQLITE_CAUSES.get(error_code(error), str(error))) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StudyError(path, _SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror).lower())) from error
