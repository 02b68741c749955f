"""Erases a participant, and remembers only that someone with their id has withdrawn.

What is remembered is a salted hash of the id, so that no roster or backup brings them back.
"""

import hmac
import json
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from policies.files import write_text
from tutor.study.storage.connection import LAST_NUMBER, STUDY_ID, Connection
from tutor.study.storage.format_1 import number_mark
from tutor.study.storage.locks import beside
from tutor.study.storage.study import Study

# Two lists lie beside a study, for when its file is gone or cannot be written: the hashes of withdrawn ids,
# and the paths of copies that it could not record. They hold no answers and no ids.
Subject = Literal["withdrawn", "copies"]


def read_notes(study: Path, subject: Subject) -> set[str]:
    with suppress(OSError):
        return set(beside(study, f"-{subject}").read_text(encoding="utf-8", errors="replace").splitlines())
    return set()


def add_notes(study: Path, subject: Subject, lines: Iterable[str]) -> bool:
    """Adds to a list beside the study. Returns whether it could be kept."""
    with suppress(OSError, UnicodeError):
        text = "".join(f"{line}\n" for line in sorted(read_notes(study, subject) | set(lines)))
        write_text(beside(study, f"-{subject}"), text)
        return True
    return False


def id_hash(study_id: str, name: str) -> str:
    """Hashes an id with the study's own as the salt, so that its backups agree and other studies do not."""
    return hmac.digest(study_id.encode(), name.lower().encode(errors="replace"), "sha256").hex()


def hashes_in(connection: Connection) -> set[str]:
    return set(connection.column("SELECT id_hash FROM withdrawn"))


def note_withdrawals(study: Study) -> None:
    """Lists them beside the study. Other studies read that list, so format 1's marks are salted too."""
    with study.reading():
        marks = hashes_in(study.connection)
    add_notes(study.path, "withdrawn", (id_hash(study.settings.id, m) if " " in m else m for m in marks))


def noted_withdrawals(paths: Iterable[Path]) -> set[str]:
    """Collects the hashes beside these files. Release 0.2.0 also left unsalted marks, of no known study."""
    return {mark for path in paths for mark in read_notes(path, "withdrawn") if " " not in mark}


def has_withdrawn(study: Study, name: str) -> bool:
    """Tells whether this id was withdrawn, and has not been enrolled again since."""
    sql = "SELECT 1 FROM withdrawn WHERE id_hash = ? AND NOT EXISTS (SELECT 1 FROM participants WHERE id = ?)"
    return bool(name.isascii() and study.value(sql, id_hash(study.settings.id, name), name))


def withdrawn_since(copy: Connection, hashes: Collection[str], later: Connection | None = None) -> list[str]:
    """Lists those in a copy of a study who withdrew after it was made.

    Someone whom the copy holds despite its own record of their withdrawal was enrolled again. Only a `later`
    state of the study can show that they have withdrawn once more.
    """
    salt, known = copy.value(STUDY_ID), hashes_in(copy)
    last = later.value(LAST_NUMBER) if later else 0
    remaining = set(later.column("SELECT id FROM participants")) if later else set()
    return [
        name
        for number, name in copy.execute("SELECT number, id FROM participants").fetchall()
        for mark in {id_hash(salt, name), number_mark(number), id_hash(salt, number_mark(number))}
        if mark in hashes and (mark not in known or (number <= last and name not in remaining))
    ]


def erase(study: Study, name: str, copies: Sequence[str]) -> None:
    """Deletes a participant. `copies` is kept to be shown again. Follow it with `scrub`."""
    hashed = id_hash(study.settings.id, name)
    with study.writing() as db:
        delete_participants(study.connection, [name])
        study.backend.has_erased = True
        db.execute("UPDATE withdrawn SET copies = ? WHERE id_hash = ?", (json.dumps(copies), hashed))
        db.execute("INSERT OR IGNORE INTO settings VALUES ('scrub_owed', '')")


def delete_participants(connection: Connection, names: Iterable[str]) -> None:
    for name in names:
        counted = (
            "INSERT INTO withdrawals SELECT phase, arm, policy FROM participants WHERE id = ? AND NOT pilot"
        )
        connection.execute(counted, [name])
        connection.execute("DELETE FROM participants WHERE id = ?", [name])
        hashed = id_hash(connection.value(STUDY_ID), name)
        connection.execute("INSERT OR IGNORE INTO withdrawn VALUES (?, '[]')", [hashed])


def copies_at_withdrawal(study: Study, name: str) -> list[str]:
    kept = study.value("SELECT copies FROM withdrawn WHERE id_hash = ?", id_hash(study.settings.id, name))
    return json.loads(kept or "[]")


def scrub_owed(study: Study) -> bool:
    """Tells whether a withdrawal was cut short, so that deleted bytes may remain."""
    return bool(study.value("SELECT 1 FROM settings WHERE name = 'scrub_owed'"))
