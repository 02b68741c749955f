"""Keeps a log or journal that a crash left behind from harming a file that it does not belong to.

SQLite pairs a database with them by name alone. So if a backup is moved into the place of a study that
crashed, SQLite would write the old study's pages into the backup.

Closing a file drops all of a process's locks on it, so none of this is for a study that is open here.
"""

import logging
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from policies.files import can_write, draft_folder
from tutor.study.storage.connection import (
    LAST_NUMBER,
    STUDY_ID,
    Connection,
    connect,
    copy_to_memory,
    is_sound,
    log_table,
)
from tutor.study.storage.errors import NOT_A_STUDY, StudyError, damaged
from tutor.study.storage.locks import beside

if sys.platform != "win32":
    import fcntl

JOURNALS = ("-wal", "-journal")  # the second is format 2's, and an upgrade's
STALE = "-stale-"
SQLITE_HEADER = b"SQLite format 3\0"
_WAL_MODE = b"\x02\x02"  # bytes 18 and 19 of the header

log = logging.getLogger(__name__)


def set_foreign_journals_aside(file: Path) -> None:
    """Makes a file safe to connect to."""
    if not any(beside(file, suffix).exists() for suffix in JOURNALS):
        return
    with _unless_in_use(file) as opened:
        if opened is None:
            return
        if opened.read(len(SQLITE_HEADER)) != SQLITE_HEADER:  # SQLite would delete an empty file's journals
            raise StudyError(file, NOT_A_STUDY)
        for suffix in pending_journals(file):
            if not _belongs(file, opened, suffix):
                kept = set_aside(file, suffix)
                log.warning("%s%s belonged to another file, and is now %s.", file, suffix, kept)
        if not pending_journals(file):
            drop_empty_log(file)


def set_aside(file: Path, suffix: str) -> Path:
    """Renames a journal so that SQLite ignores it. It may be all that holds some answers, so it is kept."""
    names = (beside(file, f"{STALE}{number}{suffix}") for number in count(1))
    return beside(file, suffix).rename(next(name for name in names if not name.exists()))


def drop_empty_log(file: Path) -> None:
    """Removes a log that a program may still have open for an earlier file of this name."""
    for suffix in ("-wal", "-shm"):
        beside(file, suffix).unlink(missing_ok=True)


def pending_journals(file: Path) -> list[str]:
    """Lists those that SQLite would apply. A rollback journal starts with a zero until it counts."""
    pending = []
    for suffix in JOURNALS:
        with suppress(FileNotFoundError), beside(file, suffix).open("rb") as journal:
            pending += [suffix] * any(journal.read(1))
    return pending


def read_unwritable(file: Path) -> Connection:
    """Copies a study to memory, as SQLite would recover it, and changes nothing."""
    if beside(file, "-shm").exists():  # a server may be writing, and then only SQLite reads one moment
        with suppress(sqlite3.DatabaseError), closing(connect(file, "mode=ro")) as source:
            source.value("SELECT 1 FROM settings")
            return copy_to_memory(source)
    with file.open("rb") as opened:
        if own := [suffix for suffix in pending_journals(file) if _belongs(file, opened, suffix)]:
            return read_with(file, opened, own)
    with closing(connect(file, "immutable=1")) as source:
        return copy_to_memory(source)


def read_with(file: Path, opened: BinaryIO, suffixes: list[str]) -> Connection:
    """Copies a file to memory with these journals applied, which SQLite does to a copy on the disk."""
    roomy = can_write(file.parent) and shutil.disk_usage(file.parent).free > 3 * file.stat().st_size
    with draft_folder(file.parent if roomy else Path(tempfile.gettempdir())) as folder:
        opened.seek(0)
        with (copy := folder / "copy").open("wb") as written:
            shutil.copyfileobj(opened, written)
        for suffix in suffixes:
            shutil.copyfile(beside(file, suffix), beside(copy, suffix))
        with closing(connect(copy)) as source:
            return copy_to_memory(source)


@contextmanager
def _unless_in_use(file: Path) -> Iterator[BinaryIO | None]:
    """Locks other programs out of the file, or gives None if one has it: its journals are then in use."""
    with file.open("r+b") as opened:
        try:
            if sys.platform != "win32":
                fcntl.lockf(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
            else:  # Windows does not rename an open file
                for side in filter(Path.exists, (beside(file, suffix) for suffix in JOURNALS)):
                    side.rename(side)
        except (BlockingIOError, PermissionError, FileNotFoundError):
            yield None
        else:
            yield opened


def _belongs(file: Path, opened: BinaryIO, suffix: str) -> bool:
    """Tries a file with a journal, and without. Its own leaves it sound, and a log only moves it forward."""
    opened.seek(18)
    if suffix == "-wal" and opened.read(2) != _WAL_MODE:
        return False
    try:
        together, alone = _progress(file, opened, [suffix]), _progress(file, opened, [])
    except (OSError, sqlite3.OperationalError):  # no room to try, as when a full disk left the log behind
        return True
    if not together and not alone:
        raise damaged(file)
    if not together or not alone:
        return bool(together)
    return together[0] == alone[0] and (suffix == "-journal" or together >= alone)


def _progress(file: Path, opened: BinaryIO, suffixes: list[str]) -> list[object]:
    """Gives a study's id, then counts whose order every commit keeps. Gives nothing if it is unsound."""
    try:
        with closing(read_with(file, opened, suffixes)) as trial:
            if not is_sound(trial):
                return []
            log = log_table(trial)
            commits = "SELECT 0" if log == "events" else "SELECT coalesce(max(number), 0) FROM revisions"
            counts = (LAST_NUMBER, "SELECT -count(*) FROM participants", f"SELECT count(*) FROM {log}")
            return [trial.value(sql) for sql in (STUDY_ID, commits, *counts)]
    except sqlite3.OperationalError:  # such as a full disk, which says nothing about the pair
        raise
    except sqlite3.DatabaseError:
        return []
