"""Puts a backup in the study's place, without losing the present file or undoing a withdrawal."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from policies.errors import UserError
from policies.files import can_write, staged
from tutor.study.design.audit import record_action, recorded_actions
from tutor.study.people.codes import generation
from tutor.study.people.log import read_exchanges, read_shared
from tutor.study.people.participants import everyone
from tutor.study.privacy.copies import study_files
from tutor.study.privacy.provenance import note_copy
from tutor.study.privacy.withdrawal import delete_participants, hashes_in, noted_withdrawals, withdrawn_since
from tutor.study.recovery.readable_rows import read_image, readable_rows
from tutor.study.storage.connection import (
    LAST_NUMBER,
    STUDY_ID,
    Connection,
    add_origin,
    dated_name,
    identity,
    origins,
    peek,
    restart_revisions,
    write_copy,
)
from tutor.study.storage.errors import READ_ONLY, StudyBusy, StudyError, explained
from tutor.study.storage.format_1 import mark_withdrawals
from tutor.study.storage.locks import backup_folder, is_in_use
from tutor.study.storage.side_files import drop_empty_log, pending_journals, set_aside
from tutor.study.storage.study import NOT_A_FILE, Study
from tutor.study.storage.transactions import OnDisk

Row = dict[str, Any]

_NOT_UNDONE = ("invite", "revoke", "restore", "rescue")  # entries of the audit trail


class Restored(NamedTuple):
    participants: int
    kept: Path | None  # the file that was replaced
    withdrawn: int  # in the backup, and erased again
    codes: int  # participants whose code or link, issued since the backup, was carried over
    behind: list[str]  # those who have work, or an enrolment, that only `kept` holds
    undone: list[Row]  # the researcher's own changes since the backup, from the audit trail
    policies: list[str]  # kept since the backup


def restore(backup: Path, path: Path) -> Restored:
    file = path.resolve()
    if identity(backup) == identity(file) is not None:
        raise UserError(f"{backup} is the study itself. Name a backup of it.")
    with _checked(backup) as study, explained(path), ExitStack() as stack:
        if is_in_use(path):
            raise StudyError(path, "a server or a session is using it. Stop that first; nothing has changed")
        disk = _lock(path, stack) if file.exists() else None
        image = disk.connection.serialize() if disk else read_image(file) if file.exists() else b""
        present = stack.enter_context(_without_logs(image, path))
        if present.value(STUDY_ID) not in (None, study.settings.id):
            if present.value("SELECT 1 FROM participants"):
                raise UserError(
                    f"{backup} is a backup of another study than {path}, so nothing has changed. "
                    "To use it all the same, name a new file with --study."
                )
            present = stack.enter_context(Study.in_memory(path))
        people = {row["id"]: row for row in present.rows("SELECT * FROM participants")}
        kept = dated_name(file, "before-restore") if image else None
        with study.writing():
            undone, policies = _only_in(present, study)
            withdrawn = _carry_withdrawals(study, present, _known_hashes(study, file, backup))
            codes = _carry_codes(study, people)
            if _last_change(present) >= _last_change(study):  # or its links are the ones that were replaced
                codes |= _carry_links(study, present, people)
            _carry_copies(study, present)
            work = {who.id: who.exchanges for who in everyone(study)}
            for copy in filter(None, (backup.resolve(), kept)):
                note_copy(study, "backup", str(copy), work)
            actions = ", ".join(dict.fromkeys(entry["action"] for entry in undone))
            record_action(study, "restore", f"from {backup.name}" + f", undoing: {actions}" * bool(undone))
            add_origin(study.connection, file)
        if kept:
            with staged(kept, overwrite=False) as draft:
                draft.write_bytes(image)
        _install(study.connection, file, disk)
    behind = [name for name, row in people.items() if row["exchanges"] > work.get(name, -1)]
    return Restored(len(work), kept, withdrawn, len(codes), behind, undone, policies)


def _checked(backup: Path) -> Study:
    """Reads a backup into memory, with every participant's log, and leaves its file as it is."""
    if not backup.exists():
        raise UserError(f"There is no backup at {backup}. Check the path.")
    with Study.open(backup, upgrade=False) as opened:
        study = opened.copy()
    study.verify()
    shared = read_shared(study)
    for who in everyone(study):
        read_exchanges(study, who, shared)
    assert study.course and study.settings  # reading them checks them
    return study


def _lock(path: Path, stack: ExitStack) -> OnDisk | None:
    """Opens the present file, and keeps other writers out of it. Gives None if it is too damaged for that."""
    file = path.resolve()
    if not file.is_file():
        raise StudyError(path, NOT_A_FILE)
    if not (can_write(file) and can_write(file.parent)):
        raise StudyError(path, READ_ONLY)
    with ExitStack() as held:
        try:
            disk = held.enter_context(closing(Study.open(path).backend))
            if isinstance(disk, OnDisk):
                held.enter_context(disk.locked())
                with disk.transaction(write=True):
                    stack.push(held.pop_all())
                    return disk
        except StudyBusy:
            raise
        except StudyError:
            return None
    raise StudyError(path, disk.unwritable)


