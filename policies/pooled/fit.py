"""Learns a pooled policy from a log, and gives the verdict on that very policy."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from policies.errors import UserError
from policies.evidence import verdict as verdicts
from policies.evidence.outcomes import outcomes_of
from policies.evidence.sample import sample_of
from policies.evidence.verdict import BETTER, LEVEL, NO_EVIDENCE, Verdict, p_text
from policies.fitted import Json, percent
from policies.pooled.basis import heights
from policies.pooled.improvement import probability_of_gain
from policies.pooled.model import Model, fit_model
from policies.pooled.policy import Bounds, FittedRule, bounds_for, replay, rules_for, unsupported
from policies.pooled.posterior import sign_flip_p
from policies.tables import ALL, Log, naturally

FEWEST_STUDENTS = 8
MOST_ACTIONS = 12
MOST_KCS = 1000
MOST_PAIRS = 2_000_000  # students times KCs
SURE_ENOUGH = 0.8  # that the policy beats the coin, for the verdict "better"
# Among all features, noise so seldom gives this probability that `LEVEL` then holds at every size.
SURE_AT_ANY_SIZE = 0.95


@dataclass(frozen=True)
class Pooled:
    model: Model
    general: FittedRule
    rules: dict[str, FittedRule]
    bounds: Bounds
    height: np.ndarray  # [leading rows, ramps]
    probabilities: np.ndarray  # [leading rows, actions]: what the policy would do at the logged decisions
    sure: float  # the probability that it beats the coin
    sure_by_kc: dict[str, float]
    log: Log
    kind: str
    level: float

    @cached_property
    def verdict(self) -> Verdict:
        return verdicts.checked_without_flagged(
            self._on_everyone(), self.log, lambda rest: _fit(rest, self.kind, self.level)._on_everyone()
        )

    def _on_everyone(self) -> Verdict:
        sample, level = self.model.sample, self.level
        if self.sure >= SURE_AT_ANY_SIZE and self.model.questions is None and not sample.timed:
            level = LEVEL
        students = len(sample.outcomes.students)
        if refusal := verdicts.too_few(students) or verdicts.untestable(sample):
            return refusal
        test = partial(sign_flip_p, self.model.regression.scores, self.model.effects[0], level)
        # The saturations rest on a few students, whose trimming must not make the verdict easier.
        p = max(test(), test(influence=students)) if self.model.spillover.saturation.knots else test()
        moved = "moved the scores" if p <= level else "was not shown to move the scores"
        reason = f"Among {students} students, the random part of the treatment {moved} ({p_text(p, level)})."
        if p <= level:
            reason += f" The probability that this policy, as a whole, beats the coin is {percent(self.sure)}"
            reason += "." if self.sure >= SURE_ENOUGH else f", and a verdict needs {SURE_ENOUGH:.0%}."
        verdict = BETTER if p <= level and self.sure >= SURE_ENOUGH else NO_EVIDENCE
        if verdict == BETTER and (leans := unsupported(sample, self.probabilities)).any():
            verdict = NO_EVIDENCE
            reason += (
                f" But it favours {sample.assigned.actions[leans.argmax()]!r}, and students who had "
                "little else did no better than the rest. Only a second round can show its worth."
            )
        return verdicts.qualified(Verdict(verdict, reason, p, students, level), sample)

    def as_json(self) -> Json:
        """Returns one decision's entry in a policy file."""
        basis, actions, (floor, limits, _) = self.model.basis, self.model.sample.assigned.actions, self.bounds
        return {
            "actions": list(actions),
            **({"limits": limits.as_json()} if limits else {}),
            "general": self.general.as_json(basis, actions, floor),
            "kcs": {kc: rule.as_json(basis, actions, floor) for kc, rule in self.rules.items() if kc != ALL},
        }

    def findings(self) -> list[Json]:
        """Lists the probability that the better action depends on each thing, likeliest first."""
        basis, regression = self.model.basis, self.model.regression
        names = basis.names * (len(regression.prior) // len(basis.names))
        places = [(name, False) for name in names]
        places += [(names[at], True) for at in regression.varying for _ in regression.own_kcs]
        present, found = self.model.posterior.draws[:, : regression.direct] != 0, list[Json]()
        for name, by_kc in dict.fromkeys(places):
            chance = present[:, [place == (name, by_kc) for place in places]].any(axis=1).mean()
            found.append({"depends_on": name, "differs_by_kc": by_kc, "probability": float(chance)})
        return sorted(found, key=lambda each: -each["probability"])


def fit_pooled(log: Log, kind: str, planned: int | None = None) -> Pooled:
    """Learns one kind of decision. `planned` is round one's size, by default as the log has it."""
    fit = _fit(log, kind, LEVEL)
    if not log.manifest:  # another tutor's table is taken to be the one look at a finished experiment
        return fit
    assigned = fit.model.sample.assigned
    explored = len(np.unique(assigned.student[assigned.rule >= 0])) or assigned.shape[0]
    return replace(fit, level=verdicts.level_at_size(explored, planned or verdicts.planned_size(log)))


def _fit(log: Log, kind: str, level: float) -> Pooled:
    rows = log.decisions[log.decisions["kind"] == kind]
    _check_size(rows["student"].nunique(), rows["kc"].nunique())
    outcomes = outcomes_of(log, rows)
    _check(len(outcomes.students), sorted(rows["action"].unique()))
    model = fit_model(sample_of(log, kind, outcomes), log)
    assigned = model.sample.assigned
    height = heights(assigned.rows.iloc[assigned.leading], model.basis.ramps)
    main = assigned.kc[assigned.leading]
    rules = rules_for(model, height)
    general, chances = rules.pop(len(outcomes.kcs)), np.empty((len(main), len(assigned.actions)))
    for kc, rule in rules.items():
        chances[main == kc] = rule.chances(height[main == kc])
    bounds = bounds_for(model, chances)
    probabilities, recent = replay(chances, assigned.student[assigned.leading], bounds)
    sure, by_kc = probability_of_gain(model, probabilities, recent)
    numbers = {str(outcomes.kcs[kc]): kc for kc in rules}
    names = sorted(numbers, key=naturally)
    return Pooled(
        model, general, {kc: rules[numbers[kc]] for kc in names}, bounds, height, probabilities,
        sure, {kc: round(float(by_kc[numbers[kc]]), 3) for kc in names}, log, kind, level,
    )  # fmt: skip


def _check_size(students: int, kcs: int) -> None:
    if kcs > MOST_KCS or students * kcs > MOST_PAIRS:
        raise UserError(
            f"The log has {students:,} students and {kcs:,} KCs. Pooled training takes up to {MOST_KCS:,} "
            f"KCs, and {MOST_PAIRS:,} for students times KCs. Group the KCs, or train on a part of the log."
        )


def _check(students: int, actions: list[str]) -> None:
    if students < FEWEST_STUDENTS:
        raise UserError(
            f"Training needs {FEWEST_STUDENTS} students who finished, with scores on the KCs that they "
            f"practised, and the log has {students}. Let {FEWEST_STUDENTS - students} more finish."
        )
    if len(actions) < 2:
        raise UserError(
            f"Only the action {actions[0]!r} was ever taken, so there is nothing to compare it with. "
            "Train on a log in which the tutor chose at random."
        )
    if len(actions) > MOST_ACTIONS:
        raise UserError(
            f"The log has {len(actions)} different actions, and pooled training takes up to {MOST_ACTIONS}. "
            "Check the `action` column, or group the actions."
        )
