"""Sets up a dialogue that belongs to no study: one problem, or the stages of a protocol."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from policies.errors import UserError
from policies.runtime.tactics import ELICIT_TELL, Choice, Coin, Earlier, Features, Tactics
from tutor.course import load_course
from tutor.course.protocol import practice_protocol
from tutor.dialogue.agenda import Agenda
from tutor.dialogue.decisions import varied_kinds
from tutor.dialogue.engine import Dialogue
from tutor.dialogue.events import Entered
from tutor.dialogue.marker import Marker
from tutor.dialogue.state import State


class _Forced(NamedTuple):
    """Takes one action throughout for some kinds of decision, and leaves the others to `rest`."""

    actions: Mapping[str, str]
    rest: Tactics

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        if action := self.actions.get(kind):
            return Choice({action: 1.0}, f"always-{action}")
        return self.rest.choose(kind, kcs, features, earlier)


@dataclass
class Practice:
    """The options of `tactician try`."""

    problem: str | None = None
    content: Path | None = None
    protocol: str | None = None
    stage: str | None = None
    step: str | None = None  # its id, with or without its problem's
    always: str | None = None
    variant: Sequence[str] = ()  # each as DECISION=ACTION
    policy: str | None = None
    extras: bool = False
    seed: int | None = None

    @cached_property
    def agenda(self) -> Agenda:
        if not self.protocol and not self.stage:
            course = load_course(self.content, self.problem or (self.step or "").rpartition("/")[0] or "1")
            return Agenda(course, practice_protocol(course))
        from tutor.course.protocol_file import load_materials

        if self.problem:
            raise UserError("Name a problem, or give --protocol and --stage, but not both.")
        course, protocol = load_materials(self.content, self.protocol or "full")
        if self.stage and self.stage not in protocol.stages:
            raise UserError(
                f"That protocol has no stage '{self.stage}'. It has {', '.join(protocol.stages)}."
            )
        stages = (self.stage,) if self.stage else tuple(each for each in protocol.stages if each != "waiting")
        return Agenda(course, replace(protocol, stages=stages))

    @cached_property
    def marker(self) -> Marker:
        return Marker(self.agenda.course)

    def dialogue(self, front_end: str = "terminal") -> Dialogue:
        """Starts a new dialogue, at the step if one is named."""
        state = State(self.agenda)
        for item in self.agenda.items[: self._start()]:
            state.apply(Entered(item.id, item.stage))
        draws = (secrets.randbits(32) if self.seed is None else self.seed, "try")
        tactics, kinds = self._tactics()
        return Dialogue(state, self.marker, tactics, draws, kinds, front_end)

    def _tactics(self) -> tuple[Tactics, Sequence[str]]:
        """Gives the tactics, and the kinds of decision that they make."""
        course, forced = self.agenda.course, {ELICIT_TELL: self.always} if self.always else {}
        for text in self.variant:
            kind, _, action = (part.strip() for part in text.partition("="))
            if action not in course.actions.get(kind, ()):
                known = "; ".join(f"{name}={'|'.join(actions)}" for name, actions in course.actions.items())
                raise UserError(f"There is no variant '{text}'. This course has {known}.")
            forced[kind] = action
        kinds = [*course.actions] if self.extras else [*varied_kinds(course, self.agenda.protocol, forced)]
        if not self.policy:
            return _Forced(forced, Coin(course.actions)), kinds
        from policies.runtime.loading import check_fit, policy_in, read_policy, tactics_of

        policy = policy_in(read_policy(self.policy))
        kinds += getattr(policy, "actions", ())  # a policy file names the decisions that it makes
        check_fit(policy, course.kcs, course.actions, kinds)
        return _Forced(forced, tactics_of(policy, course.actions, strict=True)), kinds

    def _start(self) -> int:
        if not self.step:
            return 0
        steps = {item.id: at for at, item in enumerate(self.agenda.items) if item.step}
        steps |= {name.rpartition("/")[2]: at for name, at in reversed(steps.items())}
        if self.step not in steps:
            close = get_close_matches(self.step, steps, n=1, cutoff=0) or ["PROBLEM/STEP"]
            raise UserError(
                f"There is no step '{self.step}' here. Name it as PROBLEM/STEP, such as {close[0]}."
            )
        return steps[self.step]
