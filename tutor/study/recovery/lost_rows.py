"""Makes up for the rows that a damaged study has lost: from its backups, and else from its other rows."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from policies.runtime.file import format_policy
from tutor.study.privacy.copies import study_files
from tutor.study.recovery.readable_rows import ReadableRows
from tutor.study.storage.connection import Connection, is_sound, log_table, peek
from tutor.study.storage.locks import backup_folder

LOST_TEXT = "[This text was lost when the study was damaged.]"

# It has a rule for no decision that the tutor makes, so the coin decides, and the log says so.
_NO_RULE = {"type": "table", "features": [], "cutoffs": {}, "policy": {"a": [""]}}
_LOST_POLICY = {"method": "lost", "decisions": {"none": {"actions": ["a", "b"], "general": _NO_RULE}}}
_LIKELIEST_PHASE = """SELECT number FROM phases
    ORDER BY instr(coalesce(runs, '"coin" "rules"'), json_quote(?1)) > 0 DESC, started <= ?2 DESC,
    abs(started - ?2) LIMIT 1"""


def drop_garbled(saved: ReadableRows) -> None:
    """Deletes the rows whose JSON no longer parses."""
    texts = {
        "settings": "iif(name = 'web_address', '', value)",  # which is plain text
        "policies": "document",
        "events": "data",
        "exchanges": "events",
        "shared": "value",
    }
    for table, column in texts.items():
        if table in saved.tables:
            sql = f"DELETE FROM {table} WHERE {column} != '' AND NOT json_valid(ltrim({column}, char(65279)))"
            if saved.database.execute(sql).rowcount:
                saved.harmed.add(table)


def fill_from_copies(saved: ReadableRows, file: Path) -> Iterator[Path]:
    """Takes lost rows from the study's backups, the newest first. Gives each backup that had some."""
    database = saved.database
    recorded = [Path(name) for (name,) in database.execute("SELECT name FROM copies WHERE kind = 'backup'")]
    copies = study_files({file.parent, backup_folder(file), *(path.parent for path in recorded)}, but=file)
    for path in sorted(copies, key=lambda path: -path.stat().st_mtime):
        with suppress(sqlite3.DatabaseError), closing(peek(path)) as copy:
            if saved.harmed and _is_earlier_self(copy, saved) and _fill(saved, copy):
                yield path


def _is_earlier_self(copy: Connection, saved: ReadableRows) -> bool:
    """Tells whether the copy has participants in common with the study, and contradicts none of its log."""
    database, log = saved.database, saved.log
    if log_table(copy) != log or not is_sound(copy):
        return False
    agreed = False
    compared = {
        "participants": "number, 0, id, enrolled",
        log: "participant, number, *",
        "phases": "number, 0, started",
    }
    for table, columns in (compared | ({"shared": "number, 0, value"} if log == "exchanges" else {})).items():
        ours = {row[:2]: row for row in database.execute(f"SELECT {columns} FROM {table}")}
        for row in copy.execute(f"SELECT {columns} FROM {table}"):
            if ours.get(row[:2], row) != row:
                return False
            agreed |= row[:2] in ours and table != "shared"
    return agreed


def _fill(saved: ReadableRows, copy: Connection) -> bool:
    database, before = saved.database, saved.database.total_changes
    # Anyone else in the copy has withdrawn since.
    present = set(database.column("SELECT number FROM participants")) | set(saved.ids)
    for table in sorted(saved.harmed - {"revisions", "sqlite_sequence"}):
        columns = dict(copy.execute("SELECT name, pk FROM pragma_table_info(?)", (table,)).fetchall())
        if not columns or (not any(columns.values()) and database.value(f"SELECT 1 FROM {table}")):
            continue  # without a key, nothing tells which rows are missing
        names = ", ".join(f'"{name}"' for name in columns)
        owner = "number" if table == "participants" else "participant" if "participant" in columns else "NULL"
        # A row from before its participant had an arm would lose the arm that their log shows.
        current = "WHERE arm NOT NULL" if table == "participants" else ""
        rows = copy.execute(f"SELECT {owner}, {names} FROM {table} {current}")
        database.executemany(
            f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({', '.join('?' * len(columns))})",
            (row[1:] for row in rows if row[0] is None or row[0] in present),
        )
    return database.total_changes > before


