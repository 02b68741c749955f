"""Fits the additive factors model (Cen et al. 2006), and instructional factors (Chi et al. 2011).

    logit P(right) = student + the sum over the step's KCs of (intercept + each rate x its earlier steps)

The additive model counts all of a KC's earlier steps, and keeps its rate at 0 or above, as DataShop does.
Instructional factors count questions and tells apart.
"""

from collections.abc import Sequence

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
        tags = [
            (code, kc, not at)
            for code, text in enumerate(texts)
            for at, kc in enumerate(text.split(JOIN))
            if kc
        ]
        table = pd.DataFrame(tags, columns=["code", "id", "main"]).set_index("code")
        self.kcs: list[str] = sorted(table["id"].unique(), key=lambda kc: (naturally(kc), kc))
        table["kc"] = pd.Index(self.kcs).get_indexer(table.pop("id"))
        entries = pd.DataFrame({"code": codes}).join(table, on="code", how="inner").reset_index()
        self.row, self.kc, self.main = (entries[name].to_numpy() for name in ("index", "kc", "main"))
        self.student, self.tagged = student, cells != ""

    def earlier(self, counted: np.ndarray) -> np.ndarray:
        """Counts, for each entry, the student's earlier steps on its KC that are among the `counted`."""
        own = pd.Series(counted[self.row].astype(float))
        return (own.groupby(self.student[self.row] * len(self.kcs) + self.kc).cumsum() - own).to_numpy()


class Model:
    """A logistic regression on the answered steps, with a rate for each KC and each set of `counted` steps.

    Without `counted`, it is the additive model. The columns are the students', the KCs' and each count's.
    """

    def __init__(self, tagging: Tagging, correct: np.ndarray, counted: Sequence[np.ndarray] = ()) -> None:
        used, kcs = tagging.tagged & ~np.isnan(correct), len(tagging.kcs)
        self.tagging, self.rows, self.right = tagging, np.flatnonzero(used), correct[used]
        seen, size, self._students = used[tagging.row], len(self.rows), tagging.student.max() + 1
        at, kc = (np.cumsum(used) - 1)[tagging.row[seen]], tagging.kc[seen]
        counts = np.array([tagging.earlier(rows)[seen] for rows in counted or [np.ones(len(used))]])
        # Centring each count within its KC makes the fit several times faster.
        sizes = np.maximum(np.bincount(kc, minlength=kcs), 1)
        self.centres = np.array([np.bincount(kc, count, kcs) / sizes for count in counts])
        students = sparse.eye_array(self._students, format="csr")[tagging.student[used]]
        values = (np.ones(len(kc)), *(counts - self.centres[:, kc]))
        blocks = [sparse.csr_array((each, (at, kc)), (size, kcs)) for each in values]
        self._design = sparse.hstack([students, *blocks], "csr")
        self._precision = np.repeat([STUDENT_SPREAD**-2, KC_SPREAD**-2], [self._students, kcs * len(blocks)])
        self._lowest = np.full(len(self._precision), -np.inf)
        self._lowest[-kcs:] = -np.inf if counted else 0

        self._fitted = self._fit(self._design, self.right, _TOLERANCE)
        logits = self._design @ self._fitted
        middle, *rates = self._fitted[self._students :].reshape(-1, kcs)
        self.chances, self.log_likelihood = special.expit(logits), -float(_losses(logits, self.right).sum())
        self.intercepts, self.rates = middle - (self.centres * rates).sum(axis=0), rates
        parameters = len(np.unique(tagging.student[used])) + len(np.unique(kc)) * len(blocks)
        self.bic = float(parameters * np.log(size) - 2 * self.log_likelihood)

    def rates_and_errors(self) -> tuple[np.ndarray, np.ndarray]:
        """Returns [counts, KCs] twice: the rates, free to fall below 0, and their standard errors."""
        design, first, kcs = self._design, self._students, len(self.tagging.kcs)
        weighted = design * (self.chances * (1 - self.chances))[:, None]
        hessian = (design.T @ weighted + sparse.diags_array(self._precision)).tocsr()
        # The students' block is diagonal, so they are eliminated at a cost in proportion to their number.
        across = hessian[first:, :first]
        reduced = hessian[first:, first:] - (across / hessian.diagonal()[:first]) @ across.T
        covariance = np.linalg.inv(reduced.toarray())
        gradient = design.T @ (self.right - self.chances) - self._precision * self._fitted
        free = self._fitted[first:] + covariance @ gradient[first:]
        return free[kcs:].reshape(-1, kcs), covariance.diagonal()[kcs:].reshape(-1, kcs) ** 0.5

    def held_out_losses(self) -> np.ndarray:
        """Returns each step's log loss, from a fit without its student; NaN where it has no answer or KC."""
        losses = np.full(len(self.tagging.tagged), np.nan)
        fold = self.tagging.student[self.rows] % FOLDS
        for out in (fold == each for each in np.unique(fold) if (fold != each).any()):
            coefficients = self._fit(self._design[~out], self.right[~out], _HELD_OUT_TOLERANCE)
            losses[self.rows[out]] = _losses(self._design[out] @ coefficients, self.right[out])
        return losses

    def _fit(self, design: sparse.csr_array, right: np.ndarray, tolerance: float) -> np.ndarray:
        # In units of each coefficient's rough standard error, the search needs far fewer steps.
        scale = (0.2 * design.power(2).sum(axis=0) + self._precision) ** -0.5
        # This gives the log odds against each answer.
        against = (design * scale * (1 - 2 * right)[:, None]).tocsr()
        across, precision = against.T, self._precision * scale**2

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            odds, penalty = np.exp(np.minimum(against @ values, 500)), precision * values
            total = 1 + odds
            return np.log(total).sum() + penalty @ values / 2, across @ (odds / total) + penalty

        bounds = optimize.Bounds(self._lowest)
        found = optimize.minimize(
            loss, 0 * scale, method="L-BFGS-B", jac=True, bounds=bounds, options={"ftol": tolerance}
        )
        return found.x * scale


def _losses(logits: np.ndarray, right: np.ndarray) -> np.ndarray:
    return np.logaddexp(0, logits) - right * logits
