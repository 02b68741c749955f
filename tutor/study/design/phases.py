"""Keeps a study's phases, and the policies that their arms run."""

import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, NamedTuple

from policies.errors import UserError
from policies.runtime.exploration import Rules
from policies.runtime.features import FEATURES
from policies.runtime.file import Policy, parse_policy
from policies.runtime.tactics import ACTIONS, Always, Choice, Coin, Earlier, Features, Tactics
from tutor.study.design.audit import record_action, refuse_if_closed
from tutor.study.people.participants import Participant
from tutor.study.privacy.provenance import note_copy
from tutor.study.storage.file import Study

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

    @property
    def policies(self) -> list[str]:
        return [policy for arm, policy in self.runs if arm == "learned"]

    @property
    def arms(self) -> dict[str, str]:
        """Says what each kind of arm runs."""
        return {arm: ", ".join(policy for each, policy in self.runs if each == arm) for arm, _ in self.runs}


def phases(study: Study) -> list[Phase]:
    rows = study.rows(
        "SELECT number, mode, started, joined, runs, allotment, allotted FROM phases ORDER BY number"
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


def kept_policy(study: Study, name: str) -> Policy:
    return parse_policy(kept_document(study, name) or "")


def start_phase(
    study: Study, mode: str, *documents: str, controls: Sequence[str] = ("coin",), reason: str = ""
) -> Phase:
    """Starts a phase, unless the current one is already the same. Nobody who has started is affected.

    `documents` are the policies' texts, by default the latest. A split also has an arm for each control.
    """
    with study.writing() as db:
        refuse_if_closed(study)
        runs = (
            [Arm("random", study.settings.explore)] if mode == "random" else _learned_arms(study, documents)
        )
        allotment = Allotment()
        if mode == "split":
            runs = [Arm(*run) for name, run in CONTROLS.items() if name in controls] + runs
            earlier = study.rows("SELECT pretest FROM participants WHERE pretest NOT NULL AND NOT pilot")
            allotment = Allotment(True, [median([row["pretest"] for row in earlier] or [0.5])], (1, 2, 3))
        if len(runs) > MOST_ARMS:
            raise UserError(f"A split may have {MOST_ARMS} arms. Leave some out; the mode is unchanged.")
        current = phases(study)[-1]
        if (current.mode, set(current.runs)) != (mode, set(runs)):
            design = {"runs": json.dumps(runs), "allotment": json.dumps(allotment._asdict())}
            db.table("phases").insert({"mode": mode, "started": time.time(), **design})
            ran = ", ".join(policy for _, policy in runs)
            record_action(study, "phase", f"phase {current.number + 1}, {mode}: {ran}", reason)
        return phases(study)[-1]


def _learned_arms(study: Study, documents: Sequence[str]) -> list[Arm]:
    if not documents and (latest := kept_document(study)):
        documents = [latest]
    if not documents:
        raise UserError("This study has no policy yet. Run `tactician train`, or name a policy file.")
    if len(set(documents)) < len(documents):
        raise UserError("Two of those policies are the same. Name each once; the mode is unchanged.")
    for document in documents:
        _check_fit(study, parse_policy(document))
    return [Arm("learned", keep_policy(study, document)) for document in documents]


def _check_fit(study: Study, policy: Policy) -> None:
    lacking = {
        "KCs": set(policy.kcs) - set(study.course.kcs),
        "features": set(policy.features) - set(FEATURES),
        "actions": {
            a for kind, named in policy.actions.items() for a in named if a not in ACTIONS.get(kind, ())
        },
        "decisions": set() if set(policy.actions) & set(study.settings.kinds) else set(policy.actions),
    }
    causes = [
        f"{what} that this study lacks ({', '.join(sorted(names))})"
        for what, names in lacking.items()
        if names
    ]
    if causes:
        raise UserError(
            f"The policy names {' and '.join(causes)}. "
            "Train one on a study of this course. The mode is unchanged."
        )


def withdrawals(study: Study) -> list[dict[str, Any]]:
    """Lists the phase, arm and policy of each participant who withdrew."""
    return study.rows("SELECT phase, arm, policy FROM withdrawals")


def tactics_for(study: Study, participant: Participant) -> Tactics:
    """Gives what a participant's arm runs. No decision is made before they have one."""
    name, settings = participant.policy or "", study.settings
    if participant.arm == "learned":
        return _Named(name, kept_policy(study, name))
    if participant.arm in ("elicit", "tell"):
        return Always(participant.arm)
    return Rules(settings.exploration, settings.seed, participant.id) if name == "rules" else Coin()


@dataclass(frozen=True)
class _Named:
    """Logs which policy file decided, before which of its rules."""

    name: str
    tactics: Tactics

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        choice = self.tactics.choose(kind, kcs, features)
        return Choice(choice.probabilities, f"{self.name}/{choice.policy}", choice.rule)
