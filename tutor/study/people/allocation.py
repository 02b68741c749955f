"""Places each newcomer in the current phase and in one of its arms, and gives what that arm runs."""

import json
from bisect import bisect_left
from dataclasses import replace
from itertools import count

from policies.runtime.exploration import Rules
from policies.runtime.loading import tactics_of
from policies.runtime.tactics import Tactics, control_tactics, uniform
from tutor.dialogue.state import State
from tutor.study.design.phases import Arm, Phase, kept_policy, phases
from tutor.study.people.participants import Participant
from tutor.study.storage.study import Study


def give_form(study: Study, who: Participant) -> Participant:
    """Gives a newcomer the next test form. Pilots take turns among themselves."""
    with study.writing() as db:
        started = study.value(
            "SELECT count(*) FROM participants WHERE form NOT NULL AND pilot = ?", who.pilot
        )
        form = study.settings.protocol.form_for(started)
        db.execute("UPDATE participants SET form = coalesce(form, ?) WHERE number = ?", (form, who.number))
        return replace(who, form=study.value("SELECT form FROM participants WHERE number = ?", who.number))


def place(study: Study, who: Participant, state: State) -> Participant:
    """Places a participant as far as their stage allows. Only those who consent join a phase."""
    if state.stage in ("consent", "declined"):
        return who
    with study.writing() as db:
        phase = phases(study)[who.phase - 1 if who.phase else -1]
        if not who.phase:
            who = replace(who, phase=phase.number)
            db.execute(
                "UPDATE phases SET joined = joined + ? WHERE number = ?", (not who.pilot, phase.number)
            )
        if state.position >= state.agenda.training.start:
            who = replace(who, pretest=state.history.pretest.share)
        if who.pretest is not None or not phase.allotment.after_pretest:
            stratum = bisect_left(phase.allotment.cuts, who.pretest or 0)
            arm = _next_arm(study, phase, who, stratum) if not who.arm else Arm(who.arm, who.policy or "")
            who = replace(who, arm=arm.arm, policy=arm.policy, stratum=stratum)
        placed = {name: getattr(who, name) for name in ("phase", "arm", "policy", "stratum", "pretest")}
        db.table("participants").update(who.number, placed)
    return who


def _next_arm(study: Study, phase: Phase, who: Participant, stratum: int) -> Arm:
    seed = study.settings.seed
    if who.pilot:
        return phase.runs[int(uniform("pilot", seed, who.id) * len(phase.runs))]
    taken = phase.allotted.get(str(stratum), 0)
    counts = json.dumps(phase.allotted | {str(stratum): taken + 1})
    study.db.table("phases").update(phase.number, {"allotted": counts})
    return arm_in_blocks(phase, seed, stratum, taken)


def arm_in_blocks(phase: Phase, seed: int, stratum: int, place: int) -> Arm:
    """Gives the arm at one place of a stratum's list, which is a row of shuffled blocks of drawn sizes."""
    repeats, key = phase.allotment.repeats, (stratum,) if stratum else ()
    for number in count():
        times = repeats[int(uniform("size", seed, phase.number, number, *key) * len(repeats))]
        block = [arm for arm in phase.runs for _ in range(times)]
        if place < len(block):
            break
        place -= len(block)
    order = sorted(range(len(block)), key=lambda at: uniform("block", seed, phase.number, number, at, *key))
    return block[order[place]]


def tactics_for(study: Study, participant: Participant) -> Tactics:
    """Gives what a participant's arm runs. No decision is made before they have one."""
    name, settings, actions = participant.policy or "", study.settings, study.course.actions
    if participant.arm == "learned":
        return tactics_of(kept_policy(study, name), actions, name)
    if name == "rules":
        return Rules(settings.exploration, settings.seed, participant.id, actions)
    return control_tactics(participant.arm or "coin", actions)
