"""Remembers whose data went into each export, backup, report and policy, for a withdrawal to name."""

import logging
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from policies.errors import UserError
from policies.files import remove_abandoned_drafts
from tutor.study.privacy.withdrawal import (
    add_notes,
    delete_participants,
    has_withdrawn,
    hashes_in,
    noted_withdrawals,
    read_notes,
    withdrawn_since,
)
from tutor.study.storage.connection import origins, peek, study_id
from tutor.study.storage.errors import StudyError
from tutor.study.storage.locks import backup_folder
from tutor.study.storage.study import Study, default_path

NOTE_SECONDS = 5  # a study that stays locked must not stop its own export

log = logging.getLogger(__name__)


def note_copy(study: Study, kind: str, name: str, students: Iterable[str]) -> int:
    """Records a copy before it is made, and returns its number. `name` is an absolute path, or a policy's.

    A name may be used again after its file was moved away, so an earlier record is never dropped.
    """
    students = list(students)
    with study.writing(NOTE_SECONDS) as db:
        refuse_withdrawn(study, students)
        number = study.value("SELECT max(number) FROM copies WHERE kind = ? AND name = ?", kind, name)
        if number and (not Path(name).is_absolute() or Path(name).exists()):
            db.execute("UPDATE copies SET made = ? WHERE number = ?", (time.time(), number))
        else:
            number = db.execute(
                "INSERT INTO copies VALUES (NULL, ?, ?, ?)", (kind, name, time.time())
            ).lastrowid
        db.conn.executemany(
            "INSERT OR IGNORE INTO copy_members SELECT number, ? FROM participants WHERE id = ?",
            [(number, student) for student in students],
        )
    return number


def note_file(study: Study, kind: str, path: Path, students: Collection[str]) -> int | None:
    """Records a file in the study, or beside one that cannot be written, whose data must still get out."""
    try:
        return note_copy(study, kind, str(path.resolve()), students)
    except StudyError as error:
        if not add_notes(study.path, "copies", [str(path.resolve())]):
            log.warning(
                "%s cannot be written, so a later `withdraw` will not name %s. The cause: %s.",
                *(study.path, path, error.cause.split(". ")[0]),
            )
        return None


def note_in_studies(
    paths: Iterable[Path], files: Mapping[str, Path], students: Collection[str], only_if_all: bool = False
) -> None:
    """Records files, by their kinds, in each study, or only in those that have all the students."""
    known = "SELECT 1 FROM participants WHERE id = ?"
    for path in paths:
        with suppress(StudyError), Study.open(path) as study:
            if not only_if_all or all(study.value(known, student) for student in students):
                for kind, file in files.items():
                    note_file(study, kind, file, students)


@contextmanager
def making_copy(study: Study, kind: str, path: Path) -> Iterator[list[str]]:
    """Gives a snapshot's ids, with the copy on record. The record is dropped if a new copy fails."""
    with study.snapshot():
        students = [row["id"] for row in study.rows("SELECT id FROM participants")]
        number = note_file(study, kind, path, students)
        others = [each for each in _origins(study) if study_id(each) == study.settings.id]
        note_in_studies(others, {kind: path}, students)
        try:
            yield students
        except BaseException:
            if number and not path.exists():
                with suppress(StudyError), study.writing(NOTE_SECONDS) as db:
                    db.execute("DELETE FROM copies WHERE number = ?", (number,))
            raise


def refuse_withdrawn(study: Study, students: Iterable[str]) -> None:
    """Raises UserError if one of them has withdrawn by now, even from within a snapshot."""
    with suppress(StudyError), study.present():
        if gone := [student for student in students if has_withdrawn(study, student)]:
            raise UserError(
                f"{gone[0]} has withdrawn since these data were read, so nothing was written. "
                "Run the command again, on the study or on a new export."
            )


def recorded_paths(study: Study) -> list[Path]:
    names = {row["name"] for row in study.rows("SELECT name FROM copies")} | read_notes(study.path, "copies")
    return [path for path in map(Path, names) if path.is_absolute()]


def _origins(study: Study) -> list[Path]:
    """Lists the other files that this one may be a copy of."""
    with study.reading():
        paths = {*origins(study.connection), default_path().resolve()}
    return [path for path in paths if path != study.path.resolve()]


def tidy(study: Study) -> None:
    """Removes what killed commands left, and keeps those who withdrew out of an older copy's snapshots."""
    written = {folder for path in recorded_paths(study) for folder in (path, path.parent)}
    for folder in (backup_folder(study.path), *written):
        remove_abandoned_drafts(folder)
    paths = _origins(study)
    with study.reading():
        gone = set(withdrawn_since(study.connection, noted_withdrawals([study.path, *paths])))
        for path in (path for path in paths if study_id(path) == study.settings.id):
            with suppress(sqlite3.DatabaseError), closing(peek(path)) as later:
                gone.update(withdrawn_since(study.connection, hashes_in(later), later))
    study.edit_snapshot = lambda copy: delete_participants(copy, sorted(gone))
    for name in sorted(gone):
        log.warning(
            "%s withdrew, and is left out of what is shown or made of this older copy. "
            "To erase them from it, run: tactician withdraw %s --study %s",
            *(name, name, study.path),
        )
