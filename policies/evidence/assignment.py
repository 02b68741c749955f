"""Splits each logged action into the parts that were assigned at random.

A student's exposure to an action, weighted by some value v of each decision, is the sum over a KC's decisions
of (1[action taken] - 1/actions) * v. Comparing outcomes by raw exposure would credit a policy for its choice
of students, so only two parts of it are kept:

    draw residual = 1[action taken] - its propensity
    rule shift    = that propensity - 1/actions, only where a randomly drawn rule set it

A shift is multiplied by values that the student's answers cannot have touched. Asking reveals what a student
knows and telling does not, so "asked while estimated mastery was high" would pick out able students even if
asking taught nothing. Such features are replaced by their forecast from the pre-test.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse, special

from policies.arrays import group_sum_matrix
from policies.evidence.outcomes import Outcomes
from policies.evidence.propensity import propensities
from policies.runtime.exploration import parse_rule
from policies.runtime.features import FROM_ANSWERS
from policies.runtime.tactics import ELICIT_TELL

SATURATING = 0.5  # a step of a KC with n steps weighs n to the minus this: 0 if steps add up, 1 if they share


@dataclass(frozen=True)
class Assignment:
    """Arrays have one row for each decision and KC, and one column for each action."""

    actions: tuple[str, ...]
    rows: pd.DataFrame
    forecast_rows: pd.DataFrame
    student: np.ndarray
    kc: np.ndarray
    main: np.ndarray  # the row of the same decision's main KC
    leading: np.ndarray  # the rows that are their own `main`: one for each decision
    taken: np.ndarray
    propensity: np.ndarray  # of the action taken
    rule: np.ndarray  # a number for each rule; -1 without one
    draw_residual: np.ndarray
    rule_shift: np.ndarray
    forecast_shift: np.ndarray
    weight: np.ndarray  # adds up to about 1 over a student's decisions on a KC
    shape: tuple[int, int]  # students, KCs
    groups: np.ndarray  # each student's phase and arm
    objection: str  # why the actions cannot be taken as random, if they cannot

    @property
    def contrasts(self) -> np.ndarray:
        """Returns [actions, contrasts]: each action's share of each coefficient. Two actions need one."""
        actions = len(self.actions)
        return np.array([[0.5], [-0.5]]) if actions == 2 else np.eye(actions) - 1 / actions

    def exposure(self, action: int, values: np.ndarray, forecast: np.ndarray) -> np.ndarray:
        """Returns [students, KCs, columns], from [rows, columns] values at real and forecast features."""
        unit, units = self.student * self.shape[1] + self.kc, self.shape[0] * self.shape[1]
        shift, foreseen = self.rule_shift[:, action], self.forecast_shift[:, action]
        total = _sums(unit, units, self.draw_residual[:, action] * self.weight) @ values
        if (rule := self.rule + 1).any():
            total += _sums(unit, units, foreseen * self.weight) @ forecast
            # What a rule does on average beyond its forecast is known as soon as the rule is drawn. It is
            # measured on the other students, so that it says nothing about this one.
            cell, cells = pd.factorize(self.student * (rules := rule.max() + 1) + rule)
            its_rule, size = cells % rules, np.bincount(cell)
            missed = _sums(cell, len(cells), shift) @ values - _sums(cell, len(cells), foreseen) @ forecast
            missed = (_sums(its_rule, rules, np.ones(len(cells))) @ missed)[its_rule] - missed
            missed /= np.maximum(np.bincount(rule)[its_rule] - size, 1)[:, None]
            total += sparse.csr_array((self.weight, (unit, cell)), shape=(units, len(cells))) @ missed
            # Most rules repeat the last action more often than not, so some columns do not average 0.
            practice = np.bincount(unit, self.weight * (rule > 0), units)
            group = np.repeat(self.groups, self.shape[1])
            for each in np.unique(group[practice > 0]):
                inside = np.flatnonzero((group == each) & (practice > 0))
                mean = total[inside].sum(axis=0) / practice[inside].sum()
                total[inside] -= np.outer(practice[inside], mean)
        return total.reshape(*self.shape, -1)


def _sums(group: np.ndarray, groups: int, weights: np.ndarray) -> sparse.csc_array:
    return group_sum_matrix(group, groups, weights.astype(np.float32))


