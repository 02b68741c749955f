"""Keeps the audit trail: what the researcher did to a study, when and why."""

import time
from typing import Any

from policies import RELEASE
from policies.errors import UserError
from tutor.study.storage.study import Study


def record_action(
    study: Study, action: str, detail: str = "", reason: str = "", participant: int | None = None
) -> None:
    """Adds an entry. One about a participant is erased with them."""
    with study.writing() as db:
        entry = (time.time(), action, participant, detail, reason, RELEASE)
        db.execute("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?)", entry)


def audit_trail(study: Study) -> list[dict[str, Any]]:
    """Lists every entry, from the study's creation on."""
    created = {"time": study.value("SELECT min(started) FROM phases"), "action": "created", "student": None}
    created |= {"detail": f"phase 1, random: {study.settings.explore}", "reason": ""}
    return [created | {"release": study.settings.release}, *recorded_actions(study)]


def recorded_actions(study: Study) -> list[dict[str, Any]]:
    return study.rows(
        "SELECT time, action, id AS student, detail, reason, release FROM audit "
        "LEFT JOIN participants ON participants.number = participant ORDER BY audit.number"
    )


def count_amendments(study: Study) -> int:
    return int(study.value("SELECT count(*) FROM audit WHERE action = 'amend'"))


def closed_at(study: Study) -> float | None:
    """Gives the time at which data collection ended, if it has."""
    moment: float | None = study.value(
        "SELECT iif(action = 'close', time, NULL) FROM audit WHERE action IN ('close', 'reopen') "
        "ORDER BY number DESC LIMIT 1"
    )
    return moment


def set_closed(study: Study, closed: bool, reason: str) -> bool:
    """Ends data collection, or resumes it. Returns whether that changed anything."""
    with study.writing():
        if changed := closed != bool(closed_at(study)):
            detail = f"data collection {'ended' if closed else 'resumed'}"
            record_action(study, "close" if closed else "reopen", detail, reason)
    return changed


def refuse_if_closed(study: Study) -> None:
    if closed_at(study):
        raise UserError(
            f"{study.path} is closed, and takes nobody new. `tactician close --reopen` undoes that."
        )
