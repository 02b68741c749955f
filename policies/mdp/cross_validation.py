"""Gives the 95% interval of a learned policy's ECR, by repeated two-fold cross-validation over students.

The students are split in half SPLITS times. On each half j the policy is learned again, its features too if
a search chose them. It is then evaluated in the MDP counted from the other half, whose students are rewarded
by the first half's median NLG. That gives e_j.

    held-out ECR  m = mean of e_j
    margin        h = t(0.975, min(SPLITS, k - 1)) * standard deviation of e_j
    interval      m - h  to  m + h + (ECR - m) / 3

A statistic varies between half-samples as much as their mean varies between studies, so h needs no model of
how a student's decisions depend on each other. The last term allows for the final policy having seen twice
the students. If learning from n students loses c / n against the best policy, then m lies 2c / n below the
best, the ECR lies c / n above it, and the final policy is a third of the way from m to the ECR. Where there
is nothing to learn it stays at m, so only the upper end moves.

k = (sum of d^2)^2 / sum of d^4, where d is a student's total reward less the mean, is the effective number of
students. It is all of them after an even median split, and about the number of winners where few win.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from policies.mdp.episodes import Column, Episodes, trajectories
from policies.mdp.model import LEFT_OUT, count
from policies.mdp.rewards import FINAL_REWARD, rewards_split_by
from policies.mdp.solver import evaluate, solve_each

SPLITS = 10
FEWEST_STUDENTS = 16
FEWEST_EFFECTIVE = 4
MOST_UNTESTED = 0.5  # share of the held-out decisions


class HeldOut(NamedTuple):
    """A policy's ECR on students that it was not learned from, and the 95% interval of its true ECR."""

    ecr: float
    low: float
    high: float


class NoInterval(NamedTuple):
    """Why the log allows no interval that would cover."""

    reason: str


def half_samples(episodes: Episodes) -> np.ndarray:
    """Returns the logged actions of each half, [2 * SPLITS, rows], with the other half's LEFT_OUT.

    The splits take no seed, so that the same log always gives the same interval.
    """
    _, student = np.unique(episodes.student, return_inverse=True)
    sides = np.tile(np.arange(episodes.students) % 2 == 0, (SPLITS, 1))
    inside = np.random.default_rng(0).permuted(sides, axis=1)[:, student]
    return np.where(np.vstack([inside, ~inside]), episodes.action.astype(np.int32), LEFT_OUT)


def cross_validate(
    episodes: Episodes, halves: np.ndarray, chosen: Sequence[Sequence[Column]], ecr: float, discount: float
) -> HeldOut | NoInterval:
    """Gives the interval of the policy whose in-sample ECR is `ecr`. `chosen` has each half's features."""
    effective = _effective_students(episodes)
    if episodes.students < FEWEST_STUDENTS:
        return NoInterval(f"it needs {FEWEST_STUDENTS} students with a reward, and has {episodes.students}")
    if effective < FEWEST_EFFECTIVE:
        return NoInterval("too few students have a reward that differs from the others'")
    ecrs, untested = np.transpose(list(_evaluations(episodes, halves, chosen, discount)))
    if untested.mean() > MOST_UNTESTED:
        return NoInterval(
            f"the states are too many for the log, and {untested.mean():.0%} of held-out decisions "
            "fall in states where the policy cannot be tested"
        )
    mean, margin = ecrs.mean(), stdtrit(min(SPLITS, effective - 1), 0.975) * ecrs.std(ddof=1)
    limit = np.inf if np.isnan(episodes.nlg).any() else FINAL_REWARD
    bounds = np.clip([mean, mean - margin, mean + margin + max(ecr - mean, 0) / 3], -limit, limit)
    return HeldOut(*bounds.tolist())


def _evaluations(
    episodes: Episodes, halves: np.ndarray, chosen: Sequence[Sequence[Column]], discount: float
) -> Iterator[tuple[float, float]]:
    """Learns on each half, and yields what `evaluate` finds on the other."""
    paths, actions = [trajectories(episodes, columns) for columns in chosen], len(episodes.actions)
    models = (count(path, half[None], actions) for path, half in zip(paths, halves, strict=True))
    for path, half, (_, solution) in zip(paths, halves, solve_each(models, discount), strict=True):
        other = np.where(half == LEFT_OUT, episodes.action, LEFT_OUT)
        # A sample's own median leaves fewer winners above it than new students would, where NLGs tie.
        path = path._replace(reward=rewards_split_by(episodes, half != LEFT_OUT))
        yield evaluate(count(path, other[None], actions), solution.best[:, 0], discount)


def _effective_students(episodes: Episodes) -> float:
    """Counts the students who carry the variance of the rewards."""
    _, student = np.unique(episodes.student, return_inverse=True)
    totals = np.bincount(student, episodes.reward)
    deviations = np.abs(totals - totals.mean())
    if deviations.max() <= 1e-9 * np.abs(totals).max():
        return 0
    squares = (deviations / deviations.max()) ** 2
    return float(squares.sum() ** 2 / (squares**2).sum())
