"""Defines a kind of decision, and finds those that a course and a study have."""

from collections.abc import Callable, Iterable
from operator import methodcaller
from typing import NamedTuple

from policies.errors import UserError
from policies.runtime.tactics import ELICIT_TELL
from tutor.course.model import Course, Step
from tutor.course.protocol import Protocol, with_problems
from tutor.dialogue.machine import BUILT_IN


class Decision(NamedTuple):
    actions: tuple[str, ...]
    usual: str  # the action where a study does not vary it, or a step does not offer it
    offered_by: Callable[[Step], object]


def decisions_of(course: Course) -> dict[str, Decision]:
    """Gives every kind of decision, built-in or declared by the course."""
    return {
        kind: Decision(actions, *BUILT_IN.get(kind) or (actions[0], methodcaller("offers", kind)))
        for kind, actions in course.actions.items()
    }


def varied_kinds(course: Course, protocol: Protocol, names: Iterable[str] = ()) -> tuple[str, ...]:
    """Lists the kinds that a study varies: asking or telling, the protocol's, and those named."""
    decisions, wanted = decisions_of(course), {ELICIT_TELL, *protocol.decide, *names}
    for name in sorted(wanted - decisions.keys()):
        raise UserError(f"There is no decision '{name}'. This course has {', '.join(decisions)}.")
    steps = list(with_problems(course, protocol.problems).all_steps())
    for name in sorted(wanted & course.decisions.keys()):
        if not any(map(decisions[name].offered_by, steps)):
            raise UserError(f"No step offers the decision '{name}'. Give some a variant for each action.")
    return tuple(kind for kind in decisions if kind in wanted)
