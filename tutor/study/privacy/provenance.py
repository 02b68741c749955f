"""Remembers whose data went into each export, backup, report and policy, for a withdrawal to name."""

import logging
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from policies.errors import UserError
from policies.files import remove_abandoned_drafts
from tutor.study.privacy.side_notes import add_notes, read_notes
from tutor.study.privacy.withdrawal import brought_back, has_withdrawn
from tutor.study.storage.errors import StudyError
from tutor.study.storage.file import Study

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
    """As `note_copy`, but never fails for a study that cannot be written: its data must still get out."""
    try:
        return note_copy(study, kind, str(path.resolve()), students)
    except StudyError as error:
        if not add_notes(study.path, "copies", [str(path.resolve())]):
            log.warning(
                "%s cannot be written, so a later `withdraw` will not name %s. The cause: %s.",
                *(study.path, path, error.cause.split(". ")[0]),
            )
        return None


@contextmanager
def making_copy(study: Study, kind: str, path: Path) -> Iterator[list[str]]:
    """Gives a snapshot's ids, with the copy on record. The record is dropped if a new copy fails."""
    with study.snapshot():
        students = [row["id"] for row in study.rows("SELECT id FROM participants")]
        number = note_file(study, kind, path, students)
        try:
            yield students
        except BaseException:
            if number and not path.exists():
                with suppress(StudyError), study.writing(NOTE_SECONDS) as db:
                    db.execute("DELETE FROM copies WHERE number = ?", (number,))
            raise


def refuse_withdrawn(study: Study, students: Iterable[str]) -> None:
    """Looks at the study as it is now, even from within a snapshot."""
    with suppress(StudyError), study.present():
        if gone := [student for student in students if has_withdrawn(study, student)]:
            raise UserError(
                f"{gone[0]} has withdrawn since these data were read, so nothing was written. "
                "Run the command again, on the study or on a new export."
            )


def recorded_paths(study: Study) -> list[Path]:
    names = {row["name"] for row in study.rows("SELECT name FROM copies")} | read_notes(study.path, "copies")
    return [path for path in map(Path, names) if path.is_absolute()]


def tidy(study: Study) -> None:
    """Removes what killed commands left wherever the study has written, and reports a withdrawal undone."""
    for folder in {folder for path in recorded_paths(study) for folder in (path, path.parent)}:
        remove_abandoned_drafts(folder)
    for name in brought_back(study):
        log.warning("%s withdrew, but is in this older copy. Run: tactician withdraw %s", name, name)
