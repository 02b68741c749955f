"""Builds the basis functions of an action's advantage: constant, along features, or along knowledge.

Every function is a weighted sum of ramps plus a number for each KC, so any sum of them is a linear rule.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from policies.evidence.assignment import Assignment

CONSTANT, KNOWLEDGE = "(constant)", "(knowledge)"
WHOLE_RANGE = (0.03, 0.97)
SWITCHES = ((0.08, 0.38), (0.22, 0.52), (0.35, 0.65), (0.48, 0.78), (0.62, 0.92))  # as quantiles
FEW_LEVELS = 4  # a feature with no more values than this gets a switch between each two
PEAK = 0.5  # the prior weight of a peak at middle values, beside 1 for a switch
TURNING_POINTS = (0.25, 0.5, 0.75)  # quantiles of knowledge at which the better action may change
SIGNS_OF_KNOWLEDGE = (
    "kc_mastery", "kc_correct_share", "correct_share", "kc_pretest", "overall_pretest", "kc_progress",
    "kc_steps", "step_kcs",
)  # fmt: skip
FEWEST_ANSWERS = 200

# How likely each is to matter beforehand: first in one way for all KCs, then in its own way for each.
PRIOR = {
    CONSTANT: (2.0, 2.0),
    KNOWLEDGE: (1.5, 0.0),
    "kc_last_elicit": (0.6, 0.05),
    "seconds_in_sitting": (0.9, 0.05),
    "kc_progress": (0.8, 0.05),
    "step_difficulty": (0.9, 0.05),
    "steps_since_kc": (0.8, 0.0),
    "last_step_missed": (0.6, 0.0),
    "overall_pretest": (0.6, 0.0),
    "challenge": (0.5, 0.0),
    "tells_since_elicit": (0.4, 0.0),
    "kc_last_step_missed": (0.3, 0.0),
    "recent_miss_share": (0.3, 0.0),
    "kc_steps": (0.3, 0.0),
    "kc_steps_sitting": (0.3, 0.0),
    "step_kcs": (0.3, 0.0),
    "kc_kind": (0.2, 0.0),
    "elicits_since_tell": (0.2, 0.0),
    "kc_elicit_share": (0.2, 0.0),
    "kc_mastery": (0.2, 0.0),
    "seconds_in_training": (0.2, 0.0),
}
# In place of those, where the design names its questions: the constant's, and what the questions share.
FOCUSED_CONSTANT, QUESTIONS_PRIOR = (1.7, 0.9), 3.0
# In a short study the literature's directions are about three times as likely as their opposites: tells
# teach more in a minute, and questions do better late, on easy steps and after a tell.
LEAN = {CONSTANT: -0.6, "kc_progress": 0.6, "step_difficulty": -0.6, "kc_last_elicit": -0.6}
OTHER_PRIOR = 0.7  # shared among all other features
PAIRED = (
    "step_difficulty",
    "kc_progress",
    "steps_since_kc",
    "overall_pretest",
    "seconds_in_sitting",
    "kc_last_elicit",
    "kc_mastery",
)
PAIR_PRIOR = 0.5  # shared among the products of two of those, or of another tutor's first features
MOST_VARYING = 6  # functions that may differ by KC
MOST_SWITCHING = 10  # among more features than this, the unlisted ones get only a slope


class Ramp(NamedTuple):
    """Climbs from 0 at `start` to 1 at `end`. With `times`, it is the product of two ramps."""

    feature: str
    start: float
    end: float
    times: "Ramp | None" = None

    def as_json(self) -> dict[str, object]:
        own = {"feature": self.feature, "from": self.start, "to": self.end}
        return own | {"times": self.times.as_json()} if self.times else {**own}


class _Function(NamedTuple):
    name: str
    weights: dict[Ramp, float]
    offset: float | np.ndarray
    prior: float
    varying_prior: float = 0.0


@dataclass(frozen=True)
class Basis:
    names: tuple[str, ...]  # what each function depends on
    ramps: tuple[Ramp, ...]
    weights: np.ndarray  # [ramps, functions]
    offsets: np.ndarray  # [KCs + 1, functions]; the last row is for a KC that has no data
    prior: np.ndarray
    varying_prior: np.ndarray

    def values(self, rows: pd.DataFrame, kc: np.ndarray) -> np.ndarray:
        """Returns [rows, functions]."""
        return (
            sparse.csr_array(self.weights.T) @ heights(rows, self.ramps).T + self.offsets.T[:, kc]
        ).T.copy()


def heights(rows: pd.DataFrame, ramps: Sequence[Ramp]) -> np.ndarray:
    """Returns [rows, ramps]."""

    @cache
    def height(feature: str, start: float, end: float) -> np.ndarray:
        return np.clip(((rows[feature].to_numpy() - start) / (end - start)).astype(np.float32), 0, 1)

    table = np.empty((len(ramps), len(rows)), np.float32)
    for column, ramp in zip(table, ramps, strict=True):
        column[:] = height(*ramp[:3]) * height(*ramp.times[:3]) if ramp.times else height(*ramp[:3])
    return table.T


def basis_for(
    assigned: Assignment, features: Sequence[str], usual: np.ndarray, questions: Sequence[str] | None
) -> Basis:
    """Builds the functions along a design's `questions`, or without any along all the features.

    The `usual` students set the ramps, so that no feature can stand in for an extreme treatment.
    """
    inside = usual[assigned.student]
    ordered = {name: np.sort(assigned.rows[name].to_numpy()[inside]) for name in features}
    ordered = {name: values for name, values in ordered.items() if values[0] < values[-1]}
    whole = {
        name: Ramp(name, *(_span(values, WHOLE_RANGE) or (float(values[0]), float(values[-1]))))
        for name, values in ordered.items()
    }
    signs = [whole[name] for name in SIGNS_OF_KNOWLEDGE if name in whole]
    if questions is None:
        found = _along_all(whole, ordered) + _along_knowledge(assigned, signs, PRIOR[KNOWLEDGE][0])
    else:
        found = [_Function(CONSTANT, {}, 1.0, *FOCUSED_CONSTANT)]
        prior = QUESTIONS_PRIOR / max(len(questions), 1)
        for name in filter(whole.__contains__, questions):
            found += _along(whole[name], ordered[name], prior, 0, SWITCHES[1:4])
        if "kc_mastery" in questions:
            found += _along_knowledge(assigned, signs, prior / 2)

    ramps = tuple(dict.fromkeys(ramp for shape in found for ramp in shape.weights))
    weights = np.array([[shape.weights.get(ramp, 0) for shape in found] for ramp in ramps], np.float32)
    offsets = np.column_stack([np.broadcast_to(shape.offset, assigned.shape[1] + 1) for shape in found])
    return Basis(
        tuple(shape.name for shape in found),
        ramps,
        weights.reshape(len(ramps), len(found)),
        offsets.astype(np.float32),
        np.array([shape.prior for shape in found]),
        np.array([shape.varying_prior for shape in found]),
    )


def _along_all(whole: dict[str, Ramp], ordered: dict[str, np.ndarray]) -> list[_Function]:
    others = [name for name in ordered if name not in PRIOR]
    # Another tutor's features share the odds of those of ours that it lacks.
    spare = (
        OTHER_PRIOR + sum(prior for name, (prior, _) in PRIOR.items() if name not in (CONSTANT, *ordered)) / 2
    )
    room = MOST_VARYING - 1 - sum(bool(PRIOR[name][1]) for name in ordered if name in PRIOR)
    found = [_Function(CONSTANT, {}, 1.0, *PRIOR[CONSTANT])]
    for name, values in ordered.items():
        prior = PRIOR.get(name) or (spare / len(others), 0.2 * spare / len(others) * (len(others) <= room))
        found += _along(
            whole[name], values, *prior, SWITCHES if name in PRIOR or len(others) <= MOST_SWITCHING else ()
        )
    paired = [name for name in PAIRED if name in ordered] + others * (len(others) <= MOST_SWITCHING)
    return found + _products([_middle(whole[name], ordered[name]) for name in paired[: len(PAIRED)]])


def _along(
    whole: Ramp,
    ordered: np.ndarray,
    prior: float,
    varying_prior: float,
    switches: Sequence[tuple[float, float]],
) -> list[_Function]:
    """Returns a slope over the feature's range, switches at low, middle and high values, and a peak."""
    levels = np.unique(ordered)
    if len(levels) <= FEW_LEVELS:
        spans = list(pairwise(levels.tolist())) if len(levels) != 3 or switches else []
    else:
        spans = [span for each in switches if (span := _span(ordered, each))]
    ramps = [Ramp(whole.feature, *span) for span in dict.fromkeys(spans)]
    shapes = [({ramp: 2.2}, -1.1, 1.0) for ramp in ramps]
    if len(ramps) == len(SWITCHES):
        shapes.append(({ramps[0]: 2.4, ramps[-1]: -2.4}, -1.3, PEAK))
    prior /= 1 + sum(share for *_, share in shapes)
    height = np.clip((ordered - whole.start) / (whole.end - whole.start), 0, 1)
    slope = _Function(
        whole.feature, {whole: 1 / height.std()}, -height.mean() / height.std(), prior, varying_prior
    )
    return [
        slope,
        *(_Function(whole.feature, weights, offset, prior * share) for weights, offset, share in shapes),
    ]


