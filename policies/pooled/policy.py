"""Turns the posterior into one rule for each KC, as bold as the evidence allows and within what was tried."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse, special

from policies.evidence.assignment import Assignment
from policies.evidence.sample import Sample
from policies.fitted import Json
from policies.pooled.basis import Basis
from policies.pooled.model import Model
from policies.runtime.history import RECENT_STEPS, UNKNOWN
from policies.runtime.limits import FLOOR, GAIN, Limits

BOLDNESS = 20.0  # log odds for an advantage of one posterior standard deviation
DOUBT = 0.42  # an advantage that is this many standard deviations gets half that boldness
TIMED_DOUBT = 1.1  # the same under a time limit, where larger effects are expected and noise looks like one
LEAST_WEIGHT = 0.03  # a term is dropped if it moves the scores by less than this share of their usual size
EXAMPLES, DRAWS = 300, 48  # of a KC's decisions and of the posterior, to measure a rule's uncertainty on
CAUTION = 0.3  # standard deviations by which a saturation is taken to be worse than its posterior mean
LEANS, LOPSIDED = 0.58, 0.8  # shares of one action in a policy
APART = 0.5  # standard errors from the usual students
SHORT_OF_HARM = 0.7  # the limit on an action toward which it leans, if that action alone backfired


@dataclass(frozen=True)
class FittedRule:
    base: np.ndarray  # [actions]
    weights: np.ndarray  # [ramps, actions]

    def chances(self, height: np.ndarray) -> np.ndarray:
        """Returns [rows, actions] from the [rows, ramps] heights, before any floor or limit."""
        return special.softmax(self.base + height @ self.weights, axis=1)

    def as_json(self, basis: Basis, actions: tuple[str, ...], floor: float) -> Json:
        def by_action(numbers: np.ndarray) -> dict[str, float]:
            return dict(zip(actions, (numbers.astype(float).round(3) + 0.0).tolist(), strict=True))

        terms = [
            ramp.as_json() | {"weights": by_action(weights)}
            for ramp, weights in zip(basis.ramps, self.weights, strict=True)
            if weights.any()
        ]
        return {"type": "linear", "floor": floor, "base": by_action(self.base), "terms": terms}


def rules_for(model: Model, height: np.ndarray) -> dict[int, FittedRule]:
    """Returns a rule by the number of each KC that leads a step, and the general one after the last.

    `height` is [leading rows, ramps].
    """
    assigned, basis, posterior = model.sample.assigned, model.basis, model.posterior
    some = posterior.draws[:: len(posterior.draws) // DRAWS]
    table = _blended(assigned, model.advantages(np.vstack([posterior.mean, some])).swapaxes(0, 1))
    main = assigned.kc[assigned.leading]
    rules, doubt = {}, TIMED_DOUBT if model.sample.timed else DOUBT
    for kc in (*np.unique(main).tolist(), assigned.shape[1]):
        rows = np.flatnonzero(main == kc) if kc < assigned.shape[1] else np.arange(len(main))
        examples = height[np.random.default_rng(0).permutation(rows)[:EXAMPLES]]
        scores = np.tensordot(table[kc], examples @ basis.weights + basis.offsets[kc], (2, 1))
        size = float(np.sqrt(np.mean(scores[0] ** 2)))
        error = max(float(np.sqrt(np.mean((scores[1:] - scores[0]) ** 2))), 1e-3 * size, 1e-12)
        scale = BOLDNESS / 2 / error * size**4 / (size**4 + (doubt * error) ** 4)
        base, weights = scale * table[kc, 0] @ basis.offsets[kc], scale * basis.weights @ table[kc, 0].T
        slight = np.abs(weights).max(axis=1) * examples.std(axis=0) < max(LEAST_WEIGHT * scale * size, 0.01)
        base = base + examples.mean(axis=0)[slight] @ weights[slight]
        weights[slight] = 0
        rules[kc] = FittedRule(base.astype(np.float32), weights.astype(np.float32))
    return rules


def _blended(assigned: Assignment, coefficients: np.ndarray) -> np.ndarray:
    """A KC's rule also decides for the other KCs of its steps, so it takes in their coefficients."""
    general = assigned.shape[1]
    pairs = np.append(assigned.kc[assigned.main], general), np.append(assigned.kc, general)
    weight = np.append(assigned.weight, 1)
    shares = sparse.csr_array((weight / np.bincount(pairs[0], weight)[pairs[0]], pairs))
    return (shares @ coefficients.reshape(general + 1, -1)).reshape(coefficients.shape)


