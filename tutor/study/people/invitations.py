"""Makes invitations, admits those who follow them, and counts those who then decline."""

import json
import re
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from policies.errors import UserError
from tutor.study.design.audit import closed_at, record_action, refuse_if_closed
from tutor.study.design.phases import phases
from tutor.study.people.codes import ALPHABET
from tutor.study.people.links import link_holder, new_token, store_links, token_hash
from tutor.study.people.participants import Participant, enroll, is_id, lookup, refuse_if_simulated
from tutor.study.privacy.withdrawal import has_withdrawn
from tutor.study.storage.study import Study

Role = Literal["participant", "pilot", "researcher"]
Cause = Literal[
    "closed", "revoked", "full", "taken", "took_part", "withdrawn", "no_id", "placeholder", "bad_id"
]

PSEUDONYM_LENGTH = 6
USUAL_KEYS = {"PROLIFIC_PID": "SESSION_ID"}  # by the parameter of the id, that of the key
_PLACEHOLDER = re.compile(
    r"[%{}\[\]<>$]|^(?:prolific_pid|session_id|survey_code|x{4,}|null|undefined|none)$", re.IGNORECASE
)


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
    key_from: str | None  # the query parameter that holds the participant's key
    finish_code: str | None  # these two replace the protocol's ending
    finish_url: str | None

    @property
    def key_parameter(self) -> str | None:
        return self.key_from or USUAL_KEYS.get((self.id_from or "").upper())


class Refused(Exception):
    """An invitation does not admit this person."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def invite(study: Study, role: Role, places: int | None, **terms: str | None) -> tuple[int, str]:
    """Makes an invitation, and gives its number and its token. `terms` are further fields of Invitation."""
    token = new_token()
    with study.writing() as db:
        if role != "researcher":
            refuse_if_closed(study)
        refuse_if_simulated(study)
        row = {"token_hash": token_hash(token), "role": role, "places": places, "made": time.time()}
        number = db.table("invitations").insert(row | terms).last_pk
        record_action(study, "invite", f"invitation {number}: {role}" + f", {places} places" * bool(places))
    return number or 0, token


def invitation_link(address: str, role: Role, token: str) -> str:
    return f"{address}/{'watch' if role == 'researcher' else 'join'}/{token}"


def invitations(study: Study) -> list[Invitation]:
    return [Invitation(**row) for row in study.rows("SELECT * FROM invitations ORDER BY number")]


def find_invitation(study: Study, token: str) -> Invitation | None:
    rows = study.rows("SELECT * FROM invitations WHERE token_hash = ?", token_hash(token))
    return Invitation(**rows[0]) if rows else None


def numbered(study: Study, number: int) -> Invitation:
    if found := next((each for each in invitations(study) if each.number == number), None):
        return found
    raise UserError(f"There is no invitation {number}. `tactician invite --list` shows them.")


def revoke(study: Study, number: int) -> None:
    """Ends an invitation. Those who came by it keep their places."""
    with study.writing() as db:
        numbered(study, number)
        sql = "UPDATE invitations SET revoked = ? WHERE number = ? AND revoked IS NULL"
        if db.execute(sql, (time.time(), number)).rowcount:
            record_action(study, "revoke", f"invitation {number}")


def id_among(values: Sequence[str]) -> str:
    """Gives the id among a query parameter's values. A panel may add its own after an unfilled one."""
    if not (filled := _filled(values)):
        raise Refused("placeholder" if any(map(str.strip, values)) else "no_id")
    if len(filled) > 1 or not is_id(filled[0]):
        raise Refused("bad_id")
    return filled[0]


def key_among(values: Sequence[str], name: str) -> str:
    """Gives the key among a query parameter's values, or "". The id itself is no key."""
    return " ".join(value for value in _filled(values) if value.lower() != name.lower())


def _filled(values: Sequence[str]) -> list[str]:
    return sorted({value.strip() for value in values if value.strip() and not _PLACEHOLDER.search(value)})


