"""Explores by random rules, in a randomised saturation design.

Coin flips average out: after a KC's steps every student has had nearly the same treatment. Here each
student and KC draws one simple rule and keeps it, so treatments differ enough for a test to tell them apart.
Rules drawn apart would still ask every student about half of all steps, so each student first draws a
saturation: the share of their KCs that all get one action. Every draw has an opposite that is equally likely,
and a rule is followed with a probability below 1. A design may pair each student's KCs at random, and give
the two of a pair opposite rules, so that the student's ability cancels out of the comparison.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from policies.errors import UserError
from policies.runtime.features import FEATURES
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

USUAL_STUDENTS = 64  # in round one, where no size is planned
# The questions of a study with a time limit, in the order in which it can afford them, and their weights.
_QUESTIONS = {
    "kc_progress": 9, "step_difficulty": 9, "kc_last_elicit": 2, "kc_mastery": 5,
    "last_step_missed": 6, "steps_since_kc": 6, "step_kcs": 5,
}  # fmt: skip
STUDENTS_FOR_A_QUESTION = 20
LEAST_SIDE = 0.05  # share of decisions on each side of a threshold


def questions_in(text: str) -> tuple[str, ...]:
    """Reads the features that `--explore` names, with commas between them."""
    names = [name.strip().casefold().replace("-", "_") for name in text.split(",") if name.strip()]
    for name in names or [text]:
        if name not in FEATURES:
            near = get_close_matches(name, ["rules", "coin", *FEATURES], 1)
            hint = f"Did you mean {near[0]}?" if near else f"The features are {', '.join(FEATURES)}."
            raise UserError(f"--explore takes rules, coin or features, and there is no {name!r}. {hint}")
    return tuple(dict.fromkeys(names))


def design_for(
    reached: Callable[[], Iterable[Features]],
    kcs: Iterable[str],
    timed: bool,
    students: int | None = None,
    questions: Sequence[str] = (),
) -> dict[str, Any]:
    """Builds a study's design. A question is a feature along which the better action may change.

    `reached` gives the features at decisions that students meet under the protocol, and each question is cut
    at its median there. Without `questions`, a study with a time limit gets as many as its planned number of
    `students` can answer, and one with no limit gets `DESIGN`.
    """
    if not timed and not questions:
        return dict(DESIGN)
    states = list(reached())
    weights = dict.fromkeys(questions, 1) or _QUESTIONS
    cuts = {name: _median_cut([state[name] for state in states]) for name in weights}
    asked = [name for name, cut in cuts.items() if cut is not None]
    if flat := [name for name in questions if name not in asked]:
        raise UserError(
            f"{flat[0]} hardly varies under this course and protocol, so no rule on it could be tested. "
            "Leave it out of --explore."
        )
    if not questions:
        asked = asked[: max((students or USUAL_STUDENTS) // STUDENTS_FOR_A_QUESTION, 1)]
    saturated, constant = (0.25, 0.1) if questions else (0.36, 0.07)
    rest = (1 - constant) / max(sum(weights[name] for name in asked), 1)
    splits = [
        ("", 0, constant if asked else 1),
        *((name, cuts[name], rest * weights[name]) for name in asked),
    ]
    return {
        "follow": DESIGN["follow"],
        "questions": asked,
        "paired": sorted(kcs),
        "saturations": [{"kcs": 0, "share": 1 - saturated}, {"kcs": 1, "share": saturated}],
        "splits": [
            {"feature": name, "threshold": cut, "share": round(share, 6)} for name, cut, share in splits
        ],
    }


def _median_cut(values: Sequence[float]) -> float | None:
    """Finds the threshold that splits the values most evenly; None if nearly all are the same."""
    counts = Counter(values)
    levels = sorted(counts)
    below = accumulate(counts[level] / len(values) for level in levels)
    cuts = [(min(share, 1 - share), pair) for share, pair in zip(below, pairwise(levels), strict=False)]
    side, (low, high) = max(cuts, default=(0, (0, 0)))
    if side < LEAST_SIDE:
        return None
    # The log names the threshold, so it is the shortest number between the two.
    rounded = (round((low + high) / 2, digits) for digits in range(-2, 5))
    return float(next((cut for cut in rounded if low < cut < high), low))


class Rule(NamedTuple):
    feature: str
    threshold: float
    above: str
    otherwise: str

    def __str__(self) -> str:
        if not self.feature:
            return f"mostly {self.above}"
        return f"{self.above} if {self.feature} > {self.threshold:.10g} else {self.otherwise}"

    def action(self, features: Features) -> str:
        return self.above if not self.feature or features[self.feature] > self.threshold else self.otherwise


def parse_rule(text: str) -> Rule | None:
    """Reads the rule that a log's `rule` column names; None if the text is not one of these rules."""
    if found := re.fullmatch(r"mostly (.+)", text):
        return Rule("", 0, found[1], found[1])
    if found := re.fullmatch(r"(.+) if (\w+) > (-?\d+(?:\.\d+)?) else (.+)", text):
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
    paired = sorted(design.get("paired", ()), key=lambda each: uniform("pair", *whole, each))
    if opposite := kc in paired[1::2]:
        key = (*whole, paired[paired.index(kc) - 1])
    split, sides = _draw(design["splits"], uniform("split", *key)), _sides(actions[kind], key)
    return Rule(split["feature"], split["threshold"], *(sides[::-1] if opposite else sides))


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
