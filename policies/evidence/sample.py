"""Gathers what one kind of decision in a log offers as evidence, whatever the method."""

import math
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import signal

from policies.evidence.assignment import Assignment, assignment_of
from policies.evidence.dropout import Dropout, dropout_of
from policies.evidence.outcomes import Outcomes, Residuals, residuals_of
from policies.runtime.history import RECENT_STEPS, UNKNOWN
from policies.runtime.limits import RECENT_SHARE
from policies.runtime.tactics import ACTIONS, ELICIT_TELL
from policies.tables import Log

NEAR_THE_COIN = 0.2
EXTREME = 0.85  # a student with this share of one action had little else
FEWEST_STUDENTS, LEAST_SHARE = 3, 0.03  # who must reach a share of an action, for it to be covered
SUSTAINED = 0.75  # a quantile of one student's recent shares
CHOSEN_ARMS = ("learned", "elicit", "tell")  # in which no draw sets how much a student is asked


@dataclass(frozen=True)
class Sample:
    """The students who finished."""

    outcomes: Outcomes
    residuals: Residuals
    assigned: Assignment
    dropout: Dropout
    recent: np.ndarray | None  # the recent share of elicits at each leading row, if a policy can limit it
    covered: np.ndarray  # the highest share of each action that a policy may give
    usual: np.ndarray  # whether each student's shares were near the coin's
    extremes: np.ndarray  # for each action, the z of those who had little else, against the usual students
    timed: bool  # whether training had a time limit


def sample_of(log: Log, kind: str, outcomes: Outcomes) -> Sample:
    rows = log.decisions[log.decisions["kind"] == kind]
    timed = bool((log.manifest.get("protocol") or {}).get("training_minutes"))
    assigned, residuals = assignment_of(rows, outcomes, log.features, timed), residuals_of(outcomes)
    student, taken = assigned.student[assigned.leading], assigned.taken[assigned.leading]
    ours = (log.manifest or RECENT_SHARE in log.features) and assigned.actions == ACTIONS[ELICIT_TELL]
    recent = _recent_shares(student, taken[:, 0]) if ours else None
    drawn = ~assigned.rows["arm"].isin(CHOSEN_ARMS).to_numpy()[assigned.leading]
    drawn |= not drawn.any()
    covered = _covered_shares(student[drawn], taken[drawn], None if recent is None else recent[drawn])

    shares = pd.DataFrame(taken).groupby(student).mean().to_numpy()
    usual = shares.max(axis=1) < 1 / len(covered) + NEAR_THE_COIN
    usual |= recent is None or not usual.any()

    dropout = dropout_of(rows, outcomes.students)
    covered[np.isin(assigned.actions, dropout.after)] = 1 / len(covered)
    if dropout.after and outcomes.after.shape[1] > 1:
        # Those who stayed differ by treatment, so compare each student only with themselves.
        residuals = replace(residuals, student_variance=1e4 * residuals.unit**2)
    extremes = _extremes(residuals, shares, usual)
    return Sample(outcomes, residuals, assigned, dropout, recent, covered, usual, extremes, timed)


def _extremes(residuals: Residuals, shares: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Compares whole students, with no model of the steps, which might explain a bad result away."""
    scores = (residuals.values * residuals.precision).sum(axis=1) / (residuals.precision.sum(axis=1) + 1e-300)
    extreme = (shares > EXTREME) & ~usual[:, None]
    error = np.maximum(scores[usual].std() * extreme.sum(axis=0) ** 0.5, 1e-300)
    return np.where(extreme.any(axis=0), (scores - scores[usual].mean()) @ extreme / error, np.nan)


def _recent_shares(student: np.ndarray, asked: np.ndarray) -> np.ndarray:
    """Returns the feature `recent_elicit_share` before each decision, which older exports lack."""
    recent, rate = np.empty(len(asked)), 1 / RECENT_STEPS
    for own in pd.Series(student).groupby(student).indices.values():
        recent[own] = UNKNOWN + signal.lfilter([0, rate], [1, rate - 1], asked[own] - UNKNOWN)
    return recent


def _covered_shares(student: np.ndarray, taken: np.ndarray, recent: np.ndarray | None) -> np.ndarray:
    """Returns the highest share of each action that enough students had. `taken` is [decisions, actions].

    Where a policy can limit its recent share, one kept up for a quarter of a student's decisions counts too.
    """
    levels = pd.DataFrame(taken).groupby(student).mean().to_numpy()
    if recent is not None:
        sustained = pd.DataFrame(np.column_stack([recent, 1 - recent])).groupby(student).quantile(SUSTAINED)
        levels = np.maximum(levels, sustained.to_numpy())
    needed = min(max(FEWEST_STUDENTS, math.ceil(LEAST_SHARE * len(levels))), len(levels))
    return np.maximum(np.sort(levels, axis=0)[-needed], 1 / taken.shape[1])