def stand_in_for_texts(database: Connection) -> int:
    """Marks each lost sentence of the tutor's as lost, so that the answers around it can be read."""
    lost = database.column(
        "SELECT DISTINCT said.value FROM exchanges, json_each(events) AS said "
        "WHERE said.type = 'integer' AND said.value NOT IN (SELECT number FROM shared)"
    )
    texts = [(number, json.dumps(["say", f"{LOST_TEXT} ({number})", []])) for number in lost]
    database.executemany("INSERT INTO shared VALUES (?, ?)", texts)
    return len(lost)


def stand_in_for_policies(database: Connection) -> list[str]:
    """Gives the names of the policies that a phase ran, and whose text is lost."""
    names = database.column(
        "SELECT DISTINCT json_extract(run.value, '$[1]') AS policy FROM phases, json_each(runs) AS run "
        "WHERE json_extract(run.value, '$[0]') = 'learned' "
        "AND json_extract(run.value, '$[1]') NOT IN (SELECT name FROM policies)"
    )
    for name in names:
        document = format_policy(_LOST_POLICY | {"simulated": False, "training": {"name": name}})
        sql = "INSERT INTO policies (number, kept, document) VALUES (?, 0, ?)"
        database.execute(sql, (int(name.removeprefix("policy-")), document))
    return names


def rebuild_participants(saved: ReadableRows) -> list[str]:
    """Makes a row again for each participant who has lost theirs. Gives their ids.

    Their log shows what their arm ran. Their phase is the one that ran it when they began.
    """
    database = saved.database
    held = set(database.column("SELECT number FROM participants"))
    logged = set(database.column("SELECT DISTINCT participant FROM exchanges"))
    names = []
    for number in sorted((logged | set(saved.ids)) - held):
        names.append(name := saved.ids.get(number, f"unknown-{number}"))
        began = database.value("SELECT min(time) FROM exchanges WHERE participant = ?", number)
        policy = _policy_in_log(database, number)
        phase = None if began is None else database.value(_LIKELIEST_PHASE, policy or "", began) or 1
        only = "SELECT json_extract(runs, '$[0][1]') FROM phases WHERE number = ? AND mode != 'split'"
        policy = policy or database.value(only, phase)
        arm = policy and (
            "learned" if policy.startswith("policy-") else policy.partition("always-")[2] or "random"
        )
        database.execute(
            "INSERT INTO participants (number, id, pilot, simulated, enrolled, phase, arm, policy) "
            "VALUES (?, ?, 0, ? GLOB 'sim-[0-9][0-9][0-9][0-9]', ?, ?, ?, ?)",
            (number, name, name, began or 0, phase, arm, policy),
        )
    return names


def _policy_in_log(database: Connection, participant: int) -> str | None:
    chooser = database.value(
        "SELECT json_extract(shared.value, '$[1]') FROM exchanges, json_each(events) AS event, shared "
        "WHERE participant = ? AND event.type = 'array' AND json_extract(event.value, '$[0]') = 'do' "
        "AND shared.number = json_extract(event.value, '$[3]') LIMIT 1",
        participant,
    )
    return chooser and chooser.partition("/")[0]


def rebuild_phases(database: Connection) -> list[int]:
    """Makes each lost phase again, with the arms that its participants are in. Gives their numbers."""
    held = set(database.column("SELECT number FROM phases"))
    last = max([1, *held, database.value("SELECT coalesce(max(phase), 1) FROM participants")])
    lost = [number for number in range(1, last + 1) if number not in held]
    for number in lost:
        sql = "SELECT DISTINCT arm, policy FROM participants WHERE phase = ? AND arm NOT NULL"
        runs = database.execute(sql, (number,)).fetchall()
        mode = "split" if len(runs) > 1 else "learned" if runs and runs[0][0] == "learned" else "random"
        sql = "SELECT min(time) FROM exchanges, participants AS p WHERE p.number = participant AND phase = ?"
        database.execute(
            "INSERT INTO phases (number, mode, started, runs) VALUES (?, ?, ?, ?)",
            (number, mode, database.value(sql, number) or 0, json.dumps(runs) if runs else None),
        )
    return lost


def drop_dangling(database: Connection) -> None:
    """Clears each reference to a row that is lost or, where the row cannot do without it, deletes the row."""
    references = database.execute(
        'SELECT own.name, link."from", link."table", link.on_delete FROM sqlite_master AS own, '
        "pragma_foreign_key_list(own.name) AS link WHERE own.type = 'table'"
    ).fetchall()
    for table, column, parent, on_delete in references:
        action = f"DELETE FROM {table}" if on_delete == "CASCADE" else f'UPDATE {table} SET "{column}" = NULL'
        database.execute(f'{action} WHERE "{column}" NOT IN (SELECT rowid FROM {parent})')
