"""Estimates and tests. What the data cannot give is None, never NaN.

Two arms are compared by analysis of covariance, fitted by least squares:

    outcome = a[stratum] + c[form] + b * pre + difference * learned + error.

The estimate is a weighted sum, difference = sum(w * outcome), where w = x / sum(x^2) and x is the residual
of `learned` on the other terms. With residuals e and leverages h, its variance is

    sum(w^2) * sum(e^2) / df,    or, robust to unequal variances (HC3),    sum((w * e / (1 - h))^2).

Hedges' g is the difference over the pooled standard deviation of the unadjusted outcome. The interval of g
allows for the error in both: before the small-sample correction, its variance is

    (standard error of the difference / SD)^2 + (difference / SD)^2 / (2 * (n - 2)).

A mean's interval is Student's, mean +- t * SE. Its end on the side of the longer tail moves out by the first
Cornish-Fisher term, SE * skewness * (2 t^2 + 1) / (6 sqrt(n)).
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import ndtri, stdtr, stdtrit  # scipy.stats takes a second to import

ALPHA = 0.05
RESIDUE = 1e-9  # a spread this small is rounding error, and would give any p at all


@dataclass(frozen=True)
class Mean:
    n: int
    mean: float | None
    sd: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Gain:
    """Post-test minus pre-test, by the paired t-test."""

    mean: float
    low: float
    high: float
    t: float
    df: int
    p: float


@dataclass(frozen=True)
class Effect:
    """One arm minus the other, adjusted for the pre-test."""

    difference: float
    low: float
    high: float
    t: float
    df: int
    p: float
    g: float
    g_low: float
    g_high: float


class NotEstimable(Exception):
    """The message says why, in a clause."""


def mean_of(values: ArrayLike) -> Mean:
    """Returns the mean of the known values, with its interval."""
    known = np.asarray(values, dtype=float)
    known = known[~np.isnan(known)]
    n = len(known)
    if n < 2:
        return Mean(n, float(known[0]) if n else None, None, None, None)
    mean, sd = float(known.mean()), float(known.std(ddof=1))
    if sd < RESIDUE:
        return Mean(n, mean, 0.0, None, None)
    t, error = _critical_t(n - 1), sd / n**0.5
    shift = float(np.mean(((known - mean) / known.std()) ** 3)) * (2 * t**2 + 1) / (6 * n**0.5)
    return Mean(n, mean, sd, mean - (t - min(shift, 0)) * error, mean + (t + max(shift, 0)) * error)


def normalised_gain(scores: pd.DataFrame) -> pd.Series:
    """Returns (post - pre) / (1 - pre), and NaN where a perfect pre-test left nothing to gain."""
    room = 1 - scores["pre"]
    return (scores["post"] - scores["pre"]) / room.where(room > RESIDUE)


def paired_gain(scores: pd.DataFrame) -> Gain | None:
    """Returns the paired t-test, or None without two different gains."""
    gain = mean_of(scores["post"] - scores["pre"])
    if gain.mean is None or not gain.sd:
        return None
    error, df = gain.sd / gain.n**0.5, gain.n - 1
    margin, t = _critical_t(df) * error, gain.mean / error
    return Gain(gain.mean, gain.mean - margin, gain.mean + margin, t, df, _two_sided_p(t, df))


def standardised_difference(first: Mean, second: Mean) -> tuple[float | None, float | None]:
    """Returns the difference of two means, and Hedges' g."""
    if first.mean is None or second.mean is None:
        return None, None
    difference, df = first.mean - second.mean, first.n + second.n - 2
    squares = sum((each.n - 1) * (each.sd or 0) ** 2 for each in (first, second))
    return difference, difference * _correction(df) / (squares / df) ** 0.5 if squares else None


def _correction(df: int) -> float:
    """Returns Hedges' correction for small samples."""
    return 1 - 3 / (4 * df - 1)


def adjusted_effect(students: pd.DataFrame, outcome: str = "post", robust: bool = False) -> Effect:
    """Fits the analysis of covariance. `students` has learned, stratum, form, pre and the outcome."""
    values, learned = students[outcome].to_numpy(float), students["learned"].to_numpy(bool)
    arms = values[learned], values[~learned]
    if min(map(len, arms)) < 2:
        raise NotEstimable("fewer than two students have finished in one of the arms")
    basis, weights = _design(students)
    residual_df = len(values) - basis.shape[1]
    if residual_df < 1:
        raise NotEstimable("too few students have finished")
    residuals = values - basis @ (basis.T @ values)
    if robust:
        leverages = np.sum(basis**2, axis=1)
        error = float(np.linalg.norm(weights * residuals / np.maximum(1 - leverages, RESIDUE)))
    else:
        error = float(np.linalg.norm(weights) * np.linalg.norm(residuals) / residual_df**0.5)
    if error < RESIDUE:
        raise NotEstimable("the adjusted values do not vary within the arms, so no error can be estimated")
    difference, df = float(weights @ values), len(values) - 2
    margin, t = _critical_t(residual_df) * error, difference / error
    pooled_sd = float(sum(len(arm) * arm.var() for arm in arms) / df) ** 0.5
    to_g = _correction(df) / pooled_sd
    g_margin = float(ndtri(1 - ALPHA / 2) * np.sqrt(error**2 + difference**2 / (2 * df)))
    return Effect(
        difference, difference - margin, difference + margin, t, residual_df, _two_sided_p(t, residual_df),
        difference * to_g, (difference - g_margin) * to_g, (difference + g_margin) * to_g,
    )  # fmt: skip


