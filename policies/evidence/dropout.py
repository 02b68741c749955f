"""Tests whether finishing depends on the treatment.

At the decision where a student left, their treatment so far is ranked among that of everyone in their phase
and arm who was still there, or who went on to finish. If leaving has nothing to do with the treatment, each
such rank is uniform, whoever leaves and whenever. The ranks are summed as in a log-rank test: once for each
action's share, and once for how one-sided the treatment was.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

LEVEL = 0.05  # for all the sums together


class Dropout(NamedTuple):
    left: int
    p: float
    after: tuple[str, ...] = ()  # if finishing depends on the treatment: the actions that leavers had more of


def dropout_of(rows: pd.DataFrame, finishers: pd.Index) -> Dropout:
    """Runs the test on one kind's decisions, of all who started."""
    rows = rows[["student", "decision", "phase", "arm", "action", "probability", "rule"]]
    if rows["student"].isin(finishers).all():
        return Dropout(0, 1.0)
    rows = rows.drop_duplicates(["student", "decision"]).sort_values("student", kind="stable")
    taken = pd.get_dummies(rows["action"], dtype=float)
    # A learned policy may favour the very students who leave, so only its draws count.
    chance = rows["probability"].where(rows["rule"] == "").to_numpy()[:, None]
    drawn = np.where(chance > 0, taken / np.maximum(chance, 0.01) - 1, taken * taken.shape[1] - 1)
    drawn[chance[:, 0] >= 1] = 0
    so_far = pd.DataFrame(drawn).groupby(rows["student"].to_numpy()).cumsum().to_numpy()

    first = np.flatnonzero(~rows["student"].duplicated().to_numpy())
    length, students = np.diff(first, append=len(rows)), rows.iloc[first]
    finished = students["student"].isin(finishers).to_numpy()
    group = students.groupby(["phase", "arm"], dropna=False).ngroup().to_numpy()
    total, variance = np.zeros((2, taken.shape[1] + 1))
    for arm, step in set(zip(group[~finished], length[~finished], strict=True)):
        at_risk = (group == arm) & (finished | (length >= step))
        reached = np.minimum(length[at_risk], step)
        shares = so_far[first[at_risk] + reached - 1] / reached[:, None]
        ranks = stats.rankdata(np.column_stack([shares, shares.std(axis=1)]).round(9), axis=0)
        ranks = (ranks - ranks.mean(axis=0)) / len(ranks)
        leaving = (~finished & (length == step))[at_risk]
        total += ranks[leaving].sum(axis=0)
        variance += ranks.var(axis=0) * leaving.sum() * (~leaving).sum() / max(len(ranks) - 1, 1)
    z = total / np.sqrt(np.maximum(variance, 1e-12))
    p = np.minimum(stats.norm.sf(z) * len(z), 1)
    after = taken.columns[p[:-1] < LEVEL] if p[:-1].min() < LEVEL else taken.columns if p[-1] < LEVEL else ()
    return Dropout(int((~finished).sum()), float(p.min()), tuple(after))
