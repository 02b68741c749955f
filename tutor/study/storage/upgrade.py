"""Brings a study of an older format up to date in one transaction, so that a crash loses nothing."""

import logging
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from sqlite_utils import Database

from tutor.study.storage.connection import (
    Connection,
    add_origin,
    configure,
    connect,
    is_sound,
    retry_while_locked,
)
from tutor.study.storage.errors import cause_of, damaged, error_code
from tutor.study.storage.locks import WriteLock, is_in_use
from tutor.study.storage.schema import FORMAT_VERSION, migrations

IN_USE = "an older Tactician, or another program, has it open. Stop that, so that the study can be upgraded"
PATIENCE_SECONDS = 1.0

log = logging.getLogger(__name__)


def migrate(connection: Connection, path: Path) -> Connection:
    """Applies the migrations that a database lacks, or none. An empty one becomes a study without rows."""
    if (version := connection.value("PRAGMA user_version")) == FORMAT_VERSION:
        return connection
    connection.execute("PRAGMA foreign_keys = OFF")  # or rebuilding a table would delete what refers to it
    try:
        with connection:
            connection.execute("BEGIN EXCLUSIVE")
            if version and not is_sound(connection):
                raise damaged(path)
            migrations.apply(Database(connection, execute_plugins=False))
            if not is_sound(connection) or connection.value("PRAGMA foreign_key_check"):
                raise damaged(path)
            if version:
                add_origin(connection, path)
    except (ValueError, TypeError, KeyError) as error:
        raise damaged(path) from error
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def upgrade_file(file: Path, path: Path) -> str:
    """Upgrades a file where it lies, unless another process does so first. Returns why it cannot, if so."""
    try:
        with ExitStack() as held:
            lock = held.enter_context(closing(WriteLock(file)))
            retry_while_locked(lambda: held.enter_context(lock))
            old = held.enter_context(closing(connect(file)))
            if retry_while_locked(lambda: configure(old).value("PRAGMA user_version")) == FORMAT_VERSION:
                return ""
            if is_in_use(file):
                return IN_USE
            # Leaving write-ahead mode fails while a server of format 1 has the file.
            retry_while_locked(lambda: old.value("PRAGMA journal_mode = DELETE"), PATIENCE_SECONDS)
            retry_while_locked(lambda: migrate(old, path), PATIENCE_SECONDS)
            for tidying in ("VACUUM", "PRAGMA journal_mode = WAL"):
                with suppress(sqlite3.OperationalError):
                    old.value(tidying)
    except sqlite3.OperationalError as error:
        return IN_USE if error_code(error) == sqlite3.SQLITE_BUSY else cause_of(error)
    log.warning("Upgraded %s to format %d, which older releases cannot open.", path, FORMAT_VERSION)
    return ""
