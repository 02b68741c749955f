"""Erases a participant, and remembers only that someone with their id has withdrawn."""

import json
from collections.abc import Sequence

from sqlite_utils import Database

from tutor.study.privacy.side_notes import add_notes, read_notes
from tutor.study.privacy.tombstones import id_hash
from tutor.study.storage.errors import explained
from tutor.study.storage.file import Study
from tutor.study.storage.store import patiently


def has_withdrawn(study: Study, name: str) -> bool:
    """True if this id was withdrawn, and has not been enrolled again since."""
    sql = "SELECT 1 FROM withdrawn WHERE id_hash = ? AND NOT EXISTS (SELECT 1 FROM participants WHERE id = ?)"
    return bool(name.isascii() and study.value(sql, id_hash(study.settings.id, name), name))


def erase(study: Study, name: str, copies: Sequence[str]) -> None:
    """Deletes a participant. `copies` is kept to be shown again. Follow it with `scrub`."""
    hashed = id_hash(study.settings.id, name)
    with study.writing() as db:
        delete_participant(db, name)
        db.execute("INSERT OR REPLACE INTO withdrawn VALUES (?, ?)", (hashed, json.dumps(copies)))
        db.execute("INSERT OR IGNORE INTO settings VALUES ('scrub_owed', '')")


def delete_participant(db: Database, name: str) -> None:
    db.execute(
        "INSERT INTO withdrawals SELECT phase, arm, policy FROM participants WHERE id = ? AND NOT pilot",
        [name],
    )
    db.execute("DELETE FROM participants WHERE id = ?", [name])


def copies_at_withdrawal(study: Study, name: str) -> list[str]:
    kept = study.value("SELECT copies FROM withdrawn WHERE id_hash = ?", id_hash(study.settings.id, name))
    return json.loads(kept or "[]")


def scrub_owed(study: Study) -> bool:
    """True if a withdrawal was cut short, so that deleted bytes may remain."""
    return bool(study.value("SELECT 1 FROM settings WHERE name = 'scrub_owed'"))


def scrub(study: Study) -> None:
    """Rewrites the file. SQLite zeroes what it deletes, but not the scraps left when it once moved a row."""
    add_notes(study.path, "withdrawn", (row["id_hash"] for row in study.rows("SELECT * FROM withdrawn")))
    with explained(study.path):
        patiently(study.store.db.vacuum, seconds=5)
    with study.writing() as db:
        db.execute("DELETE FROM settings WHERE name = 'scrub_owed'")


def brought_back(study: Study) -> list[str]:
    """Those who withdrew, and are here again because an old copy was put in the study's place by hand."""
    if not (unknown := read_notes(study.path, "withdrawn")):
        return []
    unknown -= {row["id_hash"] for row in study.rows("SELECT id_hash FROM withdrawn")}
    names = [row["id"] for row in study.rows("SELECT id FROM participants")] if unknown else []
    return [name for name in names if id_hash(study.settings.id, name) in unknown]
