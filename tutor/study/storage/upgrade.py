"""Brings a study of an older format up to date, so that a crash at any point loses nothing.

The new file is built in memory and checked. The old one stays as it is until the new one takes its name.
"""

import logging
import random
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlite_utils import Database

from tutor.study.privacy.tombstones import mark_unrecorded_withdrawals
from tutor.study.storage import database
from tutor.study.storage.database import Connection, identity, is_sound, replace_file, write_copy
from tutor.study.storage.errors import StudyError, damaged, error_code
from tutor.study.storage.schema import FORMAT_VERSION, migrations

IN_USE = "an older Tactician, or another program, has it open. Stop that, so that the study can be upgraded"

log = logging.getLogger(__name__)


def migrate(memory: Connection, path: Path) -> Connection:
    """Applies the migrations that a database in memory lacks. An empty one becomes a study without rows."""
    if (version := memory.value("PRAGMA user_version")) == FORMAT_VERSION:
        return memory
    if version and not is_sound(memory):
        raise damaged(path)
    memory.execute("PRAGMA foreign_keys = OFF")  # or rebuilding a table would delete what refers to it
    try:
        with memory:
            memory.execute("BEGIN")
            migrations.apply(Database(memory, execute_plugins=False))
            mark_unrecorded_withdrawals(memory)
    except (ValueError, TypeError, KeyError) as error:
        raise damaged(path) from error
    memory.execute("PRAGMA foreign_keys = ON")
    if not is_sound(memory) or memory.value("PRAGMA foreign_key_check"):
        raise damaged(path)
    return memory


def upgrade_file(file: Path, path: Path) -> None:
    """Replaces the file with its upgrade, unless another process does so first."""
    original = identity(file)
    patience = time.monotonic() + database.LOCK_SECONDS
    deadline = time.monotonic() + database.BUSY_SECONDS
    while identity(file) == original:
        with closing(database.connect(file)) as old:
            try:
                # Leaving write-ahead mode moves the log into the file, and fails if another has it open.
                database.configure(old).execute("PRAGMA journal_mode = DELETE").fetchall()
                patience = deadline
                old.execute("BEGIN IMMEDIATE")
            except sqlite3.DatabaseError as error:
                if identity(file) == original and error_code(error) != sqlite3.SQLITE_BUSY:
                    raise
                if time.monotonic() > patience:
                    raise StudyError(path, IN_USE) from error
            else:
                if identity(file) == original and old.value("PRAGMA user_version") < FORMAT_VERSION:
                    _replace(file, old, path)
                return
        time.sleep(random.uniform(0.01, 0.1))  # two upgrades that start together must not keep in step


def _replace(file: Path, old: Connection, path: Path) -> None:
    with closing(database.connect()) as memory:
        memory.deserialize(old.serialize())  # SQLite's backup cannot read under a write lock
        migrate(database.configure(memory), path)
        replace_file(file, old, lambda draft: write_copy(memory, draft))
    log.warning("Upgraded %s to format %d, which older releases cannot open.", path, FORMAT_VERSION)
