"""Fits the pooled model to a sample: basis, exposures, regression and posterior."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from policies.evidence.sample import Sample
from policies.pooled.basis import LEAN, Basis, basis_for
from policies.pooled.posterior import SIZES, TIMED_SIZES, Effect, Posterior, effects_of, posterior_of
from policies.pooled.regression import Regression, regression_of
from policies.pooled.spillover import Spillover, spillover_of
from policies.pooled.surrogate import Surrogate, surrogate_of
from policies.runtime.limits import RECENT_SHARE
from policies.runtime.tactics import ACTIONS, ELICIT_TELL
from policies.tables import Log


@dataclass(frozen=True)
class Model:
    sample: Sample
    questions: list[str] | None  # the features that the design kept to, if it did
    basis: Basis
    values: np.ndarray  # [rows, basis functions]
    exposure: np.ndarray  # [students, KCs, columns]
    spillover: Spillover
    regression: Regression
    surrogate: Surrogate
    effects: list[Effect]

    @cached_property
    def posterior(self) -> Posterior:
        return posterior_of(self.regression, self.effects)

    def advantages(self, parameters: np.ndarray) -> np.ndarray:
        """Returns [draws, KCs + 1, actions, basis functions]: what an action teaches, less its price."""
        price = parameters[:, self.regression.direct, None, None] * self.spillover.price
        table = self.regression.coefficients(parameters) + price
        return self.sample.assigned.contrasts @ table.reshape(*table.shape[:2], -1, self.values.shape[1])


def fit_model(sample: Sample, log: Log) -> Model:
    assigned = sample.assigned
    # The spillover terms and the policy's limits deal with these.
    left_out = () if sample.recent is None else (RECENT_SHARE, "elicit_share")
    questions = (log.manifest.get("exploration") or {}).get("questions")
    features = [name for name in log.features if name not in left_out or name in (questions or ())]
    basis = basis_for(assigned, features, sample.usual, questions)
    values = basis.values(assigned.rows, assigned.kc)
    forecast = basis.values(assigned.forecast_rows, assigned.kc) if (assigned.rule >= 0).any() else values
    contrasts = range(assigned.contrasts.shape[1])
    exposure = np.concatenate([assigned.exposure(each, values, forecast) for each in contrasts], axis=2)
    spillover = spillover_of(sample, exposure, values)
    regression = regression_of(sample, basis, exposure, spillover)
    unit = 0 if log.scores is None else sample.residuals.unit  # rewards are not on the scale of answers
    surrogate = surrogate_of(assigned, regression, values, forecast, unit, spillover.extra_time)
    leaning = sample.timed and questions is not None and assigned.actions == ACTIONS[ELICIT_TELL]
    lean = np.array([LEAN.get(name, 0) * leaning for name in basis.names])
    effects = effects_of(regression, surrogate, spillover, TIMED_SIZES if sample.timed else SIZES, lean)
    return Model(sample, questions, basis, values, exposure, spillover, regression, surrogate, effects)
