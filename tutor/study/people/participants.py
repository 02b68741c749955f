"""Enrols, finds and marks the participants of a study."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from policies.errors import UserError
from tutor.study.design.audit import record_action, refuse_if_closed
from tutor.study.flags import Conduct
from tutor.study.privacy.withdrawal import has_withdrawn
from tutor.study.storage.study import Study

MAX_ID_LENGTH = 40
_ID = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_.-]{{0,{MAX_ID_LENGTH - 1}}}")


@dataclass(frozen=True)
class Participant:
    number: int
    id: str
    pilot: int
    simulated: int
    enrolled: float
    code_hash: str | None
    phase: int | None  # None until they start
    arm: str | None  # in a split, None until their pre-test is finished
    stage: str
    exchanges: int
    decisions: int
    progress: float
    seconds: float
    misses: int
    last_active: float | None
    policy: str | None  # what their arm runs: coin, rules, always-elicit, always-tell or a policy's name
    form: str | None
    pretest: float | None  # as it was marked when training began
    stratum: int | None
    sent_on: int
    excluded: int
    link_hash: str | None
    conduct: str
    seconds_left: float | None
    invitation: int | None = None  # the one that they came by
    key_hash: str | None = None  # of their return code

    @property
    def flags(self) -> list[str]:
        return Conduct.from_json(self.conduct).flags


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(name))


def everyone(study: Study) -> list[Participant]:
    return [Participant(**row) for row in study.rows("SELECT * FROM participants ORDER BY number")]


def lookup(study: Study, name: str) -> Participant | None:
    """Finds a participant by id, in any letter case."""
    rows = study.rows("SELECT * FROM participants WHERE id = ?", name) if is_id(name) else []
    return Participant(**rows[0]) if rows else None


def find(study: Study, name: str) -> Participant:
    # No near match is suggested: it would be another student's id.
    if participant := lookup(study, name.strip()):
        return participant
    raise UserError(
        f"{name!r} is not enrolled, or has withdrawn. Check the spelling, or `tactician enroll` a newcomer."
    )


def enroll(study: Study, entries: Sequence[tuple[str, bool]], simulated: bool = False) -> list[Participant]:
    """Adds each (id, is a pilot), or nobody."""
    seen = set()
    with study.writing() as db:
        refuse_if_closed(study)
        _keep_kinds_apart(study, simulated)
        for name, pilot in entries:
            if not is_id(name):
                raise UserError(
                    f"{name!r} cannot be an id. Use a pseudonym, not a name or an address: up to "
                    f"{MAX_ID_LENGTH} letters, digits, '.', '_' or '-', starting with a letter or digit. "
                    "Nobody was enrolled."
                )
            if lookup(study, name):
                cause = "is listed twice" if name.lower() in seen else "is already enrolled"
                raise UserError(
                    f"'{name}' {cause} (letter case does not count). Remove it; nobody was enrolled."
                )
            seen.add(name.lower())
            db.execute(
                "INSERT INTO participants (id, pilot, simulated, enrolled) VALUES (?, ?, ?, ?)",
                (name, pilot, simulated, time.time()),
            )
        return [find(study, name) for name, _ in entries]


class Enrolment(NamedTuple):
    enrolled: list[Participant]
    known: int  # on the roster, and enrolled before
    withdrawn: list[str]  # on the roster, and left out


def enroll_all(
    study: Study,
    ids: Sequence[str],
    roster: Sequence[tuple[str, bool]],
    pilot: bool = False,
    again: bool = False,
) -> Enrolment:
    """Enrols the ids and the newcomers among the roster's (id, is a pilot), or nobody.

    Someone who withdrew comes back only if named in `ids`, with `again`: an old roster still lists them.
    """
    for name in ids:
        if not again and has_withdrawn(study, name):
            raise UserError(
                f"{name!r} withdrew from this study. If they ask to take part again, add --again. "
                "Nobody was enrolled."
            )
    entries, known, withdrawn = [(name, pilot) for name in ids], 0, []
    named = {name.casefold() for name in ids}
    for name, is_pilot in roster:
        who = lookup(study, name)
        if who and who.pilot == (pilot or is_pilot):
            known += 1
        elif who or not has_withdrawn(study, name):
            entries.append((name, pilot or is_pilot))
        elif name.casefold() not in named:
            withdrawn.append(name)
    return Enrolment(enroll(study, entries), known, withdrawn)


def enroll_simulated(study: Study) -> Participant:
    number = (study.value("SELECT seq FROM sqlite_sequence WHERE name = 'participants'") or 0) + 1
    return enroll(study, [(f"sim-{number:04}", False)], simulated=True)[0]


def refuse_if_simulated(study: Study) -> None:
    if study.value("SELECT 1 FROM participants WHERE simulated"):
        raise UserError(f"{study.path} holds simulated students, who never log in. Name another study.")


def _keep_kinds_apart(study: Study, simulated: bool) -> None:
    if study.value("SELECT 1 FROM participants WHERE simulated != ? LIMIT 1", simulated):
        held, wanted = ("real", "simulated") if simulated else ("simulated", "real")
        raise UserError(
            f"{study.path} holds {held} students, and a study never mixes them with {wanted} ones. "
            "Start another with `tactician init --study FILE`."
        )


def send_on(study: Study, names: Sequence[str], reason: str) -> list[Participant]:
    """Ends the training of all these participants once their step is closed, or of none."""
    with study.writing() as db:
        people = list(dict.fromkeys(find(study, name) for name in names))
        for who in people:
            if who.stage != "training":
                raise UserError(
                    f"{who.id} is at the stage '{who.stage}', not in training. Nobody was sent on."
                )
            db.table("participants").update(who.number, {"sent_on": 1})
            record_action(study, "advance", "sent on to the post-test", reason, who.number)
    return people


def set_excluded(study: Study, names: Sequence[str], excluded: bool, reason: str) -> list[Participant]:
    """Excludes or includes all these participants, or none. Whoever is so already gets no second entry."""
    with study.writing() as db:
        people = list(dict.fromkeys(find(study, name) for name in names))
        for who in people:
            if who.excluded != excluded:
                db.table("participants").update(who.number, {"excluded": int(excluded)})
                flagged = f"flagged: {', '.join(who.flags)}" if who.flags else "not flagged"
                record_action(study, "exclude" if excluded else "include", flagged, reason, who.number)
    return people
