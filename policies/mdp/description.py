"""Describes a table policy in plain words."""

from typing import NamedTuple

import numpy as np

from policies.fitted import condition
from policies.mdp.fit import LearnedPolicy
from policies.runtime.features import FEATURES
from policies.runtime.table import Cut, Table
from policies.runtime.tactics import ACTIONS, ELICIT_TELL

_MOST_LEVELS = 12
_QUESTIONS = 2
_MOST_CASES = 8  # of one question, or of a table that is put in words exactly
_FAIR_SKETCH = 0.7  # of the decisions
_WORTH_A_QUESTION = 0.03  # of the decisions


class _Case(NamedTuple):
    conditions: tuple[str, ...]
    action: int
    agreeing: int  # decisions


def describe(learned: LearnedPolicy) -> str:
    """Sketches a policy with at most two questions, and says how well the sketch fits the table."""
    table = learned.table
    if len(table.either) == len(table.best):
        return "No action does better than another in any state, so every decision is random."
    visits = learned.tried.sum(axis=0)
    agreeing = (
        np.array([[action in best for best in table.best.values()] for action in table.actions]) * visits
    )
    digits = np.array([state.split(":") for state in table.best], int).T
    exactly = len(table.features) <= _QUESTIONS and len(table.best) <= _MOST_CASES
    price = 0.5 if exactly else _WORTH_A_QUESTION * visits.sum()
    cases = _sketch(table, digits, agreeing, _QUESTIONS, price)

    are_verbs = set(table.actions) <= set(ACTIONS[ELICIT_TELL])
    verbs = [action if are_verbs else f'choose "{action}"' for action in table.actions]
    reasons: dict[str, list[str]] = {}
    for case in cases:
        reasons.setdefault(verbs[case.action], []).append(" and ".join(case.conditions))
    *named, otherwise = sorted(reasons, key=lambda action: len("".join(reasons[action])))
    clauses = [f"{action} {', or '.join(reasons[action])}" for action in named]
    sketch = "; ".join([*clauses, f"otherwise {otherwise}"]) if named else f"always {otherwise}"

    share = sum(case.agreeing for case in cases) / visits.sum()
    if share < 1:
        start = "Roughly" if share >= _FAIR_SKETCH else "No short rule fits well. The nearest"
        return f"{start}: {sketch}. The full table agrees on {int(100 * share)}% of logged decisions."
    ties = " Tied states are decided at random." if any(len(b) > 1 for b in table.best.values()) else ""
    return f"{sketch[0].upper()}{sketch[1:]}.{ties}"


def legend(feature: str, cut: Cut) -> str:
    """Says what each value of one feature's digit means."""
    shown = [f"{digit} for {_meaning(feature, cut, digit)}" for digit in range(min(cut.levels, _MOST_LEVELS))]
    return ", ".join(shown) + (", and so on upward" if cut.levels > _MOST_LEVELS else "")


def _meaning(feature: str, cut: Cut, digit: int) -> str:
    """Returns the condition that one digit stands for, like `Level > 3`."""
    if cut.test == "values":
        return f"{feature} = {cut.numbers[digit]:g}"
    sign = (("≤", ">") if cut.test == "above" else ("<", "≥"))[digit]
    return f"{feature} {sign} {float(f'{cut.numbers[0]:.4g}'):.10g}"


def _condition(feature: str, cut: Cut, digit: int) -> str:
    if feature in FEATURES and cut.test == "above":
        return condition(feature, cut.numbers[0], bool(digit))
    return f"when {_meaning(feature, cut, digit)}"


def _sketch(
    table: Table, digits: np.ndarray, agreeing: np.ndarray, questions: int, price: float
) -> list[_Case]:
    """Finds the small tree that agrees with the table on most decisions; each case costs `price`."""
    totals = agreeing.sum(axis=1)
    trees = [[_Case((), int(totals.argmax()), int(totals.max()))]]
    for feature, cut, row in zip(table.features, table.cuts, digits, strict=True):
        if questions and 1 < len(levels := np.unique(row).tolist()) <= _MOST_CASES:
            trees.append(
                [
                    case._replace(conditions=(_condition(feature, cut, level), *case.conditions))
                    for level in levels
                    for case in _sketch(
                        table, digits[:, row == level], agreeing[:, row == level], questions - 1, price
                    )
                ]
            )
    return max(trees, key=lambda cases: sum(case.agreeing - price for case in cases))
