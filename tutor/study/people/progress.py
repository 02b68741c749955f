"""Sums up how each participant is getting on."""

from typing import Any

from policies.text import timestamp
from tutor.course.protocol import STAGES
from tutor.study.design.audit import closed_at
from tutor.study.design.phases import phases, withdrawals
from tutor.study.people.invitations import declined
from tutor.study.people.participants import everyone
from tutor.study.storage.study import Study

STUCK_AFTER_MISSES = 6  # three steps' worth of tries
IDLE_AFTER_SECONDS = 10 * 60
AFTER_POSTTEST = STAGES[STAGES.index("posttest") + 1 :]


def overview(study: Study, now: float) -> dict[str, Any]:
    with study.reading():
        phase, participants = phases(study)[-1], everyone(study)
        withdrawn, closed, refusals = len(withdrawals(study)), closed_at(study), declined(study)
    # A split allots an arm after the pre-test, so until then nobody can know it.
    next_arm = None if phase.mode == "split" else phase.mode
    rows = []
    for who in participants:
        silent = None if who.last_active is None or who.simulated else max(round(now - who.last_active), 0)
        under_way = not closed and who.stage not in ("enrolled", "declined", "waiting", "done")
        rows.append(
            {
                "id": who.id,
                "arm": who.arm if who.phase else next_arm,
                "policy": who.policy,
                "stage": who.stage,
                "decisions": who.decisions,
                "phase": who.phase,
                "invitation": who.invitation,
                "pilot": bool(who.pilot),
                "simulated": bool(who.simulated),
                "progress": round(who.progress, 3),
                "seconds": round(who.seconds),
                "last_active": who.last_active and timestamp(who.last_active),
                "silent_seconds": silent,
                "stuck": who.stage == "training" and who.misses >= STUCK_AFTER_MISSES,
                "flags": who.flags,
                "excluded": bool(who.excluded),
                "seconds_left": None if who.seconds_left is None else max(round(who.seconds_left), 0),
                "idle": under_way and (silent or 0) > IDLE_AFTER_SECONDS,
            }
        )
    counted = [who for who in participants if who.phase == phase.number and not (who.pilot or who.excluded)]
    return {
        "mode": phase.mode,
        "phase": phase.number,
        "planned": phase.planned,
        "finishers": sum(who.stage in AFTER_POSTTEST for who in counted),
        "withdrawn": withdrawn,
        "declined": sum(refusals.values()),  # of whom nothing else is kept
        "closed": closed and timestamp(closed),
        "participants": rows,
    }