class Bounds(NamedTuple):
    floor: float
    limits: Limits | None
    saturates: tuple[bool, ...] = ()  # for each action, whether the model stopped it short of the coverage


def bounds_for(model: Model, chances: np.ndarray) -> Bounds:
    """Keeps a policy inside what the log covered, and short of any saturation that the model found.

    `chances` is [leading rows, actions]: what the rules would do if left alone.
    """
    sample, even, wanted = model.sample, 1 / chances.shape[1], chances.mean(axis=0)
    if sample.recent is None:
        # With no recent share to hold, the coin is mixed in until each action's share is covered.
        kept = ((sample.covered - even) / np.maximum(wanted - even, 1e-9))[wanted > even]
        return Bounds(max(FLOOR, math.floor(1000 * even * (1 - kept.min(initial=1))) / 1000), None)

    assigned, saturations = sample.assigned, model.posterior.draws[:, model.regression.direct + 1 :]
    coefficients = model.advantages(model.posterior.mean[None])[0, :, 0] * 2
    rows = assigned.leading[:: len(assigned.leading) // 3000 + 1]
    advantage = (model.values[rows] * coefficients[assigned.kc[rows]]).sum(axis=1)  # of asking over telling
    allowed = np.minimum(sample.covered, np.where(_favours_harm(sample, chances), SHORT_OF_HARM, 1))
    best = []
    for side, most in zip((1, -1), allowed, strict=True):
        shares = np.linspace(most, even, 25)
        mean_advantage = np.maximum(side * advantage, 0).sum() / max((side * advantage > 0).sum(), 1)
        spillover = saturations @ model.spillover.saturation.terms(even + side * (shares - even)).T
        gain = (shares - even) * mean_advantage + spillover.mean(axis=0) - CAUTION * spillover.std(axis=0)
        best.append(float(shares[gain.argmax()]))
    stopped = np.array(best) < np.minimum(sample.covered - 0.05, wanted + 0.05)
    return Bounds(FLOOR, Limits(round(1 - best[1], 2), round(best[0], 2)), tuple(stopped))


def _favours_harm(sample: Sample, probabilities: np.ndarray) -> np.ndarray:
    """Says of each action whether a policy favours it, though students who had little else did badly."""
    # Under a time limit the model itself takes an action's worth from whole students.
    return (sample.extremes < -APART) & (probabilities.mean(axis=0) > (LOPSIDED if sample.timed else LEANS))


def unsupported(sample: Sample, probabilities: np.ndarray) -> np.ndarray:
    """Says the same, or that a policy gives little else, though students who had that did no better."""
    lopsided = probabilities.mean(axis=0) > LOPSIDED
    return _favours_harm(sample, probabilities) | (sample.extremes < APART) & lopsided


def replay(chances: np.ndarray, student: np.ndarray, bounds: Bounds) -> tuple[np.ndarray, np.ndarray]:
    """Replays a policy on the logged decisions. Returns its probabilities and its recent shares."""
    probabilities = bounds.floor + (1 - bounds.floor * chances.shape[1]) * chances
    recent, now = np.full(len(student), UNKNOWN), np.full(student.max() + 1, UNKNOWN)
    if bounds.limits:
        turn = pd.Series(student).groupby(student).cumcount()
        for rows in turn.groupby(turn).indices.values():
            recent[rows] = share = now[student[rows]]
            lowest, highest = (limit + GAIN * (limit - share) for limit in bounds.limits)
            asking = np.maximum(probabilities[rows, 0], np.minimum(lowest, 1 - FLOOR))
            probabilities[rows, 0] = asking = np.minimum(asking, np.maximum(highest, FLOOR))
            now[student[rows]] += (asking - share) / RECENT_STEPS
        probabilities[:, 1] = 1 - probabilities[:, 0]
    return probabilities, recent
