"""Invitations: links that enrol whoever follows them, or that open the researcher's page."""

import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from policies.errors import UserError
from tutor.study.design.audit import closed_at, record_action, refuse_if_closed
from tutor.study.people.codes import ALPHABET
from tutor.study.people.links import link_holder, new_token, token_hash
from tutor.study.people.participants import enroll, is_id, lookup
from tutor.study.privacy.withdrawal import has_withdrawn
from tutor.study.storage.file import Study

Role = Literal["participant", "pilot", "researcher"]
Cause = Literal["closed", "revoked", "full", "taken", "withdrawn", "no_id", "placeholder", "bad_id"]

PSEUDONYM_LENGTH = 6
_PLACEHOLDER = re.compile(r"[%{}\[\]<>$]|^(?:prolific_pid|survey_code|x{4,}|null|undefined)$", re.IGNORECASE)


@dataclass(frozen=True)
class Invitation:
    number: int
    token_hash: str
    role: Role
    places: int | None
    taken: int
    id_from: str | None  # the query parameter that holds the id
    made: float
    revoked: float | None
    key_from: str | None = None  # the query parameter that holds the participant's key
    finish_code: str | None = None  # these two replace the protocol's ending
    finish_url: str | None = None


class Refused(Exception):
    """An invitation does not admit this person."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def invite(study: Study, role: Role, places: int | None, id_from: str | None) -> tuple[int, str]:
    """Makes an invitation, and gives its number and its token."""
    token = new_token()
    with study.writing() as db:
        if role != "researcher":
            refuse_if_closed(study)
        if study.value("SELECT 1 FROM participants WHERE simulated"):
            raise UserError(f"{study.path} holds simulated students, who never log in. Name another study.")
        number = db.execute(
            "INSERT INTO invitations (token_hash, role, places, id_from, made) VALUES (?, ?, ?, ?, ?)",
            (token_hash(token), role, places, id_from, time.time()),
        ).lastrowid
        record_action(study, "invite", f"invitation {number}: {role}" + f", {places} places" * bool(places))
    return number or 0, token


def invitation_link(address: str, role: Role, token: str) -> str:
    return f"{address}/{'watch' if role == 'researcher' else 'join'}/{token}"


def invitations(study: Study) -> list[Invitation]:
    return [Invitation(**row) for row in study.rows("SELECT * FROM invitations ORDER BY number")]


def find_invitation(study: Study, token: str) -> Invitation | None:
    rows = study.rows("SELECT * FROM invitations WHERE token_hash = ?", token_hash(token))
    return Invitation(**rows[0]) if rows else None


def revoke(study: Study, number: int) -> None:
    """Ends an invitation. Those who came by it keep their places."""
    with study.writing() as db:
        if number not in {each.number for each in invitations(study)}:
            raise UserError(f"There is no invitation {number}. `tactician invite --list` shows them.")
        sql = "UPDATE invitations SET revoked = ? WHERE number = ? AND revoked IS NULL"
        if db.execute(sql, (time.time(), number)).rowcount:
            record_action(study, "revoke", f"invitation {number}")


def id_among(values: Sequence[str]) -> str:
    """Gives the id among a query parameter's values. A panel may add its own after an unfilled one."""
    given = {value.strip() for value in values} - {""}
    filled = [value for value in given if not _PLACEHOLDER.search(value)]
    if not filled:
        raise Refused("placeholder" if given else "no_id")
    if len(filled) > 1 or not is_id(filled[0]):
        raise Refused("bad_id")
    return filled[0]


def check_admission(study: Study, invitation: Invitation, name: str | None, token: str) -> None:
    """Raises Refused unless the invitation would admit `name`, or a pseudonym, with this private token."""
    if link_holder(study, token):
        return
    refusals: dict[Cause, object] = {
        "closed": closed_at(study),
        # An id is no secret, so it never opens a place that exists, even one that is unused.
        "taken": name and lookup(study, name),
        "revoked": invitation.revoked,
        "withdrawn": name and has_withdrawn(study, name),
        "full": invitation.taken >= (invitation.places or 0),
    }
    if cause := next((cause for cause, applies in refusals.items() if applies), None):
        raise Refused(cause)


def admit(study: Study, number: int, name: str | None, token: str) -> None:
    """Enrols a newcomer, whose private link has this token. The same token again takes no second place."""
    with study.writing() as db:
        invitation = Invitation(**study.rows("SELECT * FROM invitations WHERE number = ?", number)[0])
        check_admission(study, invitation, name, token)
        if link_holder(study, token):
            return
        (who,) = enroll(study, [(name or _pseudonym(study), invitation.role == "pilot")])
        db.execute("UPDATE participants SET link_hash = ? WHERE number = ?", (token_hash(token), who.number))
        db.execute("UPDATE invitations SET taken = taken + 1 WHERE number = ?", (number,))


def _pseudonym(study: Study) -> str:
    while True:
        name = "p-" + "".join(secrets.choice(ALPHABET) for _ in range(PSEUDONYM_LENGTH))
        if not lookup(study, name) and not has_withdrawn(study, name):
            return name
