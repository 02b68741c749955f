"""Foresees, with a few simulated students, what a protocol reaches and what a policy does there."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

from policies.runtime.exploration import design_for, questions_in
from policies.runtime.file import Policy, Rule
from policies.runtime.linear import Linear
from policies.runtime.loading import tactics_of
from policies.runtime.python_policy import PythonPolicy
from policies.runtime.table import Table
from policies.runtime.tactics import (
    CONTROL_NAMES,
    ELICIT_TELL,
    Choice,
    Coin,
    Earlier,
    Features,
    Tactics,
    control_tactics,
)
from tutor.simulation.families import DEFAULT_FAMILY, FAMILIES
from tutor.simulation.runner import Classroom, new_student

STUDENTS, FEWEST_STUDENTS, ENOUGH_DECISIONS = 12, 4, 2000
RARE = 0.01  # share of decisions
NEARLY_THE_SAME = 0.9  # share of decisions on which two arms would agree, given the same draws
_FROM_WORDING = ("certainty", "frustration")  # which simulated students do not vary


class _Seen(NamedTuple):
    kind: str
    kcs: Sequence[str]
    features: Sequence[Features]
    choice: Choice


class _Watched:
    def __init__(self, tactics: Tactics) -> None:
        self._tactics = tactics
        self.seen: list[_Seen] = []

    def choose(
        self, kind: str, kcs: Sequence[str], features: Sequence[Features], earlier: Earlier = ()
    ) -> Choice:
        self.seen.append(_Seen(kind, kcs, features, self._tactics.choose(kind, kcs, features, earlier)))
        return self.seen[-1].choice


def _decisions(classroom: Classroom, tactics: Tactics, kinds: Collection[str]) -> list[_Seen]:
    """Takes the same students through training every time, so that two sites get the same answer."""
    watched = _Watched(tactics)
    for number in range(STUDENTS):
        form, family = classroom.protocol.form_for(number), FAMILIES[DEFAULT_FAMILY]
        new_student(classroom, watched, family, 0, f"preview-{number}", kinds, form).run(until="posttest")
        if number + 1 >= FEWEST_STUDENTS and len(watched.seen) >= ENOUGH_DECISIONS:
            break
    return watched.seen


@lru_cache(maxsize=1)
def _reached(classroom: Classroom) -> list[Features]:
    return [each.features[0] for each in _decisions(classroom, Coin(), [ELICIT_TELL])]


def exploration_design(
    classroom: Classroom, explore: str = "rules", students: int | None = None
) -> dict[str, Any]:
    """Builds the design that `--explore` asks for, with thresholds that the classroom's protocol reaches."""
    questions = () if explore in ("rules", "coin") else questions_in(explore)
    timed = bool(classroom.protocol.training_minutes) and explore != "coin"
    kcs = {step.kcs[0] for problem in classroom.course.problems for step in problem.steps}
    return design_for(lambda: _reached(classroom), kcs, timed, students, questions)


def try_policy(classroom: Classroom, policy: Policy | PythonPolicy, kinds: Collection[str]) -> list[str]:
    """Runs a policy on simulated students, and returns warnings. Raises UserError if it fails."""
    actions = classroom.course.actions
    seen = _decisions(classroom, tactics_of(policy, actions, strict=True), kinds)
    warnings = list(_idle_rules(policy, seen)) if isinstance(policy, Policy) else []
    for control in CONTROL_NAMES:
        tactics = control_tactics(control, actions)
        agreement = [
            fmean(_overlap(each.choice, tactics.choose(*each[:3])) for each in seen if each.kind == kind)
            for kind in {each.kind for each in seen}
        ]
        if agreement and min(agreement) >= NEARLY_THE_SAME:
            warnings.append(
                f"It is nearly the same as {CONTROL_NAMES[control]}: they agree in {min(agreement):.0%} of "
                "simulated decisions, so a round could hardly tell them apart."
            )
    return warnings


def _overlap(one: Choice, other: Choice) -> float:
    return sum(
        min(chance, other.probabilities.get(action, 0)) for action, chance in one.probabilities.items()
    )


def _idle_rules(policy: Policy, seen: Sequence[_Seen]) -> Iterator[str]:
    """Names each feature that a policy reads, though its values there hardly ever change what it does."""
    for kind, decision in policy.decisions.items():
        if not (states := [each for each in seen if each.kind == kind]):
            yield f"Its rules for {kind} would never fire, since this study does not make that decision."
        rules = [decision.kcs.get(each.kcs[0], decision.general) for each in states]
        for feature in sorted({name for rule in rules for name in rule.features} - set(_FROM_WORDING)):
            pairs = zip(rules, states, strict=True)
            read = [(rule, each.features[0]) for rule, each in pairs if feature in rule.features]
            levels: dict[int, list[object]] = {}
            for rule, features in read:
                levels.setdefault(id(rule), []).append(_level(rule, feature, features))
            unusual = sum(len(each) - Counter(each).most_common(1)[0][1] for each in levels.values())
            if unusual <= RARE * len(read):
                values = [features[feature] for _, features in read]
                yield (
                    f"Its rule on {feature} would {'almost ' * bool(unusual)}never fire: simulated students "
                    f"crossed the threshold in {unusual} of {len(read):,} decisions on {kind}, "
                    f"with values from {min(values):g} to {max(values):g}."
                )


def _level(rule: Rule, feature: str, features: Features) -> object:
    """Gives what a rule makes of one feature's value."""
    if isinstance(rule, Table):
        return rule.cuts[rule.features.index(feature)].digit(features[feature])
    assert isinstance(rule, Linear)
    ramps = (ramp for term in rule.terms for ramp in (term.ramp, term.times) if ramp)
    return tuple(ramp.height(features) for ramp in ramps if ramp.feature == feature)
