"""Solves linear estimating equations, with errors clustered by student."""

from typing import NamedTuple

import numpy as np
from scipy import special

from policies.arrays import group_sum_matrix

FEWEST_STUDENTS = 5
_SINGULAR = 1e10  # condition number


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
    y: np.ndarray, x: np.ndarray, z: np.ndarray, student: np.ndarray, contrasts: np.ndarray
) -> list[Estimate]:
    """Solves z'(y - x b) = 0, and returns each contrast of b, or nothing if the data do not settle b.

    The variance is the jackknife's over students (Mancl and DeRouen's correction). The degrees of freedom
    are the effective number of students less one, which is small when a few carry most of the weight.
    """
    ids, cluster = np.unique(student, return_inverse=True)
    if len(ids) < FEWEST_STUDENTS:
        return []
    total, width = group_sum_matrix(cluster, len(ids), np.ones(len(y))), x.shape[1]
    own = np.stack([total @ (x * column[:, None]) for column in z.T], axis=1)
    whole = own.sum(axis=0)
    if (
        np.linalg.cond(whole) > _SINGULAR
        or np.abs(np.linalg.det(whole - own) / np.linalg.det(whole)).min() < 1e-9
    ):
        return []
    slopes = np.linalg.solve(whole, z.T @ y)
    scores = total @ (z * (y - x @ slopes)[:, None])
    shifts = np.linalg.solve(whole - own, scores.reshape(-1, width, 1))[..., 0] @ contrasts.T
    shares = total @ (z @ np.linalg.solve(whole.T, contrasts.T)) ** 2
    return [
        Estimate(
            float(effect),
            float(np.linalg.norm(shift)),
            max(float(share.sum() ** 2 / (share**2).sum()) - 1, 1),
            float(4 / share.sum()),
            len(ids),
        )
        for effect, shift, share in zip(contrasts @ slopes, shifts.T, shares.T, strict=True)
    ]


def within(values: np.ndarray, strata: np.ndarray) -> np.ndarray:
    """Takes from each column its mean in each stratum."""
    strata = np.unique(strata, return_inverse=True)[1]
    means = group_sum_matrix(strata, strata.max() + 1, 1 / np.bincount(strata)[strata]) @ values
    return values - means[strata]


def unexplained(values: np.ndarray, strata: np.ndarray, covariates: np.ndarray) -> np.ndarray:
    """Returns the residuals of a least-squares fit on the strata and the covariates."""
    values, covariates = within(values, strata), within(covariates, strata)
    return values - covariates @ np.linalg.lstsq(covariates, values, rcond=1e-9)[0]


def holm(p: np.ndarray) -> np.ndarray:
    """Adjusts p-values for their number, by Holm's method."""
    order = np.argsort(p, kind="stable")
    return np.minimum(np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1)), 1)[np.argsort(order)]
