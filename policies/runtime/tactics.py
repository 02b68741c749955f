"""What every way of deciding has in common, and the simplest ways."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, Protocol

ELICIT_TELL = "elicit_tell"
FEEDBACK = "feedback"
FOLLOW_UP = "follow_up"

Actions = Mapping[str, tuple[str, ...]]  # by kind of decision

ACTIONS: Actions = {
    ELICIT_TELL: ("elicit", "tell"),
    FEEDBACK: ("simple", "elaborated", "both"),
    FOLLOW_UP: ("short", "why", "both", "none"),
}

Features = Mapping[str, float]
# A student's decisions so far, oldest first, each with its kind, kcs, action, correct and seconds.
Earlier = Sequence[Mapping[str, Any]]


class Choice(NamedTuple):
    """The chance of each action, and what the log says about who set it."""

    probabilities: Mapping[str, float]
    policy: str
    rule: str = ""


class Tactics(Protocol):
    """How one student's decisions are made."""

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        """`kcs` starts with the step's main KC; `features` has one entry for each KC."""


def uniform(*key: object) -> float:
    """A number in [0, 1) that depends on the key alone, so that no interruption can change a draw."""
    digest = blake2b(repr(key).encode(), digest_size=8).digest()
    return (int.from_bytes(digest) >> 11) / 2**53


def pick(probabilities: Mapping[str, float], draw: float) -> str:
    """The action on which a uniform draw lands."""
    possible = [(action, chance) for action, chance in probabilities.items() if chance > 0]
    for action, chance in possible:
        draw -= chance
        if draw < 0:
            return action
    return possible[-1][0]


def even(actions: Sequence[str]) -> dict[str, float]:
    return dict.fromkeys(actions, 1 / len(actions))


class Coin:
    """Every action is equally likely."""

    def __init__(self, actions: Actions = ACTIONS) -> None:
        self._choices = {kind: Choice(even(named), "coin") for kind, named in actions.items()}

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        return self._choices[kind]


class Always:
    """Always elicits, or always tells. Other kinds of decision go to the coin."""

    def __init__(self, action: str, actions: Actions = ACTIONS) -> None:
        self._coin = Coin(actions)
        self._choice = Choice({action: 1.0}, f"always-{action}")

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        return self._choice if kind == ELICIT_TELL else self._coin.choose(kind, kcs, features)


CONTROL_NAMES = {"coin": "the coin", "elicit": "always asking", "tell": "always telling"}


def control_tactics(control: str, actions: Actions) -> Tactics:
    """Gives the tactics of a control arm: one action throughout, or else the coin."""
    return Always(control, actions) if control in ACTIONS[ELICIT_TELL] else Coin(actions)
