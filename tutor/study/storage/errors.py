"""Turns a failure of the disk or of SQLite into a message with its cause and mend."""

import errno
import glob
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from policies.errors import UserError
from tutor.study.storage.locks import rolling_backups

READ_ONLY = "it or its folder is read-only, or belongs to someone else. Mend the permissions and try again"
LOCKED = "another program keeps it locked. Save or discard the edit there, or close it, and try again"
NOT_A_STUDY = (
    "it is not a Tactician study, or its start is damaged. Check the path, or try `tactician rescue`"
)
_FULL = "the disk is full. Free some space and try again"

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk failed or is full. Check it, free some space and try again",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_NOTADB: NOT_A_STUDY,
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: "the disk is full, or the file is over a size limit. Make room and try again",
    errno.EMFILE: "too many files are open. Raise `ulimit -n` and try again",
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


class StudyBusy(StudyError):
    """Another program has the lock, so the transaction has not begun."""


def damaged(path: Path) -> StudyError:
    cause = f"the file is damaged. `tactician rescue` copies out what can be read, and {way_back(path)}"
    return StudyDamaged(path, cause)


def latest_copy(path: Path) -> Path | None:
    """Finds the latest of a study's rolling backups, and of what was saved when its file was lost."""
    copies = [*path.resolve().parent.glob(f"{glob.escape(path.resolve().stem)}-saved-*.db")]
    copies += reversed(rolling_backups(path))  # of two from the same second, the first is taken
    return max(copies, key=lambda file: re.findall(r"\d{8}-\d{6}", file.name)[-1:], default=None)


def way_back(path: Path) -> str:
    """Says how to restore a study, from its latest copy if it has one."""
    if copy := latest_copy(path):
        what = "the latest rolling backup" if copy in rolling_backups(path) else "what was last saved"
        return f"`tactician restore {copy}` goes back to {what}"
    return "`tactician restore` goes back to a backup"


def error_code(error: sqlite3.Error) -> int:
    """Gives SQLite's primary result code. Text that does not decode has none, and comes only from damage."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def cause_of(error: sqlite3.Error) -> str:
    return _SQLITE_CAUSES.get(error_code(error), str(error))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from error
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise StudyBusy(path, LOCKED) from error
        raise StudyError(path, cause_of(error)) from error
    except TimeoutError as error:  # of a FileLock
        raise StudyBusy(path, LOCKED) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StudyError(path, _SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror).lower())) from error