def dropout_bounds(students: pd.DataFrame) -> tuple[float, float]:
    """Returns the least and greatest difference, whatever those with no post-test would have scored.

    The estimate is a weighted sum of post-test scores, so its extremes have each unknown one at 0 or 1.
    """
    _, weights = _design(students.assign(pre=students["pre"].fillna(students["pre"].mean())))
    post = students["post"].to_numpy(dtype=float)
    unknown = weights[np.isnan(post)]
    known = np.nansum(weights * post)
    return float(known + unknown[unknown < 0].sum()), float(known + unknown[unknown > 0].sum())


def _critical_t(df: int) -> float:
    return float(stdtrit(df, 1 - ALPHA / 2))


def _two_sided_p(t: float, df: int) -> float:
    return float(2 * stdtr(df, -abs(t)))


def covariate_basis(students: pd.DataFrame, *columns: str) -> np.ndarray:
    """Returns an orthonormal basis of the strata, the forms and the columns, which may be redundant."""
    factors = (students[factor].to_numpy() for factor in ("stratum", "form"))
    indicators = [levels[:, None] == np.unique(levels) for levels in factors]
    covariates = np.column_stack([*indicators, *(students[name].to_numpy(float) for name in columns)])
    directions, sizes, _ = np.linalg.svd(covariates.astype(float), full_matrices=False)
    return directions[:, sizes > RESIDUE]


def _design(students: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Returns an orthonormal basis of the model's terms, and the estimate's weights."""
    basis, learned = covariate_basis(students, "pre"), students["learned"].to_numpy(float)
    arm = learned - basis @ (basis.T @ learned)
    length = np.linalg.norm(arm)
    if length < RESIDUE:
        raise NotEstimable("the arms cannot be told apart from their pre-test scores")
    return np.column_stack([basis, arm / length]), arm / length**2


def extreme_marking(students: pd.DataFrame, direction: int) -> pd.DataFrame:
    """Adds `pre_waiting` and `post_waiting` to some scores, so as to raise t (1) or to lower it (-1).

    It makes the best single change, or takes one back, until none helps.

    Let R be the residuals of (learned, pre, post) on the strata and forms, and G = R'R. Then t rises with the
    partial correlation of learned and post given pre, which G alone decides. Adding s to student i's score in
    column c, where u is that column's unit vector and h is the student's leverage, makes it

        G + s * (u R[i]' + R[i] u') + s^2 * (1 - h) * u u'.
    """
    basis, values = covariate_basis(students), students[["learned", "pre", "post"]].to_numpy(float, copy=True)
    room = students[["pre_waiting", "post_waiting"]].to_numpy(float)
    rows, tests = np.nonzero(room)
    steps, units = room[rows, tests], np.eye(3)[tests + 1]
    own = (steps**2 * (1 - np.sum(basis[rows] ** 2, axis=1)))[:, None, None] * _outer(units, units)
    while len(steps):
        residuals = values - basis @ (basis.T @ values)
        gram, cross = residuals.T @ residuals, steps[:, None, None] * _outer(units, residuals[rows])
        gains = direction * (_correlation(gram + cross + cross.mT + own) - _correlation(gram))
        best = gains.argmax()
        if not gains[best] > RESIDUE:
            break
        values[rows[best]] += steps[best] * units[best]
        steps[best] *= -1
    return students.assign(pre=values[:, 1], post=values[:, 2])


def _outer(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first[:, :, None] * second[:, None, :]


def _correlation(gram: np.ndarray) -> np.ndarray:
    """Returns the partial correlation of the first and last variables, given the middle one."""
    partial = gram - gram[..., :, 1:2] * gram[..., 1:2, :] / (gram[..., 1:2, 1:2] + RESIDUE)
    return partial[..., 0, 2] / np.sqrt(np.abs(partial[..., 0, 0] * partial[..., 2, 2]) + RESIDUE)
