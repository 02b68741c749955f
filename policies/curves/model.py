"""Fits the additive factors model (Cen et al. 2006), and instructional factors (Chi et al. 2011).

    logit P(right) = student + the sum over the step's KCs of (intercept + each rate x its earlier steps)

The additive model counts all of a KC's earlier steps, and keeps its rate at 0 or above, as DataShop does.
Instructional factors count questions and tells apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import optimize, sparse, special

from policies.tables import naturally
from policies.tables.datashop_layout import JOIN

STUDENT_SPREAD = 1.0  # of the prior, as in DataShop
KC_SPREAD = 10.0  # of the prior, which matters only where a KC's answers are all right or all wrong
FOLDS = 3
_TOLERANCE, _HELD_OUT_TOLERANCE = 1e-12, 1e-7  # relative change in the loss


class Tagging:
    """One way of tagging the steps. Its arrays have an entry for each row of the log and KC of that row."""

    def __init__(self, student: np.ndarray, cells: np.ndarray) -> None:
        codes, texts = pd.factorize(cells)
        parted = (
            pd.Series([text.split(JOIN) if text else [] for text in texts], dtype=object).explode().dropna()
        )
        self.kcs: list[str] = sorted(parted.unique(), key=lambda kc: (naturally(kc), kc))
        tags = pd.DataFrame(
            {"kc": pd.Index(self.kcs).get_indexer(parted), "main": ~parted.index.duplicated()}, parted.index
        )
        entries = pd.DataFrame({"code": codes}).join(tags, on="code", how="inner")
        self.row, self.kc, self.main = (
            entries.index.to_numpy(),
            entries["kc"].to_numpy(),
            entries["main"].to_numpy(),
        )
        self.student, self.tagged = student, cells != ""

    def earlier(self, counted: np.ndarray) -> np.ndarray:
        """Counts, for each entry, the student's earlier steps on its KC that are among the `counted`."""
        own = pd.Series(counted[self.row].astype(float))
        return (own.groupby(self.student[self.row] * len(self.kcs) + self.kc).cumsum() - own).to_numpy()


@dataclass(frozen=True, eq=False)
class Model:
    """A logistic regression on the answered steps. Its columns are the students', the KCs' and each count's.

    Each count is centred within its KC, which makes the fit several times faster.
    """

    tagging: Tagging
    rows: np.ndarray
    right: np.ndarray
    design: sparse.csr_array
    centres: np.ndarray  # [counts, KCs]
    rising: bool  # whether rates stay at 0 or above

    @classmethod
    def of(cls, tagging: Tagging, correct: np.ndarray, counts: Sequence[np.ndarray], rising: bool) -> "Model":
        used = tagging.tagged & ~np.isnan(correct)
        rows, seen, kcs = np.flatnonzero(used), used[tagging.row], len(tagging.kcs)
        at, kc = (np.cumsum(used) - 1)[tagging.row[seen]], tagging.kc[seen]
        sizes = np.maximum(np.bincount(kc, minlength=kcs), 1)
        centres = np.array([np.bincount(kc, count[seen], kcs) / sizes for count in counts])
        values = [
            np.ones(len(kc)),
            *(count[seen] - mean[kc] for count, mean in zip(counts, centres, strict=True)),
        ]
        students = (np.ones(len(rows)), (np.arange(len(rows)), tagging.student[rows]))
        blocks = [sparse.csr_array(students, (len(rows), tagging.student.max() + 1))]
        blocks += [sparse.csr_array((each, (at, kc)), (len(rows), kcs)) for each in values]
        return cls(tagging, rows, correct[rows], sparse.hstack(blocks, "csr"), centres, rising)

    @property
    def students(self) -> int:
        return self.design.shape[1] - self.centres.size - len(self.tagging.kcs)

    @cached_property
    def fitted(self) -> np.ndarray:
        return self._fit(self.design, self.right, _TOLERANCE)

    @cached_property
    def chances(self) -> np.ndarray:
        return special.expit(self.design @ self.fitted)

    @property
    def log_likelihood(self) -> float:
        return -float(_losses(self.design @ self.fitted, self.right).sum())

    @property
    def bic(self) -> float:
        return (
            float(
                np.count_nonzero(abs(self.design).sum(axis=0)[: self.students])
                + self.centres.size
                + len(self.tagging.kcs)
            )
            * np.log(len(self.rows))
            - 2 * self.log_likelihood
        )

    def by_kc(self, coefficients: np.ndarray) -> np.ndarray:
        """Returns [1 + counts, KCs]: the intercepts before any practice, then each rate."""
        middle, *rates = coefficients[self.students :].reshape(-1, len(self.tagging.kcs))
        return np.array([middle - (rates * self.centres).sum(axis=0), *rates])

    def rates_and_errors(self) -> tuple[np.ndarray, np.ndarray]:
        """Returns [counts, KCs] twice: the rates, free to fall below 0, and their standard errors."""
        first, weights = self.students, self.chances * (1 - self.chances)
        hessian = (
            self.design.T @ (self.design * weights[:, None]) + sparse.diags_array(self._precision)
        ).tocsr()
        across = hessian[first:, :first]
        # The students' block is diagonal, so they are eliminated at a cost in proportion to their number.
        covariance = np.linalg.inv(
            (hessian[first:, first:] - (across / hessian.diagonal()[:first]) @ across.T).toarray()
        )
        slope = self.design.T @ (self.right - self.chances) - self._precision * self.fitted
        free = self.fitted[first:] + covariance @ slope[first:]
        rates, errors = (
            each.reshape(-1, len(self.tagging.kcs))[1:] for each in (free, covariance.diagonal() ** 0.5)
        )
        return rates, errors

    def held_out_losses(self) -> np.ndarray:
        """Returns each step's log loss, from a fit without its student; NaN where it has no answer or KC."""
        losses = np.full(len(self.tagging.tagged), np.nan)
        fold = self.tagging.student[self.rows] % FOLDS
        for out in (fold == each for each in range(FOLDS)):
            coefficients = self._fit(self.design[~out], self.right[~out], _HELD_OUT_TOLERANCE)
            losses[self.rows[out]] = _losses(self.design[out] @ coefficients, self.right[out])
        return losses

    @cached_property
    def _precision(self) -> np.ndarray:
        return np.where(np.arange(self.design.shape[1]) < self.students, STUDENT_SPREAD, KC_SPREAD) ** -2.0

    def _fit(self, design: sparse.csr_array, right: np.ndarray, tolerance: float) -> np.ndarray:
        # In units of each coefficient's rough standard error, the search needs far fewer steps.
        scale = (0.2 * design.power(2).sum(axis=0) + self._precision) ** -0.5
        against = (design * scale * (1 - 2 * right)[:, None]).tocsr()
        across, precision = against.T, self._precision * scale**2

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            odds, penalty = (
                np.exp(np.minimum(against @ values, 500)),
                precision * values,
            )  # against each answer
            total = 1 + odds
            return np.log(total).sum() + penalty @ values / 2, across @ (odds / total) + penalty

        lowest = np.full(len(scale), -np.inf)
        lowest[len(scale) - self.centres.size :] = 0 if self.rising else -np.inf
        found = optimize.minimize(
            loss,
            0 * scale,
            jac=True,
            method="L-BFGS-B",
            bounds=optimize.Bounds(lowest),
            options={"ftol": tolerance},
        )
        return found.x * scale


def _losses(logits: np.ndarray, right: np.ndarray) -> np.ndarray:
    return np.logaddexp(0, logits) - right * logits
