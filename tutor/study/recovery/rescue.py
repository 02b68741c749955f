"""Copies what can still be read of a damaged study into a new one, and lists what is lost."""

import json
import secrets
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from policies.errors import UserError
from policies.files import write_text
from tutor.course.model import Course
from tutor.course.protocol import Protocol
from tutor.dialogue.agenda import Agendas
from tutor.dialogue.events import Entered, Exchange
from tutor.dialogue.state import State
from tutor.study.design.audit import record_action
from tutor.study.people.log import append_exchanges, read_exchanges, read_shared
from tutor.study.people.participants import Participant, everyone
from tutor.study.privacy.provenance import note_copy, tidy
from tutor.study.privacy.withdrawal import add_notes
from tutor.study.recovery import lost_rows
from tutor.study.recovery.readable_rows import ReadableRows, read_image, readable_rows
from tutor.study.settings import Settings, digest
from tutor.study.storage.encoding import Shared
from tutor.study.storage.errors import StudyError, explained
from tutor.study.storage.study import Study

_OTHER_TABLES = {
    "amended_marks": "the marks that amendments changed",
    "invitations": "the invitations",
    "researcher_marks": "the marks that you gave",
    "audit": "the audit trail",
    "copies": "the record of exports, backups and reports",
    "copy_members": "the record of whom each export, backup and report holds",
    "looks": "the count of looks at the data",
    "policies": "the kept policies",
    "withdrawals": "the count of withdrawals",
    "withdrawn": "the hashes of withdrawn ids",
}


@dataclass
class Rescue:
    participants: int = 0
    cut: dict[str, tuple[int, int]] = field(default_factory=dict)  # by id: rows of the log kept, and in all
    losses: list[str] = field(default_factory=list)  # the others, in sentences
    copies_used: list[Path] = field(default_factory=list)
    leftovers: Path | None = None  # readable rows that follow a gap


def rescue(
    path: Path, target: Path, courses: Callable[[], list[Course]], protocol: Callable[[Course], Protocol]
) -> Rescue:
    """Writes the new study to `target`. `courses` and `protocol` are called only if its own are lost."""
    if target.exists():
        raise UserError(f"{target} exists, and is never overwritten. Name a new file.")
    if not path.is_file():
        raise UserError(f"There is no study at {path}. Name yours with --study.")
    report = Rescue()
    with explained(path):
        saved = readable_rows(read_image(path.resolve()), path)
        with saved.database as database:
            if not any(database.value(f"SELECT 1 FROM {t}") for t in ("settings", "participants", saved.log)):
                raise StudyError(path, "nothing of a Tactician study can be read in it. Check the path")
            lost_rows.drop_garbled(saved)
            report.copies_used = list(lost_rows.fill_from_copies(saved, path.resolve()))
            _mend(saved, path, courses, protocol, report)
            rows = _cut_at_gaps(saved, report)
            lost_rows.drop_dangling(database)
        study = Study.in_memory(path, database)
    with study:
        with study.writing() as db:
            if "participants" in saved.harmed and saved.log == "events":  # then a gap is no withdrawal
                db.execute("DELETE FROM withdrawn")
            db.execute("DELETE FROM settings WHERE name = 'scrub_owed'")
            _replay_everyone(study, report)
            record_action(
                study, "rescue", f"{len(report.cut)} logs cut short. {' '.join(report.losses)}".strip()
            )
            names = [who.id for who in everyone(study)]
            note_copy(study, "damaged study", str(path.resolve()), names)
            last = {name: kept for name, (kept, _) in report.cut.items()} | {None: 0}  # None: nobody's row
            if left := [row for row in rows if row["number"] > last.get(row["student"], row["number"])]:
                report.leftovers = target.with_name(f"{target.stem}-leftovers.jsonl")
                note_copy(study, "leftovers of a rescue", str(report.leftovers.resolve()), report.cut)
        add_notes(path, "copies", (str(each.resolve()) for each in (target, report.leftovers) if each))
        tidy(study)
        study.save_as(target)
    if report.leftovers:
        write_text(report.leftovers, "".join(f"{json.dumps(row)}\n" for row in left))
    report.participants = len(names)
    return report


