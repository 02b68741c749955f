"""Finds the probability that a policy beats the coin: on the whole test, and on each KC.

The pooled model lends a shared effect to every KC, so by itself it would be sure of KCs that have none. For
one KC, its size t of the model's leading pattern is therefore estimated from that KC's scores alone, under

    t = 0 with probability q,  otherwise t ~ N(m, s^2),      q, m and s averaged over a grid

and the policy is sure there only as far as both this and the pooled model are.
"""

import numpy as np
from scipy import special, stats

from policies.arrays import group_sum_matrix
from policies.pooled.model import Model
from policies.pooled.regression import DISPLACEMENT_SIZE

UNAFFECTED = np.linspace(0.05, 0.85, 9)  # the grid of q
MEANS, SPREADS = np.linspace(-3, 3, 25), np.array([0.15, 0.35, 0.7, 1.2])  # in root mean squares of t


def probability_of_gain(
    model: Model, probabilities: np.ndarray, recent: np.ndarray
) -> tuple[float, np.ndarray]:
    """Returns it for the whole test and for each KC, from what the policy does at each leading row."""
    assigned, draws, direct = model.sample.assigned, model.posterior.draws, model.regression.direct
    kcs, usual = assigned.shape[1], model.sample.usual
    shifts = (probabilities @ assigned.contrasts)[np.searchsorted(assigned.leading, assigned.main)]
    # The gain is over the coin, so it is measured in the states of students whose treatment was near it.
    weights = (shifts.T * assigned.weight * usual[assigned.student] / usual.sum()).astype(np.float32)
    exposure = np.hstack([group_sum_matrix(assigned.kc, kcs, each) @ model.values for each in weights])

    gains = model.regression.gains(draws, exposure)
    gains += np.outer(draws[:, direct], exposure @ model.spillover.price)
    gains += draws[:, direct + 1 :] @ model.spillover.saturation.terms(recent).mean(axis=0)[:, None]
    whole = float(np.mean(gains.sum(axis=1) > 0))
    if model.sample.outcomes.after.shape[1] == 1 and kcs == 1:
        return whole, np.array([whole])
    return whole, np.minimum((gains > 0).mean(axis=0), _on_its_own(model, exposure))


def _on_its_own(model: Model, policy: np.ndarray) -> np.ndarray:
    """Finds it from each KC's own scores. `policy` is the policy's [KCs, columns] exposure."""
    residuals, loadings = model.sample.residuals, model.sample.outcomes.loadings * model.sample.residuals.unit
    coefficients = model.regression.coefficients(model.posterior.mean[None])[0, :-1]
    some = model.exposure.reshape(-1, policy.shape[1])[:: model.exposure[..., 0].size // 2000 + 1]
    pattern = np.linalg.svd(coefficients @ some.T, full_matrices=False)[0][:, 0] @ coefficients

    dose, fitted = model.exposure @ pattern, np.einsum("skc,kc->sk", model.exposure, coefficients)
    left, displaced = residuals.values - fitted @ loadings.T, model.spillover.displacement @ loadings.T
    weighted = residuals.weigh(displaced[..., None])[..., 0]
    left -= displaced * (weighted * left).sum() / ((weighted * displaced).sum() + DISPLACEMENT_SIZE**-2)
    left = residuals.weigh(left[..., None])[..., 0] @ loadings
    precision = residuals.precision @ loadings**2
    scores, information = (dose * (left + precision * fitted)).sum(axis=0), (dose**2 * precision).sum(axis=0)
    if not information.any():
        return np.zeros(len(policy))
    excess = (scores**2 / np.maximum(information, 1e-300) - 1)[information > 0].sum()
    scale = np.sqrt(max(excess, 1) / information.sum())

    mean, spread = MEANS[:, None, None] * scale, (SPREADS[:, None] * scale) ** 2
    variance, shifted = 1 / (1 / spread + information), scores + mean / spread
    log_factor = (np.log(variance / spread) + variance * shifted**2 - mean**2 / spread) / 2
    none = UNAFFECTED[:, None, None, None]
    log_total = np.logaddexp(np.log(none), np.log(1 - none) + log_factor)
    helps = stats.norm.cdf(np.sign(policy @ pattern) * shifted * np.sqrt(variance))
    weights = special.softmax(log_total.sum(axis=-1, keepdims=True))
    return (weights * (1 - none) * np.exp(log_factor - log_total) * helps).sum(axis=(0, 1, 2))
