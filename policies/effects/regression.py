"""Solves linear estimating equations, with errors clustered by student."""

from typing import NamedTuple

import numpy as np
from scipy import special

from policies.arrays import group_sum_matrix

FEWEST_STUDENTS = 5
_SINGULAR = 1e-9


class Estimate(NamedTuple):
    effect: float
    se: float
    df: float
    effective: float  # the size of an even two-arm trial that would be as precise
    students: int

    @property
    def reach(self) -> float:
        """Half the width of the 95% interval."""
        return float(special.stdtrit(self.df, 0.975) * self.se)

    @property
    def p(self) -> float:
        if not self.se:
            return float(not self.effect)
        return float(2 * special.stdtr(self.df, -abs(self.effect) / self.se))


def solve(
    y: np.ndarray, x: np.ndarray, z: np.ndarray, student: np.ndarray, cells: int
) -> list[Estimate | None]:
    """Solves z'(y - x b) = 0. Returns b's last one or two `cells` and their difference, or None for each.

    The variance is the jackknife's over students (Mancl and DeRouen's correction). The degrees of freedom
    are the effective number of students less one, which is small when a few carry most of the weight.
    """
    contrasts = np.eye(x.shape[1])[-cells:]
    contrasts = np.vstack([contrasts, np.diff(contrasts, axis=0)])
    ids, cluster = np.unique(student, return_inverse=True)
    total = group_sum_matrix(cluster, len(ids), np.ones(len(y)))
    own = np.stack([total @ (x * column[:, None]) for column in z.T], axis=1)
    whole = own.sum(axis=0)
    extents = np.linalg.svd(whole - own, compute_uv=False)
    if len(ids) < FEWEST_STUDENTS or extents.min() <= _SINGULAR * np.abs(own).max():
        return [None] * len(contrasts)
    slopes = np.linalg.solve(whole, z.T @ y)
    scores = total @ (z * (y - x @ slopes)[:, None])
    errors = np.linalg.norm(np.linalg.solve(whole - own, scores[..., None])[..., 0] @ contrasts.T, axis=0)
    shares = total @ (z @ np.linalg.solve(whole.T, contrasts.T)) ** 2
    freedom = np.maximum(shares.sum(axis=0) ** 2 / (shares**2).sum(axis=0) - 1, 1)
    figures = np.column_stack([contrasts @ slopes, errors, freedom, 4 / shares.sum(axis=0)]).tolist()
    return [Estimate._make([*each, len(ids)]) for each in figures]


def within(values: np.ndarray, strata: np.ndarray) -> np.ndarray:
    """Takes from each column its mean in each stratum."""
    strata = np.unique(strata, return_inverse=True)[1]
    means = group_sum_matrix(strata, strata.max(initial=-1) + 1, 1 / np.bincount(strata)[strata]) @ values
    return values - means[strata]


def unexplained(values: np.ndarray, strata: np.ndarray, covariates: np.ndarray) -> np.ndarray:
    """Returns the residuals of a least-squares fit on the strata and the covariates."""
    values, covariates = within(values, strata), within(covariates, strata)
    return values - covariates @ np.linalg.lstsq(covariates, values, rcond=1e-9)[0]


def holm(p: np.ndarray) -> np.ndarray:
    """Adjusts p-values for their number, by Holm's method."""
    order = np.argsort(p, kind="stable")
    return np.minimum(np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1)), 1)[np.argsort(order)]
