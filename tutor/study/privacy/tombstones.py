"""Remembers who has withdrawn, by a salted hash of the id, so that no roster or backup brings them back."""

import hmac

from tutor.study.storage.database import Connection

STUDY_ID = "SELECT json_extract(value, '$.id') FROM settings WHERE name = 'settings'"


def id_hash(study_id: str, name: str) -> str:
    """The study's own random id is the salt, so that its backups agree and other studies do not."""
    return hmac.digest(study_id.encode(), name.lower().encode(errors="replace"), "sha256").hex()


def number_mark(number: int) -> str:
    return f"number {number}"


def mark_unrecorded_withdrawals(connection: Connection) -> None:
    """Format 1 kept no hashes. It never used a participant's number twice, so each gap is a withdrawal."""
    last = connection.value("SELECT seq FROM sqlite_sequence WHERE name = 'participants'") or 0
    held = {number for (number,) in connection.execute("SELECT number FROM participants")}
    gaps = [(number_mark(number),) for number in range(1, last + 1) if number not in held]
    connection.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?, '[]')", gaps)