def _without_logs(image: bytes, path: Path) -> Study:
    """Reads what the present file knows of its people and copies, however damaged it is."""
    source, harmed, *_ = readable_rows(image, path, skip=("events", "exchanges", "shared"))
    if source.value("PRAGMA user_version") > 1:
        return Study.in_memory(path, source)
    study = Study.in_memory(path)
    with (target := study.connection):
        target.execute("PRAGMA foreign_keys = OFF")
        for table in ("settings", "sqlite_sequence", "participants", "withdrawals", "copies", "copy_members"):
            sql = "SELECT name FROM pragma_table_info(?)"
            names = set(source.column(sql, table)) & set(target.column(sql, table))
            columns, marks = ", ".join(names), ", ".join("?" * len(names))
            rows = source.execute(f"SELECT {columns} FROM {table}")
            target.executemany(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})", rows)
        if "participants" not in harmed:
            mark_withdrawals(study.db)
    return study


def _only_in(present: Study, study: Study) -> tuple[list[Row], list[str]]:
    """Lists the entries of the audit trail, and the policies, that a restore would undo."""
    held = {(entry["time"], entry["action"]) for entry in recorded_actions(study)}
    entries = [entry for entry in recorded_actions(present) if (entry["time"], entry["action"]) not in held]
    documents = set(study.connection.column("SELECT document FROM policies"))
    policies = [
        row["name"] for row in present.rows("SELECT * FROM policies") if row["document"] not in documents
    ]
    return [entry for entry in entries if entry["action"] not in _NOT_UNDONE], policies


def _known_hashes(study: Study, file: Path, backup: Path) -> set[str]:
    """Collects the withdrawals that are on record outside the present file, which may be gone."""
    hashes = noted_withdrawals([backup, file, *origins(study.connection)])
    for path in study_files({file.parent, backup_folder(file), backup.resolve().parent}, but=file):
        with suppress(sqlite3.DatabaseError), closing(peek(path)) as copy:
            if copy.value(STUDY_ID) == study.settings.id:
                hashes |= hashes_in(copy)
    return hashes


def _carry_withdrawals(study: Study, present: Study, hashes: set[str]) -> int:
    db, hashes = study.db, hashes | hashes_in(present.connection)
    gone = withdrawn_since(study.connection, hashes, present.connection)
    db.table("withdrawn").insert_all(present.rows("SELECT * FROM withdrawn"), ignore=True)
    db.conn.executemany("INSERT OR IGNORE INTO withdrawn VALUES (?, '[]')", [(each,) for each in hashes])
    delete_participants(study.connection, gone)
    # The present rows are the better ones: they have the arm that each had when they withdrew.
    if len(rows := present.rows("SELECT * FROM withdrawals")) >= db.table("withdrawals").count:
        phases = set(study.connection.column("SELECT number FROM phases"))
        db.execute("DELETE FROM withdrawals")
        db.table("withdrawals").insert_all(
            row if row["phase"] in phases else dict.fromkeys(row) for row in rows
        )
    last = present.value(LAST_NUMBER)
    db.execute("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'participants'", (last,))
    return len(gone)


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
    sql = (
        "UPDATE participants SET link_hash = :link_hash, key_hash = :key_hash "
        "WHERE id = :id AND :link_hash NOT NULL AND (link_hash, key_hash) IS NOT (:link_hash, :key_hash)"
    )
    return {name for name, row in people.items() if study.db.execute(sql, row).rowcount}


def _carry_copies(study: Study, present: Study) -> None:
    """Carries over the record of what was made since the backup, and of the looks at the data."""
    db = study.db
    db.table("looks").insert_all(present.rows("SELECT * FROM looks"), ignore=True)
    for copy in present.rows("SELECT * FROM copies ORDER BY number"):
        key = copy["kind"], copy["name"], copy["made"]
        number = study.value("SELECT number FROM copies WHERE (kind, name, made) = (?, ?, ?)", *key)
        number = number or db.execute("INSERT INTO copies VALUES (NULL, ?, ?, ?)", key).lastrowid
        members = "SELECT id FROM copy_members JOIN participants ON number = participant WHERE copy = ?"
        db.conn.executemany(
            "INSERT OR IGNORE INTO copy_members SELECT number, ? FROM participants WHERE id = ?",
            [(number, row["id"]) for row in present.rows(members, copy["number"])],
        )


def _install(memory: Connection, file: Path, disk: OnDisk | None) -> None:
    """Writes the study into the present file in one transaction or, if SQLite cannot open that, anew."""
    if disk:
        restart_revisions(memory, (disk.revision or (0,))[0] + 1)
        memory.execute("VACUUM")  # no scrap of those who withdrew
        memory.backup(disk.connection)
        disk.checkpoint()
        return
    with staged(file) as draft:
        write_copy(memory, draft)
        for suffix in pending_journals(file):
            set_aside(file, suffix)
        drop_empty_log(file)
    with Study.open(file) as study:
        study.start_log()
