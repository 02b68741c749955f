"""Explores by random rules, in a randomised saturation design.

Coin flips average out: after a KC's steps every student has had nearly the same treatment. Here each
student and KC draws one simple rule and keeps it, so treatments differ enough for a test to tell them apart.
Rules drawn apart would still ask every student about half of all steps, so each student first draws a
saturation: the share of their KCs that all get one action. Every draw has an opposite that is equally likely,
and a rule is followed with a probability below 1.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from policies.runtime.tactics import ACTIONS, Actions, Choice, Earlier, Features, pick, uniform

# A design is JSON, and each study keeps its own. A rule with no feature treats all decisions alike.
Design = Mapping[str, Any]

# For each feature, its share of the rules, and the thresholds among which one is drawn.
_SPLITS: Mapping[str, tuple[float, tuple[float, ...]]] = {
    "": (0.24, (0,)),
    "kc_last_elicit": (0.05, (0.5,)),
    "tells_since_elicit": (0.06, (0.5,)),
    "last_step_missed": (0.07, (0.5,)),
    "kc_last_step_missed": (0.03, (0.5,)),
    "seconds_in_sitting": (0.12, (2000, 3000, 4000)),
    "kc_progress": (0.14, (0.25, 0.45, 0.6)),
    "step_difficulty": (0.10, (0.3, 0.4)),
    "kc_mastery": (0.05, (0.55,)),
    "steps_since_kc": (0.09, (1.5, 5.5, 15.5)),
    "kc_steps_sitting": (0.02, (1.5,)),
    "step_kcs": (0.03, (1.5,)),
}
DESIGN: Design = {
    "follow": 0.98,
    "saturations": [{"kcs": 0, "share": 0.72}, {"kcs": 0.55, "share": 0.10}, {"kcs": 1, "share": 0.18}],
    "splits": [
        {"feature": feature, "threshold": threshold, "share": round(share / len(thresholds), 6)}
        for feature, (share, thresholds) in _SPLITS.items()
        for threshold in thresholds
    ],
}


class Rule(NamedTuple):
    feature: str
    threshold: float
    above: str
    otherwise: str

    def __str__(self) -> str:
        if not self.feature:
            return f"mostly {self.above}"
        return f"{self.above} if {self.feature} > {self.threshold:g} else {self.otherwise}"

    def action(self, features: Features) -> str:
        return self.above if not self.feature or features[self.feature] > self.threshold else self.otherwise


def parse_rule(text: str) -> Rule | None:
    """Reads the rule that a log's `rule` column names; None if the text is not one of these rules."""
    if found := re.fullmatch(r"mostly (\w+)", text):
        return Rule("", 0, found[1], found[1])
    if found := re.fullmatch(r"(\w+) if (\w+) > (-?\d+(?:\.\d+)?) else (\w+)", text):
        return Rule(found[2], float(found[3]), found[1], found[4])
    return None


def draw_rule(
    design: Design, seed: int, student: str, kind: str, kc: str, actions: Actions = ACTIONS
) -> Rule:
    """Draws a student's rule for one KC. Running studies rely on the keys of these draws."""
    whole, key = (seed, student, kind), (seed, student, kind, kc)
    saturation = _draw(design.get("saturations", [{"kcs": 0, "share": 1}]), uniform("saturation", *whole))
    if uniform("saturated", *key) < saturation["kcs"]:
        return Rule("", 0, *_sides(actions[kind], whole))
    split = _draw(design["splits"], uniform("split", *key))
    return Rule(split["feature"], split["threshold"], *_sides(actions[kind], key))


def _draw(options: Sequence[Design], draw: float) -> Design:
    return options[int(pick({str(place): each["share"] for place, each in enumerate(options)}, draw))]


def _sides(actions: Sequence[str], key: tuple[object, ...]) -> list[str]:
    return sorted(actions, key=lambda action: uniform("side", action, *key))[:2]


class Rules:
    """One student's rules. A step follows the rule of its main KC."""

    def __init__(self, design: Design, seed: int, student: str, actions: Actions = ACTIONS) -> None:
        self._design, self._seed, self._student, self._actions = design, seed, student, actions
        self._drawn: dict[tuple[str, str], tuple[Rule, dict[str, Choice]]] = {}

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        key = (kind, kcs[0])
        if key not in self._drawn:
            rule = draw_rule(self._design, self._seed, self._student, *key, self._actions)
            follow, actions = self._design["follow"], self._actions[kind]
            self._drawn[key] = rule, {action: _favour(action, actions, rule, follow) for action in actions}
        rule, choices = self._drawn[key]
        return choices[rule.action(features[0])]


def _favour(favourite: str, actions: Sequence[str], rule: Rule, follow: float) -> Choice:
    rest = round((1 - follow) / (len(actions) - 1), 12)
    return Choice({a: follow if a == favourite else rest for a in actions}, "rules", str(rule))