def assignment_of(
    rows: pd.DataFrame, outcomes: Outcomes, features: tuple[str, ...], timed: bool
) -> Assignment:
    """Splits the decisions of one kind. A missing probability is estimated."""
    actions = tuple(sorted(rows["action"].unique()))
    rows = rows[rows["student"].isin(outcomes.students)].reset_index(drop=True)
    student, kc = outcomes.students.get_indexer(rows["student"]), outcomes.kcs.get_indexer(rows["kc"])
    taken = np.eye(len(actions))[pd.Index(actions).get_indexer(rows["action"])]
    ability = outcomes.before[student, 0, 0]
    earlier = pd.concat([rows[list(features)], pd.Series(ability, name="the pre-test")], axis=1)
    probability, objection = propensities(rows, taken, earlier)
    main = _main_rows(rows, student)
    forecast_rows = _forecast(rows, kc, ability)

    rule, favoured, forecast_favoured = _rules(rows, forecast_rows, main, actions)
    even = 1 / len(actions)
    followed = (favoured * taken).sum(axis=1) > 0
    follow = np.where(followed, probability, 1 - (len(actions) - 1) * probability)
    rule[follow <= even] = -1  # the logged probability is not the named rule's
    strength = np.where(rule >= 0, (follow - even) / (1 - even), 0)[:, None]
    rule_shift = strength * (favoured - even)
    if len(actions) == 2:
        draw_residual = (2 * taken - 1) * (1 - probability)[:, None]
    else:
        draw_residual = _residual_among_many(taken, probability, outcomes.groups[student])
    draw_residual = np.where((rule >= 0)[:, None], taken - even - rule_shift, draw_residual)

    shape = len(outcomes.students), len(outcomes.kcs)
    met = np.bincount(np.unique(student * shape[1] + kc) % shape[1], minlength=shape[1])
    weight = (met[kc] / np.bincount(kc)[kc]) ** SATURATING * (met.sum() / len(kc)) ** (1 - SATURATING)
    if timed and (rows["kind"] == ELICIT_TELL).all():
        # The number of steps then depends on the actions and on the student's pace, so only shares count.
        practice = np.bincount(student, weight)
        weight *= (practice.mean() / practice)[student]
    forecast_shift = strength * (forecast_favoured - even)
    return Assignment(
        actions, rows, forecast_rows, student, kc, main, np.flatnonzero(main == np.arange(len(main))),
        taken, probability, rule, draw_residual, rule_shift, forecast_shift, weight, shape,
        outcomes.groups, objection,
    )  # fmt: skip


def _main_rows(rows: pd.DataFrame, student: np.ndarray) -> np.ndarray:
    own = np.arange(len(rows))
    marked = pd.Series(np.where(rows["kc"] == rows["main_kc"], own, np.nan))
    found = marked.groupby([student, rows["decision"]]).transform("first")
    return marked.fillna(found).fillna(pd.Series(own)).to_numpy(int)


def _residual_among_many(taken: np.ndarray, probability: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """The other actions' probabilities are not logged, but 1[taken] / probability - 1 averages 0 anyway."""
    inverse = taken / probability[:, None] - 1
    drawn = probability < 1
    # An action that a group never drew may have been impossible, so that group says nothing of it.
    possible = (group_sum_matrix(groups, groups.max() + 1, 1.0 * drawn) @ taken > 0)[groups] & drawn[:, None]
    mean = (inverse * possible).sum(axis=1) / np.maximum(possible.sum(axis=1), 1)
    inverse = (inverse - mean[:, None]) * possible
    fit = np.bincount(groups, (inverse * taken).sum(axis=1))
    size = np.bincount(groups, (inverse**2).sum(axis=1))
    return inverse * (fit / np.maximum(size, 1e-12))[groups, None]


def _forecast(rows: pd.DataFrame, kc: np.ndarray, ability: np.ndarray) -> pd.DataFrame:
    names = [name for name in FROM_ANSWERS if name in rows]
    if not names:
        return rows
    pretest, progress = (
        rows[n].to_numpy() if n in rows else 0 * ability for n in ("kc_pretest", "kc_progress")
    )
    known = np.column_stack(
        [pretest, ability, progress, pretest * progress, ability * progress, np.sqrt(np.abs(progress))]
    )
    means = _sums(kc, kc.max() + 1, 1 / np.bincount(kc)[kc])
    actual = rows[names].to_numpy()
    known -= (means @ known)[kc]
    slopes = np.linalg.lstsq(known.T @ known, known.T @ actual, rcond=1e-9)[0]
    forecast = np.clip((means @ actual)[kc] + known @ slopes, actual.min(axis=0), actual.max(axis=0))
    return rows.assign(**dict(zip(names, forecast.T, strict=True)))


def _rules(
    rows: pd.DataFrame, forecast_rows: pd.DataFrame, main: np.ndarray, actions: tuple[str, ...]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each row's rule, the action that it favoured, and the forecast chance that it would favour each."""
    codes, texts = pd.factorize(rows["rule"], sort=True)
    favoured, forecast = np.zeros((2, len(rows), len(actions)))
    for code, inside in pd.Series(codes).groupby(codes).indices.items():
        rule = parse_rule(str(texts[code]))
        if not rule or not {rule.above, rule.otherwise} <= set(actions) or rule.feature not in ("", *rows):
            codes[inside] = -1
            continue
        above = likely = np.ones(len(inside))
        if rule.feature:
            actual, expected = (each[rule.feature].to_numpy()[main[inside]] for each in (rows, forecast_rows))
            above = likely = actual > rule.threshold
            if error := np.std(actual - expected):
                likely = special.ndtr((expected - rule.threshold) / error)
        for table, share in ((favoured, above), (forecast, likely)):
            table[inside, actions.index(rule.above)] += share
            table[inside, actions.index(rule.otherwise)] += 1 - share
    return codes, favoured, forecast