def _mend(
    saved: ReadableRows,
    path: Path,
    courses: Callable[[], list[Course]],
    protocol: Callable[[Course], Protocol],
    report: Rescue,
) -> None:
    database, say = saved.database, report.losses.append
    kept = dict(database.execute("SELECT name, value FROM settings").fetchall())
    if "course" not in kept:
        taught = set(json.loads(kept.get("settings", "{}")).get("protocol", {}).get("problems", ()))
        spare = min(courses(), key=lambda course: len(taught - {problem.id for problem in course.problems}))
        kept["course"] = spare.to_json()
        if digest(kept["course"]) not in kept.get("settings", ""):
            say(f"The study's copy of its course is lost. '{spare.title}' stands in; see --content.")
    if saved.log == "events":
        unkept = database.value("SELECT 1 FROM phases WHERE policy NOT IN (SELECT number FROM policies)")
        if unkept or "settings" not in kept or not database.value("SELECT 1 FROM phases"):
            cause = "its settings, phases or policies are lost. Put a backup beside it, to take them from"
            raise StudyError(path, cause)
        if "participants" in saved.harmed:
            held = set(database.column("SELECT id FROM participants"))
            say(f"The records of these are lost: {', '.join(set(saved.ids.values()) - held) or 'none'}.")
    else:
        if "settings" not in kept:
            spare = Course.from_json(kept["course"])
            kept["settings"] = Settings.new(spare, secrets.randbits(32), protocol(spare)).to_json()
            say("The settings are lost, so the id and seed are new, and the options default; see --protocol.")
        if "settings" in saved.harmed and database.value("SELECT 1 FROM audit WHERE action = 'amend'"):
            say("The course may be from before an amendment. Run `tactician amend` again.")
        if texts := lost_rows.stand_in_for_texts(database):
            say(f"{texts} of the tutor's texts are lost, and are marked so in transcripts.")
        if names := lost_rows.rebuild_participants(saved):
            say(
                f"The records of {', '.join(names)} were made again from their logs. They need new codes, "
                "and none is marked as a pilot or as excluded."
            )
        for number in lost_rows.rebuild_phases(database):
            say(f"Phase {number} was made again from its participants. Check `tactician mode`.")
        for name in lost_rows.stand_in_for_policies(database):
            say(f"The text of {name} is lost. From now on, the coin decides for those in its arm.")
    database.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", kept.items())
    for table in sorted(saved.harmed & _OTHER_TABLES.keys()):
        say(f"Part of {_OTHER_TABLES[table]} may be lost.")


def _cut_at_gaps(saved: ReadableRows, report: Rescue) -> list[dict[str, Any]]:
    """Keeps each log up to its first missing row. Returns all the rows as they were."""
    database, log = saved.database, saved.log
    cursor = database.execute(
        f"SELECT id AS student, {log}.* FROM {log} LEFT JOIN participants AS p ON p.number = participant"
    )
    rows = [dict(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor]
    for number, name, stated in database.execute(f"SELECT number, id, {log} FROM participants").fetchall():
        held = database.column(f"SELECT number FROM {log} WHERE participant = ? ORDER BY number", number)
        unbroken = next((at for at, each in enumerate(held) if each != at + 1), len(held))
        if unbroken < (whole := max([stated, *held])):
            if log == "events":  # an exchange was several rows, of which the first was the typed line
                sql = "SELECT max(number) FROM events WHERE (participant, kind) = (?, ?) AND number <= ?"
                unbroken = (database.value(sql, number, "typed", unbroken) or 1) - 1
            report.cut[name] = unbroken, whole
        database.execute(f"DELETE FROM {log} WHERE participant = ? AND number > ?", (number, unbroken))
        database.execute(f"UPDATE participants SET {log} = ? WHERE number = ?", (unbroken, number))
    return rows


def _replay_everyone(study: Study, report: Rescue) -> None:
    """Keeps as much of each log as the tutor can follow, and sums up again each that has changed."""
    agendas, shared = Agendas(study.course, study.settings.protocol), read_shared(study)
    for who in everyone(study):
        forms = [who.form] if who.form in agendas.protocol.forms else list(agendas.protocol.forms)
        replays = {form: _longest_replay(study, who, shared, agendas, form) for form in forms}
        form = max(replays, key=lambda form: replays[form][1].exchanges)
        exchanges, state = replays[form]
        if len(exchanges) < who.exchanges:
            report.cut[who.id] = len(exchanges), report.cut.get(who.id, (0, who.exchanges))[1]
        if who.id in report.cut or (exchanges and (who.stage, who.form) != (state.stage, form)):
            # With no pre-test score on record, their next turn gives them the arm that they lack.
            trained = who.arm and state.position >= state.agenda.training.start
            pretest = state.history.pretest.share if trained else None
            afresh = {"exchanges": 0, "form": form, "pretest": pretest}
            study.db.execute("DELETE FROM exchanges WHERE participant = ?", (who.number,))
            study.db.table("participants").update(who.number, afresh)
            append_exchanges(study, who, exchanges, state)
            # A part that is answered again must not get the mark of the answer that was lost.
            passed = [event.item for each in exchanges for event in each.events if isinstance(event, Entered)]
            study.db.execute(
                "DELETE FROM amended_marks WHERE participant = ? "
                "AND item NOT IN (SELECT value FROM json_each(?))",
                (who.number, json.dumps(passed[:-1])),
            )


def _longest_replay(
    study: Study, who: Participant, shared: Shared, agendas: Agendas, form: str
) -> tuple[list[Exchange], State]:
    def replay(count: int) -> tuple[list[Exchange], State] | None:
        with suppress(StudyError, LookupError, TypeError, ValueError, AttributeError):
            exchanges = read_exchanges(study, replace(who, exchanges=count), shared)
            return exchanges, State(agendas[form], exchanges)
        return None

    if whole := replay(who.exchanges):
        return whole
    first_bad = bisect_left(range(who.exchanges), True, key=lambda count: not replay(count))
    return replay(first_bad - 1) or ([], State(agendas[form]))