def _middle(whole: Ramp, ordered: np.ndarray) -> Ramp:
    return Ramp(whole.feature, *span) if (span := _span(ordered, SWITCHES[2])) else whole


def _products(ramps: list[Ramp]) -> list[_Function]:
    """Returns, for each pair, the function that is 1 where both are high or both low, and otherwise -1.

    An effect that needs both to be high is close to a sum of two switches, and needs no function of its own.
    """
    pairs = list(combinations(ramps, 2))
    return [
        _Function(
            f"{a.feature} * {b.feature}",
            {a._replace(times=b): 4.4, a: -2.2, b: -2.2},
            1.1,
            PAIR_PRIOR / len(pairs),
        )
        for a, b in pairs
    ]


def _span(ordered: np.ndarray, quantiles: tuple[float, float]) -> tuple[float, float] | None:
    start, end = (float(ordered[int(quantile * len(ordered))]) for quantile in quantiles)
    return (start, end) if start < end else None


def _along_knowledge(assigned: Assignment, ramps: list[Ramp], prior: float) -> list[_Function]:
    """Returns slopes along knowledge, the chance of a right answer as those in training show it."""
    correct = assigned.rows["correct"].to_numpy()
    answered = ~np.isnan(correct) & (assigned.main == np.arange(len(correct)))
    if len(ramps) < 2 or answered.sum() < FEWEST_ANSWERS or np.ptp(correct[answered]) == 0:
        return []
    signs = heights(assigned.rows, ramps).astype(float)
    table = pd.DataFrame(np.column_stack([signs, correct])[answered])
    within = (table - table.groupby(assigned.kc[answered]).transform("mean")).to_numpy()
    products = within.T @ within
    slopes = np.linalg.solve(products[:-1, :-1] + np.eye(len(ramps)), products[:-1, -1])
    left, kc, kcs = (correct - signs @ slopes)[answered], assigned.kc[answered], assigned.shape[1] + 1
    ease = np.bincount(kc, left - left.mean(), kcs) / (np.bincount(kc, minlength=kcs) + FEWEST_ANSWERS / 4)
    knowledge = signs @ slopes + ease[assigned.kc]
    basis = []
    for turn in np.quantile(knowledge, TURNING_POINTS):
        scale = max(float(np.sqrt(np.mean((knowledge - turn) ** 2))), 1e-6)
        weights = dict(zip(ramps, slopes / scale, strict=True))
        basis.append(_Function(KNOWLEDGE, weights, (ease - turn) / scale, prior / len(TURNING_POINTS)))
    return basis
