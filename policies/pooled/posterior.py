"""Fits a sparse Bayesian regression: which few exposures moved the test scores, and by how much.

The parameters are a sum of single effects, as in genetic fine-mapping. Each effect is absent, or sits at one
place: a column shared by all KCs, a block with a value for each KC, or a spillover. Given its place and a
normal prior N(c, s) for each parameter there, with score u and information i left by the other effects,

    posterior variance v = 1 / (1/s + i)        posterior mean = v (u + c/s)
    log Bayes factor = (log(v/s) + v (u + c/s)^2 - c^2/s) / 2,  summed over the place's parameters

Each prior is a mixture of three sizes near 0, and one component centred on what the surrogate suggests.
A Gibbs sampler draws each effect in turn, from a fixed seed.
"""

from typing import NamedTuple

import numpy as np

from policies.pooled.regression import Regression
from policies.pooled.spillover import Spillover
from policies.pooled.surrogate import Surrogate

PRESENT = (0.8, 0.5, 0.3, 0.15)  # the prior probability of a first effect, a second, ...
SPILLS, SATURATES = 0.08, 0.25 / 12  # the odds that one is the linear spillover, or a given saturation
SIZES = np.array([0.17, 0.35, 1.2])  # an effect's standard deviation, in the residuals' unit
TIMED_SIZES = np.array([0.35, 0.7, 1.2])  # under a time limit, where an action also saves or costs practice
SIZE_PRIOR = np.array([0.24, 0.68, 0.08])
SHOWS = 0.8  # the chance that an effect on the post-test shows alike in the answers during training
MISLEADS = 0.03  # the chance that a parameter moves those answers and not the post-test
SLACK = 0.12  # how far the two may differ when alike
CHAINS, WARM_UP, SWEEPS = 128, 4, 8
FLIPS, AT_A_TIME = 4000, 400
ENOUGH_AS_HIGH = 100  # flips, after which p is known to within a tenth of itself
MOST_INFLUENCE = 3  # of one student on a parameter's score, in root mean squares of all students'


class Components(NamedTuple):
    """A prior: a mixture of normal distributions at each place."""

    centres: np.ndarray  # [components, parameters]
    variances: np.ndarray
    odds: np.ndarray  # [components, places], against the effect's absence


