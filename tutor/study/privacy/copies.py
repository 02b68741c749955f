"""Withdraws a participant: erases them from the study and its rolling backups, and finds the other copies."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from policies.files import remove_abandoned_drafts, staged
from tutor.study.privacy.provenance import recorded_paths
from tutor.study.privacy.withdrawal import (
    add_notes,
    delete_participants,
    erase,
    hashes_in,
    id_hash,
    note_withdrawals,
    read_notes,
    withdrawn_since,
)
from tutor.study.storage.connection import STUDY_ID, identity, origins, peek, retry_while_locked, write_copy
from tutor.study.storage.errors import StudyDamaged, StudyError, explained
from tutor.study.storage.locks import backup_folder, backups_lock, beside, rolling_backups
from tutor.study.storage.schema import APPLICATION_ID
from tutor.study.storage.side_files import STALE
from tutor.study.storage.study import Study
from tutor.study.storage.transactions import OnDisk

SCRUB_SECONDS = 5.0  # that a withdrawal waits for other programs
_READER = "another program is reading it, and SQLite keeps the old pages for that program. Close it"
_APPLICATION_ID = slice(68, 72)  # in the file's header
_OLD_DRAFTS = (".export-*", ".backup-*")  # what the first release left when it was killed
_RECORDS = (
    "SELECT kind, name, made FROM copies JOIN copy_members ON copy = copies.number "
    "JOIN participants ON participants.number = participant WHERE id = ? ORDER BY made"
)

Record = tuple[str, str, float]  # kind, name, and when it was made


def withdraw(study: Study, name: str) -> list[str]:
    """Erases a participant's rows, and returns a line for each copy that `scrub` will not reach."""
    found, records = _search(study, name)  # too slow to do while the class waits
    with study.writing():
        erase(study, name, lines := _describe(study, name, found, records))
    for path in found.keys() & set(recorded_paths(study)):
        with suppress(sqlite3.DatabaseError), closing(peek(path)) as copy:
            if study.path.resolve() not in origins(copy):  # a backup from before format 3 cannot look it up
                add_notes(path, "withdrawn", [id_hash(study.settings.id, name)])
    return lines


def scrub(study: Study) -> None:
    """Rewrites the study and its rolling backups, so that no byte of those who withdrew is left in them."""
    note_withdrawals(study)
    _erase_from_backups(study)
    assert isinstance(disk := study.backend, OnDisk)
    with disk.locked():
        # SQLite zeroes what it deletes, but not the scraps left when it once moved a row.
        retry_while_locked(study.db.vacuum, SCRUB_SECONDS)
    deadline = time.monotonic() + SCRUB_SECONDS
    while not disk.empty_log():
        if time.monotonic() > deadline:
            raise StudyError(study.path, _READER)
        time.sleep(0.05)
    with study.writing() as db:
        db.execute("DELETE FROM settings WHERE name = 'scrub_owed'")


def _erase_from_backups(study: Study) -> None:
    if not (folder := backup_folder(study.path)).is_dir():
        return
    with explained(folder), backups_lock(study.path):
        remove_abandoned_drafts(folder)
        for path in rolling_backups(study.path):
            try:
                with Study.open(path) as opened, study.reading():
                    opened.verify()
                    if (backup := opened.copy()).settings.id != study.settings.id:
                        continue
                    gone = withdrawn_since(backup.connection, hashes_in(study.connection), study.connection)
            except StudyDamaged:
                path.unlink()  # nobody can be erased from it, and `restore` would refuse it
                continue
            if gone:
                with staged(path) as draft:
                    delete_participants(backup.connection, gone)
                    write_copy(backup.connection, draft)


def _search(study: Study, name: str) -> tuple[dict[Path, str], list[Record]]:
    """Searches the folders that the study knows. Gives what it finds, and what was made from those finds."""
    file, paths = study.path.resolve(), recorded_paths(study)
    folders = {file.parent, backup_folder(file), *(path.parent for path in paths)}
    found = dict.fromkeys(file.parent.glob(f"*{STALE}*"), "journal that was set aside")
    noted = filter(os.path.exists, read_notes(file, "copies"))
    found |= dict.fromkeys(map(Path, noted), "unrecorded copy")
    for folder in {*folders, *paths, Path.cwd()}:
        with suppress(OSError):
            found |= {path: "unfinished copy" for pattern in _OLD_DRAFTS for path in folder.glob(pattern)}
    records: list[Record] = []
    for path in set(study_files(folders, but=file)) - set(rolling_backups(file)):
        try:
            with closing(peek(path)) as copy:
                held = "SELECT 1 FROM participants WHERE id = ?"
                if copy.value(STUDY_ID) == study.settings.id and copy.value(held, name):
                    found[path] = "copy of the study"
                    records += copy.execute(_RECORDS, (name,))
        except sqlite3.DatabaseError:
            found[path] = "damaged study"
    return found, sorted(records, key=lambda record: record[2])


def _describe(study: Study, name: str, found: dict[Path, str], records: list[Record]) -> list[str]:
    own, found = study.db.execute(_RECORDS, (name,)).fetchall(), dict(found)
    known = {(kind, where) for kind, where, _ in own}
    others = {(kind, where): made for kind, where, made in records if (kind, where) not in known}
    lines, rolling = [], set(rolling_backups(study.path))
    for kind, where, made in [*own, *((*copy, made) for copy, made in others.items())]:
        line = f"{kind} {where}, made {time.strftime('%Y-%m-%d %H:%M', time.localtime(made))}"
        later = study.value(
            "SELECT 1 FROM copies WHERE (kind, name) = (?, ?) AND made > ?", kind, where, made
        )
        if Path(where).is_absolute() and (later or not os.path.exists(where)):  # noqa: PTH110, never raises
            line += " (not there now: moved, deleted or unfinished)"
        else:
            found.pop(Path(where), None)
        lines += [line] * (Path(where) not in rolling)
    return lines + [f"{kind} {path}" for path, kind in sorted(found.items())]


def study_files(folders: Iterable[Path], but: Path) -> Iterator[Path]:
    """Finds the Tactician studies in these folders, whatever they are called."""
    # Closing any file of an open study would drop this process's locks on it.
    own = {identity(beside(but, suffix)) for suffix in ("", "-shm", "-lock")}
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                with suppress(OSError):
                    if path.is_file() and identity(path) not in own and _is_study(path):
                        yield path


def _is_study(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_APPLICATION_ID.stop)[_APPLICATION_ID] == APPLICATION_ID.to_bytes(4)
