"""Puts a backup in the study's place, without losing the present file or undoing a withdrawal."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from policies.errors import UserError
from policies.files import staged
from tutor.study.design.audit import record_action
from tutor.study.people.codes import generation
from tutor.study.people.participants import everyone
from tutor.study.privacy.copies import study_files
from tutor.study.privacy.provenance import note_copy
from tutor.study.privacy.side_notes import read_notes
from tutor.study.privacy.tombstones import STUDY_ID, id_hash, mark_unrecorded_withdrawals, number_mark
from tutor.study.privacy.withdrawal import delete_participant
from tutor.study.recovery.salvage import read_image, salvage
from tutor.study.storage.database import (
    Connection,
    configure,
    connect,
    copy_to_memory,
    dated_name,
    identity,
    replace_file,
    write_copy,
)
from tutor.study.storage.errors import LOCKED, READ_ONLY, StudyError, error_code, explained
from tutor.study.storage.file import Study
from tutor.study.storage.journal import SIDE_FILES, is_writable, set_aside, side_file
from tutor.study.storage.locks import is_in_use
from tutor.study.storage.log import read_exchanges, read_shared
from tutor.study.storage.store import Store, patiently
from tutor.study.storage.upgrade import migrate

Row = dict[str, Any]


class Restored(NamedTuple):
    participants: int
    kept: Path | None  # the file that was replaced
    withdrawn: int  # in the backup, and erased again
    codes: int  # participants whose code or link, issued since the backup, was carried over
    behind: list[str]  # those who have work, or an enrolment, that only `kept` holds


def restore(backup: Path, path: Path) -> Restored:
    file = path.resolve()
    if identity(backup) == identity(file) is not None:
        raise UserError(f"{backup} is the study itself. Name a backup of it.")
    with _checked(backup) as study, explained(path), ExitStack() as stack:
        if is_in_use(path):
            raise StudyError(path, "a server or a session is using it. Stop that first; nothing has changed")
        old = _lock(path, stack) if file.exists() else None
        image = old.serialize() if old else read_image(file) if file.exists() else b""
        present = stack.enter_context(Study(Store(path, _without_logs(image, path))))
        people = {row["id"]: row for row in present.rows("SELECT * FROM participants")}
        if present.value(STUDY_ID) not in (None, study.settings.id):
            if people:
                raise UserError(
                    f"{backup} is a backup of another study than {path}, so nothing has changed. "
                    "To use it all the same, name a new file with --study."
                )
            present = stack.enter_context(Study(Store(path, _without_logs(b"", path))))
        kept = dated_name(file, "before-restore") if image else None
        with study.writing():
            withdrawn = _carry_withdrawals(study, present, people, _known_hashes(study, file, backup))
            codes = _carry_codes(study, people)
            if _last_change(present) >= _last_change(study):  # or its links are the ones that were replaced
                codes |= _carry_links(study, present, people)
            _carry_copies(study, present)
            work = {who.id: who.exchanges for who in everyone(study)}
            note_copy(study, "backup", str(backup.resolve()), work)
            record_action(study, "restore", f"from {backup.name}")
            if kept:
                note_copy(study, "backup", str(kept), work)
        if kept:
            with staged(kept, overwrite=False) as draft:
                draft.write_bytes(image)
        _install(study.store.connection, file, old)
    behind = [name for name, row in people.items() if row["exchanges"] > work.get(name, -1)]
    return Restored(len(work), kept, withdrawn, len(codes), behind)


def _checked(backup: Path) -> Study:
    """Reads a backup into memory, with every participant's log, and leaves its file as it is."""
    if not backup.exists():
        raise UserError(f"There is no backup at {backup}. Check the path.")
    with Study.open(backup, upgrade=False) as opened, opened.reading():
        study = Study(Store(backup, copy_to_memory(opened.store.connection)))
    study.verify()
    shared = read_shared(study)
    for who in everyone(study):
        read_exchanges(study, who, shared)
    assert study.course and study.settings  # reading them checks them
    return study


def _lock(path: Path, stack: ExitStack) -> Connection | None:
    """Keeps other writers out until the file is replaced. A file too damaged to lock has none."""
    file = path.resolve()
    if not file.is_file():
        raise StudyError(path, "it is not a Tactician study, which is one file. Check the path")
    if not is_writable(file):
        raise StudyError(path, READ_ONLY)
    try:
        with Study.open(path) as study:
            cause = study.store.unwritable
    except StudyError as error:
        if error.cause == LOCKED:
            raise
        return None
    if cause:
        raise StudyError(path, cause)
    old = stack.enter_context(closing(connect(file)))
    try:
        patiently(lambda: configure(old).execute("BEGIN IMMEDIATE"))
    except sqlite3.DatabaseError as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise
        return None
    return old


def _without_logs(image: bytes, path: Path) -> Connection:
    """What the present file knows of its people and copies, however damaged it is."""
    database, harmed, *_ = salvage(image, path, skip=("events", "exchanges", "shared"))
    if database.value("PRAGMA user_version") == 1:
        with closing(database), (current := migrate(configure(connect()), path)):
            current.execute("PRAGMA foreign_keys = OFF")
            _copy_shared_columns(database, current)
            if "participants" not in harmed:
                mark_unrecorded_withdrawals(current)
        return current
    return database


