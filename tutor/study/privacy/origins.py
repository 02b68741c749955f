"""Finds the study behind a study file, an export or an export's table, to record what is made from it."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from pathlib import Path

from tutor.study.people.participants import lookup
from tutor.study.privacy.provenance import note_file
from tutor.study.privacy.tombstones import STUDY_ID
from tutor.study.storage.database import connect, identity
from tutor.study.storage.errors import StudyError
from tutor.study.storage.file import Study

MANIFEST = "export.json"
STUDY_FILE = "study_file"  # the manifest's key for the way from the export to its study
_LARGEST_MANIFEST = 20_000_000


def note_in_origins(
    source: Path, default: Path, files: Mapping[str, Path], students: Collection[str]
) -> None:
    """`default` is the study that the command names. It is told too, if `source` is its backup or export."""
    study_id, path = _origin(source)
    candidates = {identity(each): each for each in (path, default)}.values()
    for each in (each for each in candidates if _study_id(each) and study_id in ("", _study_id(each))):
        with suppress(StudyError), Study.open(each) as study:
            # A table that names no study is taken for a copy of this one's, if all its students are here.
            if study_id or all(lookup(study, student) for student in students):
                for kind, file in files.items():
                    note_file(study, kind, file, students)


def _origin(source: Path) -> tuple[str, Path]:
    if study_id := _study_id(source):
        return study_id, source
    folder = source if source.is_dir() else source.parent
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        with (folder / MANIFEST).open(encoding="utf-8-sig") as file:
            manifest = json.loads(file.read(_LARGEST_MANIFEST))
        return str(manifest["study"]), folder.resolve() / manifest.get(STUDY_FILE, "")
    return "", source


def _study_id(path: Path) -> str | None:
    """The id never changes, so it is read without a lock."""
    with suppress(OSError, ValueError, sqlite3.DatabaseError):
        if path.is_file():
            with closing(connect(path, "immutable=1")) as connection:
                connection.execute("PRAGMA writable_schema = ON")  # tolerates a file that is growing just now
                return connection.value(STUDY_ID)
    return None
