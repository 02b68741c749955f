"""Finds every file that may still reflect a participant: those on record, and copies of the study nearby."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from tutor.study.privacy.provenance import recorded_paths
from tutor.study.privacy.side_notes import read_notes
from tutor.study.privacy.tombstones import STUDY_ID
from tutor.study.privacy.withdrawal import erase
from tutor.study.storage.database import Connection, connect, identity
from tutor.study.storage.file import Study
from tutor.study.storage.journal import STALE
from tutor.study.storage.schema import APPLICATION_ID

_APPLICATION_ID = slice(68, 72)  # in the file's header
_OLD_DRAFTS = (".export-*", ".backup-*")  # what the first release left when it was killed
_RECORDS = (
    "SELECT kind, name, made FROM copies JOIN copy_members ON copy = copies.number "
    "JOIN participants ON participants.number = participant WHERE id = ? ORDER BY made"
)

Record = tuple[str, str, float]  # kind, name, and when it was made


def withdraw(study: Study, name: str) -> list[str]:
    """Erases a participant, and returns a line for each copy that still reflects them."""
    found, records = _search(study, name)  # too slow to do while the class waits
    with study.writing():
        erase(study, name, lines := _describe(study, name, found, records))
    return lines


def _search(study: Study, name: str) -> tuple[dict[Path, str], list[Record]]:
    """Searches the folders that the study knows. Gives what it finds, and what was made from those finds."""
    file, paths = study.path.resolve(), recorded_paths(study)
    folders = {file.parent, *(path.parent for path in paths)}
    found = dict.fromkeys(file.parent.glob(f"*{STALE}*"), "journal that was set aside")
    noted = filter(os.path.exists, read_notes(file, "copies"))
    found |= dict.fromkeys(map(Path, noted), "unrecorded copy")
    for folder in {*folders, *paths, Path.cwd()}:
        with suppress(OSError):
            found |= {path: "unfinished copy" for pattern in _OLD_DRAFTS for path in folder.glob(pattern)}
    records: list[Record] = []
    for path in study_files(folders, but=file):
        try:
            with closing(connect(path, "immutable=1")) as copy:
                if copy.value(STUDY_ID) == study.settings.id and _holds(copy, name):
                    found[path] = "copy of the study"
                    records += copy.execute(_RECORDS, (name,))
        except sqlite3.DatabaseError:
            found[path] = "damaged study"
    return found, records


def _describe(study: Study, name: str, found: dict[Path, str], records: list[Record]) -> list[str]:
    with study.reading() as db:
        own = db.execute(_RECORDS, (name,)).fetchall()
    known = {(kind, where) for kind, where, _ in own}
    others = {(kind, where): made for kind, where, made in records if (kind, where) not in known}
    records = [*own, *((kind, where, made) for (kind, where), made in others.items())]
    lines = []
    for kind, where, made in records:
        line = f"{kind} {where}, made {time.strftime('%Y-%m-%d %H:%M', time.localtime(made))}"
        later = study.value(
            "SELECT 1 FROM copies WHERE (kind, name) = (?, ?) AND made > ?", kind, where, made
        )
        if Path(where).is_absolute() and (later or not os.path.exists(where)):  # noqa: PTH110, never raises
            line += " (not there now: moved, deleted or unfinished)"
        else:
            found.pop(Path(where), None)
        lines.append(line)
    return lines + [f"{kind} {path}" for path, kind in sorted(found.items())]


def study_files(folders: Iterable[Path], but: Path) -> Iterator[Path]:
    """The Tactician studies in these folders, whatever they are called."""
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                with suppress(OSError):
                    if path.is_file() and identity(path) != identity(but) and _is_study(path):
                        yield path


def _is_study(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_APPLICATION_ID.stop)[_APPLICATION_ID] == APPLICATION_ID.to_bytes(4)


def _holds(copy: Connection, name: str) -> bool:
    return bool(copy.value("SELECT 1 FROM participants WHERE id = ?", name))