def is_later_round(study: Study, invitation: Invitation, who: Participant) -> bool:
    """True if this is not the invitation that `who` came by, or the round has changed since they left."""
    other = who.invitation != invitation.number if who.invitation else who.enrolled < invitation.made
    return other or (who.last_active or 0) < phases(study)[-1].started


def check_admission(study: Study, invitation: Invitation, name: str | None) -> Participant | None:
    """Raises Refused unless the invitation admits `name`, or a pseudonym. Gives the place to be given up.

    An id is no secret, so it never opens a place. Until its holder has consented, it starts a new one.
    """
    earlier = lookup(study, name) if name else None
    unused = earlier if earlier and _is_before_consent(earlier) and not earlier.excluded else None
    again = unused and unused.invitation == invitation.number
    refusals: dict[Cause, object] = {
        "closed": closed_at(study),
        "took_part": earlier and earlier.stage == "done",
        "taken": earlier and not unused,
        "revoked": invitation.revoked and not again,
        "withdrawn": name and has_withdrawn(study, name),
        "full": invitation.taken >= (invitation.places or 0) and not again,
    }
    if cause := next((cause for cause, applies in refusals.items() if applies), None):
        raise Refused(cause)
    return unused


def admit(study: Study, number: int, name: str | None, token: str) -> None:
    """Enrols a newcomer, whose private link has this token. The same token again takes no second place."""
    with study.writing() as db:
        if link_holder(study, token):
            return
        invitation = numbered(study, number)
        if unused := check_admission(study, invitation, name):
            _vacate(study, unused)
        (who,) = enroll(study, [(name or _pseudonym(study), invitation.role == "pilot")])
        store_links(study, {who: token})
        db.execute("UPDATE participants SET invitation = ? WHERE number = ?", (number, who.number))
        _count_place(study, number, 1)


def should_transfer(invitation: Invitation, who: Participant) -> bool:
    """True if `who` left unpaid, and is back by another invitation, which is then the one to pay them."""
    is_other = who.invitation not in (None, invitation.number) and not invitation.revoked
    return is_other and who.stage not in ("waiting", "delayed", "debrief", "done")


def transfer(study: Study, invitation: Invitation, who: Participant) -> None:
    with study.writing() as db:
        sql = "UPDATE participants SET invitation = ? WHERE number = ? AND invitation = ?"
        if db.execute(sql, (invitation.number, who.number, who.invitation)).rowcount:
            _count_place(study, who.invitation, -1)
            _count_place(study, invitation.number, 1)


def forget_decliner(study: Study, who: Participant) -> None:
    """Replaces someone who came by an invitation, and declined, with a count."""
    with study.writing() as db:
        _vacate(study, who)
        if not who.pilot:
            counts, phase = declined(study), phases(study)[-1].number
            counts[phase] = counts.get(phase, 0) + 1
            db.execute("INSERT OR REPLACE INTO settings VALUES ('declined', ?)", (json.dumps(counts),))


def declined(study: Study) -> dict[int, int]:
    """Counts, by phase, the refusals of consent of which nothing else is kept."""
    counts = json.loads(study.value("SELECT value FROM settings WHERE name = 'declined'") or "{}")
    return {int(phase): count for phase, count in counts.items()}


def _is_before_consent(who: Participant) -> bool:
    return bool(who.invitation) and who.stage in ("enrolled", "consent", "declined")


def _vacate(study: Study, who: Participant) -> None:
    study.db.execute("DELETE FROM participants WHERE number = ?", (who.number,))
    study.backend.has_erased = True
    _count_place(study, who.invitation, -1)


def _count_place(study: Study, number: int | None, change: int) -> None:
    study.db.execute("UPDATE invitations SET taken = taken + ? WHERE number = ?", (change, number))


def _pseudonym(study: Study) -> str:
    while True:
        name = "p-" + "".join(secrets.choice(ALPHABET) for _ in range(PSEUDONYM_LENGTH))
        if not lookup(study, name) and not has_withdrawn(study, name):
            return name
