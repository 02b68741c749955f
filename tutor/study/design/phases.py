"""Keeps a study's phases, and the policies that their arms run."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from statistics import median
from typing import Any, NamedTuple

from policies.errors import UserError
from policies.runtime.file import Policy
from policies.runtime.loading import check_fit, policy_in
from policies.runtime.python_policy import PythonPolicy
from tutor.study.design.audit import record_action, refuse_if_closed
from tutor.study.privacy.provenance import note_copy
from tutor.study.settings import digest
from tutor.study.storage.study import Study

CONTROLS = {
    "coin": ("random", "coin"),
    "elicit": ("elicit", "always-elicit"),
    "tell": ("tell", "always-tell"),
}
MOST_ARMS = 12


class Arm(NamedTuple):
    arm: str  # random, learned, elicit or tell
    policy: str  # what it runs: coin, rules, always-elicit, always-tell or a kept policy's name


class Allotment(NamedTuple):
    after_pretest: bool = False
    cuts: Sequence[float] = ()  # pre-test scores, each the top of a stratum
    repeats: Sequence[int] = (1,)  # how often each arm occurs in a block; one is drawn for each block


@dataclass(frozen=True)
class Phase:
    number: int
    mode: str
    started: float
    joined: int  # how many have started in it, but for pilots
    runs: tuple[Arm, ...]
    allotment: Allotment
    allotted: dict[str, int]  # by stratum
    planned: int | None = None  # finishers

    @property
    def policies(self) -> list[str]:
        return [policy for arm, policy in self.runs if arm == "learned"]

    @property
    def arms(self) -> dict[str, str]:
        """Says what each kind of arm runs."""
        return {arm: ", ".join(policy for each, policy in self.runs if each == arm) for arm, _ in self.runs}


def phases(study: Study) -> list[Phase]:
    rows = study.rows(
        "SELECT number, mode, started, joined, runs, allotment, allotted, planned FROM phases ORDER BY number"
    )
    with study.decoding():
        for row in rows:
            runs = json.loads(row["runs"]) if row["runs"] else [("random", study.settings.explore)]
            row["runs"], row["allotted"] = tuple(map(Arm._make, runs)), json.loads(row["allotted"])
            row["allotment"] = Allotment(**json.loads(row["allotment"]))
    return [Phase(**row) for row in rows]


def keep_policy(study: Study, document: str, students: Iterable[str] | None = None) -> str:
    """Stores a policy as the study's latest, and returns its name. `students` are those it was trained on."""
    with study.writing() as db:
        # `kept` orders the policies. A clock may be set back, so each counts on from the last.
        latest = (study.value("SELECT coalesce(max(kept), 0) + 1 FROM policies"), document)
        if not db.execute("UPDATE policies SET kept = ? WHERE document = ?", latest).rowcount:
            db.execute("INSERT INTO policies (kept, document) VALUES (?, ?)", latest)
        name: str = study.value("SELECT name FROM policies WHERE document = ?", document)
        if students is not None:
            note_copy(study, "policy", name, students)
    return name


def kept_document(study: Study, name: str | None = None) -> str | None:
    """A kept policy's text, by default the latest's."""
    sql = "SELECT document FROM policies WHERE name = coalesce(?, name) ORDER BY kept DESC LIMIT 1"
    document: str | None = study.value(sql, name)
    return document


def kept_policy(study: Study, name: str) -> Policy | PythonPolicy:
    return policy_in(kept_document(study, name) or "")


def describe_policy(study: Study, name: str) -> dict[str, Any]:
    """Gives the facts of a kept policy. One in Python also has its class, its file's name and its text."""
    policy = policy_in(document := kept_document(study, name) or "")
    facts = {"name": name, "method": policy.method, "verdict": policy.verdict, "simulated": policy.simulated}
    if not isinstance(policy, PythonPolicy):
        return facts | {"digest": digest(document)}
    code = {"class": policy.name, "file": PurePath(policy.path).name, "source": policy.source}
    return facts | {"digest": digest(policy.name + policy.source), **code}


def trained_on_excluded(study: Study, name: str, path: str = "") -> list[str]:
    """Lists those whom a kept policy, or the file at `path`, was trained on, and who were excluded since."""
    rows = study.rows(
        "SELECT DISTINCT id FROM participants JOIN copy_members ON copy_members.participant = "
        "participants.number JOIN copies ON copies.number = copy JOIN audit ON audit.participant = "
        "participants.number WHERE name IN (?, ?) AND excluded AND action = 'exclude' AND time >= made "
        "ORDER BY id",
        *(name, path),
    )
    return [row["id"] for row in rows]


def start_phase(
    study: Study, mode: str, *documents: str, controls: Sequence[str] = ("coin",), reason: str = ""
) -> Phase:
    """Starts a phase, unless the current one is already the same. Nobody who has started is affected.

    `documents` are the policies' texts. A split also has an arm for each control.
    """
    with study.writing() as db:
        refuse_if_closed(study)
        runs = [Arm("learned", _keep_for_arm(study, document)) for document in documents]
        if len(set(runs)) < len(runs):
            raise UserError("Two of those policies are the same. Name each once; the mode is unchanged.")
        allotment = Allotment()
        if mode == "random":
            runs = [Arm("random", study.settings.explore)]
        elif mode == "split":
            runs = [Arm(*run) for name, run in CONTROLS.items() if name in controls] + runs
            earlier = study.rows("SELECT pretest FROM participants WHERE pretest NOT NULL AND NOT pilot")
            allotment = Allotment(True, [median([row["pretest"] for row in earlier] or [0.5])], (1, 2, 3))
        if not (mode == "split") < len(runs) <= MOST_ARMS:
            raise UserError(
                f"A split has 2 to {MOST_ARMS} arms, and that is {len(runs)}. The mode is unchanged."
            )
        current = phases(study)[-1]
        if (current.mode, set(current.runs)) != (mode, set(runs)):
            design = {"runs": json.dumps(runs), "allotment": json.dumps(allotment._asdict())}
            db.table("phases").insert({"mode": mode, "started": time.time(), **design})
            ran = ", ".join(policy for _, policy in runs)
            record_action(study, "phase", f"phase {current.number + 1}, {mode}: {ran}", reason)
        return phases(study)[-1]


def _keep_for_arm(study: Study, document: str) -> str:
    policy = policy_in(document)
    check_fit(policy, study.course.kcs, study.course.actions, study.settings.kinds)
    if isinstance(policy, PythonPolicy):  # the same code at a new path is the same policy
        same = "json_extract(document, '$.name') = ? AND json_extract(document, '$.source') = ?"
        moved = (document, policy.name, policy.source)
        study.db.execute(f"UPDATE policies SET document = ? WHERE json_valid(document) AND {same}", moved)
    return keep_policy(study, document)


def plan_size(study: Study, finishers: int, reason: str = "") -> None:
    """Sets the current phase's planned number of finishers. The audit trail keeps every change."""
    with study.writing() as db:
        phase = phases(study)[-1]
        if phase.planned != finishers:
            db.table("phases").update(phase.number, {"planned": finishers})
            before = f", in place of {phase.planned}" if phase.planned else ""
            detail = f"phase {phase.number}: {finishers} finishers{before}, when {phase.joined} had started"
            record_action(study, "plan", detail, reason)


def withdrawals(study: Study) -> list[dict[str, Any]]:
    """Lists the phase, arm and policy of each participant who withdrew."""
    return study.rows("SELECT phase, arm, policy FROM withdrawals")
