"""Keeps a journal that a crash left behind from harming a file that it does not belong to.

SQLite pairs a database with its journal by name alone. So if a backup is moved into the place of a study
that crashed, SQLite would write the old study's pages into the backup.
"""

import logging
import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from policies.files import can_write, draft_folder
from tutor.study.storage.database import (
    CHANGE_COUNTER,
    Connection,
    connect,
    copy_to_memory,
    is_sound,
    log_table,
)
from tutor.study.storage.errors import NOT_A_STUDY, StudyError, damaged

if sys.platform != "win32":
    import fcntl

SIDE_FILES = ("-journal", "-wal")  # format 1 kept a write-ahead log
STALE = "-stale-"

SQLITE_HEADER = b"SQLite format 3\0"
_WAL_MODE = b"\x02\x02"  # bytes 18 and 19 of the header
_HOT_JOURNAL = bytes.fromhex("d9d505f920a163d7")
_FIRST_PAGE = (1).to_bytes(4) + SQLITE_HEADER  # a journal holds each page after its number

log = logging.getLogger(__name__)


def side_file(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def is_writable(file: Path) -> bool:
    """The journal goes in the folder, so that must be writable too."""
    return can_write(file) and can_write(file.parent)


def has_side_files(file: Path) -> bool:
    return any(_size(side_file(file, suffix)) for suffix in SIDE_FILES)


def recover(file: Path) -> Connection | None:
    """Makes a file safe to connect to. If that would take a write that is not allowed, gives it in memory.

    Closing the file here would drop this process's own locks on it, so call this only if it holds none.
    """
    writable = is_writable(file)
    if writable and not has_side_files(file):
        return None
    with _unless_in_use(file, writable) as opened:
        if opened is None:
            return None
        header = opened.read(100)
        if not header.startswith(SQLITE_HEADER):  # SQLite would delete the side files of an empty file
            raise StudyError(file, NOT_A_STUDY)
        in_wal_mode = header[18:20] == _WAL_MODE
        pending = [suffix for suffix in SIDE_FILES if _holds_pages(file, suffix)]
        own = [suffix for suffix in pending if _belongs(file, opened, header, suffix)]
        if not writable:
            if own:
                return _read_copy(file, opened, own)
            return read_alone(file) if pending or in_wal_mode else None
        for suffix in pending:
            if suffix not in own:
                log.warning(
                    "%s%s belonged to another file, and is now %s.", file, suffix, set_aside(file, suffix)
                )
    return None


def read_alone(file: Path) -> Connection:
    """Copies a file to memory without locking it or looking at its side files."""
    with closing(connect(file, "immutable=1")) as source:
        return copy_to_memory(source)


def set_aside(file: Path, suffix: str) -> Path:
    """Renames a side file so that SQLite ignores it. It may be all that holds some answers, so it is kept."""
    names = (side_file(file, f"{STALE}{number}{suffix}") for number in count(1))
    kept = side_file(file, suffix).rename(next(name for name in names if not name.exists()))
    side_file(file, "-shm").unlink(missing_ok=True)
    return kept


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _holds_pages(file: Path, suffix: str) -> bool:
    """A rollback journal counts only once its header is written, just before the file itself changes."""
    if not _size(side_file(file, suffix)):
        return False
    with side_file(file, suffix).open("rb") as opened:
        return suffix == "-wal" or opened.read(len(_HOT_JOURNAL)) == _HOT_JOURNAL


@contextmanager
def _unless_in_use(file: Path, writable: bool) -> Iterator[BinaryIO | None]:
    """Locks other programs out of the file, or gives None if one has it: its side files are then in use."""
    with file.open("r+b" if writable else "rb") as opened:
        try:
            if sys.platform != "win32":
                fcntl.lockf(opened, (fcntl.LOCK_EX if writable else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            elif writable:  # Windows does not rename an open file
                for side in (side_file(file, suffix) for suffix in SIDE_FILES):
                    if side.exists():
                        side.rename(side)
        except (BlockingIOError, PermissionError, FileNotFoundError):
            yield None
        else:
            yield opened


def _belongs(file: Path, opened: BinaryIO, header: bytes, suffix: str) -> bool:
    if suffix == "-journal":
        # Each commit adds one to the counter, which starts at random, and journals the page that holds it.
        _, found, rest = side_file(file, suffix).read_bytes().partition(_FIRST_PAGE)
        before = int.from_bytes((SQLITE_HEADER + rest[:100])[CHANGE_COUNTER])
        if found:
            return int.from_bytes(header[CHANGE_COUNTER]) - before in (0, 1)
    elif header[18:20] != _WAL_MODE:
        return False
    # Nothing else in a side file tells of its database, so the two are tried together on a copy.
    together, alone = _progress(file, opened, [suffix]), _progress(file, opened, [])
    if together is None and alone is None:
        raise damaged(file)
    if together is None or alone is None or suffix == "-journal":
        return together is not None
    # A log only moves its own file forward. Whoever is missing from it has withdrawn.
    return all(together.get(number, count) >= count for number, count in alone.items())


def _progress(file: Path, opened: BinaryIO, suffixes: list[str]) -> dict[int, int] | None:
    """Gives each log's length, and under 0 how many were ever enrolled. None if the study is unsound."""
    try:
        with closing(_read_copy(file, opened, suffixes)) as trial:
            if not is_sound(trial):
                return None
            enrolled = trial.value("SELECT seq FROM sqlite_sequence WHERE name = 'participants'") or 0
            return {0: enrolled} | dict(trial.execute(f"SELECT number, {log_table(trial)} FROM participants"))
    except sqlite3.OperationalError:  # such as a full disk, which says nothing about the pair
        raise
    except sqlite3.DatabaseError:
        return None


def read_with_side_files(file: Path) -> Connection:
    """Copies a file to memory as SQLite would recover it, and changes nothing."""
    with file.open("rb") as opened:
        return _read_copy(file, opened, [suffix for suffix in SIDE_FILES if _holds_pages(file, suffix)])


def _read_copy(file: Path, opened: BinaryIO, suffixes: list[str]) -> Connection:
    with draft_folder(file.parent if can_write(file.parent) else Path(tempfile.gettempdir())) as folder:
        copy = folder / "copy"
        opened.seek(0, os.SEEK_SET)
        with copy.open("wb") as written:
            shutil.copyfileobj(opened, written)
        for suffix in suffixes:
            shutil.copyfile(side_file(file, suffix), side_file(copy, suffix))
        with closing(connect(copy)) as source:
            return copy_to_memory(source)