def _copy_shared_columns(source: Connection, target: Connection) -> None:
    for table in ("settings", "sqlite_sequence", "participants", "withdrawals", "copies", "copy_members"):
        sql = "SELECT name FROM pragma_table_info(?)"
        ours, theirs = ({name for (name,) in each.execute(sql, (table,))} for each in (source, target))
        names, marks = ", ".join(ours & theirs), ", ".join("?" * len(ours & theirs))
        rows = source.execute(f"SELECT {names} FROM {table}")
        target.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", rows)


def _known_hashes(study: Study, file: Path, backup: Path) -> set[str]:
    """The withdrawals that are on record outside the present file, which may be gone."""
    hashes = read_notes(file, "withdrawn")
    for path in study_files({file.parent, backup.resolve().parent}, but=file):
        with suppress(sqlite3.DatabaseError), closing(connect(path, "immutable=1")) as copy:
            if copy.value(STUDY_ID) == study.settings.id:
                hashes |= {hashed for (hashed,) in copy.execute("SELECT id_hash FROM withdrawn")}
    return hashes


def _carry_withdrawals(study: Study, present: Study, people: dict[str, Row], hashes: set[str]) -> int:
    db, theirs = study.db, present.db.execute("SELECT id_hash, copies FROM withdrawn").fetchall()
    ours = {hashed for (hashed,) in db.execute("SELECT id_hash FROM withdrawn")}
    hashes |= {hashed for hashed, _ in theirs}
    erased = 0
    for who in everyone(study):
        hashed = id_hash(study.settings.id, who.id)
        # Someone whom the backup holds despite its own record of their withdrawal was enrolled again.
        again = hashed in ours and (not people or people.get(who.id, {}).get("enrolled") == who.enrolled)
        if (hashed in hashes and not again) or number_mark(who.number) in hashes:
            delete_participant(db, who.id)
            theirs.append((hashed, "[]"))
            erased += 1
    db.conn.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?, ?)", theirs)
    db.conn.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?, '[]')", [(each,) for each in hashes])
    # The present rows are the better ones: they have the arm that each had when they withdrew.
    if len(rows := present.rows("SELECT * FROM withdrawals")) >= db.table("withdrawals").count:
        phases = {row["number"] for row in study.rows("SELECT number FROM phases")}
        db.execute("DELETE FROM withdrawals")
        db.table("withdrawals").insert_all(
            row if row["phase"] in phases else dict.fromkeys(row) for row in rows
        )
    last = present.value("SELECT seq FROM sqlite_sequence WHERE name = 'participants'") or 0
    db.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'participants'", (last,))
    return erased


def _carry_codes(study: Study, people: dict[str, Row]) -> set[str]:
    carried = set()
    for who in everyone(study):
        code_hash = people.get(who.id, {}).get("code_hash")
        if code_hash != who.code_hash and generation(code_hash) >= generation(who.code_hash):
            study.db.execute("UPDATE participants SET code_hash = ? WHERE id = ?", (code_hash, who.id))
            carried.add(who.id)
    return carried


def _last_change(study: Study) -> float:
    return study.value(
        "SELECT coalesce(max(time), 0) FROM (SELECT time FROM audit UNION ALL SELECT made FROM copies "
        "UNION ALL SELECT coalesce(last_active, enrolled) FROM participants)"
    )


def _carry_links(study: Study, present: Study, people: dict[str, Row]) -> set[str]:
    """Carries private links over, and invitations, so that one that was revoked stays so."""
    study.db.table("invitations").insert_all(present.rows("SELECT * FROM invitations"), replace=True)
    sql = "UPDATE participants SET link_hash = ?1 WHERE id = ?2 AND link_hash IS NOT ?1"
    links = {name: row["link_hash"] for name, row in people.items() if row["link_hash"]}
    return {name for name, link in links.items() if study.db.execute(sql, (link, name)).rowcount}


def _carry_copies(study: Study, present: Study) -> None:
    """What was made since the backup still reflects its students."""
    db = study.db
    for copy in present.rows("SELECT * FROM copies ORDER BY number"):
        key = copy["kind"], copy["name"], copy["made"]
        number = study.value("SELECT number FROM copies WHERE (kind, name, made) = (?, ?, ?)", *key)
        number = number or db.execute("INSERT INTO copies VALUES (NULL, ?, ?, ?)", key).lastrowid
        members = "SELECT id FROM copy_members JOIN participants ON number = participant WHERE copy = ?"
        db.conn.executemany(
            "INSERT OR IGNORE INTO copy_members SELECT number, ? FROM participants WHERE id = ?",
            [(number, row["id"]) for row in present.rows(members, copy["number"])],
        )


def _install(memory: Connection, file: Path, old: Connection | None) -> None:
    if old:
        replace_file(file, old, lambda draft: write_copy(memory, draft))
        return
    with staged(file) as draft:
        write_copy(memory, draft)
        for suffix in SIDE_FILES:
            if side_file(file, suffix).exists():
                set_aside(file, suffix)