class Effect:
    """One effect's prior. `place` numbers each parameter's place."""

    def __init__(self, place: np.ndarray, prior: Components, information: np.ndarray) -> None:
        self.place, (centres, spreads, odds) = place, prior
        self._starts = np.flatnonzero(np.diff(place, prepend=-1))
        variances = 1 / (1 / spreads + np.maximum(np.diag(information), 0))
        constant = np.add.reduceat(np.log(variances / spreads) - centres**2 / spreads, self._starts, axis=1)
        self._log_prior = (np.log(np.maximum(odds, 1e-30)) + constant / 2).astype(np.float32)
        self._variances, self._offsets = variances.astype(np.float32), (centres / spreads).astype(np.float32)

    def log_odds(self, scores: np.ndarray) -> np.ndarray:
        """Returns [data sets, components, places]: the log odds of each against the effect's absence."""
        fits = (scores[:, None] + self._offsets) ** 2 * (self._variances / 2)
        return self._log_prior + np.add.reduceat(fits, self._starts, axis=2)

    def draw(self, scores: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Returns a draw for each data set, and their mean posterior mean."""
        logs = self.log_odds(scores)
        top = np.maximum(logs.max(axis=(1, 2), keepdims=True), 0)
        odds = np.exp(np.maximum(logs - top, -40))  # subnormal numbers are slow
        chances = odds / (odds.sum(axis=(1, 2), keepdims=True) + np.exp(-top))
        means = (scores[:, None] + self._offsets) * self._variances
        picked = (chances.reshape(len(scores), -1).cumsum(axis=1) < rng.random((len(scores), 1))).sum(axis=1)
        component, place = np.divmod(picked, chances.shape[2])
        sets, at = np.nonzero((self.place == place[:, None]) & (component < chances.shape[1])[:, None])
        drawn = np.zeros_like(means[:, 0])
        drawn[sets, at] = rng.normal(
            means[sets, component[sets], at], self._variances[component[sets], at] ** 0.5
        )
        return drawn, np.einsum("dcp,dcp->p", chances[..., self.place], means) / len(scores)


class Posterior(NamedTuple):
    mean: np.ndarray  # [parameters]
    draws: np.ndarray  # [draws, parameters]


def effects_of(
    regression: Regression, surrogate: Surrogate, spillover: Spillover, sizes: np.ndarray, lean: np.ndarray
) -> list[Effect]:
    """Lists the model's effects. Any may be a spillover, so the sampler can swap one for a direct one.

    `lean` gives the first parameters' prior means, in standard deviations.
    """
    information, (blocks, width) = regression.information, regression.rotations.shape[:2]
    columns, terms = len(regression.prior), spillover.columns.shape[1]
    place = np.repeat(np.arange(columns + blocks + terms), np.repeat([1, width, 1], [columns, blocks, terms]))
    prior = np.r_[regression.prior, regression.varying_prior]
    prior = np.r_[prior / prior.sum(), SPILLS * spillover.price.any(), [SATURATES] * (terms - 1)]

    score, known = (
        np.pad(each, (0, terms)) for each in (surrogate.scores.sum(axis=0), surrogate.information)
    )
    lean = np.pad(lean, (0, len(place) - len(lean)))
    score, vague = score + lean / sizes[1], 1 / (1 / sizes[1] ** 2 + known)
    log_factor = np.bincount(place, np.log(vague / sizes[1] ** 2) + vague * score**2 - lean**2) / 2
    # The surrogate may mislead, which caps how far it can raise a place's odds.
    log_factor -= np.logaddexp(np.log(1 - MISLEADS), np.log(MISLEADS) + log_factor)
    shows = np.r_[np.full(columns + blocks, SHOWS), np.zeros(terms)]
    mixture = Components(
        np.vstack([np.outer(sizes, lean), vague * score]),
        np.vstack([np.outer(sizes**2, np.ones(len(place))), vague + SLACK**2]),
        np.vstack([np.outer(SIZE_PRIOR, 1 - shows), shows * np.exp(log_factor)]) * prior / prior.sum(),
    )
    return [
        Effect(place, mixture._replace(odds=mixture.odds * chance / (1 - chance)), information)
        for chance in PRESENT
    ]


def _log_evidence(effect: Effect, scores: np.ndarray) -> np.ndarray:
    """Returns, for each row of summed scores, the log odds of this effect against none."""
    logs = effect.log_odds(scores)
    top = logs.max(axis=(1, 2))
    return top + np.log(np.exp(np.maximum(logs - top[:, None, None], -40)).sum(axis=(1, 2)))


def posterior_of(regression: Regression, effects: list[Effect]) -> Posterior:
    rng, information = np.random.default_rng(0), regression.information.astype(np.float32)
    left = np.tile(regression.scores.sum(axis=0).astype(np.float32), (CHAINS, 1))
    explained = np.zeros((len(effects), *left.shape), np.float32)
    draws, mean = np.zeros((SWEEPS, *left.shape), np.float32), np.zeros(left.shape[1])
    for sweep in range(-WARM_UP, SWEEPS):
        for index, effect in enumerate(effects):
            left += explained[index]
            drawn, its_mean = effect.draw(left, rng)
            explained[index] = drawn @ information
            left -= explained[index]
            if sweep >= 0:
                draws[sweep] += drawn
                mean += its_mean / SWEEPS
    return Posterior(mean, draws.reshape(-1, len(mean)))


def sign_flip_p(scores: np.ndarray, effect: Effect, level: float, influence: float = MOST_INFLUENCE) -> float:
    """Tests whether the actions made any difference. `scores` is [students, parameters].

    If they made none, each student's score vector is as likely to point one way as the other. So the odds of
    an effect, summed over every place searched, are ranked among those with the signs flipped at random. The
    search is inside the statistic, so no student is held out, and the same data give the same p.
    """
    most = influence * np.sqrt(np.mean(scores**2, axis=0))
    scores = np.clip(scores, -most, most).astype(np.float32)
    scores = scores[np.argsort((scores**2).sum(axis=1))]  # so that the students' ids do not matter
    rng, as_high, flips = np.random.default_rng(0), 0, 0
    real = _log_evidence(effect, scores.sum(axis=0, keepdims=True))[0]
    while as_high < ENOUGH_AS_HIGH and flips < max(FLIPS if as_high else FLIPS / 2, 3 / level):
        signs = rng.choice(np.array([-1, 1], np.float32), (AT_A_TIME, len(scores)))
        as_high += int((_log_evidence(effect, signs @ scores) >= real - 1e-4).sum())
        flips += AT_A_TIME
    return (1 + as_high) / (1 + flips)
